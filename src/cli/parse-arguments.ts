import { CommanderError, Option, Command as Parser } from 'commander';
import { quoteValue } from '../core/errors.js';
import { optionName, parseSetting, type Setting } from '../core/schema/setting.js';
import { describeSettings } from '../options/summaries.js';
import { CliError, EXIT_USAGE } from './cli-error.js';
import type { Command } from './command.js';
import { formatCommandHelp } from './help.js';
import { joinListArguments } from './powershell-arguments.js';

const SHORT_FLAGS: Readonly<Record<string, string>> = { algorithm: 'a', size: 's', format: 'f', output: 'o' };

const VALUE_PLACEHOLDERS: Readonly<Record<string, string>> = {
  choice: 'NAME',
  integer: 'N',
  length: 'SIZE',
  position: 'X,Y',
  size: 'WxH',
};

function createParserOption(name: string, setting: Setting): Option {
  const flags = `${SHORT_FLAGS[name] ? `-${SHORT_FLAGS[name]}, ` : ''}--${optionName(name)}`;
  if (setting.type === 'flag') return new Option(flags, setting.summary);
  const placeholder = VALUE_PLACEHOLDERS[setting.type] ?? setting.type.toUpperCase();
  // The value is optional if the setting accepts `true`, as `endpoints` does.
  const valueSyntax = setting.accept(true) === undefined ? `<${placeholder}>` : `[${placeholder}]`;
  const hasDefault = typeof setting.default === 'string' || typeof setting.default === 'number';
  const summary = hasDefault ? `${setting.summary} (default: ${setting.default})` : setting.summary;
  return new Option(`${flags} ${valueSyntax}`, summary).argParser((text) => parseSetting(name, setting, text));
}

/**
 * Throws if a flag that requires a value is followed by another flag, as in `--seed $UNSET --solution`. Commander would
 * use the second flag as the value.
 */
function assertNoFlagAsValue(args: readonly string[], settingsByFlag: ReadonlyMap<string, Setting>): void {
  const toLongFlag = (arg: string): string =>
    `--${Object.keys(SHORT_FLAGS).find((name) => arg === `-${SHORT_FLAGS[name]}`)}`;
  const findSetting = (arg = ''): Setting | undefined => settingsByFlag.get(arg) ?? settingsByFlag.get(toLongFlag(arg));
  for (const [index, arg] of args.entries()) {
    const setting = findSetting(arg);
    if (setting && setting.accept(true) === undefined && findSetting(args[index + 1]))
      throw new CliError(`${arg} requires a value, got the option ${args[index + 1]}`, EXIT_USAGE);
  }
}

/** Makes a second, different value for `option` a usage error. By default, Commander keeps only the last value. */
function rejectRepeatedValue(parser: Parser, option: Option): void {
  const values = new Set<string | null | undefined>();
  parser.on(`option:${option.name()}`, (value?: string | null) => {
    if (values.add(value).size === 1) return;
    const [firstValue, secondValue] = [...values].map((text) => (text === null ? 'no value' : quoteValue(text)));
    throw new CliError(
      `${option.long} was given twice, with ${firstValue} and ${secondValue}; specify it once`,
      EXIT_USAGE,
    );
  });
}

function getExcessArgumentHint(
  arg: string,
  args: readonly string[],
  settingsByFlag: ReadonlyMap<string, Setting>,
): string | undefined {
  const precedingFlag = args[args.indexOf(arg) - 2];
  if (settingsByFlag.get(precedingFlag)?.type === 'text') return `enclose the value of ${precedingFlag} in quotes`;
  return /\.[a-z]{3}$/i.test(arg) && settingsByFlag.has('--output')
    ? `to write that file, put -o before it`
    : undefined;
}

/** Parses the arguments of `command`. Returns undefined if `args` requests the help text, which is then printed. */
export async function parseArguments(
  commandName: string,
  summary: string,
  command: Command,
  args: readonly string[],
): Promise<{ cliOptions: object; files: string[] } | undefined> {
  const parser = new Parser(`mazewright ${commandName}`)
    .description(summary)
    .helpOption('-h, --help', 'show this help');
  parser
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .addHelpText('after', () => formatCommandHelp(command));
  const fileArguments = Object.entries(command.fileArguments ?? {});
  for (const [name, description] of fileArguments) parser.argument(`<${name}>`, description);
  for (const [heading, table] of Object.entries(command.options)) {
    for (const [settingName, schema] of Object.entries(describeSettings(table))) {
      const option = createParserOption(settingName, schema).helpGroup(`${heading}:`);
      parser.addOption(option.hideHelp(command.unsupportedOptions?.includes(settingName) ?? false));
      rejectRepeatedValue(parser, option);
    }
  }
  const settingEntries = Object.values(command.options).flatMap((table) => Object.entries(table));
  const settingsByFlag = new Map(
    settingEntries.map(([settingName, schema]) => [`--${optionName(settingName)}`, schema]),
  );
  assertNoFlagAsValue(args, settingsByFlag);
  try {
    parser.parse(joinListArguments(args, settingsByFlag), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return undefined;
    const unknownFlag = error.code === 'commander.unknownOption' && /'([^'=]*)/.exec(error.message)?.[1];
    const hint =
      unknownFlag && (await (await import('./unknown-option.js')).getUnknownOptionHint(commandName, unknownFlag));
    if (hint) throw new CliError(`unknown option '${unknownFlag}': ${hint}`, EXIT_USAGE);
    const excessArgument = error.code === 'commander.excessArguments' && parser.args[fileArguments.length];
    const message = excessArgument
      ? `unexpected argument "${excessArgument}"; ${getExcessArgumentHint(excessArgument, args, settingsByFlag) ?? `see mazewright ${commandName} --help`}`
      : error.message;
    throw new CliError(message.replace(/^error: /, ''), EXIT_USAGE);
  }
  return { cliOptions: parser.opts(), files: parser.args };
}
