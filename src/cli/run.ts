import { quoteValue } from '../core/errors.js';
import { formatSuggestion } from '../core/suggest.js';
import { CliError, EXIT_USAGE } from './cli-error.js';
import { commands } from './commands/registry.js';
import { withFormatHint } from './format-hint.js';
import { formatMainHelp } from './help.js';
import { writeToStdout } from './output/standard-output.js';
import { resetInputGuard } from './overwrite-check.js';
import { readPackageVersion } from './package-files.js';
import { parseArguments } from './parse-arguments.js';

/** Runs the command that `args` specifies. `args` excludes the paths of Node and of the script. */
export async function runCli(args: readonly string[]): Promise<void> {
  const [firstArg = '', ...remainingArgs] = args;
  if (firstArg === '--version' || firstArg === '-V') return writeToStdout(`${readPackageVersion()}\n`);
  if (firstArg === 'help' && remainingArgs.length > 0) return runCli([remainingArgs[0], '--help']);
  if (firstArg === 'help' || firstArg === '--help' || firstArg === '-h') return writeToStdout(formatMainHelp());
  const isExplicitCommand = args.length > 0 && !firstArg.startsWith('-');
  const commandName = isExplicitCommand ? firstArg : 'generate';
  if (!Object.hasOwn(commands, commandName)) {
    const hint = formatSuggestion(commandName, Object.keys(commands)) || '; see mazewright --help';
    throw new CliError(`unknown command ${quoteValue(commandName)}${hint}`, EXIT_USAGE);
  }
  resetInputGuard();
  const { command } = await commands[commandName].load();
  const invocation = await parseArguments(
    commandName,
    commands[commandName].summary,
    command,
    isExplicitCommand ? remainingArgs : args,
  );
  if (invocation)
    await command
      .run({ ...invocation, isExplicitCommand })
      .catch((error) => Promise.reject(withFormatHint(error, invocation.cliOptions)));
}
