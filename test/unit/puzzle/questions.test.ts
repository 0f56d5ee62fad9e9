import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/core/random/stream.js';
import { toBytes } from '../../../src/formats/node.js';
import {
  fromJson,
  type GenerateOptions,
  generate,
  generateWorksheet,
  gridOf,
  type Maze,
  toJson,
  toSvg,
  verify,
} from '../../../src/index.js';
import { listSides } from '../../../src/puzzle/labels/forks.js';
import { generateMathQuestions } from '../../../src/puzzle/questions/math-questions.js';

const renderSvg = async (maze: Maze) => new TextDecoder().decode(await toBytes('svg', maze));

const createQuestions = (count: number, prefix = 'q') =>
  Array.from({ length: count }, (_, index) => ({
    question: `${prefix}${index}`,
    answer: `r${index}`,
    wrongAnswers: [`w${index}`, `x${index}`],
  }));

function evaluateQuestion(text: string): number {
  const [a, b] = text.split(/\D/).map(Number);
  return Number({ '+': a + b, '−': a - b, '×': a * b, '÷': a / b }[text.replace(/\d/g, '')]);
}

/** Follows the answers that `getAnswer` returns, and returns the visited cells and the questions asked. */
function followAnswers(maze: Maze, getAnswer: (question: string) => string) {
  const grid = gridOf(maze);
  const [cells, asked] = [[maze.start as number], [] as string[]];
  for (let cell = cells[0]; cell !== maze.finish; cells.push(cell)) {
    const sides = listSides(maze.cells[cell]).filter((side) => grid.neighbour(cell, side) !== cells.at(-2));
    const label = maze.labels?.find((label) => label.cell === cell);
    if (label) asked.push(label.text);
    if (label) expect(label.answers?.map(({ side }) => side)).toEqual(sides);
    const chosen =
      label?.answers?.filter(({ text }) => text === getAnswer(label.text)).map(({ side }) => side) ?? sides;
    expect(chosen).toHaveLength(1);
    cell = grid.neighbour(cell, chosen[0]);
  }
  return { cells, asked };
}

const getRouteTexts = ({ solution = [], labels = [] }: Maze) =>
  solution.flatMap((cell) => labels.find((label) => label.cell === cell)?.text ?? []);

const getDecoyTexts = ({ solution = [], labels = [] }: Maze) =>
  labels.filter(({ cell }) => !solution.includes(cell)).map(({ text }) => text);

describe('questions', () => {
  test.each([
    ...[2, 3, 8, 25].map((count) => [count, {}]),
    ...['hex', 'triangle', 'circle', 'octagon', 'organic'].map((grid) => [6, { grid }]),
    [6, { mask: 'heart' }],
    [6, { wrap: 'x' }],
    [6, { width: 20, height: 20, difficulty: 'expert' }],
  ] as [number, GenerateOptions][])('the solution asks each of %i once, in order, with %j', (count, options) => {
    const questions = createQuestions(count);
    for (const seed of [1, 2, 3]) {
      const maze = generateWorksheet({ ...options, questions, seed, solution: true });
      const { cells, asked } = followAnswers(maze, (text) => text.replace('q', 'r'));
      expect(verify(maze).perfect).toBe(true);
      expect(cells).toEqual(maze.solution);
      expect(asked).toEqual(questions.map(({ question }) => question));
    }
  });

  test.each([{ algorithm: 'kruskal' }, { weave: 0.5 }] as const)('repeat at surplus forks with %j', (options) => {
    const maze = generateWorksheet({ ...options, width: 14, questions: createQuestions(2), seed: 1, solution: true });
    const { asked } = followAnswers(maze, (text) => text.replace('q', 'r'));
    expect(asked.length).toBeGreaterThanOrEqual(2);
    expect(asked).toEqual(asked.map((_, index) => `q${index % 2}`));
  });

  test('every junction of a wrong branch has a question with one right answer', () => {
    const maze = generateWorksheet({ questions: createQuestions(8), seed: 1, solution: true });
    const junctions = [...maze.cells.keys()].filter(
      (cell) => listSides(maze.cells[cell]).length > 2 && !maze.solution?.includes(cell),
    );
    expect(junctions.length).toBeGreaterThan(2);
    for (const cell of junctions) {
      const label = maze.labels?.find((label) => label.cell === cell);
      expect(label?.answers?.filter(({ text }) => text === label.text.replace('q', 'r'))).toHaveLength(1);
    }
  });

  test('a question without wrong answers borrows those that do not answer it', () => {
    const questions = [
      { question: 'noun', answer: 'dog' },
      { question: 'noun', answer: 'cat' },
      { question: 'pet', answer: 'Dog' },
      { question: 'verb', answer: 'run' },
    ];
    for (const { text, answers = [] } of generateWorksheet({ questions, seed: 1 }).labels ?? [])
      if (text === 'noun') expect(answers.filter(({ text }) => text !== 'run')).toHaveLength(1);
  });

  test('long texts are listed, with numbers in the order of the cells', async () => {
    const questions = createQuestions(6, 'A question that is <much> too long for a cell, number ');
    const maze = generateWorksheet({ questions, seed: 1 });
    const lines = [...(await renderSvg(maze)).matchAll(/direction="ltr">(\d+)\. .*?(\d)</g)];
    expect(lines.map(([, number]) => Number(number))).toEqual([1, 2, 3, 4, 5, 6]);
    expect(lines.map(([, , id]) => id)).toEqual([...new Set(maze.labels?.map(({ text }) => text.at(-1)))]);
  });

  test('json is version 3, draws the same image, and rejects an answer on a closed side', async () => {
    const maze = generateWorksheet({ questions: createQuestions(4, 'A long question, number '), seed: 1 });
    const json = JSON.parse(toJson(maze));
    expect(json.version).toBe(3);
    expect(await renderSvg(fromJson(json))).toBe(await renderSvg(maze));
    expect(() => fromJson({ ...json, version: 2 })).toThrow('requires version 3');
    json.labels[0].answers[0].side = 7;
    expect(() => fromJson(json)).toThrow('labels[0].answers[0].side must be an open side');
  });
});

