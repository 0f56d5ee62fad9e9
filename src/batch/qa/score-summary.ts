// Aggregates scores by maze size and algorithm.

import type { Maze } from '../../core/maze.js';
import type { MoveScore } from '../../evaluation/score-moves.js';
import { formatSizeOption } from '../../grids/size.js';

/** The 97.5th percentile of the standard normal distribution, for a two-sided 95% interval. */
const NORMAL_QUANTILE = 1.959963984540054;

/** The score of one question. A question without an answer has the outcome `missing`, and counts as not solved. */
export interface ScoredQuestion extends Omit<MoveScore, 'outcome'> {
  readonly id: string;
  readonly size: string;
  readonly algorithm: string;
  readonly outcome: MoveScore['outcome'] | 'missing';
}

/** The counts of a set of questions, and the sums of `progress` and `reward`. */
const EMPTY_TOTALS = {
  count: 0,
  solved: 0,
  optimal: 0,
  valid: 0,
  illegal: 0,
  unparsed: 0,
  missing: 0,
  progress: 0,
  reward: 0,
};

type Totals = typeof EMPTY_TOTALS;

/** The counts of a set of questions. `progress` and `reward` are means, and the intervals are fractions of `count`. */
export type GroupSummary = Totals & Readonly<Record<'solvedInterval' | 'optimalInterval', readonly number[]>>;

/** The properties that the questions of a group share. An absent one has any value. */
export interface GroupKey {
  readonly size?: string;
  readonly algorithm?: string;
  readonly solvable?: boolean;
}

interface Group {
  readonly key: Required<GroupKey>;
  readonly totals: Totals;
}

/** Returns the 95% Wilson score interval of a proportion. Unlike the normal approximation, it is valid near 0 and 1. */
export function computeWilsonInterval(successCount: number, count: number): number[] {
  const squaredQuantile = NORMAL_QUANTILE * NORMAL_QUANTILE;
  const center = successCount + squaredQuantile / 2;
  const radius = NORMAL_QUANTILE * Math.sqrt((successCount * (count - successCount)) / count + squaredQuantile / 4);
  const toFraction = (value: number): number => value / (count + squaredQuantile);
  return [
    successCount === 0 ? 0 : toFraction(center - radius),
    successCount === count ? 1 : toFraction(center + radius),
  ];
}

export function getGroupKey({ grid, algorithm = 'unknown' }: Maze): Pick<ScoredQuestion, 'size' | 'algorithm'> {
  const { type, floors } = grid;
  const size = `${formatSizeOption(grid)}${type === 'square' ? '' : ` ${type}`}${floors ? `, ${floors} floors` : ''}`;
  return { size, algorithm };
}

function summarizeGroups(groups: readonly Group[]): GroupSummary {
  const totals = { ...EMPTY_TOTALS };
  for (const group of groups)
    for (const name of Object.keys(totals) as (keyof Totals)[]) totals[name] += group.totals[name];
  const { count, solved, optimal, progress, reward } = totals;
  return {
    ...totals,
    progress: progress / count,
    reward: reward / count,
    solvedInterval: computeWilsonInterval(solved, count),
    optimalInterval: computeWilsonInterval(optimal, count),
  };
}

export class ScoreSummary {
  private readonly groups = new Map<string, Group>();

  add(score: ScoredQuestion): void {
    const key = { size: score.size, algorithm: score.algorithm, solvable: score.shortestSteps !== null };
    const groupName = `${key.solvable} ${key.size}\n${key.algorithm}`;
    const group = this.groups.get(groupName) ?? { key, totals: { ...EMPTY_TOTALS } };
    this.groups.set(groupName, group);
    const { totals } = group;
    totals.count++;
    totals.solved += Number(score.solved);
    totals.optimal += Number(score.optimal);
    totals.valid += Number(score.valid);
    totals.progress += score.progress;
    totals.reward += score.reward;
    if (score.outcome === 'illegal' || score.outcome === 'unparsed' || score.outcome === 'missing')
      totals[score.outcome]++;
  }

  /** Returns one summary per combination of values of `properties`, ordered by those properties. */
  groupBy(...properties: (keyof GroupKey)[]): (GroupKey & GroupSummary)[] {
    const { compare } = new Intl.Collator('en', { numeric: true });
    const sortedGroups = [...this.groups.values()].sort((a, b) =>
      properties.reduce((order, property) => order || compare(`${a.key[property]}`, `${b.key[property]}`), 0),
    );
    const groupsByKey = new Map<string, Group[]>();
    for (const group of sortedGroups) {
      const keyJson = JSON.stringify(group.key, properties);
      if (!groupsByKey.get(keyJson)?.push(group)) groupsByKey.set(keyJson, [group]);
    }
    return Array.from(groupsByKey, ([keyJson, groups]) => ({ ...JSON.parse(keyJson), ...summarizeGroups(groups) }));
  }
}
