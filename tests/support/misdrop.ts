import { typed } from "./fixtures.ts";

/** A sprint whose second and fifth pieces make holes. They spawn on frames 60 and 240. */
export const MISDROPS = typed(
  "mode sprint",
  "queue OIOOIOOOOOOO",
  "60 drop",
  "120 drop",
  "121 +left",
  "180 -left drop",
  "181 +right",
  "240 -right drop",
  "300 right right drop",
  "400 end quit",
);
