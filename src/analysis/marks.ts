import { MazeError } from '../core/errors.js';
import type { Maze, MazeWithoutCells } from '../core/maze.js';
import { createFlagSchema } from '../core/schema/factories.js';
import {
  type OptionValues,
  type Setting,
  validateOptionsObject,
  validateOptionValues,
} from '../core/schema/setting.js';
import type { Position } from '../core/topology.js';
import { createGrid } from '../grids/size.js';
import { createPositionSchema, type Endpoint, gridOf, resolvePosition, validateEndpoint } from '../maze/accessors.js';
import { getTextEndCells } from '../maze/text-cells.js';
import { assertRoute } from './assert-route.js';
import { type EndpointRule, type Endpoints, endpointRuleSetting, suggestEndpoints } from './endpoints.js';
import { solve } from './solve.js';

/**
 * The start, finish and solution of a maze, as cell indexes. They are annotations, and do not change any inner wall.
 */
export interface Marks {
  /** The index of the start cell. */
  readonly start?: number;
  /** The index of the finish cell. */
  readonly finish?: number;
  /** The cell indexes of a route from the start to the finish, both included. */
  readonly solution?: readonly number[];
}

const endpointsFlagSchema = createFlagSchema();

const endpointsSetting: Setting<EndpointRule | boolean> = {
  ...endpointRuleSetting,
  default: false,
  accept: (value) => endpointsFlagSchema.accept(value) ?? endpointRuleSetting.accept(value),
  fromText: endpointsFlagSchema.fromText,
};

/** The schemas of the options that select the start and the finish. */
export const endpointSettings = {
  /**
   * Adds a start and a finish: `true` for the default rule, or an `EndpointRule` such as `'corners'`.
   *
   * @defaultValue false
   */
  endpoints: endpointsSetting,
  /**
   * The position of the start cell, as zero-based `[x, y]` or `[x, y, floor]`.
   *
   * @defaultValue The endpoint rule selects it.
   */
  start: createPositionSchema(),
  /**
   * The position of the finish cell, as zero-based `[x, y]` or `[x, y, floor]`.
   *
   * @defaultValue The endpoint rule selects it.
   */
  finish: createPositionSchema(),
} as const;

/** The schemas of the options of `markMaze`. */
export const markSettings: typeof endpointSettings & {
  /**
   * Whether to add the shortest route from the start to the finish. Implies both endpoints.
   *
   * @defaultValue false
   */
  readonly solution: Setting<boolean>;
} = { ...endpointSettings, solution: createFlagSchema() };

/** Returns whether `settings` constrain the difficulty or the length of the solution. */
export function hasRouteConstraints(settings: {
  difficulty?: unknown;
  minLength?: unknown;
  maxLength?: unknown;
}): boolean {
  return Boolean(settings.difficulty ?? settings.minLength ?? settings.maxLength);
}

/**
 * Returns whether the walls of a maze generated with `settings` depend on its endpoints, which is the case with route
 * constraints, keys or pruning.
 */
function hasEndpointDependency(
  settings: Parameters<typeof hasRouteConstraints>[0] & { keys?: unknown; prune?: unknown },
): boolean {
  return hasRouteConstraints(settings) || Boolean(settings.keys || settings.prune);
}

/** Returns the rule that the `endpoints` option names, or undefined if the option is a boolean. */
export function getEndpointRule({ endpoints }: { endpoints: EndpointRule | boolean }): EndpointRule | undefined {
  return typeof endpoints === 'string' ? endpoints : undefined;
}

/** Endpoints as a caller passes them. Each is optional. */
export interface EndpointsInput {
  /** The start cell, as an index or a position `[x, y]`. */
  readonly start?: Endpoint;
  /** The finish cell, as an index or a position `[x, y]`. */
  readonly finish?: Endpoint;
}

/** Marks as a caller passes them. Omitted marks default to those stored on the maze. */
export interface MarksInput extends EndpointsInput {
  /**
   * `true` or a rule selects the endpoints that are not passed explicitly. With a rule or `false`, the marks stored on
   * the maze are ignored.
   */
  readonly endpoints?: EndpointRule | boolean;
  /** A route as cell indexes, or `true` to find one and to supply the missing endpoints. */
  readonly solution?: Marks['solution'] | boolean;
}

/** The options of `markMaze`: which endpoints to mark, and whether to find the solution. */
export type MarkOptions = Partial<Pick<OptionValues<typeof markSettings>, 'endpoints' | 'solution'>> & EndpointsInput;

