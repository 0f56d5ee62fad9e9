// The plain-data types of a maze. Its accessors are in src/maze.

import type { AlgorithmName } from './algorithm-name.js';
import type { GridSize } from './grid-size.js';

/** A letter, a number or a short word in a cell, or a question at a junction. */
export interface Label {
  /** The index of the labelled cell. */
  readonly cell: number;
  /** The text that is drawn in the cell. */
  readonly text: string;
  /** Present if `text` is a question: the answer on each open `side` of the cell that leads away from the start. */
  readonly answers?: readonly { readonly side: number; readonly text: string }[];
}

/** A maze as plain data, which can be passed to `structuredClone` and `postMessage`. */
export interface Maze {
  /** The type and size of the grid. `gridOf(maze)` returns its topology and geometry. */
  readonly grid: GridSize;
  /** One byte per cell, in which bit `1 << side` is set if that side is open. Both cells of a passage record it. */
  readonly cells: Uint8Array;
  /** One byte per cell, which is 1 if the cell belongs to the maze. Absent if all cells do. */
  readonly mask?: Uint8Array;
  /** The cells at which one passage bridges another, in ascending order. Absent unless the maze is woven. */
  readonly crossings?: readonly number[];
  /** The labels or questions on the solution and in the wrong branches, sorted by cell index. */
  readonly labels?: readonly Label[];
  /** The changes that `generate` made to connect the mask. */
  readonly repairs?: MaskRepairs;
  /** The rooms that the `rooms` option opened. */
  readonly rooms?: readonly Room[];
  /** The locked doors and their keys, in the order in which a player opens them. */
  readonly locks?: readonly Lock[];
  /** The name of a built-in algorithm, or of a user's own. `string & {}` keeps the built-in names in completions. */
  readonly algorithm?: AlgorithmName | (string & {});
  /** The seed from which the maze was generated. */
  readonly seed?: string;
  /** The other generation options, where they differ from their defaults. */
  readonly settings?: Readonly<Record<string, unknown>>;
  /** The index of the start cell. It is the default of every function that takes a start. */
  readonly start?: number;
  /** The index of the finish cell. It is the default of every function that takes a finish. */
  readonly finish?: number;
  /**
   * The cell indexes of a route from `start` to `finish`. It is the default if the caller passes no endpoint or
   * solution option.
   */
  readonly solution?: readonly number[];
}

/** The fields of a maze that are known before its cells are generated. */
export type MazeWithoutCells = Omit<Maze, 'cells'>;

/** A rectangle of cells with no wall between them. */
export interface Room {
  /** The column of the top left cell. */
  readonly x: number;
  /** The row of the top left cell. */
  readonly y: number;
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The zero-based floor. Present only if the maze has several floors. */
  readonly floor?: number;
}

/** A door that is locked in both directions until the player has visited the cell of its key. */
export interface Lock {
  /** The index of the cell that contains the key. */
  readonly key: number;
  /** The two cell indexes of the locked passage. The first is nearer to the start. */
  readonly door: readonly [number, number];
}

/** The changes that made a mask connected. */
export interface MaskRepairs {
  /** The number of paths of cells that were added to join its connected components. */
  readonly bridges: number;
  /** The number of connected components that were removed because they were too small. */
  readonly specks: number;
}
