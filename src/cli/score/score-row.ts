import { getGroupKey, type ScoredQuestion } from '../../batch/qa/score-summary.js';
import { scoreMoves } from '../../evaluation/score-moves.js';
import type { IdMapReader } from './id-map.js';
import type { JsonRow } from './json-lines.js';
import { readQuestionRow } from './rows.js';

/** A missing answer has the score of text that cannot be parsed. */
const UNPARSEABLE_ANSWER = '?';

export function scoreRow(row: JsonRow, answers: IdMapReader<string>): ScoredQuestion {
  const { id, maze } = readQuestionRow(row);
  const answer = answers.get(id);
  const score = scoreMoves(maze, answer ?? UNPARSEABLE_ANSWER);
  return { id, ...getGroupKey(maze), ...score, outcome: answer === undefined ? 'missing' : score.outcome };
}
