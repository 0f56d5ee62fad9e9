// The app's store, with its derived signals and bound action creators.

import { computed } from '@preact/signals';
import type { FormatName } from 'mazewright/formats';
import { createStore } from './create-store';
import { browserHistory } from './history';
import type { AppOptions } from './options';
import { reduceSettings, type ViewSettingsAction } from './reducer';
import type { ViewSettings, ViewWithSettings } from './schema';
import { selectOptions } from './state';

/** Makes an unknown key a type error even where TypeScript skips excess property checks, as in a spread. */
type Exact<Actual, Expected> = Actual & Record<Exclude<keyof Actual, keyof Expected>, never>;

export const {
  draftSettings,
  committedSettings,
  editHistory,
  dispatchEdit,
  setDiscardPrompt,
  dispatch,
  dispatchReplace,
  loadSettings,
  addValidator,
  validateDraft,
  waitForValidation,
} = createStore(browserHistory);

/** The options that the controls show, including changes that are being validated. */
export const draftOptions = computed(() => selectOptions(draftSettings.value));
/** The validated options, which the URL contains. */
export const committedOptions = computed(() => selectOptions(committedSettings.value));

/** Returns the draft settings of `view`, and subscribes the caller to them. */
export function getViewSettings<View extends ViewWithSettings>(view: View): ViewSettings[View] {
  return draftSettings.value.views[view];
}

/** Returns the committed options as they would be with `format` selected, including the lengths for that format. */
export function getOptionsForFormat(format: FormatName): AppOptions {
  return selectOptions(reduceSettings(committedSettings.peek(), { type: 'setOptions', changes: { format } }));
}

export function setOptions<Changes extends AppOptions>(changes: Exact<Changes, AppOptions>): Promise<boolean> {
  return dispatch({ type: 'setOptions', changes });
}

export function setGeometry<Changes extends AppOptions>(changes: Exact<Changes, AppOptions>): Promise<boolean> {
  return dispatch({ type: 'setGeometry', changes });
}

export function setViewSettings<View extends ViewWithSettings, Changes extends ViewSettings[View]>(
  view: View,
  changes: Exact<Changes, ViewSettings[View]>,
): Promise<boolean> {
  return dispatch({ type: 'setViewSettings', view, changes } as ViewSettingsAction);
}