/** The options for which `markMaze` always returns both endpoints. */
export type EndpointRequest =
  { readonly endpoints: EndpointRule | true } | { readonly start: Endpoint } | { readonly finish: Endpoint };

/** Converts the endpoints in `input` to cell indexes. An omitted endpoint stays undefined. */
function resolveEndpointCells(maze: MazeWithoutCells, input: EndpointsInput): Partial<Endpoints> {
  const { start, finish } = validateOptionsObject(input);
  return {
    start: start === undefined ? start : validateEndpoint(maze, 'start', start),
    finish: finish === undefined ? finish : validateEndpoint(maze, 'finish', finish),
  };
}

/** Returns `options` with endpoints that are cell indexes converted to positions, which the option schemas require. */
export function withEndpointPositions<Options extends EndpointsInput>(
  options: Options,
  getMaze: () => MazeWithoutCells,
): Options {
  const { start, finish } = validateOptionsObject(options);
  if (typeof start !== 'number' && typeof finish !== 'number') return options;
  const maze = getMaze();
  const toPosition = (name: string, endpoint?: Endpoint): Position | undefined =>
    typeof endpoint === 'number' ? createGrid(maze.grid).position(validateEndpoint(maze, name, endpoint)) : endpoint;
  return { ...options, start: toPosition('start', start), finish: toPosition('finish', finish) };
}

/**
 * Returns both endpoints as cell indexes. An endpoint missing from `explicitPositions` comes from
 * `getSuggestedEndpoints`.
 */
export function completeEndpoints(
  maze: MazeWithoutCells,
  explicitPositions: { start?: Position; finish?: Position },
  getSuggestedEndpoints: () => Endpoints,
): Endpoints {
  let start = explicitPositions.start && resolvePosition(maze, 'start', explicitPositions.start);
  let finish = explicitPositions.finish && resolvePosition(maze, 'finish', explicitPositions.finish);
  if (start !== undefined && finish !== undefined) return { start, finish };
  const suggestedEndpoints = getSuggestedEndpoints();
  // If the explicit endpoint is the cell suggested for the other one, swap the suggestions so that the endpoints
  // differ.
  start ??= finish === suggestedEndpoints.start ? suggestedEndpoints.finish : suggestedEndpoints.start;
  finish ??= start === suggestedEndpoints.finish ? suggestedEndpoints.start : suggestedEndpoints.finish;
  return { start, finish };
}

/** Returns `options` with the marks stored on `maze` as defaults. */
function applyStoredMarks(maze: Maze, options: MarksInput): MarksInput {
  const { endpoints, solution } = validateOptionsObject(options);
  // In a maze parsed from JSON, these fields may be null.
  const storedStart = maze.start ?? maze.solution?.[0];
  const storedFinish = maze.finish ?? maze.solution?.at(-1);
  const hasExplicitRoute = typeof solution === 'object' && solution?.length > 0;
  const isOverridden = hasExplicitRoute || (endpoints !== undefined && endpoints !== true);
  if (isOverridden || (storedStart ?? storedFinish) === undefined) return options;
  const { start, finish } = resolveEndpointCells(maze, options);
  if ((start ?? finish ?? endpoints ?? solution) === undefined)
    return { start: storedStart, finish: storedFinish, solution: maze.solution ?? undefined };
  // If the explicit endpoint is the cell stored for the other one, swap the stored cells so that the endpoints differ.
  return {
    endpoints,
    start: start ?? (finish === storedStart ? storedFinish : storedStart),
    finish: finish ?? (start === storedFinish ? storedStart : storedFinish),
    solution,
  };
}

/** Computes the marks that `options` request, ignoring the marks stored on `maze`. */
function computeMarks(maze: Maze, options: MarksInput): Marks {
  const isEndpointDependent = hasEndpointDependency(maze.settings ?? {});
  const requestedValues = validateOptionValues(
    markSettings,
    withEndpointPositions(options, () => maze),
  );
  const hasRequestedEndpoints = requestedValues.start || requestedValues.finish || getEndpointRule(requestedValues);
  // A maze that depends on its endpoints uses those in `maze.settings` unless others are requested.
  const values =
    isEndpointDependent && !hasRequestedEndpoints
      ? validateOptionValues(markSettings, { ...maze.settings, solution: requestedValues.solution })
      : requestedValues;
  const hasImpliedEndpoints = isEndpointDependent || maze.settings?.unicursal || getTextEndCells(maze);
  if (!hasImpliedEndpoints && !values.endpoints && !values.start && !values.finish && !values.solution) return {};
  const { start, finish } = completeEndpoints(maze, values, () => suggestEndpoints(maze, getEndpointRule(values)));
  if (!values.solution) return { start, finish };
  const solution = solve(maze, start, finish);
  if (solution.length === 0) {
    const grid = gridOf(maze);
    throw new MazeError(
      'no-route',
      `no route connects start (${grid.position(start)}) and finish (${grid.position(finish)})`,
    );
  }
  return { start, finish, solution };
}

