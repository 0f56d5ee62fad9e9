// Runs the side effects around the reducer. A change reaches the URL, the history and the canvas only after validation:
//
//   dispatch --> draft --> validators --+-- all pass --> commit, add a history entry, show the results
//                                       +-- one fails --> roll back, show an error

import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { addDisplayedError, displayedErrors, displayRejection } from './displayed-errors';
import { type AppOptions, MASK_RESET_CHANGES } from './options';
import {
  discardsEditedMaze,
  type EditAction,
  type EditHistory,
  reduceSettings,
  reduceStore,
  type SettingsAction,
  type StoreAction,
  type StoreState,
} from './reducer';
import { findOwningView, shellSchema } from './schema';
import type { SerializedError } from './serialized-error';
import { INITIAL_SETTINGS, type SettingsState, selectOptions } from './state';
import { encodeUrl } from './url-codec';

/** Computes a view's result for the draft, and can reject the draft. */
interface DraftValidator {
  /**
   * Resolves to a callback that shows the result, or rejects with a `SerializedError`. Returns undefined if nothing
   * changed.
   */
  validate(options: AppOptions, settings: SettingsState): Promise<() => void> | undefined;
  /** The URL keys to reset, one at a time, if a loaded URL is rejected and the error names no key that is set. */
  readonly fallbackKeys: readonly string[];
}

export interface HistoryAdapter {
  /**
   * Returns an object that identifies the key press or pointer press in progress. One gesture adds at most one history
   * entry.
   */
  getGesture(): object | undefined;
  pushEntry(settings: SettingsState, gesture: object | undefined): void;
  replaceEntry(settings: SettingsState): void;
}

export interface Store {
  readonly draftSettings: ReadonlySignal<SettingsState>;
  readonly committedSettings: ReadonlySignal<SettingsState>;
  readonly editHistory: ReadonlySignal<EditHistory | undefined>;
  /** Updates `editHistory` immediately. */
  dispatchEdit(action: EditAction): void;
  /** Replaces the function that asks whether a change may discard the edited maze. The default accepts the change. */
  setDiscardPrompt(confirmDiscard: () => Promise<boolean>): void;
  /** Validates `actions` as one history entry. Resolves to whether they were committed. */
  dispatch(...actions: SettingsAction[]): Promise<boolean>;
  /** Commits `actions` immediately, and replaces the current history entry. */
  dispatchReplace(...actions: SettingsAction[]): void;
  /** Replaces the whole state and discards any uncommitted change. Does not write to the history. */
  loadSettings(settings: SettingsState): void;
  addValidator(validator: DraftValidator): void;
  /** Validates the draft, superseding a validation in progress. Resolves to whether the draft was committed. */
  validateDraft(): Promise<boolean>;
  /** Resolves to whether the changes being validated are committed, or to true if there are none. */
  waitForValidation(): Promise<boolean>;
}

/**
 * Returns the action that resets the option that caused `error`, or else the first of `fallbackKeys` that is set.
 * Returns undefined if none of them is set.
 */
function createResetAction(
  settings: SettingsState,
  error: SerializedError,
  fallbackKeys: readonly string[],
): SettingsAction | undefined {
  const options = selectOptions(settings);
  for (const name of [String(error.details.setting), ...fallbackKeys]) {
    const view = findOwningView(name, options.view);
    if (name === 'seed' || Reflect.get(view ? settings.views[view] : options, name) === undefined) continue;
    if (view) return { type: 'setViewSettings', view, changes: { [name]: undefined } };
    // `mask` and `reveal` are one URL parameter. Resetting only one would give a maze that the URL does not describe.
    const isRevealedShape = options.reveal && (name === 'mask' || name === 'reveal');
    return {
      type: 'setOptions',
      changes: error.fallback ?? (isRevealedShape ? MASK_RESET_CHANGES : { [name]: undefined }),
    };
  }
  return undefined;
}

/**
 * Returns whether `action` changes only the view, language or color scheme. No validator rejects those, so they are
 * committed immediately.
 */
const isShellAction = (action: SettingsAction): boolean =>
  action.type === 'setOptions' && Object.keys(action.changes).every((name) => name in shellSchema);

/**
 * Returns whether two settings states are equal. The URL omits the settings of inactive views, so those are compared
 * separately.
 */
