// Warns about options that the format supports but that have no effect on this maze. The output is still correct, so
// they are not errors.

import type { Marks } from '../analysis/marks.js';
import type { Maze } from '../core/maze.js';
import { optionName } from '../core/schema/setting.js';
import { hasIllustration } from '../maze/accessors.js';
import { LABEL_OPTION_NAMES } from '../puzzle/labels/label-options.js';
import { logToStderr } from './cli-error.js';

type OptionValues = Readonly<Record<string, unknown>>;

/** The properties of the written output that determine whether an option had an effect. */
export interface OutputSummary {
  readonly format: string;
  readonly maze: Partial<Pick<Maze, 'grid'> & Record<'mask' | 'labels' | 'locks', unknown>>;
  readonly marks: Partial<Record<keyof Marks, unknown>>;
  /** Whether the output is a file of several numbered sheets. */
  readonly isNumbered?: boolean;
}

/** Returns the reason why an option has no effect, or false if the option is effective. */
type UnusedOptionCheck = (cliOptions: OptionValues, summary: OutputSummary) => string | false;

const checkEndpointsPresent: UnusedOptionCheck = ({ icons, solver }, { marks }) =>
  (marks.start ?? marks.finish ?? icons ?? solver) === undefined && 'has no effect without a start and a finish';

const checkEdgesFormat: UnusedOptionCheck = (_, { format }) =>
  format === 'edges' && 'has no effect on the edges format, which lists only passages';

const checkEndpointsVisible: UnusedOptionCheck = (cliOptions, summary) =>
  summary.format === 'map' && (cliOptions.closed || cliOptions.prune) && !cliOptions.scenarios
    ? 'has no effect on a map that has no border gaps and no --scenarios'
    : checkEdgesFormat(cliOptions, summary);

const checkWallContrast: UnusedOptionCheck = ({ wallColor = '#000000', background = '#ffffff' }, { format }) =>
  wallColor === background && format !== 'glb' && 'hides the walls: --wall-color and --background are the same';

const checkNoPhoto: UnusedOptionCheck = ({ photo }) =>
  Boolean(photo) && 'has no effect with --photo, whose tones determine the walls';

const UNUSED_OPTION_CHECKS: Readonly<Record<string, UnusedOptionCheck>> = {
  startColor: checkEndpointsPresent,
  finishColor: checkEndpointsPresent,
  // A Tiled tileset (tmj, tmx) always contains a solution tile, which uses this color.
  solutionColor: ({ solver }, { format, marks }) =>
    !marks.solution && !solver && !format.startsWith('tm') && 'has no effect without a solution',
  floorColor: ({ heat }, { format, marks }) =>
    Boolean(heat) && !(format === 'pdf' && marks.solution) && 'has no effect with --heat',
  outside: ({ margin }, { maze }) => !maze.mask && !margin && 'has no effect without a mask or --margin',
  lang: ({ nameLine, caption }, { maze, marks, isNumbered }) =>
    !nameLine &&
    !(maze.labels && caption === undefined) &&
    !(maze.locks && caption !== '') &&
    !(isNumbered && marks.solution) &&
    'has no effect on a sheet without built-in text, such as that of --name-line',
  font: ({ title, caption, nameLine, maskText }, { format, maze, isNumbered }) => {
    if (maskText || maze.labels || isNumbered) return false;
    if (format !== 'pdf') return 'has no effect on an image without labels';
    return !(title || caption || nameLine || (maze.locks && caption !== '')) && 'has no effect on a sheet without text';
  },
  invert: ({ mask, maskText, reveal, names }) =>
    !(mask ?? maskText ?? reveal ?? names) && 'has no effect without --mask',
  blackAndWhite: ({ illustration, icons }, { maze }) =>
    !(illustration ?? icons) && !hasIllustration(maze) && 'has no effect without --illustration or --icons',
  style: checkNoPhoto,
  wall: checkNoPhoto,
  hideSolution: ({ solution }) => Boolean(solution) && 'has no effect with --solution',
  wallColor: (cliOptions, summary) => !cliOptions.background && checkWallContrast(cliOptions, summary),
  background: checkWallContrast,
  endpoints: (cliOptions, summary) =>
    cliOptions.start && cliOptions.finish && cliOptions.endpoints !== true
      ? 'has no effect when both --start and --finish are set'
      : checkEndpointsVisible(cliOptions, summary),
  start: checkEndpointsVisible,
  finish: checkEndpointsVisible,
  ...Object.fromEntries(LABEL_OPTION_NAMES.map((name) => [name, checkEdgesFormat])),
};

export function warnUnusedOption(name: string, reason: string): void {
  logToStderr(`note: --${optionName(name)} ${reason}`);
}

/**
 * Prints a warning for each option in `cliOptions` that had no effect. `getSummary` is called only if an option needs
 * checking, because a batch must generate a maze to compute the summary.
 */
export function warnUnusedOptions(cliOptions: object, getSummary: () => OutputSummary): void {
  const optionsToCheck = Object.keys(UNUSED_OPTION_CHECKS).filter((name) => (cliOptions as OptionValues)[name]);
  if (optionsToCheck.length === 0) return;
  const summary = getSummary();
  for (const name of optionsToCheck) {
    const reason = UNUSED_OPTION_CHECKS[name](cliOptions as OptionValues, summary);
    if (reason) warnUnusedOption(name, reason);
  }
}
