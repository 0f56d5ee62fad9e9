import { optionName } from 'mazewright';
import { resolveAlgorithmName } from 'mazewright/internal';
import { isEncodedMask } from './mask-codec';
import { type AppOptions, pickSchemaValues, serializeOptionValue, toExternalOptions } from './options';
import { cliOptionSchema } from './schema';

/** Quotes `text`, if necessary, so that a POSIX shell reads it as one literal argument. */
export function quoteShellArgument(text: string): string {
  return /^[\w.,/-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

function formatCliOption(name: string, value: unknown): string[] {
  const flag = `--${optionName(name)}`;
  if (typeof value === 'boolean') return value ? [flag] : [];
  const text = serializeOptionValue(value);
  // Use `--flag=value` if the value starts with a dash, which the CLI could otherwise parse as another option.
  return [`${flag}${/^-./s.test(text) ? '=' : ' '}${quoteShellArgument(text)}`];
}

export function formatCommandLine(command: string, options: object, outputFile?: string): string {
  const optionArguments = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : formatCliOption(name, value),
  );
  return [
    'mazewright',
    command,
    ...optionArguments,
    ...(outputFile ? ['-o', quoteShellArgument(outputFile)] : []),
  ].join(' ');
}

/**
 * Returns the CLI command that writes the maze of `appOptions` to `outputFile`. The command reads a custom mask from
 * `maskFile`, and questions from `questionFile`.
 */
export function formatGenerateCommand(
  appOptions: AppOptions,
  outputFile: string,
  maskFile = 'mask.txt',
  font?: string,
  questionFile = 'questions.csv',
): string {
  const mask = isEncodedMask(appOptions.mask) ? maskFile : appOptions.mask;
  // Only the layout of a text depends on the age once the size is set. Name the options that `--age` would replace.
  const { sheetAge: age, maskText, style = 'walls' } = appOptions;
  const hasStyle = /\.(pdf|svg|png)$/.test(outputFile);
  const ageOptions = age &&
    maskText && { age, algorithm: resolveAlgorithmName(Object(appOptions)), ...(hasStyle && { style }) };
  return formatCommandLine(
    'generate',
    {
      ...pickSchemaValues(toExternalOptions({ ...appOptions, mask }), cliOptionSchema),
      questions: appOptions.questions && questionFile,
      ...ageOptions,
      font,
    },
    outputFile,
  );
}
