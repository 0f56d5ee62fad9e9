// Creates, opens, downloads and deletes projects.

import type { BookProject } from 'mazewright/formats';
import { displayedErrors, hasRejectedRequest } from '../../../store/displayed-errors';
import { dispatch, dispatchReplace, draftSettings, waitForValidation } from '../../../store/store';
import { customFont } from '../../export/custom-font';
import { saveFile } from '../../export/file-export';
import { bookWorker, currentBook } from '../current-book';
import { type BookState, getProjectFileName, selectBookState } from '../settings';
import { coverImage } from '../uploads';
import { deleteStoredProject, readStoredProject, readStoredRevision } from './database';
import { callWithProject, layOutProject, projectWorker } from './project-worker';
import { ProjectSession } from './session';
import { findSession, projectSessions } from './session-list';

function removeSession(id: string): void {
  projectSessions.value = projectSessions.peek().filter((session) => session.id.peek() !== id);
}

/** Blurs the focused field, which commits its text as a pending edit. */
function commitFocusedField(): void {
  document.querySelector<HTMLElement>('.project-fields :focus')?.blur();
}

/** A phone may discard a hidden tab without a `beforeunload` event. */
function commitIfHidden(): void {
  if (document.hidden) commitFocusedField();
}

function warnAboutUnsavedWork(event: BeforeUnloadEvent): void {
  commitFocusedField();
  if (projectSessions.peek().some((session) => session.hasUnsavedWork())) event.preventDefault();
}

function addSession(session: ProjectSession): ProjectSession {
  let previousId = session.id.peek();
  removeSession(previousId);
  projectSessions.value = [...projectSessions.peek(), session];
  session.id.subscribe((project) => {
    if (project !== previousId && draftSettings.peek().views.book.project === previousId)
      dispatchReplace({ type: 'setViewSettings', view: 'book', changes: { project } });
    previousId = project;
  });
  addEventListener('beforeunload', warnAboutUnsavedWork);
  document.addEventListener('visibilitychange', commitIfHidden);
  return session;
}

/** Shows the project `id`, or the book that the URL's options describe if `id` is undefined. */
export function showProject(id: string | undefined): Promise<boolean> {
  return dispatch(
    { type: 'setOptions', changes: { view: 'book' } },
    { type: 'setViewSettings', view: 'book', changes: { project: id } },
  );
}

/** Resolves to the session of the project `id`, or to undefined if this browser does not have that project. */
export async function loadSession(id: string): Promise<ProjectSession | undefined> {
  const session = findSession(id);
  if (session) {
    const storedRevision = await readStoredRevision(id).catch(() => undefined);
    // A saved session is outdated if another tab has changed the project since.
    const isOutdated =
      session.isSaved.peek() && storedRevision && storedRevision !== session.storedProject.peek()?.revision;
    if (!isOutdated) return session;
  }
  const stored = await readStoredProject(id);
  return stored && addSession(new ProjectSession(await layOutProject(stored.project), stored.sourceSettings, stored));
}

/** Resolves to `session`, or to its replacement if another tab has saved a later version. */
export async function refreshSession(session: ProjectSession): Promise<ProjectSession> {
  return (await loadSession(session.id.peek())) ?? session;
}

async function startProject(project: BookProject, sourceSettings?: BookState): Promise<void> {
  const session = addSession(new ProjectSession(await layOutProject(project), sourceSettings));
  session.saveProject();
  await showProject(session.id.peek());
}

/** Makes a project of the displayed book. Clicking the button blurs a field, so this first waits for validation. */
export async function editCurrentBook(): Promise<void> {
  if (!(await waitForValidation()) || hasRejectedRequest.peek() || !currentBook.peek()) return;
  const sourceSettings = selectBookState(draftSettings.peek());
  await startProject(
    await bookWorker.call((api) => api.createProject(customFont.peek(), coverImage.peek())),
    sourceSettings,
  );
}

export async function openProjectFile(file: File): Promise<void> {
  displayedErrors.value = [];
  await startProject(await projectWorker.call((api) => api.readProjectFile(file)));
}

export async function downloadProject(displayedSession: ProjectSession): Promise<void> {
  const session = await refreshSession(displayedSession);
  const project = await session.enqueueTask(() => session.project.peek());
  saveFile(await callWithProject(project, (api) => api.writeProjectFile(getProjectFileName(project.volume))));
  session.downloadedProject.value = project;
}

export async function deleteProject(id: string): Promise<void> {
  const session = findSession(id);
  if (!session || session.storedProject.peek()) await deleteStoredProject(id);
  removeSession(id);
}
