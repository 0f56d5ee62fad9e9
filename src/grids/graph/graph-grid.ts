import type { Grid } from '../../core/grid.js';
import { STRAIGHT_WALL_RADIUS, type Wall } from '../../core/grid-geometry.js';
import type { Graph, GridSize } from '../../core/grid-size.js';
import { getSquaredDistance, type Point } from '../../core/topology.js';
import { COMPASS_DIRECTION_NAMES } from '../table/compass.js';
import { TableTopology } from '../table/table-topology.js';
import { getMaxCoordinates, scalePositions } from './scale-positions.js';

/** The width of a passage, in cell pitches. */
const PASSAGE_WIDTH = 0.5;
/** The distance from the edge of `extent`, in cell pitches, within which a node is a border cell. */
const BORDER_WIDTH = 1.5;
const ALL_SIDES = 255;

/** Returns a number in [0, 4) that increases with the clockwise angle from the east. Unlike `Math.atan2`, it is exact. */
function getPseudoAngle([x, y]: Point, [toX, toY]: Point): number {
  const slope = (toY - y) / (Math.abs(toX - x) + Math.abs(toY - y) || 1);
  return toX < x ? 2 - slope : slope < 0 ? 4 + slope : slope;
}

function findNearestCell(grid: GraphGrid, point: Point, excludedCell?: number): number {
  let nearestCell = 0;
  let minDistance = Infinity;
  grid.centers.forEach((center, cell) => {
    const distance = getSquaredDistance(center, point);
    if (distance < minDistance && cell !== excludedCell) [nearestCell, minDistance] = [cell, distance];
  });
  return nearestCell;
}

/** A grid with a cell for each node of a valid graph, and a side for each edge of that node, in clockwise order. */
class GraphGrid extends TableTopology implements Grid {
  readonly isGraph = true;
  readonly isRectilinear = false;
  readonly isIrregular = true;
  readonly narrowestDoor = PASSAGE_WIDTH;
  readonly width = this.cellCount;
  readonly height = 1;
  readonly size: GridSize;
  readonly extent: Point;
  readonly centers: readonly Point[];

  constructor(graph: Graph) {
    const centers = scalePositions(graph);
    const adjacency = centers.map((): number[] => []);
    for (const [a, b] of graph.edges) {
      adjacency[a].push(b);
      adjacency[b].push(a);
    }
    // The side order defines the bits of `cells` in the JSON format, so it must not depend on the rounding in
    // `scalePositions`. Dividing by 4 keeps the sum of two coordinate differences finite.
    const points = graph.positions.map(([x, y]): Point => [x / 4, y / 4]);
    const neighbours = adjacency.flatMap((nodes, cell) => {
      const getAngle = (node: number): number => getPseudoAngle(points[cell], points[node]);
      return nodes.sort((a, b) => getAngle(a) - getAngle(b) || a - b);
    });
    super({ sideCounts: adjacency.map((nodes) => nodes.length), neighbours });
    const [right, bottom] = getMaxCoordinates(centers);
    this.centers = centers;
    this.extent = [right + 0.5, bottom + 0.5];
    this.size = { type: 'graph', width: this.width, height: 1, graph };
  }

  center(cell: number): Point {
    return this.centers[cell];
  }

  /** Returns the segment that crosses the edge at its midpoint, which is where a locked door is drawn. */
  wall(cell: number, side: number): Wall {
    const start = this.centers[cell];
    const end = this.centers[this.neighbour(cell, side)];
    const scale = PASSAGE_WIDTH / (Math.sqrt(getSquaredDistance(start, end)) || 1);
    const getPost = (offset: number): Point => [
      (start[0] + end[0] + offset * (end[1] - start[1])) / 2,
      (start[1] + end[1] - offset * (end[0] - start[0])) / 2,
    ];
    return { from: getPost(scale), to: getPost(-scale), radius: STRAIGHT_WALL_RADIUS };
  }

  /** Returns the cell whose node is within half a pitch of `x`, `y`, or -1. */
  cellAtPoint(x: number, y: number): number {
    const cell = findNearestCell(this, [x, y]);
    return getSquaredDistance(this.centers[cell], [x, y]) <= 0.25 ? cell : -1;
  }

  sideName(cell: number, side: number): string {
    return COMPASS_DIRECTION_NAMES[
      Math.round(2 * getPseudoAngle(this.centers[cell], this.centers[this.neighbour(cell, side)])) & 7
    ];
  }

  /** Returns `[cell, 0]`, because the coordinates of the nodes need not be unique or integers. */
  position(cell: number): Point {
    return [cell, 0];
  }

  cellAt(x: number, y: number): number {
    return y === 0 && this.centers[x] ? x : -1;
  }

  override getBorderCells(): number[] {
    const [width, height] = this.extent;
    return this.centers.flatMap(([x, y], cell) => (Math.min(x, y, width - x, height - y) < BORDER_WIDTH ? cell : []));
  }

  getLandmarks(): ReturnType<Grid['getLandmarks']> {
    const { extent } = this;
    const first = findNearestCell(this, [0, 0]);
    const middle = findNearestCell(this, [extent[0] / 2, extent[1] / 2]);
    return { first, last: findNearestCell(this, extent, first), middle };
  }

  isWide(): boolean {
    return this.extent[0] > this.extent[1];
  }

  getDepth(cell: number, isHorizontal: boolean): number {
    return Math.floor(this.centers[cell][isHorizontal ? 0 : 1]);
  }

  getSeparation(cell: number, other: number): number {
    return Math.round(1000 * getSquaredDistance(this.centers[cell], this.centers[other]));
  }

  getEndSides(): readonly [number, number] {
    return [ALL_SIDES, ALL_SIDES];
  }
}

const gridCache = new WeakMap<Graph, Grid>();

/** Returns the grid of a valid `graph`. It is cached, because most functions call `gridOf` several times. */
export function getGraphGrid(graph: Graph): Grid {
  const grid = gridCache.get(graph) ?? new GraphGrid(graph);
  gridCache.set(graph, grid);
  return grid;
}
