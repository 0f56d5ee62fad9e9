import { type PenaltyFunction, SEVERE_PENALTY } from '../selection.js';
import { reduceForks } from './forks.js';
import { getListedLabels, type LabelOptions, MIN_NUMBER_LABEL_COUNT, sequenceSettings } from './label-options.js';
import { getSequenceCellCount } from './label-size.js';
import type { LabelKind, LabelStrategy } from './label-strategy.js';
import { countRequiredLabels, placeLabels } from './place-labels.js';

/** Returns the strategy for `spell`, `countBy` or `labels`. `sequence` is undefined for numbers without a limit. */
export function createSequenceStrategy(
  values: LabelOptions,
  canEditForks: boolean,
  sequence: readonly string[] | undefined,
): LabelStrategy {
  const labelCount = sequence?.length ?? MIN_NUMBER_LABEL_COUNT;
  const getPenalty: PenaltyFunction = (maze, route) => {
    // Penalize a route that has too few cells to complete the last repetition of the sequence.
    if (!canEditForks) return countRequiredLabels(maze, route, labelCount) > route.length - 2 ? SEVERE_PENALTY : 0;
    const [reducedMaze, forkCount] = reduceForks(maze, route, labelCount);
    return (
      Math.abs(forkCount - labelCount) +
      (countRequiredLabels(reducedMaze, route, labelCount) > labelCount ? SEVERE_PENALTY : 0)
    );
  };
  return {
    labelCount,
    defaultCellCount: getSequenceCellCount(sequence?.length),
    adaptForks: sequence && ((maze, route) => reduceForks(maze, route, labelCount)[0]),
    getPenalty: sequence && getPenalty,
    createLabels: (maze, route) =>
      route.length < labelCount + 2 ? undefined : placeLabels(maze, route, sequence, values),
  };
}

export const sequenceLabels: LabelKind<typeof sequenceSettings> = {
  settings: sequenceSettings,
  createStrategy: (values, canEditForks) => createSequenceStrategy(values, canEditForks, getListedLabels(values)),
};
