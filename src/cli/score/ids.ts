// Matches the ids of the questions with those of the answers.

import type { ScoredQuestion } from '../../batch/qa/score-summary.js';
import { quoteValue } from '../../core/errors.js';
import { CliError, EXIT_USAGE } from '../cli-error.js';
import { IdMap } from './id-map.js';

const MAX_LISTED_IDS = 100;

/** The number of ids with some defect, and the first `MAX_LISTED_IDS` of them. */
export class IdReport {
  count = 0;
  readonly ids: string[] = [];

  add(id: string): void {
    if (this.count++ < MAX_LISTED_IDS) this.ids.push(id);
  }
}

export class QuestionIds {
  /** The ids of the questions without an answer. */
  readonly missing = new IdReport();
  private readonly ids = new IdMap();

  /** Throws if an earlier question has the same id. */
  add({ id, outcome }: ScoredQuestion): void {
    if (outcome === 'missing') this.missing.add(id);
    if (this.ids.add(id)) return;
    const message = `DATASET has the duplicate id ${quoteValue(id)}, so its answer is ambiguous: give each batch its own --seed`;
    throw new CliError(message, EXIT_USAGE);
  }

  /** Returns those of the `answerCount` ids in `answerIds` that no question has. */
  findUnknownIds(answerIds: Iterable<string>, answerCount: number): IdReport {
    const unknown = new IdReport();
    if (answerCount === this.ids.size - this.missing.count) return unknown;
    for (const id of answerIds) if (!this.ids.has(id)) unknown.add(id);
    return unknown;
  }
}
