import type { MarkOptions } from '../../analysis/marks.js';
import { MazeError, SettingError } from '../../core/errors.js';
import { decodeText } from '../../core/utils/decode-text.js';
import { ellerRows, ellerRowsSettings } from '../../endless/eller/rows.js';
import type { EllerState } from '../../endless/eller/state.js';
import type { GenerateOptions } from '../../options/generate-options.js';
import { CliError, EXIT_FAILURE, EXIT_USAGE, logToStderr } from '../cli-error.js';
import { AtomicFileSet } from '../output/atomic-file-set.js';
import type { MazeOutput } from '../output/maze-output.js';
import { ProgressIndicator } from '../output/progress.js';
import { resolveWritableTarget } from '../output/target.js';
import type { EndlessCliOptions } from './options.js';
import { runUntilSignal } from './stop-signal.js';
import { EndlessStream } from './stream.js';
import { type EndlessWriteResult, reserveStateFile, writeEndlessRows } from './write-rows.js';

async function readEllerState(file: string): Promise<EllerState> {
  const { readInputFile } = await import('../read-file.js');
  const parseState = (text: string): EllerState => {
    try {
      return ellerRows({ resume: JSON.parse(text) }).save();
    } catch (error) {
      throw error instanceof SyntaxError
        ? new MazeError('bad-state', 'invalid JSON; expected a state file from --save-state')
        : error;
    }
  };
  return readInputFile(file, '--resume ', (bytes) => decodeText(bytes).then(parseState));
}

function assertEndlessSupportsOptions(
  cliOptions: EndlessCliOptions & MarkOptions,
  options: GenerateOptions,
  { format }: MazeOutput,
): void {
  if (format !== 'text' && format !== 'blocks') {
    throw new SettingError('not-for-format', 'endless', `requires format text or blocks, got ${format}`);
  }
  if ((options.algorithm ?? 'eller') !== 'eller') {
    throw new SettingError('not-endless', 'algorithm', `must be eller with --endless, got ${options.algorithm}`);
  }
  const optionNames = [...Object.keys(options), ...(cliOptions.solution ? ['solution'] : [])];
  const unsupportedOption = optionNames.find((name) => !Object.hasOwn(ellerRowsSettings, name));
  if (unsupportedOption)
    throw new SettingError(
      'not-endless',
      unsupportedOption,
      'requires a complete maze and cannot be combined with --endless',
    );
}

export async function writeEndless(
  cliOptions: EndlessCliOptions & MarkOptions,
  options: GenerateOptions,
  output: MazeOutput,
): Promise<void> {
  assertEndlessSupportsOptions(cliOptions, options, output);
  // `--save-state` may update the `--resume` file in place, which is the only input of an endless maze.
  const stateTarget = cliOptions.saveState ? resolveWritableTarget(cliOptions.saveState) : undefined;
  if (stateTarget && stateTarget.path === output.target?.path) {
    throw new CliError(
      `--output and --save-state must be different files, got ${output.target.name} for both`,
      EXIT_USAGE,
    );
  }
  const resumeState = cliOptions.resume ? await readEllerState(cliOptions.resume) : undefined;
  const rows = ellerRows({ ...options, height: undefined, resume: resumeState });
  if (options.seed === undefined && !resumeState) logToStderr(`seed: ${rows.seed}`);
  const writeRowsAndState = (fileSet: AtomicFileSet): Promise<EndlessWriteResult> =>
    runUntilSignal(fileSet, async (isStopped) => {
      const saveState = stateTarget && reserveStateFile(stateTarget, rows.save(), fileSet);
      const result = await ProgressIndicator.withProgress(output.target ? Number.POSITIVE_INFINITY : 0, (progress) => {
        progress.startStep('writing until Ctrl-C');
        return writeEndlessRows(new EndlessStream(rows, output, isStopped), output.target, fileSet, progress);
      });
      if (result.state) await saveState?.(result.state);
      else if (saveState)
        throw new CliError(
          'the --save-state file was not written, because the output pipe closed before the closing row',
          EXIT_FAILURE,
        );
      return result;
    });
  const { state, writeError } = await AtomicFileSet.runTransaction(writeRowsAndState, false);
  if (!state) return;
  if (!writeError) return logToStderr(`closed the maze at ${rows.width}x${state.row + 1} cells`);
  const resumeHint = stateTarget ? `: --resume ${stateTarget.name} continues after that row` : '';
  throw new CliError(
    `${writeError.message}; the rows up to row ${state.row} are kept, without a closing row${resumeHint}`,
    EXIT_FAILURE,
  );
}
