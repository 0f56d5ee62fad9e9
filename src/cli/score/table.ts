import type { GroupKey, GroupSummary, ScoreSummary } from '../../batch/qa/score-summary.js';

const HEADINGS = [
  'size',
  'algorithm',
  'count',
  'solved %',
  '95% CI',
  'optimal %',
  '95% CI',
  'progress %',
  'illegal',
  'unparsed',
  'missing',
];

/** The first columns hold text and are aligned left. */
const LABEL_COLUMN_COUNT = 2;

const formatPercentage = (fraction: number): string => (100 * fraction).toFixed(1);

function formatCells(group: GroupKey & GroupSummary): string[] {
  const { size, algorithm = 'all', solvable, count } = group;
  const formatRate = (successCount: number, interval: readonly number[]): string[] => [
    formatPercentage(successCount / count),
    interval.map(formatPercentage).join('-'),
  ];
  return [
    size ?? (solvable === undefined ? 'all' : solvable ? 'solvable' : 'unsolvable'),
    // Replace control characters: the name comes from the input file and could contain terminal escape sequences.
    algorithm.replace(/\p{Cc}/gu, ' '),
    `${count}`,
    ...formatRate(group.solved, group.solvedInterval),
    ...formatRate(group.optimal, group.optimalInterval),
    formatPercentage(group.progress),
    ...[group.illegal, group.unparsed, group.missing].map(String),
  ];
}

/** Formats one row per size and algorithm, followed by the subtotals and the total that do not repeat another row. */
export function formatScoreTable(summary: ScoreSummary): string {
  const groups = summary.groupBy('size', 'algorithm');
  const subtotals = [summary.groupBy('size'), summary.groupBy('algorithm')];
  const solvabilityGroups = summary.groupBy('solvable');
  const rows = [
    HEADINGS,
    ...[
      ...groups,
      ...subtotals.filter(({ length }) => length > 1 && length < groups.length).flat(),
      ...(solvabilityGroups.length > 1 ? solvabilityGroups : []),
      ...(groups.length > 1 ? summary.groupBy() : []),
    ].map(formatCells),
  ];
  const widths = HEADINGS.map((_, column) => rows.reduce((width, row) => Math.max(width, row[column].length), 0));
  const padCell = (text: string, column: number): string =>
    column < LABEL_COLUMN_COUNT ? text.padEnd(widths[column]) : text.padStart(widths[column]);
  return rows.map((row) => `${row.map(padCell).join('  ')}\n`).join('');
}
