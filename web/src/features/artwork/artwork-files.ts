// Reads, stores and restores the image files of the options `illustration` and `photo`.

import { SettingError } from 'mazewright';
import { WorkerClient } from '../../store/maze/worker-client';
import { isFileName } from '../../store/schema';
import { deserializeFile, loadUpload, type SerializedFile, saveUpload, serializeFile } from '../../store/uploads';
import { decodeImageFile } from '../files/decode-image';
import {
  type ArtworkImage,
  type ArtworkOptionName,
  getImageKey,
  loadedImages,
  SAMPLE_PHOTO_NAME,
} from './artwork-store';
import samplePhotoUrl from './eileen-collins.jpg?no-inline';
import type { TracingWorkerApi } from './worker';

const tracingWorker = new WorkerClient<TracingWorkerApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** The uploaded files, by `getImageKey`. They are also kept here, because the browser's storage may be blocked. */
const uploadedFiles = new Map<string, SerializedFile>();

/** Returns the file `fileName` of the option `optionName`, or undefined if this session does not have it. */
export async function findArtworkSource(optionName: ArtworkOptionName, fileName: string): Promise<File | undefined> {
  if (optionName === 'photo' && fileName === SAMPLE_PHOTO_NAME)
    return new File([await (await fetch(samplePhotoUrl)).blob()], fileName, { type: 'image/jpeg' });
  const key = getImageKey(optionName, fileName);
  const storedFile = uploadedFiles.get(key) ?? (await loadUpload<SerializedFile>(key));
  return storedFile && deserializeFile(storedFile);
}

/** Decodes `file` on the main thread, because a worker cannot decode an SVG. A worker traces an illustration. */
export async function readArtwork(optionName: ArtworkOptionName, file: File): Promise<ArtworkImage> {
  const { readPhoto, readIllustrationPixels } = await import('./readers');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const host = { decodePicture: (_: unknown, maxSideLength?: number) => decodeImageFile(file, maxSideLength) };
  const { width, height, data } = await (optionName === 'photo' ? readPhoto : readIllustrationPixels)(bytes, host);
  const pixels = { width, height, data };
  return optionName === 'photo' ? pixels : tracingWorker.call((api) => api.traceIllustration(pixels));
}

/** Loads the file `fileName` into `loadedImages`, unless it is there already. */
export async function loadArtworkFile(optionName: ArtworkOptionName, fileName: string): Promise<void> {
  const key = getImageKey(optionName, fileName);
  if (loadedImages.has(key)) return;
  const file = await findArtworkSource(optionName, fileName);
  if (!file)
    throw new SettingError('image-not-stored', optionName, `"${fileName}" is not stored in this session`, {
      value: fileName,
    });
  loadedImages.set(key, await readArtwork(optionName, file));
}

async function hasSameBytes(file: File, bytes: ArrayBuffer): Promise<boolean> {
  if (file.size !== bytes.byteLength) return false;
  const expectedBytes = new Uint8Array(bytes);
  return new Uint8Array(await file.arrayBuffer()).every((byte, index) => byte === expectedBytes[index]);
}

/**
 * Reads and stores `file`, and returns its name for the option `optionName`. If a different file already has that name,
 * prefixes it with underscores, because an earlier history entry still names that one.
 */
export async function addArtworkFile(optionName: ArtworkOptionName, file: File): Promise<string> {
  const image = await readArtwork(optionName, file);
  const storedFile = await serializeFile(file);
  let name = isFileName(file.name) ? file.name : 'picture.png';
  const isNameTaken = async (): Promise<boolean> => {
    const existingFile = await findArtworkSource(optionName, name);
    return existingFile !== undefined && !(await hasSameBytes(existingFile, storedFile.bytes));
  };
  while (await isNameTaken()) name = `_${name}`;
  const key = getImageKey(optionName, name);
  loadedImages.set(key, image);
  uploadedFiles.set(key, { ...storedFile, name });
  saveUpload(key, () => uploadedFiles.get(key));
  return name;
}
