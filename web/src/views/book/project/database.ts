// Stores book projects in IndexedDB, with one record per page. Unlike uploads, they do not expire.

import { type IDBPDatabase, openDB } from 'idb';
import { drawSeed } from 'mazewright';
import type { BookProject } from 'mazewright/formats';
import type { BookState } from '../settings';
import { applyProjectPatch, createProjectPatch } from './patch';

const SUMMARY_STORE = 'summaries';
const PART_STORE = 'parts';

/** The data that the list of projects shows. */
export interface ProjectSummary {
  readonly id: string;
  readonly title: string | undefined;
  /** Whether the project was stored as a copy, after a conflict with another tab. */
  readonly isCopy?: boolean;
  readonly pageCount: number;
  /** In milliseconds since the epoch. */
  readonly modifiedAt: number;
  /** The state of the book form from which the project was made, for its next volume. An opened file has none. */
  readonly sourceSettings: BookState | undefined;
}

export interface StoredProject {
  readonly project: BookProject;
  /** A random token that changes with every write. */
  readonly revision: string;
}

type SummaryRecord = ProjectSummary & Pick<StoredProject, 'revision'>;

let connection: Promise<IDBPDatabase> | undefined;

async function openDatabase(): Promise<IDBPDatabase> {
  return openDB('mazewright-projects', 1, {
    upgrade(database) {
      database.createObjectStore(SUMMARY_STORE, { keyPath: 'id' });
      database.createObjectStore(PART_STORE);
    },
    terminated() {
      connection = undefined;
    },
  });
}

/** Returns the shared connection. After a failure, the next call tries again. */
function getDatabase(): Promise<IDBPDatabase> {
  connection ??= openDatabase().catch((error) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

/** Returns the range of the keys `[id, partKey]`. An array sorts after every string. */
const getPartRange = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export async function listStoredProjects(): Promise<ProjectSummary[]> {
  return (await getDatabase()).getAll(SUMMARY_STORE);
}

export async function readStoredRevision(id: string): Promise<string | undefined> {
  return (await (await getDatabase()).get(SUMMARY_STORE, id))?.revision;
}

export async function readStoredProject(id: string): Promise<(StoredProject & SummaryRecord) | undefined> {
  const transaction = (await getDatabase()).transaction([SUMMARY_STORE, PART_STORE]);
  const partStore = transaction.objectStore(PART_STORE);
  const [summary, keys, parts] = await Promise.all([
    transaction.objectStore(SUMMARY_STORE).get(id),
    partStore.getAllKeys(getPartRange(id)),
    partStore.getAll(getPartRange(id)),
    transaction.done,
  ]);
  const patch = new Map(keys.map((key, index) => [(key as string[])[1], parts[index]]));
  return summary && { ...summary, project: applyProjectPatch(undefined, patch) };
}

/**
 * Writes the parts of `project` that differ from `base`, the version that this tab last read or wrote. Resolves to the
 * stored version, or to undefined without writing if another tab has changed the project since `base`.
 */
export async function writeStoredProject(
  summary: ProjectSummary,
  project: BookProject,
  base: StoredProject | undefined,
): Promise<StoredProject | undefined> {
  const transaction = (await getDatabase()).transaction([SUMMARY_STORE, PART_STORE], 'readwrite');
  const [summaryStore, partStore] = [transaction.objectStore(SUMMARY_STORE), transaction.objectStore(PART_STORE)];
  // The rejection of `transaction.done` reports a failed request.
  const ignoreRejection = (request: Promise<unknown>): unknown => request.catch(() => {});
  const writeRecords = async (): Promise<StoredProject | undefined> => {
    const storedSummary: SummaryRecord | undefined = await summaryStore.get(summary.id);
    if (storedSummary && storedSummary.revision !== base?.revision) return undefined;
    // Without `storedSummary`, the project is new or another tab has deleted it, so every part is written.
    for (const [key, part] of createProjectPatch(storedSummary && base?.project, project))
      ignoreRejection(
        part === undefined ? partStore.delete([summary.id, key]) : partStore.put(part, [summary.id, key]),
      );
    const revision = drawSeed() + drawSeed();
    ignoreRejection(summaryStore.put({ ...summary, revision }));
    return { project, revision };
  };
  const [storedProject] = await Promise.all([
    writeRecords().catch((error) => {
      // A synchronous exception does not abort the transaction, which would then commit only some of the parts.
      if (!transaction.error) transaction.abort();
      throw error;
    }),
    transaction.done,
  ]);
  return storedProject;
}

export async function deleteStoredProject(id: string): Promise<void> {
  const transaction = (await getDatabase()).transaction([SUMMARY_STORE, PART_STORE], 'readwrite');
  await Promise.all([
    transaction.objectStore(SUMMARY_STORE).delete(id),
    transaction.objectStore(PART_STORE).delete(getPartRange(id)),
    transaction.done,
  ]);
}
