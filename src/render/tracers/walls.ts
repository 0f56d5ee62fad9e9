import { type Marks, type MarksInput, resolveMarks } from '../../analysis/marks.js';
import type { Grid } from '../../core/grid.js';
import type { Links } from '../../core/links.js';
import { across, backSide, getLowestSide } from '../../core/links.js';
import type { Maze } from '../../core/maze.js';
import type { Point } from '../../core/topology.js';
import { getFlatGrid } from '../../grids/decorations/nonplanar-links.js';
import { findDecoration, surfaceDecorations } from '../../grids/decorations/registry.js';
import { gridOf } from '../../maze/accessors.js';
import { edgeOf, type Gaps } from '../../maze/outer-edge.js';
import type { RenderInput } from '../layer.js';
import { getDrawnCells } from '../link-slivers.js';
import { followWall, type Path, traceDisc } from '../path.js';
import { assertNoDecoration, throwGraphUnsupported } from '../unsupported-features.js';
import { CellShapes } from './cell-shapes.js';

// The results of `#advanceCursor`: how the wall continues at a post.
const NO_WALL = 0;
const CORNER = 1;
const STRAIGHT = 2;

/**
 * Returns, for each cell, the bitmask of sides without a wall: passages, gaps and omitted slivers. All bits are set for
 * a masked-out cell.
 */
export function computeOpenSides(maze: Maze, { start, finish }: Marks): Uint8Array {
  const openSides = new Uint8Array(getDrawnCells(maze));
  const mask = maze.mask;
  if (mask) for (let cell = 0; cell < mask.length; cell++) if (mask[cell] === 0) openSides[cell] = 255;
  if (start === undefined && finish === undefined) return openSides;
  const gaps = edgeOf(maze).gaps(start, finish);
  if (start !== undefined && gaps.start >= 0) openSides[start] |= 1 << gaps.start;
  if (finish !== undefined && gaps.finish >= 0) openSides[finish] |= 1 << gaps.finish;
  return openSides;
}

/** The implementation of `WallTracer`, for a maze that is neither woven nor on a graph. */
export class UncheckedWallTracer {
  readonly #grid: Grid;
  readonly #extent: Point;
  private readonly links: Links;
  private readonly shapes: CellShapes;
  /** For each cell, the bitmask of sides that need no drawing: passages, gaps and walls already drawn. */
  readonly #skippedSides: Uint8Array;
  readonly #isLattice: boolean;
  private cell = 0;
  private side = 0;

