// Converts the `age` option of a sheet to explicit options. It replaces no option that the caller has set.

import { isDesignedAlgorithm } from '../../../algorithms/registry.js';
import { quoteValue, throwOptionConflict } from '../../../core/errors.js';
import { validateOptionsObject, validateOptionValue, validateOptionValues } from '../../../core/schema/setting.js';
import { computeGridBounds } from '../../../grids/box.js';
import { createGrid, type GridSize, gridSettings } from '../../../grids/size.js';
import { isTextMask } from '../../../masks/mask.js';
import { assertGridSupportsMasks, maskSettings } from '../../../masks/mask-options.js';
import { findArtworkOption } from '../../../options/artwork-options.js';
import {
  type GenerateOptions,
  generateSettings,
  resolveAlgorithmName,
  resolveMazeSize,
} from '../../../options/generate-options.js';
import type { PlatformAdapter } from '../../../platform/adapter.js';
import { estimateMaxLabelLength, findLabelOption } from '../../../puzzle/labels/label-options.js';
import { getDefaultSizeForLabels } from '../../../puzzle/labels/label-size.js';
import { type AgeProfile, ageSetting, getAgeProfile } from '../../../render/age-profiles.js';
import { getPitchForLabels } from '../../../render/label-pitch.js';
import type { Length } from '../../../render/length.js';
import { POINTS_PER_MM } from '../../../render/paper-size.js';
import { getStyleGeometry } from '../../../render/styles/proportions.js';
import { withIllustration, withTextMask } from '../../../text/lazy-text-api.js';
import { assertConstraints, findConflictingOption } from '../../../transforms/constraints.js';
import { assertFormatSupports } from '../../format-conflict.js';
import { pictureSettings } from '../../full-writer-input.js';
import { type FormatName, formats } from '../../registry.js';
import {
  getFittingPitch,
  getMinPitchForAge,
  getRequiredPitch,
  getWallThicknessForAge,
  MIN_PRINT_PITCH,
  parsePrintSizes,
} from '../print-sizes.js';
import { getAgeSizing, getSheetMazeArea } from './age-sizing.js';
import { selectArtworkSize } from './artwork-size.js';
import type { MazeKind } from './maze-kind.js';
import type { AgeOption, FitOptions, SheetOptions } from './sheet-options.js';
import { findNearestSize, listSizeCandidates, MIN_CELL_COUNT } from './size-candidates.js';

/** The smallest pitch that is considered, in points: that of an adult's last puzzle, reduced for a small shape. */
const MIN_CANDIDATE_PITCH = 6;

/** Returns whether the caller's options determine the size. */
function hasFixedSize({ width, height, mask, reveal }: GenerateOptions): boolean {
  const shape = mask ?? reveal;
  return Boolean((width ?? height) || Object(shape).cells || isTextMask(shape));
}

/** Returns the geometry of the grid and style of `options`. A 9x9 grid has the narrowest door of every grid type. */
function getSheetGeometry({ grid: type = 'square', style = 'walls', weave }: SheetOptions) {
  return getStyleGeometry(createGrid({ type, width: 9, height: 9 }), weave ? 'tubes' : style);
}

/** Returns the size whose cell count is nearest to that of `age`, among those whose cells are large enough. */
function selectSize(options: SheetOptions, age: AgeOption['age'], profile: AgeProfile, isPrinted: boolean): GridSize {
  const { paper, difficulty, invert, reveal, unicursal, floors = 1 } = options;
  const sizingOptions = { age, paper, difficulty, margin: isPrinted ? options.margin : undefined };
  const { grid } = validateOptionValues(gridSettings, options);
  const mask = validateOptionValue('mask', maskSettings.mask, options.mask ?? reveal);
  if (mask) assertGridSupportsMasks(grid, options.mask ? 'mask' : 'reveal');
  const kind: MazeKind = { grid, mask };
  const fullArea = getSheetMazeArea(sizingOptions);
  // Floors share the page, and the cell count.
  const floorScale = Math.sqrt(1 / floors);
  const area = { ...fullArea, width: floorScale * fullArea.width, height: floorScale * fullArea.height };
  const hasLabels = findLabelOption(options);
  const labelGrid = hasLabels && createGrid({ type: grid, ...getDefaultSizeForLabels(options) });
  const minCellCount = labelGrid ? labelGrid.cellCount : MIN_CELL_COUNT;
  const cellCount = Math.max(minCellCount, getAgeSizing(sizingOptions).cellCount / floors);
  const geometry = getSheetGeometry(options);
  const printSizes = isPrinted ? parsePrintSizes(options) : {};
  const requiredPitch = Math.max(
    getRequiredPitch(geometry, printSizes, MIN_PRINT_PITCH),
    hasLabels ? POINTS_PER_MM * getPitchForLabels(estimateMaxLabelLength(options)) : 0,
  );
  const agePitch = printSizes.passage ? 0 : getMinPitchForAge(profile, geometry, printSizes.wall);
  const listSizes = (minPitch: number) =>
    listSizeCandidates(kind, area.height / area.width, area, Math.max(MIN_CANDIDATE_PITCH, minPitch), invert);
  // A recognizable shape or a long word may need smaller cells than the age has. It then gets as few as possible.
  const sizes = [Math.max(requiredPitch, agePitch), requiredPitch, 0]
    .map((minPitch) => listSizes(minPitch).filter((candidate) => candidate.cellCount >= minCellCount))
    .find(({ length }) => length > 0);
  const { size } = findNearestSize(sizes ?? [], cellCount);
  if (!size) throwOptionConflict('age', floors > 1 ? 'floors' : 'paper', String(floors > 1 ? floors : paper));
  if (!unicursal) return size;
  // A labyrinth doubles a maze of half its size.
  const roundToEven = (side: number): number => Math.max(2, side - (side % 2));
  return { ...size, width: roundToEven(size.width), height: roundToEven(size.height) };
}

