import type { Question } from 'mazewright';
import { toQuestionRows } from '../../store/options';

const quoteCell = (cell: string): string => (/[";]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** Formats `questions` as the semicolon-separated rows that `readQuestions` reads. */
export const formatQuestionTable = (questions: readonly Question[]): string =>
  toQuestionRows(questions)
    .map((row) => row.map(quoteCell).join(';'))
    .join('\n');
