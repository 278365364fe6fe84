// The built-in piece sets, in the form of a piece file. `cluster@1` deals CLUSTER_PIECES, so that set
// and its order can never change.

export const CLUSTER_PIECES = `# The eleven forms of the mode cluster.

piece A white
#

piece B cyan
###

piece C purple
###
.#.

piece D blue
###
..#

piece E orange
###
#..

piece F green
###
.##

piece G yellow
###
#.#

piece H pink
###
..#
..#

piece I teal
###
#.#
..#

piece J red
###
#.#
#.#

piece K brown
###
###
###
`;

const PENTOMINO = `# The 18 one-sided pentominoes. E, H, J, Q, R and S mirror F, N, L, P, Y and Z.

piece E #8fa3ff
##.
.##
.#.

piece F lime
.##
##.
.#.

piece H #ff8a65
..##
###.

piece I cyan
#####

piece J blue
#...
####

piece L orange
...#
####

piece N teal
##..
.###

piece P pink
##.
###

piece Q yellow
.##
###

piece R #c9a7f5
.#..
####

piece S green
.##
.#.
##.

piece T purple
.#.
.#.
###

piece U #b5a642
#.#
###

piece V brown
#..
#..
###

piece W magenta
#..
##.
.##

piece X white
.#.
###
.#.

piece Y #7fe0b5
..#.
####

piece Z red
##.
.#.
.##
`;

export const BUILT_IN_SETS: ReadonlyMap<string, string> = new Map([
  ["cluster", CLUSTER_PIECES],
  ["pentomino", PENTOMINO],
]);
