import { findConflictingOption } from 'mazewright/internal';
import { catalog } from '../../i18n/language';
import { pendingTaskLabel } from '../../shell/busy-indicator';
import { addDisplayedError, displayedErrors } from '../../store/displayed-errors';
import {
  type AppOptions,
  ARTWORK_RESET_CHANGES,
  getDefaultSizeForViewport,
  MASK_RESET_CHANGES,
  toExternalOptions,
} from '../../store/options';
import { serializeError } from '../../store/serialized-error';
import { draftOptions, setGeometry } from '../../store/store';
import { canvasOverride } from '../../views/generator/canvas-override';
import type { ArtworkOptionName } from './artwork-store';

/**
 * Sets the option `optionName` to `value`, at its default size, together with `extraChanges`. Resets the options that
 * conflict with it. Resolves to whether the changes were accepted.
 */
export async function applyArtwork(
  optionName: ArtworkOptionName,
  value: string,
  extraChanges: AppOptions = {},
): Promise<boolean> {
  const artworkChanges: AppOptions = { grid: 'organic', [optionName]: value };
  const changes = {
    ...MASK_RESET_CHANGES,
    ...ARTWORK_RESET_CHANGES,
    size: undefined,
    stairs: undefined,
    ...artworkChanges,
  };
  for (;;) {
    const name = findConflictingOption(artworkChanges, toExternalOptions({ ...draftOptions.peek(), ...changes }));
    if (!name || name in changes) break;
    Object.assign(changes, { [name]: undefined });
  }
  const isAccepted = await setGeometry({
    ...changes,
    endpoints: draftOptions.peek().endpoints || true,
    ...extraChanges,
  });
  if (isAccepted) canvasOverride.peek()?.close();
  return isAccepted;
}

/** Uses `file` as the illustration or the photograph. Reports any error. */
export async function applyArtworkFile(
  optionName: ArtworkOptionName,
  file: File,
  extraChanges?: AppOptions,
): Promise<void> {
  displayedErrors.value = [];
  pendingTaskLabel.value = catalog.peek().artwork.reading;
  try {
    const name = await (await import('./artwork-files')).addArtworkFile(optionName, file);
    applyArtwork(optionName, name, extraChanges);
  } catch (error) {
    addDisplayedError(serializeError(error));
  } finally {
    pendingTaskLabel.value = undefined;
  }
}

export function removeArtwork(): Promise<boolean> {
  return setGeometry({
    ...ARTWORK_RESET_CHANGES,
    grid: undefined,
    size: getDefaultSizeForViewport(),
    blackAndWhite: undefined,
  });
}
