import type { Statistics } from 'mazewright';
import { formatNumber } from '../../i18n/language';
import { WorkerClient } from '../../store/maze/worker-client';
import type { StatisticsWorkerApi } from './worker';

export const statisticsWorker = new WorkerClient<StatisticsWorkerApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** Reads each metric from a maze's statistics. The solution's metrics are undefined without a start and a finish. */
export const metricGetters = {
  cells: ({ cells }) => cells,
  deadEnds: ({ deadEnds, cells }) => deadEnds / cells,
  loops: ({ loops }) => loops,
  meanCorridor: ({ corridors }) => corridors.mean,
  longestCorridor: ({ corridors }) => corridors.longest,
  longestRoute: ({ longestRoute, longestRouteIsLowerBound }) => (longestRouteIsLowerBound ? undefined : longestRoute),
  wasted: ({ wasted }) => wasted,
  traps: ({ traps }) => traps,
  steps: ({ solution }) => solution?.steps,
  turns: ({ solution }) => solution?.turns,
  decisions: ({ solution }) => solution?.decisions,
  difficulty: ({ solution }) => solution?.difficulty,
} as const satisfies Record<string, (statistics: Statistics) => number | undefined>;

export type MetricName = keyof typeof metricGetters;

export function formatMetric(name: MetricName, value: number): string {
  return formatNumber(value, {
    style: name === 'deadEnds' || name === 'wasted' ? 'percent' : 'decimal',
    maximumFractionDigits: 1,
  });
}
