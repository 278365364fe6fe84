// The thread on which our bot thinks: it answers each position with its moves.

import { think } from "../../engine/bot/versus/think.ts";
import type { Question } from "./brains.ts";

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;

scope.onmessage = ({ data }: MessageEvent<Question>): void => scope.postMessage(think(...data));
