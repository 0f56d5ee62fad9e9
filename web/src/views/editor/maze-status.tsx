import type { JSX } from 'preact';
import { toCssColor } from '../../canvas/color';
import { MetricBar } from '../../features/statistics/metric-bar';
import { formatMetric, statisticsWorker } from '../../features/statistics/metrics';
import { catalog, formatNumber } from '../../i18n/language';
import { useAsyncResult, useLastDefined } from '../../shell/hooks';
import type { EditSnapshot } from '../../store/reducer';
import type { MazeAnalysis } from './analysis';
import { pendingSaveCount, waitForPaint } from './edit-history';
import { HIGHLIGHT_COLORS } from './editor-canvas';
import { announcement, wallChange } from './tools';

function LegendEntry({ kind, count }: { kind: keyof typeof HIGHLIGHT_COLORS; count?: number }): JSX.Element {
  return (
    <li>
      <span class={`swatch ${kind}`} style={{ color: toCssColor(HIGHLIGHT_COLORS[kind]) }} />
      {catalog.value.editor.legend[kind]}
      {count !== undefined && `: ${formatNumber(count)}`}
    </li>
  );
}

/** Shows and announces the latest change, the maze's defects, and the length and difficulty of its solution. */
export function MazeStatus({ snapshot, analysis }: { snapshot: EditSnapshot; analysis: MazeAnalysis }): JSX.Element {
  const messages = catalog.value;
  const { maze, start, finish } = snapshot;
  const { solution, loopCells, unreachableCells } = analysis;
  const computeDifficulty = async (): Promise<number | undefined> => {
    await waitForPaint();
    return (await statisticsWorker.call((api) => api.computeStatistics(maze, { start, finish }))).solution?.difficulty;
  };
  const difficulty = useLastDefined(
    useAsyncResult(() => (solution.length > 0 ? computeDifficulty() : undefined), [snapshot]),
  );
  const change = wallChange.value?.maze === maze ? wallChange.value : undefined;
  const isPerfect = loopCells.length + unreachableCells.length === 0;
  return (
    <div class="editor-status" data-saving={pendingSaveCount.value > 0}>
      <div role="status">
        <p class="visually-hidden">{announcement.value}</p>
        <h2>{isPerfect ? messages.solve.perfect : messages.solve.imperfect}</h2>
        {solution.length === 0 && <p>{messages.editor.noRoute}</p>}
      </div>
      {solution.length > 0 && (
        <dl>
          <MetricBar label={messages.statistics.steps} text={formatNumber(solution.length - 1)} />
          <MetricBar
            label={messages.statistics.difficulty}
            text={difficulty === undefined ? '…' : formatMetric('difficulty', difficulty)}
          />
        </dl>
      )}
      <ul class="hint">
        {(['opened', 'closed'] as const).map(
          (kind) => Boolean(change?.[kind].length) && <LegendEntry key={kind} kind={kind} />,
        )}
        {loopCells.length > 0 && <LegendEntry kind="loop" count={loopCells.length} />}
        {unreachableCells.length > 0 && <LegendEntry kind="unreachable" count={unreachableCells.length} />}
      </ul>
    </div>
  );
}
