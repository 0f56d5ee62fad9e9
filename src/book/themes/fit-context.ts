import type { Grid } from '../../core/grid.js';
import type { MazeKind } from '../../formats/sheet/sizing/maze-kind.js';
import type { Box } from '../../grids/box.js';
import type { GenerateOptions } from '../../options/generate-options.js';
import type { ResolvedBookOptions } from '../puzzle-specs.js';

/** Maximum factor by which the cell count of a theme's artwork may differ from that of the spec it replaces. */
export const MAX_CELL_COUNT_RATIO = 1.6;

/** A theme's artwork may have this fraction of the minimum cell count of its level. */
export const MIN_LEVEL_CELL_FRACTION = 0.9;

/** The constraints under which a theme's artwork is fitted to a book's puzzles. */
export interface FitContext {
  readonly bookOptions: ResolvedBookOptions;
  readonly mazeOptions: GenerateOptions;
  /** The area of a maze without an icon border, in points. */
  readonly mazeArea: Box;
  /** Returns the minimum pitch, in points, of a maze kind or of one of its grids. */
  readonly getMinPitch: (kind: MazeKind, grid?: Grid) => number;
}
