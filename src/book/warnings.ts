import type { GridName } from '../grids/registry.js';
import type { GenerateOptions } from '../options/generate-options.js';
import { type Difficulty, difficulties } from '../puzzle/difficulty.js';
import { getAgeProfile } from '../render/age-profiles.js';
import type { StyleName } from '../render/options.js';
import { getDefaultTopLevel } from './fit-puzzles.js';
import type { OmittedArtwork, PuzzleSpec, ResolvedBookOptions } from './puzzle-specs.js';
import { NO_SHAPE } from './settings.js';

/** A maze kind that was replaced by another kind in some puzzles. */
export interface OmittedMazeKind {
  /** The grid type of the replaced kind. */
  readonly grid: GridName;
  /** The name of its shape: `plain` if it has no mask, and `a picture` for an image without a name. */
  readonly shape: string;
  /** Set to `tubes` for the tube and weave kinds of an age profile, to distinguish them from the plain square grid. */
  readonly style?: StyleName;
  /** Numbers of the affected puzzles, starting at 1. */
  readonly numbers: readonly number[];
}

/**
 * Differences between the requested book and the planned book, caused by the size that each level or shape requires.
 */
export interface BookWarnings {
  /**
   * The highest level in the book. Set only if it is below the expected level: `difficulty`, or else the highest level
   * for the age, or else `expert`.
   */
  readonly topLevel?: Difficulty;
  /** The maze kinds that were replaced. */
  readonly leftOut: readonly OmittedMazeKind[];
}

function getShapeName({ mask, illustration }: OmittedArtwork): string {
  const shape = illustration ?? mask;
  return typeof shape === 'string' ? shape : (Object(shape).name ?? (shape ? 'a picture' : NO_SHAPE));
}

function listOmissions(specs: readonly PuzzleSpec[]): OmittedMazeKind[] {
  const omissions = new Map<string, OmittedMazeKind>();
  for (const [index, { replacedKind, omittedArtwork }] of specs.entries()) {
    for (const kind of [replacedKind, omittedArtwork].filter((kind) => kind !== undefined)) {
      const description = {
        grid: kind.grid,
        shape: getShapeName(kind),
        ...(kind.style === 'tubes' && { style: kind.style }),
      };
      const key = JSON.stringify(description);
      omissions.set(key, { ...description, numbers: [...(omissions.get(key)?.numbers ?? []), index + 1] });
    }
  }
  return [...omissions.values()];
}

/** `topLevel` is the highest level that the layout allows. */
export function collectBookWarnings(
  specs: readonly PuzzleSpec[],
  topLevel: Difficulty,
  bookOptions: ResolvedBookOptions,
  mazeOptions: GenerateOptions,
): BookWarnings {
  const leftOut = listOmissions(specs);
  // Without `difficulty` or an age, the last puzzle is expected to be `expert`, or `medium` if it is the only one.
  const expectedLevel =
    mazeOptions.difficulty ??
    (getAgeProfile(bookOptions)
      ? getDefaultTopLevel(bookOptions, mazeOptions)
      : difficulties[specs.length > 1 ? 3 : 1]);
  return difficulties.indexOf(topLevel) < difficulties.indexOf(expectedLevel) ? { topLevel, leftOut } : { leftOut };
}
