import { expect, test } from 'vitest';
import { readQuestions, toBytes } from '../../../src/formats/node.js';
import { generateWorksheet } from '../../../src/index.js';
import { hasPdfReaders, readPdf } from '../../support/pdfs.js';

const expected = [
  { question: 'Café, or tea?', answer: 'thé', wrongAnswers: ['1,5', 'milk'] },
  { question: '2+2', answer: '4', wrongAnswers: ['5'] },
];
const ROWS = 'Café, or tea?;thé;1,5;milk\r\n;;;\r\n2+2;4;5;\r\n';

test.each([
  ['semicolons and a blank row', ROWS],
  ['commas and quotes', '"Café, or tea?",thé,"1,5",milk\n2+2,4,5'],
  ['a title and a header', `Quiz;;;\nFrage;Richtige Antwort;Falsche Antworten;\n${ROWS}`],
  ['a header in other words', `Drink;Choice;Wrong 1;Wrong 2\n${ROWS}`],
  ['unnamed wrong answers', 'Question;Answer;Other;Another;Notes\nCafé, or tea?;thé;1,5;milk;easy\n2+2;4;5'],
  ['a title without a header', `Quiz\n\n${ROWS}`],
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${ROWS}`)],
  ['UTF-16 with tabs', Buffer.from(`\uFEFF${ROWS.replaceAll(';', '\t')}`, 'utf16le')],
  ['windows-1252', Buffer.from(ROWS, 'latin1')],
  ['numbered questions', '1. Café, or tea?;thé;1,5;milk\n2. 2+2;4;5'],
  ['other columns', 'No.;Answer;Question;Wrong 1;Wrong 2;Points\n1;thé;Café, or tea?;1,5;milk;2\n2;4;2+2;5;;1'],
  ['columns of choices', 'Question;A;B;C;Correct\nCafé, or tea?;1,5;thé;milk;B\n2+2;4;5;;4'],
])('readQuestions reads %s', async (_, file) => {
  expect(await readQuestions(file)).toEqual(expected);
});

test('readQuestions uses the code page of lang, and warns', async () => {
  const warnings: string[] = [];
  const [{ question }] = await readQuestions(Buffer.from('k\xfd\xfe;a;b', 'latin1'), { lang: 'tr' }, (message) =>
    warnings.push(message),
  );
  expect(question).toBe('kış');
  expect(warnings).toEqual([expect.stringContaining('windows-1254')]);
});

test.each([
  ['', 1, 'empty'],
  ['a,b\nc', 2, 'no-answer'],
  ['Answer,Wrong 1\na,b', 1, 'no-answer'],
  ['Why?\na,b', 1, 'no-answer'],
  ['a,b,c\n\nd,e,e', 3, 'same-answer'],
  ['a,b\n"c,d', 2, 'open-quote'],
  ['PK\x03\x04\0', 1, 'not-a-list'],
  [`a,${'b'.repeat(201)}`, 1, 'long-cell'],
  [`a,b${',c'.repeat(21)}`, 1, 'too-many-answers'],
  ['a,b\n'.repeat(101), 101, 'too-many-questions'],
])('readQuestions rejects invalid file %#', async (file, line, cause) => {
  await expect(readQuestions(file)).rejects.toMatchObject({ code: 'bad-questions', details: { line, cause } });
});

test.skipIf(!hasPdfReaders)('the puzzle page and the answer page list long questions and answers', async () => {
  const questions = ['one', 'two', 'three'].map((id) => ({
    question: `Which is ${id}?`,
    answer: `the right text ${id}`,
    wrongAnswers: ['some other text'],
  }));
  const { texts } = await readPdf(await toBytes('pdf', generateWorksheet({ questions, seed: 1, solution: true })));
  expect(texts).toHaveLength(2);
  for (const text of texts)
    for (const part of ['number of a question', 'Which is two?', 'the right text three']) expect(text).toContain(part);
});
