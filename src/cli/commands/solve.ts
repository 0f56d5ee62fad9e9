import { endpointSettings } from '../../analysis/marks.js';
import { SettingError } from '../../core/errors.js';
import { flagSetting, withSummary } from '../../core/schema/factories.js';
import { encodeUtf8 } from '../../core/utils/bytes.js';
import { getMoves } from '../../evaluation/moves.js';
import { writeMaze } from '../../formats/write.js';
import { nodeAdapter } from '../../platform/node.js';
import type { ParsedMaze } from '../../recognition/parsed-maze.js';
import { readSettings } from '../../recognition/read-options.js';
import { runSolverOnParsedMaze, type SolverRunResult } from '../../recognition/run-solver.js';
import { type SolveResult, solveReading, validateHasGrid } from '../../recognition/solve-parsed-maze.js';
import { solverSetting } from '../../solvers/setting.js';
import { printAssumptions } from '../assumptions.js';
import { CliError, EXIT_FAILURE, logToStderr } from '../cli-error.js';
import { defineCommand, pickOptions } from '../command.js';
import { MAZE_FILE_ARGUMENT, withParsedMaze } from '../input.js';
import { MazeOutput, type OutputCliOptions, outputOptions } from '../output/maze-output.js';
import type { ProgressIndicator } from '../output/progress.js';
import { warnUnusedOption, warnUnusedOptions } from '../unused-options.js';

const jsonSetting = flagSetting(
  'print the path, its moves, its endpoints and the assumptions as JSON instead of the maze',
);

function createSolveOutput(cliOptions: OutputCliOptions & { json?: boolean }): MazeOutput {
  if (!cliOptions.json) return new MazeOutput(cliOptions);
  const { format } = outputOptions.Output;
  const [conflictingOption] = Object.keys(pickOptions(cliOptions, { format, ...outputOptions.Rendering }));
  if (conflictingOption) throw new SettingError('clash', conflictingOption, 'has no effect with --json');
  if (cliOptions.font) warnUnusedOption('font', 'has no effect with --json');
  return new MazeOutput({ format: 'json', output: cliOptions.output });
}

/**
 * Returns whether the solution is drawn over the input image: the output is a PNG with no render option other than
 * `solutionColor`. Any other output is rendered from the parsed cells.
 */
function shouldOverlaySourceImage({ picture }: ParsedMaze, { format, renderOptions }: MazeOutput): boolean {
  return Boolean(picture) && format === 'png' && Object.keys(renderOptions).every((name) => name === 'solutionColor');
}

async function writeSolutionOverlay(
  parsedMaze: ParsedMaze,
  solveResult: SolveResult,
  output: MazeOutput,
  progress: ProgressIndicator,
): Promise<void> {
  const [{ pictureWithRoute }, { encodePixelsAsPng }] = await Promise.all([
    import('../../recognition/image/route-overlay.js'),
    import('../../formats/png/encode-pixels.js'),
  ]);
  const pixels = pictureWithRoute(parsedMaze, solveResult, output.renderOptions.solutionColor);
  await output.runWriter(() => encodePixelsAsPng(pixels, nodeAdapter.deflate), progress);
}

function formatSearchSummary(
  solver: string,
  { visited, steps, isShortest }: SolverRunResult,
  shortestResult: SolveResult,
): string {
  const comparison = isShortest ? 'which is optimal' : `but the shortest route has ${shortestResult.steps}`;
  return `${solver} visited ${visited} cells and found a route of ${steps} steps, ${comparison}`;
}

function formatResultAsJson({ squares }: ParsedMaze, solveResult: SolveResult, searchResult?: SolverRunResult): string {
  const { solvable, steps, path, visited, start, finish, isUnordered, assumptions } = solveResult;
  const searchFields = searchResult && { outcome: searchResult.outcome, shortest: searchResult.isShortest };
  const endpointFields = { start, finish, directionKnown: !isUnordered };
  const moves = getMoves(squares.maze, path);
  return `${JSON.stringify({ solvable, steps, path, moves, visited, ...searchFields, ...endpointFields, assumptions })}\n`;
}

const { solver: _solver, ...renderSettings } = outputOptions.Rendering;

export const command = defineCommand({
  fileArguments: MAZE_FILE_ARGUMENT,
  options: {
    Input: readSettings,
    Marks: endpointSettings,
    Search: { solver: withSummary('search algorithm', solverSetting) },
    Output: { ...outputOptions.Output, json: jsonSetting },
    Rendering: renderSettings,
  },
  examples: [
    'mazewright solve maze.json',
    'mazewright solve maze.json --start 0,0 --finish 9,9 --json',
    'mazewright solve photo.jpg -o answer.png',
    'mazewright solve maze.json --solver astar -o search.gif',
  ],
  async run({ cliOptions: { solver, ...cliOptions }, files: [file] }) {
    const output = createSolveOutput(cliOptions);
    await withParsedMaze(
      file,
      { ...pickOptions(cliOptions, readSettings), start: cliOptions.start, finish: cliOptions.finish },
      async (parsedMaze, progress) => {
        const overlaysSourceImage = shouldOverlaySourceImage(parsedMaze, output);
        if (!cliOptions.json && !overlaysSourceImage) validateHasGrid(parsedMaze);
        output.assertSupports(parsedMaze.maze.grid.type, true);
        progress.startStep('finding the route');
        const shortestResult = solveReading(parsedMaze, cliOptions);
        const searchResult = solver && runSolverOnParsedMaze(parsedMaze, shortestResult, solver);
        const solveResult = searchResult ?? shortestResult;
        const { solvable, start, finish, marks } = solveResult;
        const endpointText = `from ${start} to ${finish}`;

        // JSON and GIF output are written even if the search finds no route.
        if (cliOptions.json) {
          progress.end();
          await output.writeChunks([encodeUtf8(formatResultAsJson(parsedMaze, solveResult, searchResult))]);
        } else if (output.format === 'gif') {
          const options = { ...marks, ...output.renderOptions, solver: solver ?? 'bfs' };
          await output.runWriter((host) => writeMaze('gif', parsedMaze.maze, options, host), progress);
        } else if (solveResult.steps !== null) {
          if (overlaysSourceImage) await writeSolutionOverlay(parsedMaze, solveResult, output, progress);
          else await output.write(parsedMaze.maze, marks, progress);
        }

        progress.end();
        // Print the assumptions before throwing, because a wrong assumption may have caused the failure.
        printAssumptions(solveResult, cliOptions);
        if (searchResult?.outcome === 'circled') {
          const solvabilityHint = solvable
            ? `--solver bfs finds a route ${endpointText}`
            : `no route exists ${endpointText}`;
          throw new CliError(
            `${solver} returned to the start without reaching the finish; ${solvabilityHint}`,
            EXIT_FAILURE,
          );
        }
        if (!solvable) throw new CliError(`no route exists ${endpointText}`, EXIT_FAILURE);
        if (cliOptions.json) return;
        warnUnusedOptions(cliOptions, () => ({ format: output.format, maze: parsedMaze.maze, marks }));
        if (searchResult) logToStderr(formatSearchSummary(solver, searchResult, shortestResult));
      },
    );
  },
});
