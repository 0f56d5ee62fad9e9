// Fits the illustrations of a theme to the puzzles of a book. The cell count and the narrowest door of an illustration
// are known only when its grid is built, so each size is estimated and then measured.

import { isDesignedAlgorithm } from '../../algorithms/registry.js';
import { wilson } from '../../algorithms/wilson.js';
import { computeRouteStatistics } from '../../analysis/route-statistics.js';
import { solve } from '../../analysis/solve.js';
import { MAX_SPAN, tryCreateGrid } from '../../artwork/illustration/grid.js';
import type { Illustration } from '../../core/artwork.js';
import { createMaze } from '../../core/create-maze.js';
import type { Grid } from '../../core/grid.js';
import { getFittingPitch, getSafeArea } from '../../formats/sheet/print-sizes.js';
import { estimateIllustrationSpan, getIllustrationSize } from '../../formats/sheet/sizing/artwork-size.js';
import { MIN_CELLS_BY_LEVEL } from '../../formats/sheet/sizing/levels.js';
import type { MazeKind } from '../../formats/sheet/sizing/maze-kind.js';
import { countPuzzleCells, MIN_SHAPE_CELL_COUNT } from '../../formats/sheet/sizing/size-candidates.js';
import { computeGridBounds } from '../../grids/box.js';
import { getSizeOptionName } from '../layout-errors.js';
import { MIN_JUNCTION_COUNT } from '../puzzle-generator.js';
import type { FittedIllustration, PuzzleSpec } from '../puzzle-specs.js';
import { type FitContext, MAX_CELL_COUNT_RATIO, MIN_LEVEL_CELL_FRACTION } from './fit-context.js';
import { findDistantCells } from './theme-endpoints.js';

/** If a span does not work, these multiples of a twelfth of it are added in turn. */
const SPAN_STEPS = [0, -1, 1, -2, 3];

/** The first estimate of the span is kept if its cell count is within this factor of the target. */
const CELL_COUNT_TOLERANCE = 1.35;

/** The minimum number of loops in the graph of neighbouring cells. With fewer, a maze is little more than a corridor. */
const MIN_LOOP_COUNT = 5;

function countLoops(grid: Grid): number {
  let linkCount = 0;
  for (let cell = 0; cell < grid.cellCount; cell++)
    for (const side of grid.sides(cell)) if (grid.neighbour(cell, side) > cell) linkCount++;
  return linkCount - grid.cellCount + 1;
}

/** Returns whether one of a few random mazes on `grid` has the junctions that a book requires of a solution. */
function allowsJunctions(grid: Grid, [start, finish]: readonly number[]): boolean {
  return ['1', '2', '3'].some((seed) => {
    const maze = createMaze({ grid, algorithm: wilson, seed });
    return computeRouteStatistics(maze, solve(maze, start, finish)).decisions >= MIN_JUNCTION_COUNT;
  });
}

export class IllustrationFitter {
  /** The grids that have been built, by illustration, then by age and span. One that is no puzzle is undefined. */
  private readonly artworkCache = new Map<Illustration, Map<string, FittedIllustration | undefined>>();

  constructor(
    private readonly context: FitContext,
    private readonly kind: MazeKind,
  ) {}

  /**
   * Returns `spec` with `illustration`, or undefined if that has room for no puzzle with a similar cell count. Unless the
   * user set a size or a difficulty, it may have fewer cells, so that its doors are wide enough.
   */
  tryFit(spec: PuzzleSpec, illustration: Illustration): PuzzleSpec | undefined {
    const { bookOptions, mazeOptions } = this.context;
    const targetCellCount = countPuzzleCells(spec.kind, spec.size);
    // Copy the kind, because puzzles that share one may exchange their mazes.
    const kind = { ...this.kind, age: spec.kind.age };
    const artwork = this.findArtwork(illustration, kind, targetCellCount);
    if (!artwork) return undefined;
    const { grid } = artwork;
    const hasRequestedLevel = mazeOptions.difficulty && isDesignedAlgorithm(mazeOptions.algorithm);
    const minCellCount = Math.max(
      getSizeOptionName(bookOptions, mazeOptions) ? targetCellCount / MAX_CELL_COUNT_RATIO : 0,
      hasRequestedLevel ? MIN_LEVEL_CELL_FRACTION * Math.min(targetCellCount, MIN_CELLS_BY_LEVEL[spec.level]) : 0,
    );
    if (grid.cellCount < minCellCount || grid.cellCount > MAX_CELL_COUNT_RATIO * targetCellCount) return undefined;
    const size = { type: this.kind.grid, width: grid.width, height: grid.height };
    return { kind, size, level: spec.level, artwork };
  }

  /** Returns a grid with about `cellCount` cells, or with fewer if the page has no space for them. */
  private findArtwork(illustration: Illustration, kind: MazeKind, cellCount: number): FittedIllustration | undefined {
    const { mazeArea, getMinPitch } = this.context;
    const pointsPerUnit = getFittingPitch(getSafeArea(mazeArea), { x: 0, y: 0, ...illustration });
    const longerSide = pointsPerUnit * Math.max(illustration.width, illustration.height);
    const maxSpan = Math.min(MAX_SPAN, Math.floor(longerSide / getMinPitch(kind)));
    const findNearSpan = (span: number): FittedIllustration | undefined => {
      const firstSpan = Math.min(maxSpan, Math.round(span));
      for (const step of SPAN_STEPS) {
        const otherSpan = firstSpan + step * Math.ceil(firstSpan / 12);
        const artwork = otherSpan > 0 && otherSpan <= maxSpan + 1 && this.getArtwork(illustration, kind, otherSpan);
        if (artwork) return artwork;
      }
      return undefined;
    };
    const artwork = findNearSpan(estimateIllustrationSpan(illustration, cellCount));
    if (!artwork) return undefined;
    const { grid } = artwork;
    const countRatio = cellCount / grid.cellCount;
    if (Math.max(countRatio, 1 / countRatio) <= CELL_COUNT_TOLERANCE) return artwork;
    return findNearSpan(Math.max(grid.width, grid.height) * Math.sqrt(countRatio)) ?? artwork;
  }

  private getArtwork(illustration: Illustration, kind: MazeKind, span: number): FittedIllustration | undefined {
    const key = `${kind.age} ${span}`;
    const artworkByKey = this.artworkCache.get(illustration) ?? new Map<string, FittedIllustration | undefined>();
    if (!artworkByKey.has(key)) artworkByKey.set(key, this.tryCreateArtwork(illustration, kind, span));
    this.artworkCache.set(illustration, artworkByKey);
    return artworkByKey.get(key);
  }

  /** Fits `illustration` with the longer side `span`. Returns undefined if that is no puzzle or has too narrow a door. */
  private tryCreateArtwork(illustration: Illustration, kind: MazeKind, span: number): FittedIllustration | undefined {
    const { mazeArea, getMinPitch } = this.context;
    const { width, height } = getIllustrationSize(illustration, span);
    const grid = span <= MAX_SPAN ? tryCreateGrid(illustration, width, height) : undefined;
    if (!grid || grid.cellCount < MIN_SHAPE_CELL_COUNT || countLoops(grid) < MIN_LOOP_COUNT) return undefined;
    if (getFittingPitch(getSafeArea(mazeArea), computeGridBounds(grid)) < getMinPitch(kind, grid)) return undefined;
    const endpointCells = findDistantCells(grid);
    return allowsJunctions(grid, endpointCells) ? { illustration, grid, endpointCells } : undefined;
  }
}
