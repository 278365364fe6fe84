// Builds small TETR.IO replays, in either layout.

export const LAYOUTS = ["old", "new"] as const;

/** It deals JLSZITO, ZILSJTO, ZIJSOLT. */
export const SEED = 1364665811;

const KEYS: Record<string, string> = {
  left: "moveLeft",
  right: "moveRight",
  soft: "softDrop",
  drop: "hardDrop",
  cw: "rotateCW",
  ccw: "rotateCCW",
  flip: "rotate180",
  hold: "hold",
};

export interface TtrGame {
  readonly layout?: typeof LAYOUTS[number];
  /**
   * Such as `10 left drop; 20.5 +soft; 22 -soft`: a time in frames, then taps, presses and
   * releases. `^left` is a press made before the start.
   */
  readonly keys?: string;
  /** The totals that the file claims. */
  readonly lines?: number;
  readonly pieces?: number;
  /** The frame of the `end` event. The default is that of the last key. */
  readonly lastFrame?: number;
  readonly goal?: number;
  readonly goalType?: string;
  readonly mode?: string;
  readonly player?: unknown;
  readonly date?: unknown;
  /** These three are laid over the usual values, under TETR.IO's own names. */
  readonly options?: Record<string, unknown>;
  readonly handling?: Record<string, unknown>;
  readonly results?: Record<string, unknown>;
}

/** J and S go left, L and Z go right, and the I clears a line on frame 50. */
export const ONE_LINE_KEYS = "10 left left left drop; 20 right right right right drop; " +
  "30 left left left drop; 40 right right right right drop; 50.5 drop";

export function keyEvents(script: string) {
  return script.split(";").filter((step) => step.trim() !== "").flatMap((step) => {
    const [time, ...words] = step.trim().split(/\s+/);
    const [frame, subframe] = [Math.floor(+time), Math.round(+time % 1 * 10) / 10];
    return words.flatMap((word) => {
      const [, sign, name] = /^([-+^]?)(.*)/.exec(word)!;
      const data = { key: KEYS[name] ?? name, subframe, ...(sign === "^" && { hoisted: true }) };
      const types = sign === "" ? ["keydown", "keyup"] : [sign === "-" ? "keyup" : "keydown"];
      return types.map((type) => ({ frame, type, data: { ...data } }));
    });
  });
}

/** The file's JSON, for a test to damage. With no changes it is a race to one line by `ada`. */
export function ttrJson(game: TtrGame = {}) {
  const { layout = "new", goal = 1, goalType = "lines", mode = "40l" } = game;
  const { lines = goal, pieces = 5, player = "ada", date = "2024-05-06T07:08:09.123Z" } = game;
  const keys = keyEvents(game.keys ?? ONE_LINE_KEYS);
  const { lastFrame = keys.at(-1)?.frame ?? 0 } = game;
  const frames = lastFrame + 1;
  const events = [
    { frame: 0, type: "start", data: {} },
    ...keys,
    { frame: lastFrame, type: "end", data: { reason: "clear" } },
  ];
  const handling = { arr: 0, das: 6, dcd: 0, sdf: 41, safelock: false, cancel: false };
  const options = {
    seed: SEED,
    allow180: true,
    handling: { ...handling, ...game.handling },
    ...(layout === "old"
      ? { version: 15, g: 0.02, kickset: "SRS+", objective: { type: goalType, count: goal } }
      : { version: 19, objective_type: goalType, objective_count: goal }),
    ...game.options,
  };
  const stats = { lines, piecesplaced: pieces, ...game.results };
  const time = frames * 1000 / 60;
  if (layout === "new") {
    const results = { stats: { ...stats, finaltime: time }, gameoverreason: "clear" };
    const replay = { frames, events, options, results };
    return { gamemode: mode, ts: date, users: [{ username: player }], replay, version: 1 };
  }
  return {
    user: { username: player },
    endcontext: { ...stats, finalTime: time },
    ts: date,
    gametype: mode,
    data: { frames, events: [{ frame: 0, type: "full", data: { options } }, ...events] },
  };
}

export function ttrText(game: TtrGame = {}): string {
  return JSON.stringify(ttrJson(game));
}

export function ttrBytes(game: TtrGame = {}): Uint8Array {
  return new TextEncoder().encode(ttrText(game));
}
