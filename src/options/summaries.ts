// The one-line help of each named option and choice. It is separate from the schemas, so that a bundle that only
// generates and draws mazes contains none of it.

import type { Settings } from '../core/schema/setting.js';

/** The help text of the options of `generate` and of the writers. */
const optionSummaries = {
  joinOdds: 'probability of joining two neighbours in a row: 0 for vertical corridors, 1 for horizontal ones',
  downOdds: 'probability of opening a cell downward: 0 for one cell per set, 1 for every cell',
  pick: 'the cell to grow from: newest, oldest, random, or a weighted mix',
  decoyBias: 'where the wrong branches of a puzzle head: none looks like the solution, goal heads for the endpoints',
  endpoints: 'mark a start and a finish, chosen by the named rule or the default rule',
  start: 'the start cell; 0,0 is the top left',
  finish: 'the finish cell; 0,0 is the top left',
  solution: 'show the route from start to finish',
  icons: 'an emoji or image file to draw beside the start, and one beside the finish',
  style: 'the drawing style: straight walls, curved walls, or outlined paths',
  closed: 'keep the border closed, with no gap at the start or the finish',
  passage: 'the clear width of the narrowest door, in pixels or tiles, or with a unit such as 8mm or 0.5in',
  wall: 'the thickness of a wall',
  margin: 'the space around the maze',
  heat: 'color each cell by its distance from the start',
  blackAndWhite: 'draw an illustration and emoji icons as line drawings, to print or to color in',
  wallColor: 'the color of the walls',
  floorColor: 'the color of the floor, if it differs from the background',
  background: 'the background color',
  solutionColor: 'the color of the solution',
  startColor: 'the color of the start marker (a disc)',
  finishColor: 'the color of the finish marker (a star)',
  title: 'the title to store in the file and to print in a pdf',
  paper: 'the paper size: a1, a2, a3, a4, a5, letter, legal, or a trim size such as 6x9in',
  wrap: 'join the left and right borders (x), the top and bottom ones (y), or both',
  floors: 'the number of floors, which are connected by stairs',
  grid: 'the shape of the cells',
  width: 'the number of cells per row, or of rings on the circle grid; defaults to the height',
  height: 'the number of rows; defaults to the width',
  invert: 'invert the mask, so that the maze fills its background',
  mask: 'the shape of the maze',
  maskText: 'a word, a name or an emoji as the shape of the maze; the default size suits the paper',
  algorithm: 'the generation algorithm; defaults to puzzle if a difficulty, a reveal or labels are set',
  difficulty: 'design a puzzle of this difficulty; with another algorithm, select among several of its mazes',
  minLength: 'the minimum length of the solution, in steps',
  maxLength: 'the maximum length of the solution, in steps',
  countBy: 'count in steps of N along the solution, with decoys in the wrong branches; a negative N counts down',
  countFrom: 'the first number when counting; defaults to the step',
  countTo: 'the last number when counting; defaults to 0 when counting down',
  decoyLabels: 'the labels of the wrong branches, such as run,eat when following nouns',
  questions: 'ask a question at each fork; the right answer marks the right branch',
  math: 'ask an arithmetic question at each fork; the wrong answers are typical mistakes',
  minNumber: 'the smallest number to add or multiply in math questions',
  maxNumber: 'the largest sum (20 by default) or factor (10 by default) in math questions',
  timesTable: 'multiply or divide by this number in every math question',
  spell: "place a word's letters along the solution, and decoys in the wrong branches",
  labels: 'place the items of a list, such as Mon,Tue,Wed, along the solution',
  seed: 'text or a number; the same seed gives the same maze',
  braid: 'the fraction of dead ends to open into loops: 0 for a perfect maze, 1 for all',
  keys: 'the number of locked doors on the route to the finish, each with a key to collect first',
  percolation: 'the probability of opening each remaining inner wall, which creates loops',
  prune: 'the fraction of dead-end cells to fill in: 1 removes all dead ends',
  rooms: 'the number of rooms to open among the corridors; square grid only',
  stairs: 'the fraction of cells that may have a stair: 0 for one stair between floors, 1 for all; a few by default',
  unicursal: 'generate a labyrinth: one path with no fork, from the border towards the center',
  weave: 'the density of passages that cross over and under: 0 for none, 1 for as many as fit',
  tileSize: 'the side length of a tile, in pixels',
  tileset:
    'one tile for all walls, or a terrain set with connected walls, which is the default with rooms, keys or pruning',
  outside: 'the tile type outside the maze, in the margin or outside the mask: floor by default, wall after pruning',
  scenarios: 'the number of routes to write, with their lengths, to a .scen file',
  seconds: 'the duration of a gif in seconds; the last fifth shows the result',
  caption: 'a sentence under the title of a sheet; a maze with labels has one by default',
  nameLine: "add a line for a pupil's name to a sheet",
  lang: 'the language of the built-in text on a sheet',
  outline: 'write closed outlines of the walls for a cutter, instead of center lines',
  parts: 'write outlines of a base, the walls and a lid, side by side on separate layers',
  kerf: "the width of the cutter's cut, for which outlines are offset",
  overallSize: "the longer side of a solid's base, or a tube's diameter or height; determines the passage width",
  wallHeight: 'the height of the walls above the base',
  baseHeight: 'the thickness of the base',
  goal: 'the feature that catches the marble at the finish of a closed maze; a cup by default',
  reveal: 'a shape that the solution draws; the maze itself stays a rectangle',
  solver: "animate this solver's search in a gif, instead of the maze's generation",
};

