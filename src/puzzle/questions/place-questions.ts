import { SettingError } from '../../core/errors.js';
import { across } from '../../core/links.js';
import type { Label, Maze } from '../../core/maze.js';
import { nextIntegerBelow, type Random } from '../../core/random/stream.js';
import { createMazeLinks } from '../../maze/accessors.js';
import { listSides } from '../labels/forks.js';
import type { Question } from './question-options.js';

function shuffleItems<Item>(items: readonly Item[], random: Random): Item[] {
  const shuffled: Item[] = [];
  for (const item of items) shuffled.splice(nextIntegerBelow(random, shuffled.length + 1), 0, item);
  return shuffled;
}

/**
 * Returns the wrong answers of `questions[index]`. If it has none, returns the answers of the other questions, except
 * those that also answer a question with the same text.
 */
function listWrongAnswers(questions: readonly Question[], index: number): readonly (string | number)[] {
  const { question, answer, wrongAnswers = [] } = questions[index];
  const toKey = (value: string | number): string => `${value}`.toLowerCase();
  const rightKeys = questions.flatMap((other) => (other.question === question ? toKey(other.answer) : []));
  const answers = wrongAnswers.length
    ? wrongAnswers
    : questions.map((other) => other.answer).filter((value) => !rightKeys.includes(toKey(value)));
  if (answers.length > 0 && !answers.includes(answer)) return [...new Set(answers)];
  const reason = `needs wrong answers that differ from "${answer}" for "${question}"`;
  throw new SettingError('no-wrong-answer', 'questions', reason, { value: question });
}

/**
 * Returns a question for each junction of a perfect `maze`, with an answer for each side that leads away from the
 * start. The junctions of `route` take `questions` in order. The other junctions take the rest, and then repeat them.
 */
export function placeQuestions(
  maze: Maze,
  route: readonly number[],
  questions: readonly Question[],
  random: Random,
): Label[] {
  const links = createMazeLinks(maze);
  // A repeated question has the same wrong answers, because otherwise the answer that recurs would be the right one.
  const entries = questions.map(({ question, answer }, index) => [
    question,
    answer,
    ...shuffleItems(listWrongAnswers(questions, index), random),
  ]);
  const labels: Label[] = [];
  let decoyEntries: typeof entries = [];
  const queue = route.map((cell, index) => [cell, route[index - 1], route[index + 1]]);
  for (const [cell, previousCell, nextCell] of queue) {
    const sides = listSides(maze.cells[cell]).filter((side) => across(links, cell, side) !== previousCell);
    for (const side of sides) if (across(links, cell, side) !== nextCell) queue.push([across(links, cell, side), cell]);
    if (sides.length < 2 || cell === route.at(-1)) continue;
    const isOnRoute = nextCell !== undefined;
    if (decoyEntries.length === 0) decoyEntries = shuffleItems(entries, random);
    const [text, answer, ...wrongAnswers] =
      entries[isOnRoute ? labels.length % entries.length : labels.length] ?? decoyEntries.pop();
    const rightSide = isOnRoute
      ? sides.find((side) => across(links, cell, side) === nextCell)
      : sides[nextIntegerBelow(random, sides.length)];
    let wrongCount = 0;
    const answers = sides.map((side) => ({
      side,
      text: `${side === rightSide ? answer : wrongAnswers[wrongCount++ % wrongAnswers.length]}`,
    }));
    labels.push({ cell, text: `${text}`, answers });
  }
  // Sort by cell, so that the order does not reveal the solution.
  return labels.sort((a, b) => a.cell - b.cell);
}
