import { algorithms } from '../algorithms/registry.js';
import { SettingError, throwOptionConflict } from '../core/errors.js';
import { validateOptionValues } from '../core/schema/setting.js';
import { ILLUSTRATION_STYLE } from '../formats/full-writer-input.js';
import type { MazeKind } from '../formats/sheet/sizing/maze-kind.js';
import { grids } from '../grids/registry.js';
import type { GenerateOptions } from '../options/generate-options.js';
import { type AgeProfile, getAgeProfile } from '../render/age-profiles.js';
import { listPuzzleAges } from './age-range.js';
import type { ResolvedBookOptions } from './puzzle-specs.js';
import { type BookOptions, bookSettings, shapeNames } from './settings.js';
import { isLoadedTheme } from './themes/theme.js';

/** Options that only some grids support, or that refer to a specific cell. */
const GRID_SPECIFIC_OPTIONS = ['grid', 'mask', 'reveal', 'rooms', 'prune', 'start', 'finish'] as const;

const ILLUSTRATION_CONFLICTS = [
  ...GRID_SPECIFIC_OPTIONS,
  'grids',
  'shapes',
  'weave',
  'wrap',
  'invert',
  'minLength',
  'maxLength',
] as const;

/** Returns whether `options` allow the book to choose a different grid and shape for each puzzle. */
export function canVaryGrid(options: GenerateOptions): boolean {
  return (
    !GRID_SPECIFIC_OPTIONS.some((name) => options[name]) &&
    algorithms[options.algorithm ?? 'puzzle'].needs !== 'rectangle'
  );
}

/**
 * Returns the maze kinds of an age profile, with the user's `style` and `weave` applied. `weave` applies to the
 * profile's weave kind or, if it has none, to every kind with a square grid.
 */
function listAgeKinds({ mazeKinds }: AgeProfile, { style, weave }: BookOptions): MazeKind[] {
  const hasWeaveKind = mazeKinds.some((kind) => kind.weave);
  return mazeKinds.map((kind) => {
    const isWoven = hasWeaveKind ? kind.weave : grids[kind.grid].hasTiles;
    return { ...kind, ...(style && { style }), ...(isWoven && weave !== undefined && { weave }) };
  });
}

function throwNotPrepared(optionName: string): never {
  const reason =
    "must be loaded before planning: call planBook(await prepareBook(options)), both from 'mazewright/formats'";
  throw new SettingError('no-font', optionName, reason);
}

/**
 * Returns the maze kind of a theme's illustrations, or undefined if the book has none. An option that selects another
 * grid or shape, or that limits the route, gives silhouettes, unless `artwork` requests illustrations.
 */
function resolveIllustrationKind(options: BookOptions, mazeOptions: GenerateOptions): MazeKind | undefined {
  if (!options.theme || options.artwork === 'silhouette') return undefined;
  const conflictingOption = ILLUSTRATION_CONFLICTS.find((name) => options[name] && `${options[name]}` !== 'organic');
  const otherOption =
    conflictingOption ?? (canVaryGrid({ algorithm: mazeOptions.algorithm }) ? undefined : 'algorithm');
  if (!otherOption) return { grid: 'organic', style: options.style ?? ILLUSTRATION_STYLE };
  return options.artwork ? throwOptionConflict('artwork', otherOption) : undefined;
}

/**
 * Validates the book options and fills in the defaults of the age profile. `mazeOptions` are the options that apply to
 * every maze.
 */
export function resolveBookOptions(options: BookOptions, mazeOptions: GenerateOptions): ResolvedBookOptions {
  const values = validateOptionValues(bookSettings, options);
  const { theme, shapes = [] } = values;
  if (theme && !isLoadedTheme(theme)) throwNotPrepared('theme');
  if (shapes.some((shape) => typeof shape === 'string' && !shapeNames.includes(shape))) throwNotPrepared('shapes');
  const ageProfile = getAgeProfile(values);
  const valuesWithStyle = {
    ...values,
    style: options.style ?? ageProfile?.style ?? values.style,
    illustrationKind: resolveIllustrationKind(options, mazeOptions),
  };
  if (values.grids || !canVaryGrid(mazeOptions)) return valuesWithStyle;
  // An image mask, or any shape at a child's cell size, is recognizable only on the organic grid, whose cells follow
  // the outline.
  const needsOrganicGrid = shapes.some((shape) => typeof shape !== 'string') || (ageProfile?.isChild && values.shapes);
  if (needsOrganicGrid && !mazeOptions.weave) return { ...valuesWithStyle, grids: ['organic'] };
  if (!ageProfile) return valuesWithStyle;
  const ageKinds = listPuzzleAges(values.age).flatMap((age) =>
    listAgeKinds(getAgeProfile(values, age) as AgeProfile, options).map((kind) => ({ ...kind, age })),
  );
  return { ...valuesWithStyle, grids: ageKinds.map(({ grid }) => grid), ageKinds };
}
