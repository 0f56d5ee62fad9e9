import type { JSX } from 'preact';
import { findArtworkFile, SAMPLE_PHOTO_NAME } from '../../features/artwork/artwork-store';
import { isStoredInSession, MAX_LINK_LENGTH } from '../../features/edited-maze/storage';
import { catalog, interpolateMessage } from '../../i18n/language';
import { Icon } from '../../shell/icons';
import { runAndReportErrors } from '../../store/displayed-errors';
import { draftOptions } from '../../store/store';
import { saveFile } from './file-export';
import { CopyableSnippet } from './snippet';

/** Shows the link `url`, or the reason that there is none: it cannot hold an uploaded image or a large edited maze. */
export function LinkSnippet({ url }: { url: string }): JSX.Element {
  const { linkTitle } = catalog.value.export;
  const [, fileName] = findArtworkFile(draftOptions.value) ?? [];
  const { edited, photo } = draftOptions.value;
  // An edited maze contains its artwork.
  const reason = edited
    ? isStoredInSession(edited) && interpolateMessage(catalog.value.editor.linkTooLong, { limit: MAX_LINK_LENGTH })
    : fileName &&
      photo !== SAMPLE_PHOTO_NAME &&
      interpolateMessage(catalog.value.artwork.notShareable, { name: fileName });
  if (!reason) return <CopyableSnippet title={linkTitle} text={url} />;
  return (
    <section class="snippet" aria-label={linkTitle}>
      <h2>{linkTitle}</h2>
      <p class="hint">{reason}</p>
    </section>
  );
}

/** Saves the image file that the command and the code read, if there is one. */
export function ArtworkFileButton(): JSX.Element | null {
  const artworkFile = findArtworkFile(draftOptions.value);
  if (!artworkFile) return null;
  const saveSource = async (): Promise<void> => {
    const file = await (await import('../../features/artwork/artwork-files')).findArtworkSource(...artworkFile);
    if (file) saveFile(file);
  };
  return (
    <button type="button" onClick={() => runAndReportErrors(saveSource)}>
      <Icon name="keep" />
      <bdi>{artworkFile[1]}</bdi>
    </button>
  );
}
