// The page's one script, which holds the real one deflated: a page is mailed and kept as it is, so
// nothing else would compress it. The browser's own inflater is not used, as it would let the page
// finish loading first.

/// <reference lib="dom" />

import { inflateSync, strFromU8, strToU8 } from "fflate";

const text = strFromU8(inflateSync(strToU8(atob("build:packed"), true)));
document.body.append(Object.assign(document.createElement("script"), { text }));
