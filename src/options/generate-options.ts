// The schemas of the named options of `generate`, from which their types are derived.

import { decoyBiasSettings } from '../algorithms/decoy-bias.js';
import { ellerSettings } from '../algorithms/eller.js';
import { growingTreeSettings } from '../algorithms/growing-tree.js';
import { type AlgorithmName, algorithms } from '../algorithms/registry.js';
import { type EndpointsInput, markSettings } from '../analysis/marks.js';
import { seedSetting } from '../core/random/seed.js';
import { createChoiceSchema, listRegistryNames } from '../core/schema/factories.js';
import { type OptionValues, type Setting, type Settings, validateOptionValue } from '../core/schema/setting.js';
import { type GridSize, gridSettings } from '../grids/size.js';
import { maskSettings, resolveGridSize } from '../masks/mask-options.js';
import { difficultySettings } from '../puzzle/difficulty.js';
import { findLabelOption, sequenceSettings } from '../puzzle/labels/label-options.js';
import { withLabelSize } from '../puzzle/labels/label-size.js';
import { type WorksheetOptions, worksheetSettings } from '../puzzle/questions/question-options.js';
import { revealSettings } from '../puzzle/reveal.js';
import { braidSettings } from '../transforms/braid.js';
import { keySettings } from '../transforms/keys.js';
import { percolationSettings } from '../transforms/percolation.js';
import { pruneSettings } from '../transforms/prune.js';
import { roomSettings } from '../transforms/rooms.js';
import { stairSettings } from '../transforms/stairs.js';
import { unicursalSettings } from '../transforms/unicursal/unicursal.js';
import { weaveSettings } from '../transforms/weave.js';
import { type ArtworkOptions, artworkSettings } from './artwork-options.js';

/** The options that apply to only one algorithm. */
export const algorithmSpecificSettings: typeof ellerSettings & typeof growingTreeSettings & typeof decoyBiasSettings = {
  ...ellerSettings,
  ...growingTreeSettings,
  ...decoyBiasSettings,
};

const baseSettings: typeof gridSettings &
  typeof maskSettings &
  typeof revealSettings &
  typeof stairSettings &
  typeof weaveSettings &
  typeof unicursalSettings &
  typeof braidSettings &
  typeof percolationSettings &
  typeof roomSettings &
  typeof keySettings &
  typeof pruneSettings &
  typeof difficultySettings &
  typeof sequenceSettings & {
    /**
     * The generation algorithm. `algorithms` describes each one.
     *
     * @defaultValue `puzzle` if `difficulty`, `reveal` or labels are passed, otherwise `wilson`.
     */
    readonly algorithm: Setting<AlgorithmName>;
    /**
     * A number, or text of 1 to 1000 characters.
     *
     * @defaultValue A new random seed.
     */
    readonly seed: typeof seedSetting;
  } = {
  algorithm: createChoiceSchema(listRegistryNames(algorithms), 'wilson'),
  ...gridSettings,
  seed: seedSetting,
  ...maskSettings,
  ...revealSettings,
  ...stairSettings,
  ...weaveSettings,
  ...unicursalSettings,
  ...braidSettings,
  ...percolationSettings,
  ...roomSettings,
  ...keySettings,
  ...pruneSettings,
  ...difficultySettings,
  ...sequenceSettings,
};

/** The options of `generate` itself. This table references no feature that has its own entry function. */
export const coreGenerateSettings: typeof baseSettings & typeof algorithmSpecificSettings & typeof markSettings = {
  ...baseSettings,
  ...algorithmSpecificSettings,
  ...markSettings,
};

// The annotations below let a bundler drop the tables, which it would keep because a spread can have side effects.

/** The options that affect the maze and apply to every algorithm. */
export const commonSettings: typeof baseSettings & typeof artworkSettings & typeof worksheetSettings =
  /* @__PURE__ */ (() => ({
    ...baseSettings,
    ...artworkSettings,
    ...worksheetSettings,
  }))();

/** Every option that affects the generated maze. */
const mazeSettings: typeof commonSettings & typeof algorithmSpecificSettings = /* @__PURE__ */ (() => ({
  ...commonSettings,
  ...algorithmSpecificSettings,
}))();

export const generateSettings: Settings = mazeSettings;

/** Every named option: those that affect the maze, and the marks to store on it. */
export const allGenerateSettings: typeof mazeSettings & typeof markSettings = /* @__PURE__ */ (() => ({
  ...mazeSettings,
  ...markSettings,
}))();

/** The validated options of `generate`, with defaults applied. */
export type GenerateValues = OptionValues<typeof coreGenerateSettings>;

/**
 * The named options of a maze. `generateSettings` and `markSettings` hold the summary, range and default of each.
 * `generate` takes all but the `WorksheetOptions` and the `ArtworkOptions`.
 */
export interface GenerateOptions
  extends Partial<Omit<GenerateValues, 'seed' | 'start' | 'finish'>>,
    WorksheetOptions,
    ArtworkOptions,
    EndpointsInput {
  /**
   * A number, or text of 1 to 1000 characters. `7` and `'7'` are the same seed.
   *
   * @defaultValue A new random seed.
   */
  seed?: string | number;
}

export function resolveAlgorithmName(options: GenerateOptions): AlgorithmName {
  const { algorithm, difficulty, reveal } = options;
  return algorithm ?? (difficulty || reveal || findLabelOption(options) ? 'puzzle' : baseSettings.algorithm.default);
}

/** Returns the size that `options` specify, ignoring the default size for labels. */
export function resolveExplicitSize(options: GenerateOptions): GridSize {
  return resolveGridSize(validateOptionValue('mask', maskSettings.mask, options.mask ?? options.reveal), options);
}

/** Returns the size of the maze that `options` generate. */
export function resolveMazeSize(options: GenerateOptions): GridSize {
  return resolveExplicitSize(withLabelSize(options));
}

const WORKSHEET_OPTION_NAMES: readonly (keyof WorksheetOptions)[] = [
  'countFrom',
  'countTo',
  'decoyLabels',
  'questions',
  'math',
  'minNumber',
  'maxNumber',
  'timesTable',
];

/** Returns the name of the first of `options` that requires `generateWorksheet`, or undefined. */
export function findWorksheetOption(options: object): keyof WorksheetOptions | undefined {
  return WORKSHEET_OPTION_NAMES.find((name) => name in options);
}
