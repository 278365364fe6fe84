// Finds the small changes that can be made to a piece of JavaScript.

import type { AnyNode, Literal } from "acorn";

/** New text for a number or an operator. */
export interface Change {
  readonly at: number;
  readonly from: string;
  readonly to: string;
}

// deno-fmt-ignore
const SWAPS: Readonly<Record<string, string>> = {
  "<": "<=", "<=": "<", ">": ">=", ">=": ">", "===": "!==", "!==": "===",
  "+": "-", "-": "+", "*": "/", "/": "*", "%": "*", "**": "*",
  "+=": "-=", "-=": "+=", "++": "--", "--": "++",
  "&&": "||", "||": "&&", "??": "&&", "||=": "&&=", "&&=": "||=", "??=": "=",
  "&": "|", "|": "&", "^": "|", "&=": "|=", "|=": "&=", "^=": "|=",
  "<<": ">>", ">>": "<<", ">>>": ">>",
  min: "max", max: "min", true: "false", false: "true",
};

/** A kick table keeps its numbers in text, such as `-1,0 -1,1`. */
const OFFSETS = /^"(-?\d+,-?\d+ ?)+"$/;

/** The changes to a node itself, and not to those within it. */
export function changesOf(node: AnyNode, code: string): Change[] {
  const swap = (from: string, searchFrom: number): Change[] =>
    from in SWAPS ? [{ at: code.indexOf(from, searchFrom), from, to: SWAPS[from] }] : [];
  switch (node.type) {
    case "Literal":
      // The bundler writes `undefined` so.
      if (code.endsWith("void ", node.start)) return [];
      return typeof node.value === "boolean" ? swap(node.raw!, node.start) : numberChanges(node);
    case "BinaryExpression":
    case "LogicalExpression":
    case "AssignmentExpression":
      return swap(node.operator, node.left.end);
    case "UpdateExpression":
      return swap(node.operator, node.prefix ? node.start : node.argument.end);
    case "UnaryExpression":
      return "!~-".includes(node.operator) ? [{ at: node.start, from: node.operator, to: "" }] : [];
    case "MemberExpression":
      return code.startsWith("Math.", node.start) && node.property.type === "Identifier"
        ? swap(node.property.name, node.property.start)
        : [];
    default:
      return [];
  }
}

function numberChanges({ value, raw = "", start }: Literal): Change[] {
  const byOne = (from: string, at: number): Change[] =>
    [1, -1].map((step) => ({ at, from, to: `${Number(from) + step}` }));
  if (typeof value === "number") return byOne(raw, start);
  if (!OFFSETS.test(raw)) return [];
  return [...raw.matchAll(/-?\d+/g)].flatMap(({ 0: from, index }) => byOne(from, start + index));
}

export function changed(text: string, { at, from, to }: Change): string {
  return text.slice(0, at) + to + text.slice(at + from.length);
}
