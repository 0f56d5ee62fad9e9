import type { Recorder } from './core/algorithm.js';
import { SettingError } from './core/errors.js';
import type { Maze } from './core/maze.js';
import { type ArtworkOptions, assertNoArtwork } from './options/artwork-options.js';
import { coreGenerateSettings, findWorksheetOption, type GenerateOptions } from './options/generate-options.js';
import { runNamedOptions, withRequestedMarks } from './options/run-named-options.js';
import { sequenceLabels } from './puzzle/labels/sequence-labels.js';
import type { WorksheetOptions } from './puzzle/questions/question-options.js';

/**
 * Generates a maze from named options. The maze is perfect unless an option adds loops, and the same options and seed
 * produce the same maze. The marks that `endpoints`, `start`, `finish` and `solution` request are stored on it.
 *
 * @param options - The size, grid, algorithm, seed and other options. All are optional. The `WorksheetOptions`
 *   and a negative `countBy` require `generateWorksheet`, and the `ArtworkOptions` require `generateImageMaze`.
 * @param recorder - Receives each generation event.
 * @returns The new maze.
 * @throws SettingError for an invalid or unknown option, or a combination that is not supported.
 */
export function generate(
  options: Omit<GenerateOptions, keyof WorksheetOptions | keyof ArtworkOptions> = {},
  recorder?: Recorder,
): Maze {
  const worksheetOption = findWorksheetOption(Object(options));
  if (worksheetOption) throw new SettingError('unknown-setting', worksheetOption, 'requires generateWorksheet');
  assertNoArtwork(Object(options));
  return withRequestedMarks(runNamedOptions(coreGenerateSettings, sequenceLabels, options, recorder), options);
}
