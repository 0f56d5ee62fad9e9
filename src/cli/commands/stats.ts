import { endpointSettings } from '../../analysis/marks.js';
import { flagSetting } from '../../core/schema/factories.js';
import { optionName } from '../../core/schema/setting.js';
import { grids } from '../../grids/registry.js';
import type { GridSize } from '../../grids/size.js';
import { markReading, measureReading, type ParsedMaze, type ParsedMazeStatistics } from '../../recognition/index.js';
import { readSettings } from '../../recognition/read-options.js';
import { createCellReport, printAssumptions } from '../assumptions.js';
import { defineCommand, pickOptions } from '../command.js';
import { MAZE_FILE_ARGUMENT, withParsedMaze } from '../input.js';
import { writeToStdout } from '../output/standard-output.js';

type TableRow = [label: string, value: string];

function formatMetricValue(value: unknown): string {
  if (typeof value === 'number') return value.toLocaleString('en-US', { maximumFractionDigits: 2 });
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  // Replace control characters: a seed comes from the input file and could contain terminal escape sequences.
  return String(value).replace(/\p{Cc}/gu, ' ');
}

/** Returns one row per metric and an indented group per nested object, so a new metric needs no change here. */
function toTableRows(metrics: object, indent = ''): TableRow[] {
  return Object.entries(metrics).flatMap(([name, value]): TableRow[] => {
    const label = indent + optionName(name).replaceAll('-', ' ');
    if (value === undefined) return [];
    return typeof value === 'object'
      ? [[label, ''], ...toTableRows(value, `${indent}  `)]
      : [[label, formatMetricValue(value)]];
  });
}

function formatGridSize({ type, width, height, graph }: GridSize): string {
  if (type === 'graph') return `graph, ${width} nodes, ${graph?.edges.length} edges`;
  return grids[type].sizeUnit === 'cells' ? `${type}, ${width}x${height}` : `${type}, ${width} rings`;
}

function formatStatistics({ maze, hasCells }: ParsedMaze, { inFile, ...metrics }: ParsedMazeStatistics): string {
  const { algorithm, seed } = maze;
  const { wrap, floors } = maze.grid;
  const formatPosition = (name: 'loopAt' | 'cutOffAt'): string | undefined =>
    metrics[name] && `${metrics[name]}${inFile ? ` (${inFile[name]} in the file)` : ''}`;
  const formatWithPercentage = (count: number): string =>
    `${formatMetricValue(count)} (${((100 * count) / metrics.cells).toFixed(1)}%)`;
  const passageCountEntries = metrics.cellsByPassages.flatMap((count, passageCount) =>
    count ? [[passageCount, formatWithPercentage(count)]] : [],
  );
  const rows = toTableRows({
    grid: formatGridSize(maze.grid),
    ...(wrap && { wrap }),
    ...(floors && { floors }),
    lattice: hasCells ? undefined : 'none fits, so each floor tile counts as a cell',
    algorithm,
    seed,
    ...metrics,
    loopAt: formatPosition('loopAt'),
    cutOffAt: formatPosition('cutOffAt'),
    deadEnds: formatWithPercentage(metrics.deadEnds),
    cellsByPassages: Object.fromEntries(passageCountEntries),
  });
  const labelWidth = Math.max(...rows.map(([label]) => label.length)) + 2;
  return rows.map(([label, value]) => `${(label.padEnd(labelWidth) + value).trimEnd()}\n`).join('');
}

export const command = defineCommand({
  fileArguments: MAZE_FILE_ARGUMENT,
  options: {
    Input: readSettings,
    Marks: endpointSettings,
    Output: { json: flagSetting('print the statistics and the assumptions as JSON') },
  },
  examples: [
    'mazewright stats maze.json --endpoints',
    'mazewright generate -s 100 -f json | mazewright stats - --json',
  ],
  async run({ cliOptions, files: [file] }) {
    const text = await withParsedMaze(file, pickOptions(cliOptions, readSettings), (parsedMaze, progress) => {
      progress.startStep('computing statistics');
      const report = createCellReport(
        parsedMaze,
        markReading(parsedMaze, { ...cliOptions, solution: false }),
        cliOptions,
      );
      // Pass the resolved positions instead of the endpoint options, so that an endpoint rule is evaluated only once.
      const { start, finish } = cliOptions.endpoints || cliOptions.start || cliOptions.finish ? report : cliOptions;
      const metrics = measureReading(parsedMaze, { start, finish });
      progress.end();
      printAssumptions(report, cliOptions);
      return cliOptions.json
        ? `${JSON.stringify({ ...metrics, assumptions: report.assumptions })}\n`
        : formatStatistics(parsedMaze, metrics);
    });
    await writeToStdout(text);
  },
});