/** The help text of the values of `algorithm`. */
export const algorithmSummaries = {
  'aldous-broder': 'one long random walk; every maze is equally likely, but it is slow',
  backtracker: 'a depth-first search; long winding corridors',
  'binary-tree': 'each cell opens north or east; the simplest and most biased',
  division: 'recursive division by walls with one door each; a boxy look',
  eller: 'one row at a time, with memory for only one row',
  'growing-tree': 'grows from the newest, the oldest or a random cell, or from a mix of them',
  'hunt-and-kill': 'a random walk until it is stuck, then a scan for a new starting cell',
  kruskal: 'removes walls in random order if they separate two sets of cells',
  'origin-shift': 'repeatedly moves the root of a perfect maze; every maze is equally likely, but it is slow',
  'prim-frontier': 'adds a random frontier cell at each step; radial passages and short dead ends',
  prim: "grows one tree through its lowest-weight wall; the same maze as Kruskal's",
  sidewinder: 'horizontal runs of cells, each with one passage north',
  'wilson-walls': "Wilson's algorithm on the walls, from the border inward; every maze is equally likely",
  wilson: 'loop-erased random walks; every maze is equally likely',
  puzzle: 'builds the route first, then decoy branches; designed for a start, a finish and a difficulty',
};

/** The help text of the values of `grid`. */
export const gridSummaries = {
  circle: 'rings around a center cell; the size is the number of rings',
  hex: 'hexagons in staggered rows',
  octagon: 'alternating octagons and small squares',
  organic: "irregular cells that follow a mask's exact outline",
  square: 'square cells in rows and columns',
  triangle: 'triangles that alternately point up and down',
};

/** The help text of the values of `endpoints`. */
export const endpointRuleSummaries = {
  opposite: 'a long route between opposite parts of the border',
  corners: 'from the top left to the bottom right',
  longest: 'the two cells with the longest route between them',
  center: 'from the border to the center',
  random: 'two random border cells, determined by the seed',
  anywhere: 'any two cells, chosen uniformly at random',
};

/** `Table` with a one-line `summary` added to each entry. */
export type WithSummaries<Table> = { readonly [Name in keyof Table]: Table[Name] & { readonly summary: string } };

/** Returns a copy of `table` in which each entry has a summary: its own, or else the one in `summaries`. */
/* @__NO_SIDE_EFFECTS__ */
export function withSummaries<Table extends Readonly<Record<string, object>>>(
  table: Table,
  summaries: Readonly<Record<string, string>>,
): WithSummaries<Table> {
  const entries = Object.entries(table).map(([name, entry]) => [name, { summary: summaries[name], ...entry }]);
  return Object.fromEntries(entries);
}

/* @__NO_SIDE_EFFECTS__ */
export function describeSettings<Table extends Settings>(table: Table): WithSummaries<Table> {
  return withSummaries(table, optionSummaries);
}
