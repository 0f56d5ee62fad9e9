// Generates arithmetic questions, with wrong answers that result from typical mistakes.

import { SettingError, throwOptionConflict } from '../../core/errors.js';
import { nextIntegerBelow, type Random } from '../../core/random/stream.js';
import { MATH_OPERATIONS, type Question, type QuestionOptions } from './question-options.js';

/** The number of questions that are drawn. Duplicates are discarded. */
const DRAW_COUNT = 400;

const WRONG_ANSWER_COUNT = 3;

/** Returns the digit-by-digit difference of two numbers, with the smaller digit subtracted from the larger one. */
const subtractDigits = (a: number, b: number): number =>
  a && Math.abs((a % 10) - (b % 10)) + 10 * subtractDigits((a / 10) | 0, (b / 10) | 0);

/** Returns the numbers that are one or two steps from `value`. */
const listNeighbours = (value: number, step: number): number[] => [-2, -1, 1, 2].map((count) => value + count * step);

/**
 * Returns the text, the answer and the results of typical mistakes. Subtraction and division are the inverses of
 * `a + b` and `a × b`, so their answer is `a`.
 */
function createFact(operationIndex: number, a: number, b: number): [text: string, answer: number, ...number[]] {
  const [sum, product] = [a + b, a * b];
  // A forgotten carry or borrow is off by ten. An extra one is its counterpart on the other side of the answer.
  const carry = (a % 10) + (b % 10) > 9 ? 10 : 0;
  if (operationIndex === 0) return [`${a}+${b}`, sum, sum - carry, sum + carry, Math.abs(a - b)];
  if (operationIndex === 1) return [`${sum}−${b}`, a, a + carry, a - carry, subtractDigits(sum, b), sum + b];
  if (operationIndex === 3) return [`${product}÷${b}`, a, b];
  return [`${a}×${b}`, product, sum, ...listNeighbours(product, a)];
}

/** Returns distinct questions for the option `math`, in random order. */
export function generateMathQuestions(options: QuestionOptions, random: Random): Question[] {
  const { math, timesTable } = options;
  const questions = new Map<string, Question>();
  const drawInteger = (min: number, max: number): number => min + nextIntegerBelow(random, max - min + 1);
  for (let draw = 0; draw < DRAW_COUNT; draw++) {
    const operationIndex = math === 'mixed' ? draw % 4 : MATH_OPERATIONS.indexOf(math as 'addition');
    const hasFactors = operationIndex > 1;
    if (timesTable && !hasFactors) throwOptionConflict('timesTable', 'math', math);
    const { minNumber = hasFactors && !timesTable ? 2 : 1, maxNumber = hasFactors ? 10 : 20 } =
      hasFactors && math === 'mixed' ? {} : options;
    const least = hasFactors ? minNumber : 2 * minNumber;
    if (maxNumber < least)
      throw new SettingError('empty-range', 'maxNumber', `must be at least ${least}, got ${maxNumber}`, { least });
    const total = drawInteger(least, maxNumber);
    const b = timesTable ?? drawInteger(minNumber, hasFactors ? maxNumber : total - minNumber);
    const [question, answer, ...mistakes] = createFact(operationIndex, hasFactors ? total : total - b, b);
    // Except in an odd times table, most products are even, so a wrong product has the parity of the right one.
    const modulus = operationIndex === 2 && !((timesTable ?? 0) % 2) ? 2 : 1;
    const candidates = [...mistakes, ...listNeighbours(answer, operationIndex === 2 ? b : 1)].filter(
      (value) => value >= 0 && (value - answer) % modulus === 0,
    );
    const values = [answer];
    for (let index = 0; index < WRONG_ANSWER_COUNT; index++) {
      // Copying the side of a random earlier value (a Pólya urn) makes each rank of the answer equally likely.
      const side = Math.sign([-1, ...values.map((value) => value - answer || 1)][drawInteger(0, values.length)]);
      const unused = candidates.filter((value) => side * (value - answer) > 0 && !values.includes(value));
      if (unused.length > 0) values.push(unused[drawInteger(0, unused.length - 1)]);
    }
    if (values.length > 1) questions.set(question, { question, answer, wrongAnswers: values.slice(1) });
  }
  return [...questions.values()];
}