describe('math', () => {
  const cases: GenerateOptions[] = [
    { math: 'addition' },
    { math: 'addition', minNumber: 10, maxNumber: 100 },
    { math: 'subtraction' },
    { math: 'subtraction', maxNumber: 100 },
    { math: 'multiplication' },
    { math: 'multiplication', timesTable: 7 },
    { math: 'multiplication', timesTable: 8 },
    { math: 'division' },
    { math: 'mixed' },
  ];

  test.each(cases)('the right answers lead along the solution, without a repeated question, with %j', (options) => {
    const maze = generateWorksheet({ ...options, seed: 1, solution: true });
    const { cells, asked } = followAnswers(maze, (text) => `${evaluateQuestion(text)}`);
    expect(cells).toEqual(maze.solution);
    expect(new Set(asked).size).toBe(asked.length);
    expect(asked.length).toBeGreaterThanOrEqual(6);
  });

  test.each(cases)('neither rank nor parity identifies the answer with %j', (options) => {
    const pairs = Array.from({ length: 60 }, (_, seed) => generateMathQuestions(options, createRandom(`${seed}`)))
      .flat()
      .flatMap(({ answer, wrongAnswers = [] }) => wrongAnswers.map((wrong) => [Number(answer), Number(wrong)]));
    expect(pairs.every(([answer, wrong]) => Number.isInteger(wrong) && wrong >= 0 && wrong !== answer)).toBe(true);
    const getMean = (getScore: (pair: number[]) => number) =>
      pairs.reduce((sum, pair) => sum + getScore(pair), 0) / pairs.length;
    expect(Math.abs(getMean(([answer, wrong]) => Number(answer > wrong)) - 0.5)).toBeLessThan(0.07);
    expect(Math.abs(getMean(([answer, wrong]) => ((answer % 2) - (wrong % 2)) / 2))).toBeLessThan(0.07);
  });

  test('the solution of a default sheet asks about ten questions', () => {
    const counts = [1, 2, 3, 4, 5].map(
      (seed) => getRouteTexts(generateWorksheet({ math: 'mixed', seed, solution: true })).length,
    );
    expect(counts.reduce((sum, count) => sum + count) / counts.length).toBeGreaterThanOrEqual(9.5);
  });

  test.each<GenerateOptions>([
    { math: 'mixed' },
    { math: 'subtraction', maxNumber: 100 },
    { math: 'subtraction', maxNumber: 1000 },
    { math: 'mixed', grid: 'triangle' },
    { math: 'mixed', grid: 'octagon' },
    { math: 'subtraction', maxNumber: 1000, grid: 'triangle' },
  ])('the default size prints on A4 paper with %j', async (options) => {
    for (const seed of [1, 2, 3])
      expect(await toBytes('pdf', generateWorksheet({ ...options, seed }))).not.toHaveLength(0);
  });

  test('the numbers stay in range', () => {
    const listNumbers = (options: GenerateOptions) =>
      generateMathQuestions(options, createRandom('1')).map(({ question }) => question.split(/\D/).map(Number));
    for (const [a, b] of listNumbers({ math: 'addition', minNumber: 5, maxNumber: 30 }))
      expect(Math.min(a, b) >= 5 && a + b <= 30).toBe(true);
    expect(listNumbers({ math: 'division', timesTable: 7, maxNumber: 12 }).sort(([a], [b]) => a - b)).toEqual(
      Array.from({ length: 12 }, (_, index) => [7 * (index + 1), 7]),
    );
  });
});

