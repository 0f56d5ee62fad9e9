import type { Label, Maze } from '../../core/maze.js';
import type { OptionValues, Settings } from '../../core/schema/setting.js';
import type { PenaltyFunction } from '../selection.js';
import type { SizeOptions } from './label-size.js';

/** How one kind of label adapts a maze and is placed in it. */
export interface LabelStrategy {
  /** The minimum number of labels on the solution. */
  readonly labelCount: number;
  /** The number of cells if no option determines the size. */
  readonly defaultCellCount: number;
  /** Returns a copy of `maze` whose forks on `route` suit the labels. */
  readonly adaptForks?: (maze: Maze, route: readonly number[]) => Maze;
  readonly getPenalty?: PenaltyFunction;
  /** Returns undefined if `route` has no space for `labelCount` labels. */
  createLabels(maze: Maze, route: readonly number[]): Label[] | undefined;
}

/** A kind of label: the schemas of its options, and the factory of its strategy. */
export interface LabelKind<Table extends Settings = Settings> {
  readonly settings: Table;
  /**
   * `canEditForks` is whether the strategy's `adaptForks` is applied. `options` affect the default size. Throws if
   * `values` are inconsistent.
   */
  createStrategy(
    values: OptionValues<Table>,
    canEditForks: boolean,
    seed: string,
    options: Pick<SizeOptions, 'grid' | 'mask'>,
  ): LabelStrategy;
}
