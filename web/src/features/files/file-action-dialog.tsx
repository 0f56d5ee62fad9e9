import { grids } from 'mazewright';
import { findArtworkOption } from 'mazewright/internal';
import type { JSX } from 'preact';
import { catalog } from '../../i18n/language';
import { type AppOptions, ARTWORK_RESET_CHANGES, getDefaultSizeForViewport } from '../../store/options';
import type { ArtworkOptionName } from '../artwork/artwork-store';
import '../menu/menu.css';
import { Icon } from '../../shell/icons';
import { isMenuView } from '../../shell/view-names';
import { runAndReportErrors } from '../../store/displayed-errors';
import { draftOptions } from '../../store/store';
import { createPastedFile, openFile } from '../../views/solve/opened-file';
import { showDialog } from './dialog';

/** The number of bytes in which `isBookProject` searches. It is large, because another program may reorder the fields. */
const MAX_SNIFFED_BYTES = 2 ** 24;

/** Returns the changes that leave a menu view, which does not show the maze. */
const getViewChanges = (): AppOptions => (isMenuView(draftOptions.peek().view) ? { view: undefined } : {});

async function applyFileAsArtwork(optionName: ArtworkOptionName, file: File): Promise<void> {
  await (await import('../artwork/artwork-changes')).applyArtworkFile(optionName, file, getViewChanges());
}

async function applyFileAsMask(file: File): Promise<void> {
  const { grid = 'square' } = draftOptions.peek();
  const { applyMaskFile } = await import('../mask/mask-fields');
  await applyMaskFile(file, {
    ...getViewChanges(),
    ...(findArtworkOption(draftOptions.peek()) && { ...ARTWORK_RESET_CHANGES, size: getDefaultSizeForViewport() }),
    ...(!grids[grid].takesMasks && { grid: undefined, size: undefined }),
  });
}

async function editFile(file: File): Promise<void> {
  await (await import('../../views/editor/edit-file')).editFile(file);
}

function FileActionForm({ file }: { file: File }): JSX.Element {
  const messages = catalog.value.files;
  return (
    <form method="dialog" class="stack">
      <div class="panel-heading">
        <h2 id="file-action-title">{messages.dialogTitle}</h2>
        <p class="hint">
          <bdi>{file.name}</bdi>
        </p>
      </div>
      <button type="submit" class="menu-item" onClick={() => openFile(file)}>
        <Icon name="solve" />
        <strong>{messages.solve}</strong>
        <span class="hint">{messages.solveDescription}</span>
      </button>
      <button type="submit" class="menu-item" onClick={() => runAndReportErrors(() => editFile(file))}>
        <Icon name="edit" />
        <strong>{catalog.value.editor.editFile}</strong>
        <span class="hint">{catalog.value.editor.editFileDescription}</span>
      </button>
      <button type="submit" class="menu-item" onClick={() => runAndReportErrors(() => applyFileAsMask(file))}>
        <Icon name="shape" />
        <strong>{messages.useAsMask}</strong>
        <span class="hint">{messages.useAsMaskDescription}</span>
      </button>
      {file.type.startsWith('image/') &&
        (['illustration', 'photo'] as const).map((optionName) => (
          <button
            key={optionName}
            type="submit"
            class="menu-item"
            onClick={() => runAndReportErrors(() => applyFileAsArtwork(optionName, file))}
          >
            <Icon name={optionName} />
            <strong>{catalog.value.artwork.useFile[optionName]}</strong>
            <span class="hint">{catalog.value.artwork.fileHints[optionName]}</span>
          </button>
        ))}
      <button type="submit" class="cancel-button">
        {messages.cancel}
      </button>
    </form>
  );
}

/** Returns whether `file` is JSON with the `format` field of a book project. */
async function isBookProject(file: File): Promise<boolean> {
  if (!(await file.slice(0, 64).text()).trimStart().startsWith('{')) return false;
  return /"format"\s*:\s*"mazewright-book"/.test(await file.slice(0, MAX_SNIFFED_BYTES).text());
}

/**
 * Opens a dialog that asks whether to solve or edit `fileOrText` as a maze, or use it as a mask, an illustration or a
 * photograph. The Solve view skips the dialog, and a book project opens in the book view.
 */
export async function promptForFileAction(fileOrText: File | string): Promise<void> {
  const file = typeof fileOrText === 'string' ? createPastedFile(fileOrText) : fileOrText;
  if (await isBookProject(file)) return (await import('../../views/book/project/open-projects')).openProjectFile(file);
  if (draftOptions.peek().view === 'solve') {
    openFile(file);
    return;
  }
  showDialog(<FileActionForm file={file} />, 'file-action-title');
}
