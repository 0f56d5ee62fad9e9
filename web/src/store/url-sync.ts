// Loads the store from the URL, at startup and after Back or Forward.

import { batch } from '@preact/signals';
import { drawSeed, grids } from 'mazewright';
import { displayedErrors, displayRejection } from './displayed-errors';
import { readSavedSettings, subscribeToHistory } from './history';
import { getDefaultSizeForViewport } from './options';
import { reduceSettings, type SettingsAction } from './reducer';
import { serializeError } from './serialized-error';
import { INITIAL_SETTINGS, selectOptions } from './state';
import { dispatchReplace, loadSettings, validateDraft } from './store';
import { type DecodedUrl, decodeUrl } from './url-codec';

/** Returns the action that supplies a random seed and a size for the screen, if the URL leaves them unspecified. */
function createDefaultsAction({ settings, errors }: DecodedUrl): SettingsAction {
  const { seed, size, mask, maskText, sheetAge, grid = 'square' } = selectOptions(settings);
  // A URL with a seed identifies one maze, so its size defaults to that of the CLI.
  const shouldFitViewport =
    !seed && !size && !mask && !maskText && !sheetAge && grids[grid].sizeUnit === 'cells' && errors.length === 0;
  return {
    type: 'setOptions',
    changes: { seed: seed ?? drawSeed(), size: shouldFitViewport ? getDefaultSizeForViewport() : size },
  };
}

function loadUrl(): void {
  let decoded: DecodedUrl;
  try {
    decoded = decodeUrl(location, readSavedSettings());
  } catch (error) {
    // Keep the history entry unchanged, so that its URL can still be opened after the app has updated.
    loadSettings(reduceSettings(INITIAL_SETTINGS, createDefaultsAction({ settings: INITIAL_SETTINGS, errors: [] })));
    displayRejection(serializeError(error));
    validateDraft();
    return;
  }
  displayedErrors.value = decoded.errors;
  loadSettings(decoded.settings);
  dispatchReplace(createDefaultsAction(decoded));
}

export function startUrlSync(): void {
  subscribeToHistory(() => batch(loadUrl));
}
