import { signal } from '@preact/signals';
import type { BookProject } from 'mazewright/formats';
import { catalog } from '../../../i18n/language';
import type { SerializedError } from '../../../store/serialized-error';
import { readStoredProject } from './database';
import type { ProjectSession } from './session';

/** The projects that this tab has opened. A session stays when the user leaves it, so unsaved work is never discarded. */
export const projectSessions = signal<readonly ProjectSession[]>([]);

export const findSession = (id: string): ProjectSession | undefined =>
  projectSessions.value.find((session) => session.id.value === id);

/** Returns the error for a project that the URL key `setting` names, but that this browser does not have. */
export function createMissingProjectError(setting: 'project' | 'excludeProject'): SerializedError {
  return { code: 'project-not-stored', message: catalog.peek().project.notStored, details: { setting } };
}

/** Loads the earlier volumes `ids`. Throws if this browser does not have one of them. */
export function loadExcludedProjects(ids: readonly string[]): Promise<BookProject[]> {
  const loadProject = async (id: string): Promise<BookProject> => {
    const project = findSession(id)?.project.peek() ?? (await readStoredProject(id))?.project;
    if (!project) throw createMissingProjectError('excludeProject');
    return project;
  };
  return Promise.all(ids.map(loadProject));
}
