import type { MeshArtwork } from './artwork.js';
import type { Point } from './topology.js';

/** The name of a built-in tiling, as the `grid` option takes it. */
export type GridName = 'square' | 'hex' | 'triangle' | 'circle' | 'octagon' | 'organic';

/** The borders that are joined: left and right for `x`, top and bottom for `y`. */
export type Wrap = 'x' | 'y' | 'both';

/** The plain data that defines a grid. It is stored as `maze.grid`. */
export interface GridSize {
  /** The name of the tiling, or `graph`. */
  readonly type: GridName | 'graph';
  /** The number of cells per row. On the circle grid it is the ring count, and on a graph the node count. */
  readonly width: number;
  /** The number of rows. On the circle grid it is the ring count, and on a graph it is 1. */
  readonly height: number;
  /** The cell outlines of an irregular grid. Every maze on the organic grid has them. */
  readonly mesh?: Mesh;
  /** The nodes and edges. Present if and only if `type` is `graph`. */
  readonly graph?: Graph;
  /** The borders that are joined, if any. */
  readonly wrap?: Wrap;
  /** The number of floors, if it is more than 1. `width` and `height` describe a single floor. */
  readonly floors?: number;
}

/**
 * Irregular cells as plain data. Each cell has up to eight sides in clockwise order, and each side is a polyline.
 * The per-side and per-corner arrays are concatenated in cell order:
 *
 *     0 ---- 1 ---- 2        sideCounts     2        2
 *     |  A   |  B   |        neighbours     B WALL   A WALL
 *     5 ---- 4 ---- 3        cornerCounts   1 3      1 3
 *                            corners        1 4 5 0  4 1 2 3
 *
 * A side ends at the first corner of the cell's next side. A side that leads to a neighbour is straight.
 */
export interface Mesh {
  /** The x and y of each point, in thousandths of a cell pitch. */
  readonly points: readonly number[];
  /**
   * The x and y of each cell's center, in the same unit. The midpoint of each of the cell's doors is visible from it.
   */
  readonly centers: readonly number[];
  /** For each cell, the number of its sides. */
  readonly sideCounts: readonly number[];
  /**
   * For each side, the index of the adjacent cell. Otherwise -1 (`WALL`) for a side that never opens, -2 (`GATE`) for
   * one that may open to the outside, or -3 (`SHARED`) for one that never opens and that another cell draws.
   */
  readonly neighbours: readonly number[];
  /** For each side, the number of its entries in `corners`. */
  readonly cornerCounts: readonly number[];
  /** The point indexes of the corners of each side. */
  readonly corners: readonly number[];
  /** The illustration or the photograph that the cells follow, if any. */
  readonly artwork?: MeshArtwork;
}

/** An undirected graph as plain data. Node `n` is cell `n` of a maze. */
export interface Graph {
  /** The `[x, y]` of each node, in any unit. The y axis points down. */
  readonly positions: readonly Point[];
  /** The two node indexes of each edge. A maze opens a subset of the edges as passages. */
  readonly edges: readonly (readonly [a: number, b: number])[];
}
