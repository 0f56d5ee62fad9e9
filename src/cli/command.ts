import type { OptionValues, Setting, Settings } from '../core/schema/setting.js';

/** The parsed values of the options in `Table`. An option that is not on the command line is absent. */
export type ParsedOptions<Table extends Settings> = Readonly<Partial<OptionValues<Table>>>;

/** Option schemas, grouped by their heading in the help text. */
type OptionGroups = Readonly<Record<string, Settings>>;

/**
 * The parsed options of all groups as one type. Inferring a parameter type from a union of functions yields the
 * intersection of their parameter types.
 */
type ParsedGroupOptions<Groups extends OptionGroups> = {
  [Heading in keyof Groups]: (cliOptions: ParsedOptions<Groups[Heading]>) => void;
}[keyof Groups] extends (cliOptions: infer MergedOptions) => void
  ? MergedOptions
  : never;

/** The parsed command line of one command. */
export interface CommandInvocation<Options = object> {
  readonly cliOptions: Options;
  /** The input paths, in the order of the command's `fileArguments`. */
  readonly files: readonly string[];
  /** True if the command name is on the command line, false if `generate` runs as the default. */
  readonly isExplicitCommand: boolean;
}

/** A subcommand of the CLI. Each module in commands/ exports one as `command`. */
export interface Command<Groups extends OptionGroups = OptionGroups, MergedOptions = object> {
  /** The help text of each positional argument, by name. */
  readonly fileArguments?: Readonly<Record<string, string>>;
  readonly options: Groups;
  /**
   * Options hidden from the help text. They are still parsed, so that the command can reject them with a specific
   * reason.
   */
  readonly unsupportedOptions?: readonly string[];
  readonly examples: readonly string[];
  run(invocation: CommandInvocation<MergedOptions>): Promise<void>;
}

/**
 * Infers the option types for `command.run` from `command.options`. The cast is safe because the parser validates the
 * values.
 */
export function defineCommand<Groups extends OptionGroups>(
  command: Command<Groups, ParsedGroupOptions<Groups>>,
): Command {
  return command as Command<Groups, never>;
}

/** Returns the entries of `cliOptions` whose names are keys of `table`. */
export function pickOptions<Table extends Settings>(cliOptions: object, table: Table): ParsedOptions<Table> {
  return Object.fromEntries(
    Object.entries(cliOptions).filter(([name]) => Object.hasOwn(table, name)),
  ) as ParsedOptions<Table>;
}

/** Creates the schema of an option that takes a file path. Pass `expects` if the option also accepts other values. */
export function createFileSetting(summary: string, expects = 'a file path'): Setting<string | undefined> {
  return {
    type: 'file',
    summary,
    expects,
    default: undefined,
    accept: (value) => (typeof value === 'string' && value !== '' ? value : undefined),
    fromText: (text) => text,
  };
}
