import type { Point } from '../../core/topology.js';
import { hasCell } from '../../maze/accessors.js';
import { edgeOf } from '../../maze/outer-edge.js';
import { composeLayers } from '../../render/compose.js';
import { getGapEndpoints } from '../../render/entrances.js';
import { getIllustration, traceShape } from '../../render/illustration.js';
import { FlattenedPath } from '../../render/raster/flattened-path.js';
import { createVisibleCells } from '../../render/visible-cells.js';
import type { WriterInput } from '../writer-input.js';
import { SegmentIndex } from './segment-index.js';

/** Walls are stored enlarged by this factor, so that flattened curves are accurate to a few thousandths of a cell. */
const SEGMENT_SCALE = 40;

/**
 * Collision tests against a maze's outer walls as its style draws them, for placing content around it. Lengths are in
 * cell pitches.
 */
export class OuterWallCollider {
  private readonly walls: SegmentIndex;
  private readonly artwork: SegmentIndex;

  constructor(
    private readonly input: WriterInput,
    private readonly wallThickness: number,
  ) {
    const { maze, grid } = input;
    const border = edgeOf(maze);
    // On an irregular grid, `border.cells()` omits the border cells that are too narrow for a gap, so find them
    // directly.
    const isBorderCell = (cell: number): boolean => grid.sides(cell).some((side) => grid.neighbour(cell, side) < 0);
    const cells = new Set(grid.getGateSides ? [...Array(grid.cellCount).keys()].filter(isBorderCell) : border.cells());
    const { start, finish } = getGapEndpoints(input);
    const visibleCells = createVisibleCells(cells, border.gaps(start, finish));
    const layers = composeLayers(
      { ...input, marks: { start, finish }, visibleCells },
      { wall: wallThickness, route: 0 },
    );
    const [walls, artwork] = [new FlattenedPath(SEGMENT_SCALE), new FlattenedPath(SEGMENT_SCALE)];
    for (const { name, parts } of layers) if (name === 'walls') for (const { trace } of parts) trace(walls);
    for (const shape of getIllustration(maze)?.shapes ?? []) traceShape(artwork, shape);
    this.walls = new SegmentIndex(walls);
    this.artwork = new SegmentIndex(artwork);
  }

  isOnMaze([x, y]: Point): boolean {
    return hasCell(this.input.maze, this.input.grid.cellAtPoint(x, y));
  }

  /** Returns whether a point is at least `clearance` from the surface of every outer wall. */
  isClearOfWalls(point: Point, clearance: number): boolean {
    return this.isClear(this.walls, point, clearance);
  }

  /** Returns whether a point is at least `clearance` from every line of the maze's illustration, if it has one. */
  isClearOfArtwork(point: Point, clearance: number): boolean {
    return this.isClear(this.artwork, point, clearance);
  }

  private isClear(path: SegmentIndex, [x, y]: Point, clearance: number): boolean {
    return !path.isNear(SEGMENT_SCALE * x, SEGMENT_SCALE * y, SEGMENT_SCALE * (clearance + this.wallThickness / 2));
  }
}
