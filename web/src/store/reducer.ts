// Pure state transitions. Nothing here accesses the DOM, the history or a worker.

import { type Endpoints, type Maze, pictureSettings } from 'mazewright';
import { findLabelOption } from 'mazewright/internal';
import { isMenuView } from '../shell/view-names';
import { isEncodedMask } from './mask-codec';
import { type AppOptions, pickSchemaValues } from './options';
import { mazeSchema, shellSchema, type ViewSettings, type ViewWithSettings } from './schema';
import { getLengthGroup, getScopeName, LENGTH_NAMES, type SettingsState, selectOptions } from './state';
import { MAX_UNDO_COUNT } from './undo-limit';

export type ViewSettingsAction = {
  [View in ViewWithSettings]: {
    readonly type: 'setViewSettings';
    readonly view: View;
    readonly changes: ViewSettings[View];
  };
}[ViewWithSettings];

/** In `changes`, the value `undefined` resets a key to its default. */
export type SettingsAction =
  /** If `changes.view` is present, the other changes apply to that view. */
  | { readonly type: 'setOptions'; readonly changes: AppOptions }
  /** Like `setOptions`, for changes that add or remove cells: suggested endpoints replace explicit ones. */
  | { readonly type: 'setGeometry'; readonly changes: AppOptions }
  | ViewSettingsAction;

/** One state of the maze editor. Its maze is never mutated. */
export interface EditSnapshot extends Endpoints {
  readonly maze: Maze;
  /** The option changes that display this state. Set only if the maze was not created by an edit in this history. */
  readonly sourceOptions?: AppOptions;
}

export interface EditHistory {
  readonly snapshots: readonly EditSnapshot[];
  /** The index of the displayed snapshot. Undo decrements it, and redo increments it. */
  readonly index: number;
}

export type EditAction =
  /** Starts a new history. */
  | { readonly type: 'resetEdits'; readonly snapshot: EditSnapshot }
  /** Appends `snapshot` after the displayed one, which discards the snapshots that redo could restore. */
  | { readonly type: 'recordEdit'; readonly snapshot: EditSnapshot }
  /** Undoes or redoes edits. An `index` outside the history is ignored. */
  | { readonly type: 'selectEdit'; readonly index: number };

export interface StoreState {
  /** The settings that the controls show: `committed`, plus the changes that are being validated. */
  readonly draft: SettingsState;
  /** The settings that the URL contains and the canvas shows. */
  readonly committed: SettingsState;
  /** The undo history of the maze editor. It is in neither the URL nor the browser's history. */
  readonly editHistory?: EditHistory;
}

export type StoreAction =
  | EditAction
  | { readonly type: 'load'; readonly settings: SettingsState }
  /** Changes the draft only. `commit` or `rollback` follows. */
  | { readonly type: 'propose'; readonly actions: readonly SettingsAction[] }
  /** Changes both states, and leaves any proposed changes uncommitted. */
  | { readonly type: 'apply'; readonly actions: readonly SettingsAction[] }
  | { readonly type: 'commit' }
  | { readonly type: 'rollback' };

type SliceName = 'shell' | 'maze' | 'output' | 'lengths';

function getSliceName(optionName: string): SliceName {
  if (optionName in shellSchema) return 'shell';
  if (LENGTH_NAMES.some((name) => name === optionName)) return 'lengths';
  return optionName in pictureSettings || optionName === 'format' || optionName === 'seed' ? 'output' : 'maze';
}

/** The options on which the size that `sheetAge` selects depends, apart from the label options. */
const AGE_SIZE_INPUTS = [
  'paper',
  'grid',
  'mask',
  'maskText',
  'illustration',
  'photo',
  'reveal',
  'invert',
  'difficulty',
  'floors',
  'unicursal',
];

/**
 * Returns `changes` with their consequences for `sheetAge`. If they affect the size that it selects, the size is reset,
 * to be derived again. A new explicit size replaces the age, except for a text, whose layout depends on the age.
 */
function withAgeChanges({ maze, shell }: SettingsState, changes: AppOptions): AppOptions {
  if (!maze.sheetAge || (maze.edited && 'paper' in changes)) return changes;
  if ('sheetAge' in changes || isMenuView(changes.view ?? shell.view)) return changes;
  const { mask, maskText } = { ...maze, ...changes };
  const affectsSize = Object.keys(changes).some(
    (name) => AGE_SIZE_INPUTS.includes(name) || findLabelOption({ [name]: true }),
  );
  if (affectsSize && !isEncodedMask(mask)) return { ...changes, size: undefined, start: undefined, finish: undefined };
  // An encoded mask has its own size.
  const isResized = 'mask' in changes || (maze.size && changes.size && changes.size !== maze.size);
  return isResized && !maskText ? { ...changes, sheetAge: undefined } : changes;
}

