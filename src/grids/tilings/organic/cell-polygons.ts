/**
 * The cells of an organic grid as polygons. A post is a vertex where three cells meet, or two cells and the outline.
 * Coordinates are interleaved x and y, in cell pitches.
 *
 * Sides are indexes into flat arrays, because an object per side would dominate the time and memory of a large grid.
 */
export interface CellPolygons {
  readonly posts: number[];
  readonly centers: readonly number[];
  /** For each cell, its first side. The sides of a cell are consecutive and clockwise; the cells are in any order. */
  readonly sideStarts: Int32Array;
  /**
   * For each cell, the index after its last side. Until `addGates` changes the cell, that entry of `sidePosts` repeats
   * its first post, so a side ends at `sidePosts[side + 1]`.
   */
  readonly sideEnds: Int32Array;
  /** For each side, the cell on its other side, or `WALL`, `GATE` or `SHARED`. */
  readonly neighbours: number[];
  /** For each side, the post at which it starts. */
  readonly sidePosts: number[];
  /** For each side on the outline, the intermediate points between its post and the next side's post. */
  readonly bends: Map<number, readonly number[]>;
}

const NO_BENDS: readonly number[] = [];

export const getBends = ({ neighbours, bends }: CellPolygons, side: number): readonly number[] =>
  (neighbours[side] < 0 && bends.get(side)) || NO_BENDS;

/** Returns the posts and bends of the sides from `firstSide` up to, but excluding, `endSide`. */
export function listSidePoints(polygons: CellPolygons, firstSide: number, endSide: number): number[] {
  const { posts, sidePosts } = polygons;
  const points: number[] = [];
  for (let side = firstSide; side < endSide; side++) {
    points.push(posts[2 * sidePosts[side]], posts[2 * sidePosts[side] + 1]);
    const bends = getBends(polygons, side);
    for (let offset = 0; offset < bends.length; offset++) points.push(bends[offset]);
  }
  return points;
}

export const buildCellRing = (polygons: CellPolygons, cell: number): number[] =>
  listSidePoints(polygons, polygons.sideStarts[cell], polygons.sideEnds[cell]);

/** Returns the points of `side`, including both endpoints. */
export const buildSidePolyline = (polygons: CellPolygons, side: number): number[] =>
  listSidePoints(polygons, side, side + 2).slice(0, getBends(polygons, side).length + 4);

/** Returns whether a side of `cell` has the value `neighbour` in `neighbours`. */
export function hasNeighbour(
  { sideStarts, sideEnds, neighbours }: CellPolygons,
  cell: number,
  neighbour: number,
): boolean {
  for (let side = sideStarts[cell]; side < sideEnds[cell]; side++) if (neighbours[side] === neighbour) return true;
  return false;
}
