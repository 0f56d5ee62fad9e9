// Finds the header of a question table, and the columns that it names.

import type { NameListRow } from './name-row.js';

// The patterns match a header in lower case without accents, in the languages of the sheets.
const QUESTION_PATTERN =
  /^(q|questions?|question text|prompt|problem|fragen?|aufgaben?|soru(lar)?|sual(lar)?|سوال(ات)?|preguntas?)$/;
const ANSWER_PATTERN =
  /^((right|correct|richtige?|dogru|duzgun|درست|صحیح|bonne) ?)?(answers?|antwort(en)?|losung|cevap|yanıt|cavab|جواب|respuestas?|reponses?|solution|solucion)?( correct[ae])?$/;
const WRONG_ANSWER_PATTERN =
  /wrong|incorrect|false|distract|decoy|falsch|yanlıs|yanlis|səhv|غلط|fals[ao]|erronea|fausse|faux|mauvaise/;
/** Matches the header of a column of choices, one of which is the right answer. The first group identifies it. */
const CHOICE_PATTERN = /^(?:(?:option|choice|answer|antwort|secenek|opcion|choix) ?)?([a-h]|\d)$/;

/** Matches the header of a column that is neither a question nor an answer. */
const METADATA_PATTERN =
  /^(|n[or]?|id|number|points?|marks?|score|notes?|comments?|hints?|explanation|topic|category|level|time( limit)?|punkte|thema|hinweis|puan|konu|puntos|tema|notas?|theme|remarques?)$/;

/** The 0-based column indexes of a question table. */
export interface QuestionColumns {
  readonly question: number;
  readonly answer: number;
  /** Returns whether the column at `index` has wrong answers. */
  isWrongAnswer(index: number): boolean;
  /** The identifier of each column of choices, such as `b` for "Option B". Other columns have undefined. */
  readonly choiceIds: readonly (string | undefined)[];
}

/** The columns of a table without a header. */
export const DEFAULT_COLUMNS: QuestionColumns = {
  question: 0,
  answer: 1,
  isWrongAnswer: (index) => index > 1,
  choiceIds: [],
};

const normalizeHeader = (cell: string): string =>
  cell
    .normalize('NFKD')
    .toLowerCase()
    .replace(/^([^(]*)\(.*\)/, '$1')
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();

/**
 * Returns the columns that `row` names, or undefined if it is not a header. A header names both the question and the
 * answer, or numbers a column of wrong answers. A column that it lacks has the index -1.
 */
export function parseQuestionHeader({ cells }: NameListRow): QuestionColumns | undefined {
  const headers = cells.map(normalizeHeader);
  const namedQuestion = headers.findIndex((header) => QUESTION_PATTERN.test(header));
  const namedAnswer = headers.findIndex(
    (header) =>
      (header && ANSWER_PATTERN.test(header)) ||
      (header === 'a' && headers[namedQuestion] === 'q' && !headers.includes('b')),
  );
  const hasNumberedWrongAnswer = headers.some(
    (header) => /^\D{5,24}1$/.test(header) && WRONG_ANSWER_PATTERN.test(header),
  );
  if ((namedQuestion < 0 || namedAnswer < 0) && !hasNumberedWrongAnswer) return undefined;
  const choiceIds = headers.map((header, index) =>
    index === namedAnswer ? undefined : header.match(CHOICE_PATTERN)?.[1],
  );
  const isNamedWrong = headers.map((header, index) => WRONG_ANSWER_PATTERN.test(header) || !!choiceIds[index]);
  // Headers such as "Country" and "Capital" are taken in the default order.
  const otherIndexes = [...headers.keys()].filter(
    (index) =>
      ![namedQuestion, namedAnswer].includes(index) && !isNamedWrong[index] && !METADATA_PATTERN.test(headers[index]),
  );
  const [question, answer] = [namedQuestion, namedAnswer].map((index) =>
    index < 0 ? (otherIndexes.shift() ?? -1) : index,
  );
  const unnamedWrongIndexes = new Set(isNamedWrong.includes(true) ? [] : otherIndexes);
  // One header may span several columns of wrong answers, so a later column without a header has them too.
  const isWrongAnswer = (index: number): boolean =>
    isNamedWrong[index] || (index > Math.max(question, answer) && (!headers[index] || unnamedWrongIndexes.has(index)));
  return { question, answer, isWrongAnswer, choiceIds };
}