function applyOptionChanges(state: SettingsState, requestedChanges: AppOptions): SettingsState {
  // The size of a photograph is derived again for a new paper, unless the maze is edited.
  const isNewPhotoPaper =
    state.maze.photo &&
    !state.maze.edited &&
    'paper' in requestedChanges &&
    !isMenuView(requestedChanges.view ?? state.shell.view);
  const sizeChanges = isNewPhotoPaper && { size: undefined, start: undefined, finish: undefined };
  const changes = withAgeChanges(state, { ...sizeChanges, ...requestedChanges });
  const filterChanges = (slice: SliceName): object =>
    Object.fromEntries(Object.entries(changes).filter(([name]) => getSliceName(name) === slice));
  const shell = { ...state.shell, ...filterChanges('shell') };
  const maze = { ...state.maze, ...filterChanges('maze') };
  const scopeName = getScopeName(shell.view);
  // A new scope starts with the defaults and the seed of the previous view.
  const scope = state.scopes[scopeName] ?? { output: { seed: selectOptions(state).seed }, lengths: {} };
  const output = { ...scope.output, ...filterChanges('output') };
  const lengthGroup = getLengthGroup({ ...shell, ...maze, ...output });
  const lengths = { ...scope.lengths, [lengthGroup]: { ...scope.lengths[lengthGroup], ...filterChanges('lengths') } };
  return { ...state, shell, maze, scopes: { ...state.scopes, [scopeName]: { output, lengths } } };
}

/** Returns `state` without the decoy bias that a URL migration added, if `newSeed` replaces the seed of that URL. */
function withoutMigratedBias(state: SettingsState, newSeed: string | undefined): SettingsState {
  const { seed, view } = selectOptions(state);
  if (!seed || seed !== state.migratedSeed || !newSeed || newSeed === seed) return state;
  if (view === 'book')
    return reduceSettings(state, { type: 'setViewSettings', view, changes: { bookDecoyBias: undefined } });
  return isMenuView(view) ? state : applyOptionChanges(state, { decoyBias: undefined });
}

export function reduceSettings(state: SettingsState, action: SettingsAction): SettingsState {
  switch (action.type) {
    case 'setOptions':
      return applyOptionChanges(withoutMigratedBias(state, action.changes.seed), action.changes);
    case 'setGeometry': {
      const { start, finish, endpoints } = state.maze;
      return applyOptionChanges(state, {
        ...action.changes,
        start: undefined,
        finish: undefined,
        endpoints: action.changes.endpoints || endpoints || ((start ?? finish) ? true : undefined),
      });
    }
    case 'setViewSettings':
      return { ...state, views: { ...state.views, [action.view]: { ...state.views[action.view], ...action.changes } } };
  }
}

/** Returns whether `actions` change an option that determines the walls, and so would discard the edited maze of `state`. */
export function discardsEditedMaze(state: SettingsState, actions: readonly SettingsAction[]): boolean {
  if (!state.maze.edited || actions.some(({ changes }) => 'edited' in changes)) return false;
  // A menu view has its own seed, which does not affect the current maze.
  const getWallKey = ({ maze, scopes }: SettingsState): string =>
    JSON.stringify(pickSchemaValues({ ...maze, seed: scopes.tabs?.output.seed }, mazeSchema));
  return getWallKey(state) !== getWallKey(actions.reduce(reduceSettings, state));
}

export function reduceStore(state: StoreState, action: StoreAction): StoreState {
  const { draft, committed, editHistory: { snapshots, index } = { snapshots: [], index: 0 } } = state;
  switch (action.type) {
    case 'load':
      return { ...state, draft: action.settings, committed: action.settings };
    case 'propose':
      return { ...state, draft: action.actions.reduce(reduceSettings, draft) };
    case 'apply': {
      const nextDraft = action.actions.reduce(reduceSettings, draft);
      const nextCommitted = draft === committed ? nextDraft : action.actions.reduce(reduceSettings, committed);
      return { ...state, draft: nextDraft, committed: nextCommitted };
    }
    case 'commit':
      return { ...state, committed: draft };
    case 'rollback':
      return { ...state, draft: committed };
    case 'resetEdits':
      return { ...state, editHistory: { snapshots: [action.snapshot], index: 0 } };
    case 'recordEdit': {
      const previous = snapshots.slice(0, index + 1).slice(-MAX_UNDO_COUNT);
      return { ...state, editHistory: { snapshots: [...previous, action.snapshot], index: previous.length } };
    }
    case 'selectEdit':
      return snapshots[action.index] ? { ...state, editHistory: { snapshots, index: action.index } } : state;
  }
}
