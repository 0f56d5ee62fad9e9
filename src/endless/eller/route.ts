// Solves an Eller maze that is too tall to fit in memory, in three passes over bands of rows: top-down to save a
// checkpoint above each band, bottom-up to find where the route crosses between bands, and top-down to emit the rows.
//
// In a tree, the route is the unique set of passages in which the two endpoints have odd degree and every other cell
// has even degree. A band is therefore solved by pairing up its terminals: the endpoints inside it, the crossings at
// its bottom edge, and one column of each set above that contains an endpoint. The rows above affect the band only
// through the columns that they connect.

import { type EllerOdds, EllerRowGenerator } from '../../algorithms/eller.js';
import { isOpenNorth } from '../../algorithms/internal/bit-row.js';
import { SettingError } from '../../core/errors.js';
import { getLowestSide } from '../../core/links.js';
import { createRandom } from '../../core/random/stream.js';
import type { Point } from '../../core/topology.js';
import { toDataView } from '../../core/utils/data-view.js';
import { MAX_CELLS } from '../../grids/size.js';
import { NORTH, SOUTH } from '../../grids/tilings/square.js';
import { createEllerSnapshot, type EllerSnapshot, restoreEllerGenerator } from './snapshot.js';

export interface EllerMazeSpec extends EllerOdds {
  readonly width: number;
  readonly height: number;
  readonly seed: string;
}

/**
 * One row: the bitmask of each cell's open sides, and that of the sides that the route crosses. Later rows overwrite
 * both arrays.
 */
export interface RoutedRow {
  readonly cells: Uint8Array;
  readonly route: Uint8Array;
}

/** The state above a band of rows, from which the band can be regenerated and solved. `y` is its first row. */
interface BandCheckpoint {
  readonly y: number;
  readonly snapshot: EllerSnapshot;
  /** For each endpoint above the band, one column of the set that contains it. */
  readonly trackedColumns: readonly number[];
  /** The columns in which the route crosses the band's bottom edge. */
  crossings: readonly number[];
}

// An entry of `parentSides` is 0 for an unreached cell, the bit of the side that leads to its parent, or one of these
// values.
const VIA_ROWS_ABOVE = 16;
const SEARCH_ROOT = 32;

class BandSolver {
  readonly cells: Uint8Array;
  readonly route: Uint8Array;
  private readonly parentSides: Uint8Array;
  private readonly sideOffsets: readonly number[];
  /** For each column that the search reached through the rows above the band, its parent column. */
  private readonly parentColumns: Int32Array;
  /** For each column, the next column that is connected to it through the rows above, as a circular linked list. */
  private readonly nextInSet: Int32Array;

  constructor(
    private readonly maze: EllerMazeSpec,
    private readonly maxRows: number,
  ) {
    const { width } = maze;
    [this.cells, this.route, this.parentSides] = [0, 1, 2].map(() => new Uint8Array(width * maxRows));
    [this.parentColumns, this.nextInSet] = [0, 1].map(() => new Int32Array(width));
    this.sideOffsets = [-width, 1, width, -1];
  }

  /** Regenerates the band's rows into `cells`, and writes the route's sides to `route`. Returns the number of rows. */
  solve({ y, snapshot, trackedColumns, crossings }: BandCheckpoint, endpoints: readonly Point[]): number {
    const { width, height } = this.maze;
    const rowCount = Math.min(this.maxRows, height - y);
    const generator = restoreEllerGenerator(snapshot, this.maze);
    const view = toDataView(this.cells);
    for (let row = 0; row < rowCount; row++) generator.writeNextRow(view, row * width, y + row === height - 1);
    const lastRowStart = (rowCount - 1) * width;
    this.route.fill(0);
    this.parentSides.fill(0);
    this.linkSetColumns(snapshot.sets);

    for (const x of trackedColumns) this.route[x] ^= NORTH;
    for (const x of crossings) this.route[lastRowStart + x] ^= SOUTH;
    const endpointCells = endpoints
      .filter(([, endpointY]) => endpointY >= y && endpointY < y + rowCount)
      .map(([x, endpointY]) => (endpointY - y) * width + x);
    for (const terminal of [...trackedColumns, ...crossings.map((x) => lastRowStart + x), ...endpointCells]) {
      if (this.parentSides[terminal] === 0) this.buildSearchTree(terminal, lastRowStart);
      this.togglePathToRoot(terminal);
    }
    return rowCount;
  }

  /** Builds `nextInSet` from `sets`, which holds the first column of each column's set, or -1. */
  private linkSetColumns(sets: ArrayLike<number>): void {
    for (let x = 0; x < sets.length; x++) {
      const firstColumn = sets[x];
      this.nextInSet[x] = firstColumn < 0 || firstColumn === x ? x : this.nextInSet[firstColumn];
      if (firstColumn >= 0) this.nextInSet[firstColumn] = x;
    }
  }

