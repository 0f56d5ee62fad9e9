import { readTheme } from 'mazewright/formats';
import type { JSX } from 'preact';
import { decodeImageFile } from '../../features/files/decode-image';
import { FileButton } from '../../features/files/file-button';
import { catalog } from '../../i18n/language';
import { Icon } from '../../shell/icons';
import { displayedErrors, runAndReportErrors } from '../../store/displayed-errors';
import { draftSettings, validateDraft, waitForValidation } from '../../store/store';
import { customFont } from '../export/custom-font';
import { bookWorker } from './current-book';
import { selectBookState, serializeBookError, toBookOptions } from './settings';
import { bookUploads, coverImage, withBookUploads } from './uploads';

/** Longest side of a decoded shape image, in pixels: enough for a smooth outline at full page width. */
const SHAPE_IMAGE_SIZE = 800;

export function RemoveFileButton({ name, onRemove }: { name: string; onRemove: () => void }): JSX.Element {
  return (
    <button type="button" class="file-button" onClick={onRemove} title={catalog.value.book.remove}>
      <bdi>{name}</bdi>
      <span class="visually-hidden">{catalog.value.book.remove}</span>
      <Icon name="close" />
    </button>
  );
}

/**
 * Applies `changes` to the uploads and plans the book again. If validation fails, restores the previous uploads and
 * throws.
 */
async function updateUploads(changes: Partial<typeof bookUploads.value>): Promise<void> {
  const previousUploads = bookUploads.peek();
  const nextUploads = { ...previousUploads, ...changes };
  displayedErrors.value = [];
  bookUploads.value = nextUploads;
  try {
    await bookWorker.call((api) =>
      api.validateBookOptions(withBookUploads(toBookOptions(selectBookState(draftSettings.peek())))),
    );
  } catch (error) {
    bookUploads.value = previousUploads;
    throw serializeBookError(error);
  }
  validateDraft();
}

export const readFileBytes = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

export function ThemeFileField(): JSX.Element {
  const { theme } = bookUploads.value;
  if (theme)
    return (
      <RemoveFileButton
        name={theme.name}
        onRemove={() => runAndReportErrors(() => updateUploads({ theme: undefined }))}
      />
    );
  const loadTheme = async (file: File): Promise<void> =>
    updateUploads({ theme: { name: file.name, theme: await readTheme(await readFileBytes(file)) } });
  return (
    <FileButton
      label={catalog.value.book.uploadTheme}
      accept=".json"
      onFile={(file) => runAndReportErrors(() => loadTheme(file))}
    />
  );
}

export function ShapeFilesField(): JSX.Element {
  const { shapes } = bookUploads.value;
  const addShape = async (file: File): Promise<void> => {
    const { readMask } = await import('../../features/files/read-mask');
    const mask = await readMask(await readFileBytes(file), {
      decodePicture: () => decodeImageFile(file, SHAPE_IMAGE_SIZE),
    });
    // The fields of an ImageData are prototype getters, which the object spread below would not copy.
    const plainMask = 'cells' in mask ? mask : { width: mask.width, height: mask.height, data: mask.data };
    await updateUploads({ shapes: [...shapes, { ...plainMask, name: file.name }] });
  };
  return (
    <>
      {shapes.map((shape) => (
        <RemoveFileButton
          key={shape}
          name={shape.name}
          onRemove={() =>
            runAndReportErrors(() => updateUploads({ shapes: shapes.filter((other) => other !== shape) }))
          }
        />
      ))}
      <FileButton label={catalog.value.book.uploadShape} onFile={(file) => runAndReportErrors(() => addShape(file))} />
    </>
  );
}

export function CoverImageField(): JSX.Element {
  const setCoverImage = (file?: File): void => {
    coverImage.value = file;
    displayedErrors.value = [];
  };
  if (coverImage.value) return <RemoveFileButton name={coverImage.value.name} onRemove={() => setCoverImage()} />;
  const loadCoverImage = async (file: File): Promise<void> => {
    await waitForValidation();
    // Rendering a cover preview throws if `file` is not a usable image.
    await bookWorker.call((api) => api.renderPreviews(['cover'], customFont.peek(), file));
    setCoverImage(file);
  };
  return (
    <FileButton
      label={catalog.value.book.labels.coverPicture}
      accept=".png,.jpg,.jpeg,.webp"
      onFile={(file) => runAndReportErrors(() => loadCoverImage(file))}
    />
  );
}
