import { isDesignedAlgorithm } from './algorithms/registry.js';
import type { Recorder } from './core/algorithm.js';
import type { Maze } from './core/maze.js';
import { createGrid } from './grids/size.js';
import { type ArtworkOptions, assertNoArtwork, findArtworkOption } from './options/artwork-options.js';
import { isMinLengthError } from './options/generate-labelled.js';
import {
  allGenerateSettings,
  type GenerateOptions,
  resolveAlgorithmName,
  resolveMazeSize,
} from './options/generate-options.js';
import { type GridBuilder, runNamedOptions, withRequestedMarks } from './options/run-named-options.js';
import { worksheetLabels } from './puzzle/questions/worksheet-labels.js';

/** A designed solution exceeds `minLength` by about a fifth, which gives six cells per question. */
const MIN_STEPS_PER_QUESTION = 5;

/** A longer solution leaves too few cells for the wrong branches. */
const MAX_ROUTE_FRACTION = 0.45;

/**
 * Returns the solution length at which `questions` are no denser than those of the wrong branches. Returns 0 if other
 * options determine or constrain the route.
 */
function getPreferredLength(options: GenerateOptions): number {
  const { questions, minLength, mask, reveal, weave } = options;
  if (!Array.isArray(questions) || minLength !== undefined || mask || reveal || weave || findArtworkOption(options))
    return 0;
  if (!isDesignedAlgorithm(resolveAlgorithmName(options))) return 0;
  const { cellCount } = createGrid(resolveMazeSize(options));
  return Math.floor(Math.min(questions.length * MIN_STEPS_PER_QUESTION, MAX_ROUTE_FRACTION * cellCount));
}

/** Generates a maze as `generateWorksheet` does, but stores no marks on it. */
export function generateUnmarkedWorksheet(
  options: GenerateOptions,
  recorder?: Recorder,
  createMazeGrid?: GridBuilder,
): Maze {
  const minLength = getPreferredLength(Object(options));
  try {
    if (minLength) return runNamedOptions(allGenerateSettings, worksheetLabels, { ...options, minLength }, recorder);
  } catch (error) {
    // The length is only a preference, which the endpoints or `maxLength` may rule out.
    if (!isMinLengthError(error)) throw error;
  }
  return runNamedOptions(allGenerateSettings, worksheetLabels, options, recorder, createMazeGrid);
}

/**
 * Generates a maze as `generate` does, with a question at each junction if `questions` or `math` is set. It is separate
 * so that a bundle of `generate` does not contain that code. Render questions with `toBytes` or `writeMaze`.
 *
 * @param options - The options of `generate`, and the `WorksheetOptions`. `countBy` may be negative.
 * @param recorder - Receives each generation event.
 * @returns The new maze.
 * @throws SettingError for an invalid or unknown option, or a combination that is not supported.
 */
export function generateWorksheet(
  options: Omit<GenerateOptions, keyof ArtworkOptions> = {},
  recorder?: Recorder,
): Maze {
  assertNoArtwork(Object(options));
  return withRequestedMarks(generateUnmarkedWorksheet(options, recorder), options);
}
