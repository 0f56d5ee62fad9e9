import { type MarkOptions, type Marks, markMaze, markSettings } from '../../analysis/marks.js';
import { SettingError } from '../../core/errors.js';
import type { Maze } from '../../core/maze.js';
import { flagSetting } from '../../core/schema/factories.js';
import { formats } from '../../formats/registry.js';
import { readSettings } from '../../recognition/read-options.js';
import { markReading } from '../../recognition/solve-parsed-maze.js';
import { createCellReport, printAssumptions } from '../assumptions.js';
import { defineCommand, pickOptions } from '../command.js';
import { MAZE_FILE_ARGUMENT, withParsedMaze } from '../input.js';
import { MazeOutput, outputOptions } from '../output/maze-output.js';
import { warnUnusedOptions } from '../unused-options.js';

const hideSolutionSetting = flagSetting('omit the solution that is stored in the input file');

/**
 * Throws if `options` moves the endpoints of a labelled maze. The labels, and the instruction to follow them, would no
 * longer match the solution.
 */
function assertEndpointsMatchLabels(maze: Maze, { start, finish }: Marks, options: MarkOptions): void {
  const optionName = (['start', 'finish', 'endpoints'] as const).find((optionName) => options[optionName]);
  if (!maze.labels || !optionName) return;
  const originalMarks = markMaze(maze, { endpoints: true });
  if (originalMarks.start === start && originalMarks.finish === finish) return;
  const reason =
    'cannot move the endpoints of a maze whose solution is labelled with letters or numbers: pass it to generate instead';
  throw new SettingError('conflict', optionName, reason, { other: 'labels' });
}

export const command = defineCommand({
  fileArguments: MAZE_FILE_ARGUMENT,
  options: { Input: readSettings, Marks: { ...markSettings, hideSolution: hideSolutionSetting }, ...outputOptions },
  examples: [
    'mazewright convert maze.json -o maze.svg',
    'mazewright convert maze.json --endpoints corners --heat -o heat.png',
    'mazewright convert maze.json -f edges',
  ],
  async run({ cliOptions, files: [file] }) {
    const output = new MazeOutput(cliOptions);
    const omitsSolution = cliOptions.hideSolution || !formats[output.format].showsSolution;
    await withParsedMaze(file, pickOptions(cliOptions, readSettings), async (parsedMaze, progress) => {
      const marks = markReading(parsedMaze, {
        ...(omitsSolution && { solution: false }),
        ...pickOptions(cliOptions, markSettings),
      });
      if (formats[output.format].acceptsLabels) assertEndpointsMatchLabels(parsedMaze.maze, marks, cliOptions);
      await output.write(parsedMaze.maze, marks, progress);
      progress.end();
      output.printDimensions();
      warnUnusedOptions(cliOptions, () => ({ format: output.format, maze: parsedMaze.maze, marks }));
      printAssumptions(createCellReport(parsedMaze, marks, cliOptions), cliOptions);
    });
  },
});