describe('labels', () => {
  test('decoyLabels are the only labels of the wrong branches', () => {
    const maze = generateWorksheet({
      labels: ['2+8', '3+7', '5+5'],
      decoyLabels: ['2+7', '4+4'],
      seed: 1,
      solution: true,
    });
    expect(getRouteTexts(maze)).toEqual(['2+8', '3+7', '5+5']);
    expect(getDecoyTexts(maze).length).toBeGreaterThan(2);
    for (const text of getDecoyTexts(maze)) expect(text).toMatch(/^(2\+7|4\+4)$/);
  });

  test.each([
    [{ countBy: 5, countTo: 50 }, '5,10,15,20,25,30,35,40,45,50'],
    [{ countBy: -7, countFrom: 30 }, '30,23,16,9,2'],
    [{ countBy: -3, countFrom: 3, countTo: -7 }, '3,0,-3,-6'],
  ])('%j counts to its limit, and no decoy is in the sequence', (options, expected) => {
    const maze = generateWorksheet({ ...options, seed: 1, solution: true });
    expect(String(getRouteTexts(maze))).toBe(expected);
    for (const text of getDecoyTexts(maze)) expect(expected.split(',')).not.toContain(text);
  });

  test('countFrom without a limit labels every cell', () => {
    const texts = getRouteTexts(generateWorksheet({ countBy: 10, countFrom: 0, seed: 1, solution: true }));
    expect(texts.slice(0, 3)).toEqual(['0', '10', '20']);
  });
});

test.each([
  [{ questions: [{ question: 'a', answer: 1 }] }, 'no-wrong-answer'],
  [{ questions: [{ question: 'a', answer: 1, wrongAnswers: ['1'] }] }, 'no-wrong-answer'],
  [{ questions: [{ question: 'a' }] }, 'bad-value'],
  [{ questions: createQuestions(12), width: 4 }, 'too-small-for-labels'],
  [{ questions: createQuestions(2), math: 'addition' }, 'conflict'],
  [{ math: 'addition', braid: 1 }, 'conflict'],
  [{ math: 'addition', timesTable: 7 }, 'conflict'],
  [{ math: 'addition', minNumber: 11 }, 'empty-range'],
  [{ timesTable: 7 }, 'needs-option'],
  [{ countFrom: 0 }, 'needs-option'],
  [{ countBy: -7 }, 'needs-option'],
  [{ countBy: 0 }, 'bad-value'],
  [{ countBy: 5, countTo: 10 }, 'bad-count-range'],
  [{ countBy: 1, countTo: 201 }, 'bad-count-range'],
  [{ labels: ['a', 'b'], decoyLabels: ['c', 'b'] }, 'label-in-both-lists'],
])('generateWorksheet rejects %j with %s', (options, code) => {
  expect(() => generateWorksheet({ ...(options as GenerateOptions), seed: 1 })).toThrow(
    expect.objectContaining({ code }),
  );
});

test.each(['questions', 'math', 'minNumber', 'maxNumber', 'timesTable', 'countFrom', 'countTo', 'decoyLabels'])(
  'generate rejects %s and names generateWorksheet',
  (name) => expect(() => generate({ [name]: 1 })).toThrow(`${name} requires generateWorksheet`),
);

test.each([{}, { spell: 'cat' }, { countBy: 3, solution: true }])(
  'generateWorksheet equals generate with %j',
  (options) => {
    expect(generateWorksheet({ ...options, seed: 1 })).toEqual(generate({ ...options, seed: 1 }));
  },
);

test('toSvg rejects a maze with questions and names toBytes', () => {
  expect(() => toSvg(generateWorksheet({ math: 'addition', seed: 1 }))).toThrow("toBytes from 'mazewright/formats'");
});

test('the preferred solution length yields to maxLength', () => {
  const { solution } = generateWorksheet({ questions: createQuestions(8), maxLength: 40, seed: 1, solution: true });
  expect(solution?.length).toBeLessThanOrEqual(41);
});

test.each<[string, GenerateOptions]>([
  ['a times table', { math: 'multiplication', timesTable: 7 }],
  ['addition at 14x14', { math: 'addition', width: 14 }],
  ...[8, 12, 20].map((count): [string, GenerateOptions] => [
    `${count} questions`,
    { questions: createQuestions(count) },
  ]),
  ['8 questions on the hex grid', { questions: createQuestions(8), grid: 'hex' }],
])('with %s, neither question density nor one-cell dead ends reveal the solution', (_, options) => {
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  let densityRatio = 0;
  let deadEndCount = 0;
  let questionCount = 0;
  for (const seed of seeds) {
    const maze = generateWorksheet({ ...options, seed, solution: true });
    const { cells, labels = [], solution = [] } = maze;
    const routeDensity = getRouteTexts(maze).length / solution.length;
    const branchDensity = getDecoyTexts(maze).length / (cells.length - solution.length);
    densityRatio += branchDensity / routeDensity / seeds.length;
    questionCount += labels.length;
    deadEndCount += labels
      .flatMap(({ cell, answers = [] }) => answers.map(({ side }) => gridOf(maze).neighbour(cell, side)))
      .filter((cell) => cell !== maze.finish && listSides(cells[cell]).length === 1).length;
  }
  expect(Math.abs(densityRatio - 1)).toBeLessThan(0.2);
  // A single cell that the solution encloses can only be a dead end.
  expect(deadEndCount / questionCount).toBeLessThan(0.05);
});