/** Returns the pitch, in points, at which the maze of `options` fills a sheet without text, in either orientation. */
function estimatePitch(options: SheetOptions): number {
  const area = getSheetMazeArea({ paper: options.paper, margin: options.margin }, 0);
  const bounds = computeGridBounds(createGrid(resolveMazeSize(options)));
  const rotatedArea = { ...area, width: area.height, height: area.width };
  return Math.max(getFittingPitch(area, bounds), getFittingPitch(rotatedArea, bounds));
}

/**
 * Returns the wall thickness of `age` for the maze of `options`, as a value of the `wall` option. Returns undefined if
 * the cells are smaller than the age's, because thick walls would narrow their passages further.
 */
export function getSheetWall(options: SheetOptions, age: AgeOption['age']): Length | undefined {
  const [profile, pitch] = [getAgeProfile({ age }) as AgeProfile, estimatePitch(options)];
  if (options.passage || pitch < 0.9 * profile.pitchRange[1]) return undefined;
  return `${Number(getWallThicknessForAge(profile, pitch, getSheetGeometry(options)).toFixed(1))}pt`;
}

/**
 * Returns whether a shape should use the organic grid, as in a children's book: its cells follow the outline, so a
 * shape is recognizable with fewer and larger cells. Labels need regular cells.
 */
export function usesOrganicGrid(options: SheetOptions, age: AgeOption['age'], format?: FormatName): boolean {
  const { grid, mask, maskText } = options;
  if (
    !getAgeProfile({ age })?.isChild ||
    grid ||
    !(mask ?? maskText) ||
    hasFixedSize(options) ||
    findLabelOption(options)
  )
    return false;
  const isSupported = !format || formats[format].grids.includes('organic');
  return isSupported && !findConflictingOption({ grid: 'organic' }, Object(options));
}

/** Returns the estimated pitch of `options` and the minimum for `age`, in millimetres, if the first is too small. */
export function findPitchShortfall(
  options: SheetOptions,
  age: AgeOption['age'],
): { pitch: number; minPitch: number } | undefined {
  const { minPitch } = getAgeSizing({ age });
  const pitch = estimatePitch(options) / POINTS_PER_MM;
  return pitch < 0.95 * minPitch ? { pitch, minPitch } : undefined;
}

/** Warns through `host.tell` if a shape or labels need smaller cells than `age` has. */
function warnIfCellsTooSmall(options: SheetOptions, age: AgeOption['age'], host: PlatformAdapter): void {
  const shortfall = findPitchShortfall(options, age);
  if (!shortfall) return;
  const { pitch, minPitch } = shortfall;
  const text = isTextMask(options.mask) ? quoteValue(options.mask.lettering.text) : 'this maze';
  host.tell?.(
    `note: ${text} needs cells of about ${pitch.toFixed(1)} mm, and age ${age} suits ${minPitch.toFixed(1)} mm or more; a larger paper enlarges them`,
  );
}

/**
 * Returns `options` with what its `illustration` or `photo` implies: the loaded emoji, the organic grid, a size, and the
 * endpoints of a photograph.
 */
