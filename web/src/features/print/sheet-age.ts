// Applies an age to the options of the current maze. The store holds the resulting values, so the controls show them.

import { SettingError } from 'mazewright';
import { type AgeOption, getAgeSizing } from 'mazewright/formats';
import {
  findArtworkOption,
  findConflictingOption,
  findLabelOption,
  findPitchShortfall,
  getSheetWall,
  isDesignedAlgorithm,
  usesOrganicGrid,
} from 'mazewright/internal';
import { isEncodedMask } from '../../store/mask-codec';
import { getEffectiveMazeSize, toGenerateOptions } from '../../store/maze/generate-options';
import { type AppOptions, selectWallOptions } from '../../store/options';
import { draftOptions, setGeometry, setOptions } from '../../store/store';

/** The minimum number of cells along the longer side of an image, below which it is not recognizable. */
const MIN_MASK_SIDE = 15;

/** Returns the changes that resample an encoded mask to about `cellCount` cells. */
async function createMaskSizeChanges(appOptions: AppOptions, cellCount: number): Promise<AppOptions> {
  const { cells } = Object(toGenerateOptions(appOptions)[appOptions.reveal ? 'reveal' : 'mask']) as {
    cells: Uint8Array;
  };
  const { width, height } = getEffectiveMazeSize(appOptions);
  const coverage = cells.filter(Boolean).length / cells.length;
  const scale = Math.max(Math.sqrt(cellCount / (coverage * width * height)), MIN_MASK_SIDE / Math.max(width, height));
  const size = { width: Math.ceil(scale * width), height: Math.ceil(scale * height) };
  return (await import('../mask/mask-sources')).refitMask(appOptions, { size });
}

/** Sets `sheetAge`, with the size, level, style and grid that it implies. Undefined keeps the maze's size. */
export async function applySheetAge(sheetAge: AgeOption['age']): Promise<boolean> {
  const appOptions = draftOptions.peek();
  const { algorithm, mask, maskText, paper, reveal, endpoints } = appOptions;
  if (!sheetAge) return maskText ? setGeometry({ sheetAge, size: undefined }) : setOptions({ sheetAge });
  const { cellCount, difficulty, style } = getAgeSizing({ age: sheetAge, paper });
  const generateOptions = toGenerateOptions({ ...selectWallOptions(appOptions), size: undefined });
  const levelChanges = { algorithm: 'puzzle', difficulty } as const;
  const setsLevel =
    (!algorithm || isDesignedAlgorithm(algorithm)) &&
    !reveal &&
    !findLabelOption(appOptions) &&
    !findConflictingOption(levelChanges, Object(generateOptions));
  return setOptions({
    ...(isEncodedMask(mask) ? await createMaskSizeChanges(appOptions, cellCount) : { size: undefined }),
    ...(setsLevel && levelChanges),
    ...(usesOrganicGrid(generateOptions, sheetAge) && { grid: 'organic' as const }),
    sheetAge,
    style: appOptions.style === 'tubes' || findArtworkOption(appOptions) ? appOptions.style : style,
    start: undefined,
    finish: undefined,
    endpoints: endpoints || true,
  });
}

/** Returns the options of a PDF with the wall thickness of `sheetAge`, unless `wall` is set. */
export function withAgeWall(appOptions: AppOptions): AppOptions {
  const { sheetAge, wall, grid, style, weave, paper, margin, passage } = appOptions;
  if (!sheetAge || wall) return appOptions;
  const sheetOptions = { grid, style, weave, paper, margin, passage, ...getEffectiveMazeSize(appOptions) };
  try {
    return { ...appOptions, wall: getSheetWall(sheetOptions, sheetAge) };
  } catch (error) {
    // This runs during rendering, so leave it to the PDF writer to report a margin that is too wide.
    if (error instanceof SettingError && error.code === 'no-room') return appOptions;
    throw error;
  }
}

/** Returns the printed pitch and the minimum for `sheetAge`, in millimetres, if a shape or labels need smaller cells. */
export function findAgeShortfall(appOptions: AppOptions): ReturnType<typeof findPitchShortfall> {
  const { sheetAge, grid, paper, passage } = appOptions;
  // The size of an artwork is selected by the width of its doors, not by its pitch.
  if (!sheetAge || passage || findArtworkOption(appOptions)) return undefined;
  return findPitchShortfall({ grid, paper, ...getEffectiveMazeSize(appOptions) }, sheetAge);
}
