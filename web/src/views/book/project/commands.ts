// The editor's commands, which the toolbar, the keyboard and the side panel share.

import { signal } from '@preact/signals';
import type { ProjectPage } from 'mazewright/formats';
import { catalog, interpolateMessage } from '../../../i18n/language';
import { addDisplayedError, displayedErrors } from '../../../store/displayed-errors';
import { serializeBookError } from '../settings';
import type { EditFactory, ProjectSession } from './session';

type AnnouncementName = keyof typeof catalog.value.project.announcements;

/** The text of the live region. It is an object, so that a repeated text is announced again. */
export const announcement = signal({ text: '' });

function announceResult(session: ProjectSession, name: AnnouncementName): void {
  const { version, selectedIndex } = session.history.peek();
  const page = version.layout.pageNumbers[selectedIndex];
  announcement.value = { text: interpolateMessage(catalog.peek().project.announcements[name], { page }) };
}

/** Applies an edit and announces it. Resolves to false, and displays the error, if the library rejects it. */
export async function runEdit(
  session: ProjectSession,
  name: AnnouncementName,
  createEdit: EditFactory,
): Promise<boolean> {
  displayedErrors.value = [];
  try {
    if (await session.editProject(createEdit)) announceResult(session, name);
    return true;
  } catch (error) {
    addDisplayedError(serializeBookError(error));
    return false;
  }
}

/** Moves the selected page to the index that `getTargetIndex` returns, limited to the existing pages. */
export function movePage(session: ProjectSession, getTargetIndex: (index: number) => number): Promise<boolean> {
  return runEdit(session, 'moved', (index, { pages }) => {
    const toIndex = Math.max(0, Math.min(getTargetIndex(index), pages.length - 1));
    return toIndex === index ? undefined : { type: 'move', index, toIndex };
  });
}

/** Replaces the maze of every unlocked puzzle, if the user confirms. */
export function regenerateUnlockedPuzzles(session: ProjectSession): void {
  if (confirm(catalog.peek().project.confirmRegenerate))
    runEdit(session, 'regeneratedAll', () => ({ type: 'regenerateUnlocked' }));
}

export function getSelectedPage(session: ProjectSession): ProjectPage {
  return session.project.value.pages[session.history.value.selectedIndex];
}

async function restoreVersion(session: ProjectSession, type: 'undo' | 'redo'): Promise<void> {
  displayedErrors.value = [];
  if (await session.restoreVersion(type)) announceResult(session, type === 'undo' ? 'undone' : 'redone');
}

interface Command {
  isEnabled(session: ProjectSession): boolean;
  run(session: ProjectSession): Promise<unknown>;
}

export const commands = {
  undo: {
    isEnabled: ({ history, pendingTaskCount }) => history.value.undoStack.length > 0 || pendingTaskCount.value > 0,
    run: (session) => restoreVersion(session, 'undo'),
  },
  redo: {
    isEnabled: ({ history }) => history.value.redoStack.length > 0,
    run: (session) => restoreVersion(session, 'redo'),
  },
  moveEarlier: {
    isEnabled: ({ history }) => history.value.selectedIndex > 0,
    run: (session) => movePage(session, (index) => index - 1),
  },
  moveLater: {
    isEnabled: ({ history, project }) => history.value.selectedIndex < project.value.pages.length - 1,
    run: (session) => movePage(session, (index) => index + 1),
  },
  regenerate: {
    isEnabled: (session) => getSelectedPage(session).type === 'puzzle' && !getSelectedPage(session).locked,
    run: (session) => runEdit(session, 'regenerated', (index) => ({ type: 'regenerate', index })),
  },
  lock: {
    isEnabled: () => true,
    run: (session) =>
      runEdit(session, getSelectedPage(session).locked ? 'unlocked' : 'locked', (index, { pages }) => ({
        type: 'update',
        index,
        locked: !pages[index].locked,
      })),
  },
  duplicate: {
    isEnabled: () => true,
    run: (session) => runEdit(session, 'inserted', (index) => ({ type: 'duplicate', index })),
  },
  delete: {
    isEnabled(session) {
      const selectedPage = getSelectedPage(session);
      // A project must keep at least one puzzle.
      return (
        !selectedPage.locked &&
        session.project.value.pages.some((page) => page !== selectedPage && page.type === 'puzzle')
      );
    },
    run: (session) => runEdit(session, 'deleted', (index) => ({ type: 'delete', index })),
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof commands;

export function runCommand(session: ProjectSession, name: CommandName): void {
  if (commands[name].isEnabled(session)) commands[name].run(session);
}
