import { isBuiltInAlgorithm } from '../algorithms/registry.js';
import { endpointSettings } from '../analysis/marks.js';
import { createMaze } from '../core/create-maze.js';
import { MazeError } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import { generateUnmarked } from '../generate-any.js';
import { getFirstFloorMask } from '../maze/accessors.js';
import { type GenerateOptions, generateSettings } from '../options/generate-options.js';
import { isCreateMazeOptions, type Recipe } from '../options/recipe.js';
import { type GenerationRecording, recordEvents } from './record-events.js';

/** Generates a maze and records its events. Returns undefined if the run exceeds the limits of `recordEvents`. */
export function recordGeneration(options: Recipe): GenerationRecording | undefined {
  return recordEvents((recorder) =>
    isCreateMazeOptions(options) ? createMaze(options, recorder) : generateUnmarked(options, recorder),
  );
}

/**
 * Reconstructs the generation options from the fields of `maze`, or returns undefined if that is impossible. The result
 * lacks the original mask of an organic or pruned maze.
 */
function inferRecipe(maze: Maze): GenerateOptions | undefined {
  const { grid, algorithm, seed, settings, mask } = maze;
  // For the `reveal` option, `settings` stores only `true`, not the image.
  if (!isBuiltInAlgorithm(algorithm) || seed === undefined || settings?.reveal === true) return undefined;
  const { type, mesh, ...size } = grid;
  // The stored mask is already inverted and connected, so it must not be inverted again.
  const maskOptions = mask && !mesh && !settings?.prune && { mask: getFirstFloorMask(maze), invert: false };
  // Keep only the generation and endpoint options. Omit `maskText`, which `settings` stores only as metadata.
  const storedOptions = Object.entries(settings ?? {}).filter(
    ([name]) => name !== 'maskText' && (name in generateSettings || name in endpointSettings),
  );
  return {
    ...Object.fromEntries(storedOptions),
    grid: type,
    ...size,
    algorithm,
    seed,
    ...maskOptions,
  } as GenerateOptions;
}

/**
 * Regenerates `maze` from `recipe` and records the run. Returns undefined if the run exceeds the recording limits.
 *
 * @throws MazeError if there is no recipe, or if it generates a different maze.
 */
export function recordExistingMaze(
  maze: Maze,
  recipe: Recipe | undefined = inferRecipe(maze),
): GenerationRecording | undefined {
  if (recipe) {
    // If `recipe` has a `random` function, that function produced `maze.seed`. Remove it, because calling it again
    // would produce a different seed.
    const recording = recordGeneration({
      ...recipe,
      seed: recipe.seed ?? maze.seed,
      ...(isCreateMazeOptions(recipe) && { random: undefined }),
    });
    if (!recording || String(recording.maze.cells) === String(maze.cells)) return recording;
  }
  const advice = 'specify a solver to animate its search, or pass the original options as `recipe` in the library';
  throw new MazeError('unknown-making', `cannot reproduce the maze's generation from its options: ${advice}`);
}