async function withArtwork<Options extends SheetOptions>(
  requestedOptions: Options,
  age: AgeOption['age'],
  format: FormatName | undefined,
  host: PlatformAdapter,
): Promise<Options> {
  const { grid = 'organic', illustration, photo, endpoints } = requestedOptions;
  const { paper, margin, passage, wall } = validateOptionValues(pictureSettings, requestedOptions);
  validateOptionValues(generateSettings, requestedOptions);
  // Reject a conflict before the slow work.
  assertConstraints({ ...Object(requestedOptions), grid });
  if (format) assertFormatSupports(format, { grid, illustration, photo });
  const options = {
    ...(await withIllustration(requestedOptions, host)),
    grid,
    ...(photo && { endpoints: endpoints ?? true }),
  };
  if (hasFixedSize(options)) return options;
  // Outside a sheet, these lengths scale the image instead of limiting its size.
  const lengths =
    (format ?? 'pdf') === 'pdf'
      ? { margin, passage, wall }
      : { margin: undefined, passage: undefined, wall: undefined };
  return { ...options, ...selectArtworkSize({ ...options, ...lengths, paper, age }) };
}

/**
 * Returns `options` without `age` and `maskText`: the first is replaced by the defaults that it implies, and the second
 * by a `mask`. An `illustration` or a `photo` gets its grid and size. Render options are added only if `format` supports them.
 */
export async function resolveSheetOptions<Options extends SheetOptions>(
  { age: requestedAge, ...userOptions }: Options & AgeOption,
  format: FormatName | undefined,
  host: PlatformAdapter,
): Promise<Options> {
  const age = validateOptionValue('age', ageSetting, requestedAge);
  const profile = getAgeProfile({ age });
  const hasArtwork = findArtworkOption(userOptions);
  const requestedOptions = hasArtwork
    ? await withArtwork(userOptions as Options, age, format, host)
    : (userOptions as Options);
  if (!profile) return withTextMask(requestedOptions, requestedOptions.paper, host);
  validateOptionValues({ ...generateSettings, ...pictureSettings }, requestedOptions);
  const gridOption = usesOrganicGrid(requestedOptions, age, format) && { grid: 'organic' };
  const options = await withTextMask(
    { ...requestedOptions, ...gridOption } as Options,
    requestedOptions.paper,
    host,
    age,
  );
  const isPrinted = (format ?? 'pdf') === 'pdf';
  const hasStyle =
    format &&
    !hasArtwork &&
    formats[format].settings.includes('style') &&
    !(options.outline || options.parts || options.kerf !== undefined);
  const result: Options = {
    ...options,
    ...(hasStyle && { style: options.style ?? profile.style }),
    // The size leaves space for arrows only at the two ends of the maze's longer axis.
    endpoints: options.endpoints ?? (options.reveal ? true : 'opposite'),
  };
  if (!hasFixedSize(options)) {
    const { width, height } = selectSize({ ...result, style: options.style ?? profile.style }, age, profile, isPrinted);
    Object.assign(result, { width, height });
  }
  const usesDefaultAlgorithm = !options.algorithm && !isDesignedAlgorithm(resolveAlgorithmName(options));
  if (usesDefaultAlgorithm && !findConflictingOption({ algorithm: 'puzzle', difficulty: true }, Object(options)))
    result.difficulty = getAgeSizing({ age, paper: options.paper }).difficulty;
  // The tones of a photograph determine its wall widths.
  if (!isPrinted || options.photo) return result;
  if (!(options.width ?? options.height) && !options.passage) warnIfCellsTooSmall(result, age, host);
  return format ? { ...result, wall: options.wall ?? getSheetWall(result, age) } : result;
}

/**
 * Returns the options of `generate` for a maze that suits an age and fills one sheet. `streamMaze` and `writeSheets`
 * accept `age` directly. The result for an `illustration` or a `photo` requires `generateImageMaze`.
 *
 * @param options - The options of `generate`, with `age` and optionally the sheet's `paper`, `margin` and `passage`.
 * @param host - The platform adapter, which loads the fonts for `maskText`. Its `tell` receives a warning if a shape
 *   needs smaller cells than the age suits.
 * @returns The options for `generate`, with a size, endpoints and a difficulty unless `options` set or exclude them.
 * @throws SettingError if an option is invalid, or no maze fits the paper.
 */
export async function fitToAge(options: FitOptions, host: PlatformAdapter = {}): Promise<GenerateOptions> {
  const {
    paper: _paper,
    margin: _margin,
    passage: _passage,
    ...generateOptions
  } = await resolveSheetOptions(validateOptionsObject(options) as SheetOptions, undefined, host);
  return generateOptions;
}