/**
 * Returns the marks that `options` request, with the marks stored on `maze` as defaults. Any option implies both
 * endpoints. Both are also returned for a maze that was generated for its route, is shaped like text, or is unicursal.
 *
 * @param maze - The maze to mark. It is not modified.
 * @param options - The requested endpoints, and whether to find the solution.
 * @returns Cell indexes. The type has a required field for each mark that `options` guarantee.
 * @throws SettingError if an option is invalid.
 * @throws MazeError `no-route` if the solution is requested and no route connects the endpoints.
 */
export function markMaze(maze: Maze, options: MarkOptions & { readonly solution: true }): Required<Marks>;
/**
 * Returns both endpoints, and the solution if `options` request it.
 *
 * @param maze - The maze to mark. It is not modified.
 * @param options - An endpoint rule, or at least one endpoint.
 * @returns The marks as cell indexes.
 * @throws SettingError if an option is invalid.
 * @throws MazeError `no-route` if the solution is requested and no route connects the endpoints.
 */
export function markMaze(maze: Maze, options: MarkOptions & EndpointRequest): Marks & Endpoints;
/**
 * Returns the marks that `options` request, with the marks stored on `maze` as defaults.
 *
 * @param maze - The maze to mark. It is not modified.
 * @param options - The requested endpoints, and whether to find the solution.
 * @returns The marks as cell indexes; an empty object if none is requested, stored or implied by the maze.
 * @throws SettingError if an option is invalid.
 * @throws MazeError `no-route` if the solution is requested and no route connects the endpoints.
 */
export function markMaze(maze: Maze, options?: MarkOptions): Marks;
export function markMaze(maze: Maze, options: MarkOptions = {}): Marks {
  // `gridOf` throws if `maze` is invalid.
  gridOf(maze);
  const marks = applyStoredMarks(maze, options);
  const isStoredSolution = marks.solution && options.solution === undefined;
  return isStoredSolution ? validateMarks(maze, marks) : computeMarks(maze, marks);
}

/**
 * Converts the marks that a caller passed to cell indexes, with the marks stored on `maze` as defaults. Unlike
 * `markMaze`, it adds a missing endpoint only for `endpoints` or `solution: true`. A route is not validated.
 */
export function resolveMarks(maze: Maze, options: MarksInput): Marks {
  // `gridOf` throws if `maze` is invalid.
  gridOf(maze);
  const { endpoints, start, finish, solution } = applyStoredMarks(maze, options);
  if (solution === true) return computeMarks(maze, { endpoints, start, finish, solution });
  const route = solution === false || solution?.length === 0 ? undefined : (solution ?? undefined);
  const needsEndpoints = endpoints !== undefined && endpoints !== false && !(endpoints === true && route);
  const endpointCells = needsEndpoints
    ? computeMarks(maze, { endpoints, start, finish })
    : resolveEndpointCells(maze, { start, finish });
  return route === undefined ? endpointCells : { ...endpointCells, solution: route };
}

/** Resolves the marks like `resolveMarks`, and throws if the solution is not a route between the endpoints. */
export function validateMarks(maze: Maze, options: MarksInput): Marks {
  const marks = resolveMarks(maze, options);
  const { solution } = marks;
  if (solution === undefined || options.solution === true) return marks;
  assertRoute(maze, solution, marks);
  return { start: solution[0], finish: solution[solution.length - 1], solution };
}

/** Returns `maze` without its stored marks, for code that holds the resolved marks separately. */
export function removeStoredMarks(maze: Maze): Maze {
  const { start: _start, finish: _finish, solution: _solution, ...unmarkedMaze } = maze;
  return unmarkedMaze;
}

/** Returns whether the start and the finish are the same cell. */
export const isStartAtFinish = ({ start, finish }: Marks): boolean => start !== undefined && start === finish;
