// The schemas of all keys of the store and the URL. The types of the state are derived from them.

import {
  type AlgorithmName,
  algorithms,
  choiceSetting,
  type DecoyBias,
  flagSetting,
  generateSettings,
  integerSetting,
  markSettings,
  pictureSettings,
  placeSetting,
  type Setting,
  type Settings,
  type SolverName,
  sizeSetting,
  solvers,
} from 'mazewright';
import { bookSettings, formatSetting, picturesSetting } from 'mazewright/formats';
import { ageSetting, createNumberSetting, restrictToRgb } from 'mazewright/internal';
import { type Language, languages } from '../i18n/languages';
import { type ViewName, viewNames } from '../shell/view-names';
import { maskSetting } from './mask-codec';

/** The values of a schema's keys. An absent or undefined key has its default. */
export type SchemaValues<Schema extends Settings> = { readonly [Key in keyof Schema]?: Schema[Key]['default'] };

const { width: _width, height: _height, ...generationSchema } = generateSettings;

/** Whether `name` is that of a file, as opposed to an emoji. */
export const isFileName = (name: string): boolean => /.\.\w+$/.test(name);

/** Returns the schema of an option whose image is identified by its file name, or by a text that `setting` accepts. */
const withFileNames = (setting: Setting): Setting => ({
  ...setting,
  accept: (value) => (typeof value === 'string' && isFileName(value) ? value : setting.accept(value)),
});

/** The options that determine the walls. */
export const mazeSchema: Settings = {
  ...generationSchema,
  size: sizeSetting,
  mask: maskSetting,
  reveal: maskSetting,
  illustration: withFileNames(generationSchema.illustration),
  photo: withFileNames(generationSchema.photo),
};

/** The canvas and most export formats need RGB values, so the web app accepts no CSS color function. */
const renderSchema: Settings = Object.fromEntries(
  Object.entries<Setting>(pictureSettings).map(([name, setting]) => [
    name,
    setting.type === 'color' ? restrictToRgb(setting as Setting<string>) : setting,
  ]),
);

/** The options that the CLI also has. */
export const cliOptionSchema: Settings = { ...mazeSchema, ...markSettings, ...renderSchema, format: formatSetting };

/** The state of the app shell. It is the same in every view. */
export const shellSchema = {
  view: choiceSetting('the active view', viewNames, 'make' as ViewName),
  lang: choiceSetting('the language', Object.keys(languages) as Language[], undefined),
  scheme: choiceSetting('the color scheme', ['light', 'dark'], undefined),
};

/** Accepts any text, because `decodeMaze` validates it when the maze is loaded. */
const editedSetting: Setting = { ...generateSettings.seed, accept: (value) => value };

/** The keys of `AppOptions` that a URL holds. `sheetAge` is the CLI's `--age`; the key `age` belongs to the book view. */
export const optionSchema: Settings = {
  ...cliOptionSchema,
  sheetAge: ageSetting,
  ...shellSchema,
  edited: editedSetting,
};

export const solverNames = Object.keys(solvers) as SolverName[];

const raceSetting: Setting<readonly SolverName[] | undefined> = {
  type: 'list',
  summary: 'the solvers to animate alongside the selected solver',
  expects: `a comma-separated list of ${solverNames.join(', ')}`,
  default: undefined,
  choices: solverNames,
  accept: (value) =>
    Array.isArray(value) && value.every((name) => solverNames.includes(name)) ? [...new Set(value)] : undefined,
  fromText: (text) => text.split(','),
};

const MAX_COLUMN_COUNT = 4096;
/** The largest row index of the rows view. Displaying a row requires generating every row above it. */
const MAX_ROW_INDEX = 10 ** 9;

// `lang`, `passage`, `wall` and `margin` have a different meaning in `optionSchema`, so the book view prefixes them.
// The next seven keys mean the same there, so the book view uses those options.
const {
  lang,
  passage,
  wall,
  margin,
  title,
  style,
  floorColor,
  closed,
  blackAndWhite,
  paper,
  nameLine,
  ...bookOnlySchema
} = bookSettings;

/** The settings that belong to one view. In a URL, a key of the active view takes precedence over any other. */
export const viewSchemas = {
  watch: { race: raceSetting },
  play: { firstPerson: flagSetting('play in first-person view') },
  book: {
    bookAlgorithm: generateSettings.algorithm as Setting<AlgorithmName>,
    bookDecoyBias: generateSettings.decoyBias as Setting<DecoyBias>,
    ...bookOnlySchema,
    bookLang: lang,
    bookPassage: passage,
    bookWall: wall,
    bookMargin: margin,
    pictures: picturesSetting,
    project: { ...title, summary: 'the id of a stored book project' },
    excludeProject: { ...title, summary: 'the ids of the earlier volumes' },
  },
  rows: {
    columns: integerSetting('the number of cells per row', 1, MAX_COLUMN_COUNT, undefined),
    row: integerSetting('the index of the first visible row', 0, MAX_ROW_INDEX, undefined),
    closedHeight: integerSetting('the row count at which the maze was closed', 1, MAX_ROW_INDEX, undefined),
    joinOdds: algorithms.eller.settings.joinOdds as Setting<number>,
    downOdds: algorithms.eller.settings.downOdds as Setting<number>,
  },
  plane: {
    at: placeSetting,
    zoom: createNumberSetting('the cell size in pixels', 1, 1000, undefined),
  },
} satisfies Partial<Record<ViewName, Settings>>;

export type ViewWithSettings = keyof typeof viewSchemas;
export type ViewSettings = { readonly [View in ViewWithSettings]: SchemaValues<(typeof viewSchemas)[View]> };

const viewsWithSettings = Object.keys(viewSchemas) as ViewWithSettings[];

export const hasViewSettings = (view: ViewName | undefined): view is ViewWithSettings =>
  viewsWithSettings.includes(view as ViewWithSettings);

/** Returns the view that owns the URL key `name` while `activeView` is shown, or undefined if `name` is an option. */
export function findOwningView(name: string, activeView: ViewName | undefined): ViewWithSettings | undefined {
  if (hasViewSettings(activeView) && name in viewSchemas[activeView]) return activeView;
  return name in optionSchema ? undefined : viewsWithSettings.find((view) => name in viewSchemas[view]);
}

/** Returns the schema of the URL key `name` while `activeView` is shown, or undefined if the key is unknown. */
export function findSetting(name: string, activeView?: ViewName): Setting | undefined {
  const view = findOwningView(name, activeView);
  const schema: Settings = view ? viewSchemas[view] : optionSchema;
  return schema[name];
}
