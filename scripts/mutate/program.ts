// The engine and the verifier as one script, and the mutants of it: each has one rule changed.

import { SourceMap, type SourceMapping } from "node:module";
import { type AnyNode, getLineInfo, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { bundle, read } from "../bundle.ts";
import { type Change, changed, changesOf } from "./changes.ts";

/** The files of engine/ that only check a setup or word a result. Every other one holds rules. */
const NOT_RULES =
  /\/(api|checked_rules|conditions|drawings|guard|mode|piece_file|ranking|rules|setup_\w+|view)\.ts$|^engine\/modes/;

export interface Mutant {
  /** The change to the script. */
  readonly change: Change;
  readonly file: string;
  readonly line: number;
  /** The name of the constant or the function that holds it, such as `LOCK_DELAY`. */
  readonly rule: string;
  /** The source around it, as it is and as it would be. */
  readonly before: string;
  readonly after: string;
  /** The innermost function around it, or null if there is none. */
  readonly body: Body | null;
}

/** The block of a function of the rules. */
export interface Body {
  readonly start: number;
  readonly file: string;
}

export interface Program {
  readonly code: string;
  readonly bodies: readonly Body[];
  readonly mutants: readonly Mutant[];
}

export async function buildProgram(): Promise<Program> {
  const files = await bundle("scripts/mutate/subject.ts", "--format=cjs", "--sourcemap=external");
  const code = files["out.js"];
  const map = new SourceMap(JSON.parse(files["out.js.map"]));
  const placeOf = (at: number): Place | null => {
    const { line, column } = getLineInfo(code, at);
    return placeInRules(map.findEntry(line - 1, column) as SourceMapping, column);
  };

  const bodies = new Map<number, Body>();
  const mutants: Mutant[] = [];
  fullAncestor(parse(code, { ecmaVersion: "latest" }), (node, _, ancestors) => {
    for (const change of changesOf(node as AnyNode, code)) {
      const place = placeOf(change.at);
      if (!place) return;
      const start = (ancestors as AnyNode[]).map(blockStart).findLast(Boolean);
      const body = start ? bodies.getOrInsert(start, { start, file: place.file }) : null;
      mutants.push({ change, body, ...described(change, place, ancestors as AnyNode[]) });
    }
  });
  mutants.sort((a, b) => a.change.at - b.change.at);
  return { code, bodies: [...bodies.values()], mutants };
}

function blockStart(node: AnyNode): number | null {
  const hasBlock = "params" in node && node.body.type === "BlockStatement";
  return hasBlock ? node.body.start : null;
}

/** A place in a source file. */
interface Place {
  readonly file: string;
  /** From 1. */
  readonly line: number;
  /** Of the last word that starts at or before the place, which is all that the map has. */
  readonly column: number;
  /** How far past that the place is, in the script. */
  readonly offset: number;
}

function placeInRules(
  { originalSource, originalLine, originalColumn, generatedColumn }: SourceMapping,
  column: number,
): Place | null {
  const file = originalSource?.match(/\bengine\/.*$/)?.[0];
  if (!file || NOT_RULES.test(file)) return null;
  return { file, line: originalLine + 1, column: originalColumn, offset: column - generatedColumn };
}

/** The characters shown on each side of a change, and then the rest of a word. */
const CONTEXT = 20;

function described(
  change: Change,
  { file, line, column, offset }: Place,
  ancestors: readonly AnyNode[],
): Omit<Mutant, "change" | "body"> {
  const text = read(file).split("\n")[line - 1];
  // The bundler respells numbers and brackets, but not strings.
  const from = /^\d/.test(change.from) && text.slice(column).match(/^\d\w*/)?.[0] || change.from;
  const at = text.indexOf(from, text[column] === '"' ? column + offset : column);
  const start = text.lastIndexOf(" ", at - CONTEXT) + 1;
  const end = `${text} `.indexOf(" ", Math.min(text.length, at + from.length + CONTEXT));
  const before = text.slice(start, end);
  // The bundler numbers a name that two files share.
  const name = ruleName(ancestors);
  return {
    file,
    line,
    rule: read(file).includes(name) ? name : name.replace(/\d+$/, ""),
    before: before.trim(),
    after: changed(before, { at: at - start, from, to: change.to }).trim(),
  };
}

/** The method or field around a node, or else the outermost declaration. */
function ruleName(ancestors: readonly AnyNode[]): string {
  const member = ancestors.find((node) => node.type.endsWith("Definition"));
  const named = member ?? ancestors.find((node) => "id" in node);
  const name = named && ("key" in named ? named.key : "id" in named && named.id);
  return name && name.type === "Identifier" ? name.name : "rule";
}
