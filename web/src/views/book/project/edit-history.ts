// The pure reducer of the project editor: undo, redo and the selected page.

import { MAX_UNDO_COUNT } from '../../../store/undo-limit';

interface Version {
  readonly project: { readonly pages: readonly { readonly id: string }[] };
}

interface HistoryEntry<Value> {
  readonly version: Value;
  /** The page to select when `version` is restored: the one that the undone or redone edit affected. */
  readonly selectedIndex: number;
}

export interface EditHistory<Value> extends HistoryEntry<Value> {
  readonly undoStack: readonly HistoryStep<Value>[];
  readonly redoStack: readonly HistoryStep<Value>[];
}

interface HistoryStep<Value> {
  readonly before: HistoryEntry<Value>;
  readonly after: HistoryEntry<Value>;
}

export type HistoryAction<Value> =
  | { readonly type: 'undo' | 'redo' }
  | { readonly type: 'select'; readonly index: number }
  /** `index` is the page that the edit affected, in the previous version. */
  | { readonly type: 'edit'; readonly version: Value; readonly index?: number };

export function createEditHistory<Value>(version: Value): EditHistory<Value> {
  return { version, selectedIndex: 0, undoStack: [], redoStack: [] };
}

const clampPageIndex = ({ project }: Version, index: number): number =>
  Math.max(0, Math.min(index, project.pages.length - 1));

/**
 * Returns the index in `next` that corresponds to `index` in `previous`: that of an inserted page, else of the same
 * page, else of the page that replaces it.
 */
function mapPageIndex(previous: Version, next: Version, index: number): number {
  const [previousIds, nextIds] = [previous, next].map(({ project }) => project.pages.map(({ id }) => id));
  const nextIndex =
    nextIds.length > previousIds.length
      ? nextIds.findIndex((id, pageIndex) => id !== previousIds[pageIndex])
      : nextIds.indexOf(previousIds[index]);
  return nextIndex >= 0 ? nextIndex : clampPageIndex(next, index);
}

export function reduceEditHistory<Value extends Version>(
  state: EditHistory<Value>,
  action: HistoryAction<Value>,
): EditHistory<Value> {
  const { version, selectedIndex, undoStack, redoStack } = state;
  switch (action.type) {
    case 'select':
      return { ...state, selectedIndex: clampPageIndex(version, action.index) };
    case 'edit': {
      const { index = selectedIndex } = action;
      const step = {
        before: { version, selectedIndex: index },
        after: { version: action.version, selectedIndex: mapPageIndex(version, action.version, index) },
      };
      return {
        version: action.version,
        // The user may have selected another page while the edit was being computed.
        selectedIndex: mapPageIndex(version, action.version, selectedIndex),
        undoStack: [...undoStack, step].slice(-MAX_UNDO_COUNT),
        redoStack: [],
      };
    }
    case 'undo': {
      const step = undoStack.at(-1);
      return step ? { ...step.before, undoStack: undoStack.slice(0, -1), redoStack: [...redoStack, step] } : state;
    }
    case 'redo': {
      const step = redoStack.at(-1);
      return step ? { ...step.after, undoStack: [...undoStack, step], redoStack: redoStack.slice(0, -1) } : state;
    }
  }
}
