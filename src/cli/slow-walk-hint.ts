import { algorithms } from '../algorithms/registry.js';
import { hasTiles } from '../grids/size.js';
import { resolveGridSize } from '../masks/mask-options.js';
import { type GenerateOptions, resolveAlgorithmName } from '../options/generate-options.js';

/** Aspect ratio above which a grid is thin enough to slow down a random walk. */
const THIN_ASPECT_RATIO = 16;

/** Returns a performance hint if `options` selects a random-walk algorithm on a shape that may be thin. */
export function getSlowWalkHint(options: GenerateOptions): string | undefined {
  const { mask, invert } = options;
  const algorithm = resolveAlgorithmName(options);
  const size = resolveGridSize(mask, options);
  const isElongated = Math.max(size.width, size.height) > THIN_ASPECT_RATIO * Math.min(size.width, size.height);
  // The built-in silhouettes are compact, but a custom or inverted mask may have any shape.
  const mayBeThin = isElongated || typeof mask === 'object' || invert;
  // On a plain elongated rectangle, `wilson` walks along the walls instead of the cells, which is fast.
  const usesCellWalk =
    algorithms[algorithm].isSlow || (algorithm === 'wilson' && (mask || !hasTiles(size) || size.wrap || size.floors));
  if (!usesCellWalk || !mayBeThin) return undefined;
  return `${algorithm} uses random walks, which are slow on a thin shape: -a kruskal is faster`;
}