  /**
   * Runs a depth-first search from `root`, and sets `parentSides` for every cell that is connected to it within the
   * band or through the rows above.
   */
  private buildSearchTree(root: number, lastRowStart: number): void {
    const { cells, parentSides, sideOffsets, nextInSet } = this;
    const stack = [root];
    parentSides[root] = SEARCH_ROOT;
    for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
      let sides = cells[cell] & ~parentSides[cell];
      if (cell >= lastRowStart) sides &= ~SOUTH;
      if (cell < nextInSet.length) {
        sides &= ~NORTH;
        for (let x = nextInSet[cell]; parentSides[x] === 0; x = nextInSet[x]) {
          parentSides[x] = VIA_ROWS_ABOVE;
          this.parentColumns[x] = cell;
          stack.push(x);
        }
      }
      for (; sides !== 0; sides &= sides - 1) {
        const side = getLowestSide(sides);
        parentSides[cell + sideOffsets[side]] = 1 << (side ^ 2);
        stack.push(cell + sideOffsets[side]);
      }
    }
  }

  /**
   * Toggles each passage of the path from `terminal` to the search root in `route`. Passages that the paths of two
   * terminals share cancel out, which leaves only the path between the terminals.
   */
  private togglePathToRoot(terminal: number): void {
    const { route, parentSides } = this;
    for (let cell = terminal; parentSides[cell] !== SEARCH_ROOT; ) {
      const isViaRowsAbove = parentSides[cell] === VIA_ROWS_ABOVE;
      const side = isViaRowsAbove ? 0 : getLowestSide(parentSides[cell]);
      route[cell] ^= 1 << side;
      cell = isViaRowsAbove ? this.parentColumns[cell] : cell + this.sideOffsets[side];
      route[cell] ^= isViaRowsAbove ? NORTH : 1 << (side ^ 2);
    }
  }
}

function listColumnsInSet({ rings }: EllerRowGenerator, column: number): number[] {
  const columns = [column];
  for (let x = rings[2 * column]; x !== column; x = rings[2 * x]) columns.push(x);
  return columns;
}

/** Generates all rows once, and returns a checkpoint for each band of `rowsPerBand` rows. */
function createCheckpoints(maze: EllerMazeSpec, rowsPerBand: number, endpoints: readonly Point[]): BandCheckpoint[] {
  const generator = new EllerRowGenerator(maze.width, createRandom(maze.seed), maze);
  const view = toDataView(new Uint8Array(maze.width));
  const checkpoints: BandCheckpoint[] = [];
  /** For each endpoint in the rows so far, a column where its set continues south. */
  let trackedColumns: number[] = [];
  let trackedSets: number[][] = [];
  const collectTrackedSets = (): void => {
    trackedSets = trackedColumns.map((x) => listColumnsInSet(generator, x));
  };
  for (let y = 0; y < maze.height; y++) {
    if (y % rowsPerBand === 0)
      checkpoints.push({
        y,
        snapshot: createEllerSnapshot(generator),
        trackedColumns: [...trackedColumns],
        crossings: [],
      });
    for (const [x, endpointY] of endpoints) if (endpointY === y) trackedColumns.push(x);
    generator.writeNextRow(view, 0, false, undefined, collectTrackedSets);
    trackedColumns = trackedSets.map((columns) => columns.find((x) => isOpenNorth(generator.row, x)) ?? columns[0]);
  }
  return checkpoints;
}

/**
 * Returns the rows of `maze` with the route from `start` to `finish`, using O(width * sqrt(height)) memory.
 *
 * @throws SettingError if one band would exceed `MAX_CELLS`.
 */
export function streamRoutedEllerRows(maze: EllerMazeSpec, start: Point, finish: Point): Iterable<RoutedRow> {
  const { width, height } = maze;
  const rowsPerBand = Math.ceil(Math.sqrt(height));
  if (width * rowsPerBand > MAX_CELLS) {
    const reason = `for size ${width}x${height} needs ${width * rowsPerBand} cells in memory, which exceeds the limit of ${MAX_CELLS}`;
    throw new SettingError('too-many-cells', 'solution', reason, { value: `${width}x${height}`, limit: MAX_CELLS });
  }
  function* generateRows(): Generator<RoutedRow> {
    const checkpoints = createCheckpoints(maze, rowsPerBand, [start, finish]);
    const bandSolver = new BandSolver(maze, rowsPerBand);
    for (let index = checkpoints.length - 1; index > 0; index--) {
      bandSolver.solve(checkpoints[index], [start, finish]);
      checkpoints[index - 1].crossings = Array.from(bandSolver.route.subarray(0, width).keys()).filter(
        (x) => bandSolver.route[x] & NORTH,
      );
    }
    for (const checkpoint of checkpoints) {
      const cellCount = bandSolver.solve(checkpoint, [start, finish]) * width;
      for (let rowStart = 0; rowStart < cellCount; rowStart += width) {
        yield {
          cells: bandSolver.cells.subarray(rowStart, rowStart + width),
          route: bandSolver.route.subarray(rowStart, rowStart + width),
        };
      }
    }
  }
  return generateRows();
}
