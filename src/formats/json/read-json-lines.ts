// Selects one maze of a JSON Lines file, as `batch` writes it.

import { SettingError } from '../../core/errors.js';
import { throwInvalidFileWithHint } from '../shared/file-errors.js';
import { JSON_FORMAT } from './write.js';

/** Splits Mazewright's `jsonl` into unparsed records. Any other `text` is returned as a single record. */
function splitRecords(text: string): string[] {
  const [firstLine] = text.trimStart().split('\n', 1);
  const isRecord = firstLine.trimEnd().endsWith('}') && firstLine.includes(`"${JSON_FORMAT}"`);
  // Require a second record, to distinguish JSON Lines from one object with a line break after a nested object.
  return isRecord && /\}\s*\n\s*\{/.test(text) ? text.split('\n').filter((line) => /\S/.test(line)) : [text];
}

/** Returns the JSON of the maze at `index`, counted from 0. `index` is optional if `text` holds one maze. */
export function selectRecord(text: string, index: number | undefined): string {
  const records = splitRecords(text);
  const mazeCount = records.length;
  if (index === undefined && mazeCount > 1)
    throwInvalidFileWithHint(
      (formatName) =>
        `the file contains ${mazeCount} mazes: select one with the option ${formatName('index')}, from 0 to ${mazeCount - 1}`,
      'several-mazes',
      { count: mazeCount, maxIndex: mazeCount - 1 },
    );
  assertMazeIndex(index, mazeCount);
  return records[index ?? 0];
}

export function assertMazeIndex(index: number | undefined, mazeCount: number): void {
  if (index === undefined || index < mazeCount) return;
  const reason = `${index} is out of range: the file contains ${mazeCount === 1 ? '1 maze' : `${mazeCount} mazes`}, and the last index is ${mazeCount - 1}`;
  throw new SettingError('index-out-of-range', 'index', reason, {
    value: index,
    count: mazeCount,
    maxIndex: mazeCount - 1,
  });
}
