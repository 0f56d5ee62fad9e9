// Fits the silhouettes of a theme to the puzzles of a book.

import { isDesignedAlgorithm } from '../../algorithms/registry.js';
import { MIN_CELLS_BY_LEVEL } from '../../formats/sheet/sizing/levels.js';
import type { MazeKind } from '../../formats/sheet/sizing/maze-kind.js';
import {
  countPuzzleCells,
  findNearestSize,
  listSilhouetteSizes,
  type SizeCandidate,
} from '../../formats/sheet/sizing/size-candidates.js';
import { grids } from '../../grids/registry.js';
import type { MaskSource } from '../../masks/mask-options.js';
import { type EmojiOutline, rasterizeEmojiOutline } from '../emoji-outline.js';
import type { PuzzleSpec } from '../puzzle-specs.js';
import { canVaryGrid } from '../resolve-options.js';
import { type FitContext, MAX_CELL_COUNT_RATIO, MIN_LEVEL_CELL_FRACTION } from './fit-context.js';
import type { LoadedThemePage } from './theme.js';

export class SilhouetteFitter {
  private readonly maskCache = new Map<EmojiOutline, MaskSource>();
  private readonly sizesCache = new Map<LoadedThemePage, Map<string, SizeCandidate[]>>();

  constructor(private readonly context: FitContext) {}

  /** Returns the maze kind that `spec` would have with the silhouette of `page`. */
  getKind(spec: PuzzleSpec, page: LoadedThemePage): MazeKind {
    const { bookOptions, mazeOptions } = this.context;
    const keepsSpecGrid = !bookOptions.ageKinds || Boolean(mazeOptions.weave);
    return { ...(keepsSpecGrid ? spec.kind : { grid: 'organic', age: spec.kind.age }), mask: this.getMask(page) };
  }

  private getMask({ shape, emojiOutline }: LoadedThemePage): MaskSource | undefined {
    if (!emojiOutline) return shape;
    const mask = this.maskCache.get(emojiOutline) ?? rasterizeEmojiOutline(emojiOutline);
    this.maskCache.set(emojiOutline, mask);
    return mask;
  }

  /** Returns `spec` with the silhouette of `page`, or undefined if it has none with a similar cell count. */
  tryFit(spec: PuzzleSpec, page: LoadedThemePage): PuzzleSpec | undefined {
    const { bookOptions, mazeOptions, mazeArea, getMinPitch } = this.context;
    const kind = this.getKind(spec, page);
    const allowsSilhouettes = !bookOptions.shapes && canVaryGrid({ ...mazeOptions, grid: undefined });
    if (!kind.mask || !allowsSilhouettes || !grids[kind.grid].takesMasks) return undefined;
    const key = `${kind.grid} ${kind.style} ${kind.age}`;
    const sizesByKind = this.sizesCache.get(page) ?? new Map<string, SizeCandidate[]>();
    const sizes = sizesByKind.get(key) ?? listSilhouetteSizes(kind, mazeArea, getMinPitch(kind), mazeOptions.invert);
    this.sizesCache.set(page, sizesByKind.set(key, sizes));
    const minCellCount = isDesignedAlgorithm(mazeOptions.algorithm)
      ? MIN_LEVEL_CELL_FRACTION * MIN_CELLS_BY_LEVEL[spec.level]
      : 0;
    const { size, cellCountRatio } = findNearestSize(
      sizes.filter(({ cellCount }) => cellCount >= minCellCount),
      countPuzzleCells(spec.kind, spec.size),
    );
    return size && cellCountRatio <= MAX_CELL_COUNT_RATIO ? { kind, size, level: spec.level } : undefined;
  }
}