  constructor(maze: Maze, marks: MarksInput) {
    this.#grid = getFlatGrid(gridOf(maze));
    this.#extent = this.#grid.extent;
    this.links = this.#grid.link();
    this.shapes = new CellShapes(this.#grid);
    this.#skippedSides = computeOpenSides(maze, resolveMarks(maze, marks));
    this.#isLattice = !this.#grid.isIrregular;
    if (this.#grid.getSharedSides)
      for (let cell = 0; cell < this.#skippedSides.length; cell++)
        this.#skippedSides[cell] |= this.#grid.getSharedSides(cell);
  }

  trace(path: Path, firstCell: number, endCell = this.#skippedSides.length): void {
    for (let cell = firstCell; cell < Math.min(endCell, this.#skippedSides.length); cell++) {
      const sides = this.shapes.sideBits[this.shapes.shapeIndexes[cell]];
      while ((sides & ~this.#skippedSides[cell]) !== 0)
        this.#traceStroke(path, cell, getLowestSide(sides & ~this.#skippedSides[cell]));
    }
  }

  #traceStroke(path: Path, cell: number, side: number): void {
    this.cell = cell;
    this.side = side;
    // Rewind to the start of this straight run, or once around a ring.
    while (this.#advanceCursor(-1) === STRAIGHT && this.cell !== cell);
    let from = this.#grid.wall(this.cell, this.side).from;
    path.moveTo(from[0], from[1]);
    for (let next = CORNER; next !== NO_WALL; ) {
      const { cell, side } = this;
      this.#markDrawn(cell, side);
      next = this.#advanceCursor(1);
      if (next === STRAIGHT) continue;
      const wall = this.#grid.wall(cell, side);
      followWall(path, this.#extent, from, wall);
      from = wall.to;
    }
  }

  #markDrawn(cell: number, side: number): void {
    const { links } = this;
    const skippedSides = this.#skippedSides;
    skippedSides[cell] |= 1 << side;
    if ((links.exits[cell] >> side) & 1) skippedSides[across(links, cell, side)] |= 1 << backSide(links, cell, side);
  }

  /**
   * Moves the cursor (`this.cell`, `this.side`) to the next wall: forward if `direction` is 1, backward if it is -1.
   * Returns `STRAIGHT`, `CORNER` or `NO_WALL`. It turns a corner only when moving forward and only one wall continues,
   * to avoid splitting a straight run.
   *
   * The cursor follows a wall clockwise around one of its cells. The walls at the end post are found by rotating around
   * that post: take the cell's next side, cross it, and repeat. On a lattice, reaching the same side of a cell of the
   * same shape means that the wall continues straight.
   */
  #advanceCursor(direction: number): number {
    const { shapes, links } = this;
    const skippedSides = this.#skippedSides;
    let { cell, side } = this;
    let cornerCell = 0;
    let cornerSide = 0;
    let cornerCount = 0;
    for (;;) {
      side = shapes.getNextSide(cell, side, direction);
      if (((skippedSides[cell] >> side) & 1) === 0) {
        if (side === this.side && this.#isLattice && shapes.shapeIndexes[cell] === shapes.shapeIndexes[this.cell]) {
          this.cell = cell;
          return STRAIGHT;
        }
        cornerCell = cell;
        cornerSide = side;
        cornerCount++;
      }
      if (((links.exits[cell] >> side) & 1) === 0) {
        // An inner wall has reached the border, so the rotation cannot find the remaining walls at this post.
        if ((links.exits[this.cell] >> this.side) & 1) return NO_WALL;
        break;
      }
      const neighbour = across(links, cell, side);
      if (neighbour === this.cell) break;
      side = backSide(links, cell, side);
      cell = neighbour;
    }
    if (cornerCount !== 1 || direction < 0) return NO_WALL;
    this.cell = cornerCell;
    this.side = cornerSide;
    return CORNER;
  }
}

/**
 * Traces the center lines of the walls of a maze incrementally, one range of cells at a time. Each wall is traced once.
 * Collinear walls are merged into one line, and strokes continue around corners.
 */
export class WallTracer {
  readonly #tracer: UncheckedWallTracer;

  /**
   * Creates a tracer for one pass over a maze.
   *
   * @param maze - The maze to draw.
   * @param marks - The start and finish. Each gets a gap if it is on the border.
   * @throws MazeError if an argument is invalid, or if the maze is woven or on a graph.
   */
  constructor(maze: Maze, marks: MarksInput = {}) {
    if (gridOf(maze).isGraph) throwGraphUnsupported('traceWalls');
    assertNoDecoration(findDecoration(maze, surfaceDecorations), 'traceWalls');
    this.#tracer = new UncheckedWallTracer(maze, marks);
  }

  /**
   * Traces the remaining walls of the cells in a range of indexes. A stroke may continue outside the range. The
   * arguments are not validated.
   *
   * @param path - The drawing target, in cell pitches.
   * @param firstCell - The index of the first cell. Defaults to 0.
   * @param endCell - The index after the last cell. Defaults to the cell count.
   */
  trace(path: Path, firstCell = 0, endCell?: number): void {
    this.#tracer.trace(path, firstCell, endCell);
  }
}

/** Traces the walls of `cell`, except those drawn by a neighbour with a higher index. Needs no per-maze state. */
export function traceWallsOfCell(
  path: Path,
  { maze, grid: linkedGrid, marks }: RenderInput,
  gaps: Gaps | undefined,
  cell: number,
): void {
  const grid = getFlatGrid(linkedGrid);
  for (const side of grid.sides(cell)) {
    if ((maze.cells[cell] >> side) & 1) continue;
    if ((cell === marks.start && side === gaps?.start) || (cell === marks.finish && side === gaps?.finish)) continue;
    const neighbour = grid.neighbour(cell, side);
    if (neighbour > cell && maze.mask?.[neighbour] !== 0) continue;
    const wall = grid.wall(cell, side);
    path.moveTo(wall.from[0], wall.from[1]);
    followWall(path, grid.extent, wall.from, wall);
  }
}

/** Traces the outline of `cell`, to be filled. */
export function traceCell(path: Path, grid: Grid, cell: number): void {
  if (grid.isGraph) {
    traceDisc(path, grid.center(cell), 0.5);
    return;
  }
  const walls = getFlatGrid(grid)
    .sides(cell)
    .map((side) => grid.wall(cell, side));
  path.moveTo(walls[0].from[0], walls[0].from[1]);
  for (const [index, wall] of walls.entries()) {
    // A bridge cell has only the two sides at its ends, so connect them with a line.
    if (index > 0 && walls.length === 2) path.lineTo(wall.from[0], wall.from[1]);
    followWall(path, grid.extent, wall.from, wall);
  }
  path.closePath();
}
