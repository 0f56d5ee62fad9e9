import { markSettings } from '../../analysis/marks.js';
import { throwOptionConflict } from '../../core/errors.js';
import { prepareMazeForWriting } from '../../formats/stream-maze.js';
import { sizeSetting } from '../../grids/size-setting.js';
import { isTextMask } from '../../masks/mask.js';
import { resolveMazeSize } from '../../options/generate-options.js';
import { logToStderr } from '../cli-error.js';
import { defineCommand, pickOptions } from '../command.js';
import { endlessOptions, isEndless } from '../endless/options.js';
import { loadIconFiles } from '../icons.js';
import { ageOptions, artworkOptions, mazeOptions, printMaskRepairs, resolveSheet } from '../maze-options.js';
import { MazeOutput, outputOptions } from '../output/maze-output.js';
import { ProgressIndicator } from '../output/progress.js';
import { getSlowWalkHint } from '../slow-walk-hint.js';
import { fitSizeToTerminal } from '../terminal-size.js';
import { warnUnusedOptions } from '../unused-options.js';

const { width, height } = sizeSetting.default;
const sizeOption = {
  ...sizeSetting,
  summary: `${sizeSetting.summary} (default: ${width}x${height}, or the terminal size)`,
};

export const command = defineCommand({
  options: {
    Maze: { ...mazeOptions, size: sizeOption, ...artworkOptions, ...ageOptions },
    Marks: markSettings,
    ...outputOptions,
    Endless: endlessOptions,
  },
  examples: [
    'mazewright generate -s 12x8 --solution',
    'mazewright generate -s 25x35 --endpoints --passage 6mm -o puzzle.svg',
    'mazewright generate --grid circle -s 12 --endpoints center --heat -o rings.png',
    'mazewright generate -s 30x40 --difficulty expert -o puzzle.pdf',
    'mazewright generate --age 6 -o sheet.pdf',
    'mazewright generate --mask-text Olivia -o olivia.pdf',
    'mazewright generate --illustration 🐸 --age 6 -o frog.pdf',
    'mazewright generate -s 40 --reveal heart --solution -o secret.pdf',
    'mazewright generate -a eller --seed 7 --start 0,0 --finish 9,9 -f json',
    'mazewright generate -a eller -s 4000x5000 -o giant.png',
  ],
  async run(invocation) {
    const { cliOptions } = invocation;
    const output = new MazeOutput(cliOptions);
    if (cliOptions.age && isEndless(cliOptions)) throwOptionConflict('age', cliOptions.resume ? 'resume' : 'endless');
    const { generateOptions: requestedOptions, ageRenderOptions } = await resolveSheet(cliOptions, output.format);
    const isSizedByMask =
      Object(requestedOptions.mask ?? requestedOptions.reveal).cells ||
      isTextMask(requestedOptions.mask ?? requestedOptions.reveal);
    const terminalSize =
      isSizedByMask || cliOptions.age || cliOptions.resume ? undefined : fitSizeToTerminal(invocation, output);
    const options = { ...requestedOptions, ...terminalSize };
    if (isEndless(cliOptions))
      return (await import('../endless/write-endless.js')).writeEndless(cliOptions, options, output);
    const { type, width, height } = resolveMazeSize(options);
    output.assertSupports(type, Boolean(cliOptions.solution));
    await output.assertScenariosSupported(width, height);
    const renderOptions = await loadIconFiles({ ...output.renderOptions, ...ageRenderOptions });
    const { seed, maze, marks } = await ProgressIndicator.withProgress(width * height, async (progress) => {
      progress.startStep('generating the maze', getSlowWalkHint(options));
      const generated = await prepareMazeForWriting(output.format, {
        ...options,
        ...pickOptions(cliOptions, markSettings),
        ...renderOptions,
      });
      await output.runWriter(generated.write, progress);
      return generated;
    });
    const { start, finish, endpoints, solution } = { ...cliOptions, ...options };
    // A streamed maze returns no marks, so derive from the options whether it has endpoints and a solution.
    const streamedMarks = { start: start ?? finish ?? endpoints ?? solution, solution };
    warnUnusedOptions(cliOptions, () => ({ format: output.format, maze: maze ?? {}, marks: marks ?? streamedMarks }));
    output.printDimensions();
    printMaskRepairs(maze?.repairs);
    if (cliOptions.seed !== undefined) return;
    logToStderr(
      terminalSize ? `seed: ${seed} (repeat with --seed ${seed} --size ${width}x${height})` : `seed: ${seed}`,
    );
  },
});
