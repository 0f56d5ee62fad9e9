// Removes the metadata of an image file, such as where and by whom a photograph was taken, without re-encoding it.

import { ByteSink, encodeUtf8 } from '../../core/utils/bytes.js';
import { toDataView } from '../../core/utils/data-view.js';
import { createPngChunk } from '../png/encoder.js';
import { throwInvalidFile } from '../shared/file-errors.js';

const ORIENTATION_TAG = 0x112;
const IFD_ENTRY_BYTES = 12;

const JPEG_MARKERS = { start: 0xd8, end: 0xd9, jfif: 0xe0, exif: 0xe1, profile: 0xe2, adobe: 0xee, comment: 0xfe };
const EXIF_PREFIX = 'Exif\0\0';

const PNG_SIGNATURE_BYTES = 8;
/** A chunk has a length, a type and a checksum besides its data. */
const PNG_CHUNK_OVERHEAD = 12;
/** The chunks that affect the pixels. */
const PNG_PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'gAMA', 'cHRM', 'sRGB', 'iCCP', 'cICP', 'sBIT', 'IDAT', 'IEND'];

function hasTextAt(bytes: Uint8Array, offset: number, text: string): boolean {
  for (let index = 0; index < text.length; index++) if (bytes[offset + index] !== text.charCodeAt(index)) return false;
  return true;
}

/** Returns EXIF data with only the orientation of `exif`, or undefined if that has none. Both start at the TIFF header. */
function extractOrientation(exif: Uint8Array): number[] | undefined {
  const view = toDataView(exif);
  const isLittleEndian = hasTextAt(exif, 0, 'II');
  const directoryOffset = exif.length < 8 ? exif.length : view.getUint32(4, isLittleEndian);
  if (directoryOffset + 2 > exif.length) return undefined;
  const endOffset = Math.min(
    exif.length,
    directoryOffset + 2 + IFD_ENTRY_BYTES * view.getUint16(directoryOffset, isLittleEndian),
  );
  for (let offset = directoryOffset + 2; offset + IFD_ENTRY_BYTES <= endOffset; offset += IFD_ENTRY_BYTES) {
    if (view.getUint16(offset, isLittleEndian) !== ORIENTATION_TAG) continue;
    const orientation = view.getUint16(offset + 8, isLittleEndian) & 255;
    // A big-endian header, one directory entry of one SHORT, and no next directory.
    return [...encodeUtf8('MM\0*'), 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0];
  }
  return undefined;
}

/** Returns the offset of the next marker that is not part of the entropy-coded data, or `bytes.length`. */
function findJpegMarker(bytes: Uint8Array, startOffset: number): number {
  for (let offset = bytes.indexOf(0xff, startOffset); offset >= 0; offset = bytes.indexOf(0xff, offset + 1)) {
    const marker = bytes[offset + 1];
    const isRestart = marker >= 0xd0 && marker < JPEG_MARKERS.start;
    if (marker > 0 && marker < 0xff && !isRestart) return offset;
  }
  return bytes.length;
}

function isJpegMetadata(segment: Uint8Array): boolean {
  const marker = segment[1];
  if (marker === JPEG_MARKERS.profile) return !hasTextAt(segment, 4, 'ICC_PROFILE');
  return (
    marker === JPEG_MARKERS.comment || (marker > JPEG_MARKERS.jfif && marker <= 0xef && marker !== JPEG_MARKERS.adobe)
  );
}

/** Also omits what follows the image, where phones store previews and videos with metadata of their own. */
function appendJpeg(sink: ByteSink, bytes: Uint8Array): void {
  for (let offset = 0, marker = 0; offset < bytes.length && marker !== JPEG_MARKERS.end; ) {
    marker = bytes[offset + 1];
    const hasData = marker !== JPEG_MARKERS.start && marker !== JPEG_MARKERS.end;
    const dataEnd = offset + 2 + (hasData ? (bytes[offset + 2] << 8) | bytes[offset + 3] : 0);
    const segment = bytes.subarray(offset, marker === JPEG_MARKERS.end ? dataEnd : findJpegMarker(bytes, dataEnd));
    offset += segment.length;
    if (!isJpegMetadata(segment)) sink.append(segment);
    const isExif = marker === JPEG_MARKERS.exif && hasTextAt(segment, 4, EXIF_PREFIX);
    const exif = isExif && extractOrientation(segment.subarray(4 + EXIF_PREFIX.length));
    if (exif)
      sink.append(
        Uint8Array.of(0xff, marker, 0, 2 + EXIF_PREFIX.length + exif.length, ...encodeUtf8(EXIF_PREFIX), ...exif),
      );
  }
}

function appendPng(sink: ByteSink, bytes: Uint8Array): void {
  sink.append(bytes.subarray(0, PNG_SIGNATURE_BYTES));
  for (let offset = PNG_SIGNATURE_BYTES; offset + PNG_CHUNK_OVERHEAD <= bytes.length; ) {
    const chunk = bytes.subarray(offset, offset + PNG_CHUNK_OVERHEAD + toDataView(bytes).getUint32(offset));
    offset += chunk.length;
    if (PNG_PIXEL_CHUNKS.some((type) => hasTextAt(chunk, 4, type))) sink.append(chunk);
    const exif = hasTextAt(chunk, 4, 'eXIf') && extractOrientation(chunk.subarray(8, -4));
    if (exif) sink.append(createPngChunk('eXIf', exif));
  }
}

/** Whether `bytes` is a TIFF, or a WebP or AVIF file with an EXIF or XMP block. */
function hasOtherMetadata(bytes: Uint8Array): boolean {
  if (hasTextAt(bytes, 0, 'II*\0') || hasTextAt(bytes, 0, 'MM\0*')) return true;
  // The flags of an extended WebP header have a bit for EXIF and one for XMP.
  if (hasTextAt(bytes, 8, 'WEBPVP8X')) return (bytes[20] & 0b1100) !== 0;
  // An AVIF lists its items in the box after its file type.
  const isAvif = hasTextAt(bytes, 4, 'ftyp');
  return isAvif && /Exif|rdf\+xml/.test(String.fromCharCode(...bytes.subarray(0, 2 ** 14)));
}

/**
 * Returns a JPEG or a PNG with the same pixels and orientation, and no other metadata. Another file is returned as it is,
 * or rejected if it has camera metadata.
 */
export function removeImageMetadata(bytes: Uint8Array): Uint8Array {
  if (hasOtherMetadata(bytes)) {
    const reason = 'a project cannot store a TIFF, or a WebP or AVIF with metadata, which may include a location';
    throwInvalidFile(`${reason}; export the image as JPEG or PNG`, 'metadata');
  }
  const appendImage = hasTextAt(bytes, 0, '\xff\xd8\xff') ? appendJpeg : hasTextAt(bytes, 0, '\x89PNG') && appendPng;
  if (!appendImage) return bytes;
  const sink = new ByteSink();
  appendImage(sink, bytes);
  return sink.takeChunk();
}
