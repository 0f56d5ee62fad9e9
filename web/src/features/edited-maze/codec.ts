// The text form of a maze for a URL: the version, a dot, and the maze's `json` file, compressed as zlib (RFC 1950) and
// encoded as base64url without padding. The zlib checksum detects a truncated or altered link.

import { fromJson, type Maze, SettingError, toJson } from 'mazewright';

const CODEC_VERSION = '1';
/** The limit of the decompressed size. An organic maze with the editor's maximum cell count is below it. */
export const MAX_JSON_BYTES = 2 ** 26;

export async function encodeMaze(maze: Maze): Promise<string> {
  const stream = new Blob([toJson(maze)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${CODEC_VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

function decompressText(base64Url: string): Promise<string> {
  const binary = atob(base64Url.replaceAll('-', '+').replaceAll('_', '/'));
  let byteCount = 0;
  const sizeLimiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      byteCount += chunk.length;
      if (byteCount > MAX_JSON_BYTES) throw new Error(`the decompressed size exceeds ${MAX_JSON_BYTES} bytes`);
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream('deflate')).pipeThrough(sizeLimiter)).text();
}

/** @throws SettingError `edited-maze-version` if `text` has another version, or `bad-edited-maze` if it is invalid. */
export async function decodeMaze(text: string): Promise<Maze> {
  const [, version = CODEC_VERSION, payload = ''] = /^(\d{1,4})\.(.*)$/s.exec(text) ?? [];
  if (version !== CODEC_VERSION)
    throw new SettingError('edited-maze-version', 'edited', `must have version ${CODEC_VERSION}, got ${version}`);
  try {
    const maze = fromJson(await decompressText(payload));
    if (maze.grid.type === 'graph') throw new Error('grid type "graph" is not supported');
    return maze;
  } catch (error) {
    throw new SettingError('bad-edited-maze', 'edited', `is not a valid encoded maze: ${(error as Error).message}`);
  }
}
