import { IdMap, type SharedIdMap } from './id-map.js';
import { IdReport } from './ids.js';
import { mapRows, readLineBlocks } from './json-lines.js';
import { readAnswerRow } from './rows.js';

/** Stores the first answer of each id in `file`. `duplicate` has the ids of the other answers. */
export async function loadAnswers(file: string): Promise<{ store: SharedIdMap; duplicate: IdReport }> {
  const [answers, duplicate] = [new IdMap(), new IdReport()];
  for await (const block of readLineBlocks(file)) {
    for (const { id, answer } of mapRows(block, readAnswerRow)) if (!answers.add(id, answer)) duplicate.add(id);
  }
  return { store: answers.toShared(), duplicate };
}