const areSettingsEqual = (first: SettingsState, second: SettingsState): boolean =>
  encodeUrl(first) === encodeUrl(second) && JSON.stringify(first.views) === JSON.stringify(second.views);

export function createStore(history: HistoryAdapter): Store {
  const state = signal<StoreState>({ draft: INITIAL_SETTINGS, committed: INITIAL_SETTINGS });
  const validators: DraftValidator[] = [];
  /** Set while a change by the user is being validated. */
  let pendingChange: { gesture: object | undefined; confirmation?: Promise<boolean> } | undefined;
  let confirmDiscard = async (): Promise<boolean> => true;
  let validationResult = Promise.resolve(true);
  let latestValidationId = 0;

  function updateState(action: StoreAction): void {
    state.value = reduceStore(state.peek(), action);
  }

  function commitDraft(showCallbacks: readonly (() => void)[]): void {
    const { draft, committed } = state.peek();
    if (pendingChange && !areSettingsEqual(draft, committed)) history.pushEntry(draft, pendingChange.gesture);
    pendingChange = undefined;
    batch(() => {
      updateState({ type: 'commit' });
      for (const showResult of showCallbacks) showResult();
    });
  }

  function rollBackDraft(): void {
    pendingChange = undefined;
    updateState({ type: 'rollback' });
    validateDraft();
  }

  function rejectDraft(error: SerializedError, { fallbackKeys }: DraftValidator): void {
    if (pendingChange) {
      displayRejection(error);
      rollBackDraft();
      return;
    }
    // A loaded URL has no previous state to roll back to.
    addDisplayedError({ ...error, isRejection: true });
    const action = createResetAction(state.peek().draft, error, fallbackKeys);
    if (action && error.code !== 'failed') dispatchReplace(action);
  }

  function validateDraft(): Promise<boolean> {
    const validationId = ++latestValidationId;
    const change = pendingChange;
    if (change?.confirmation) {
      validationResult = change.confirmation.then((isConfirmed) => {
        if (validationId !== latestValidationId) return validationResult;
        change.confirmation = undefined;
        if (isConfirmed) return validateDraft();
        rollBackDraft();
        return false;
      });
      return validationResult;
    }
    const { draft } = state.peek();
    const options = selectOptions(draft);
    const validations = validators.flatMap(
      (validator) => validator.validate(options, draft)?.catch((error) => Promise.reject([error, validator])) ?? [],
    );
    if (validations.length === 0) {
      commitDraft([]);
      validationResult = Promise.resolve(true);
      return validationResult;
    }
    validationResult = Promise.all(validations).then(
      (showCallbacks) => {
        if (validationId !== latestValidationId) return validationResult;
        commitDraft(showCallbacks);
        return true;
      },
      ([error, validator]) => {
        if (validationId !== latestValidationId) return validationResult;
        validationResult = Promise.resolve(true);
        rejectDraft(error, validator);
        return false;
      },
    );
    return validationResult;
  }

  function dispatchReplace(...actions: SettingsAction[]): void {
    updateState({ type: 'apply', actions });
    history.replaceEntry(state.peek().committed);
    validateDraft();
  }

  function dispatch(...actions: SettingsAction[]): Promise<boolean> {
    const { draft } = state.peek();
    displayedErrors.value = [];
    if (areSettingsEqual(actions.reduce(reduceSettings, draft), draft)) return validationResult;
    if (actions.every(isShellAction)) {
      updateState({ type: 'apply', actions });
      history.pushEntry(state.peek().committed, history.getGesture());
    } else {
      pendingChange = { ...pendingChange, gesture: history.getGesture() };
      if (discardsEditedMaze(draft, actions)) {
        pendingChange.confirmation = confirmDiscard();
        actions.push({ type: 'setOptions', changes: { edited: undefined } });
      }
      updateState({ type: 'propose', actions });
    }
    return validateDraft();
  }

  return {
    draftSettings: computed(() => state.value.draft),
    committedSettings: computed(() => state.value.committed),
    editHistory: computed(() => state.value.editHistory),
    dispatchEdit: updateState,
    setDiscardPrompt(prompt) {
      confirmDiscard = prompt;
    },
    dispatch,
    dispatchReplace,
    validateDraft,
    waitForValidation: () => validationResult,
    loadSettings(settings) {
      pendingChange = undefined;
      updateState({ type: 'load', settings });
    },
    addValidator(validator) {
      validators.push(validator);
      validateDraft();
    },
  };
}
