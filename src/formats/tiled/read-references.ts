// Loads the external tilesets and object templates that a Tiled map refers to.

import { decodeText } from '../../core/utils/decode-text.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { type MessageBuilder, throwInvalidFileWithHint } from '../shared/file-errors.js';
import {
  parseTiledFile,
  type TiledObject,
  type TiledTileset,
  templateSchema,
  tilesetSchema,
  validateTiledData,
} from './read-schema.js';

/** The four high bits of a global tile ID are flip and rotation flags. */
export const GID_MASK = 2 ** 28 - 1;

export interface LoadedTileset extends TiledTileset {
  /** The path of an external tileset that is unavailable. The other fields, except `firstgid`, are then defaults. */
  readonly missingPath?: string;
}

export interface LoadedObject extends TiledObject {
  /** The tileset that the `gid` of a tile object refers to. */
  readonly tileset?: LoadedTileset;
  /** The path of a template that is unavailable. */
  readonly missingPath?: string;
}

/** Throws `bad-file` for a referenced file that is unavailable. `buildAlternative` returns the end of the message. */
export function throwMissingFile(type: 'tileset' | 'template', path: string, buildAlternative?: MessageBuilder): never {
  const message = `the map needs the ${type} "${path}", which is unavailable: put it at that path, relative to the map`;
  throwInvalidFileWithHint((formatName) => message + (buildAlternative?.(formatName) ?? ''), 'missing-file', { path });
}

/**
 * Returns the tileset that contains `gid`. `tilesets` must be in ascending order of `firstgid`, as the format requires.
 */
export function findTileset(tilesets: readonly LoadedTileset[], gid = 0): LoadedTileset | undefined {
  return tilesets.findLast(({ firstgid }) => firstgid <= (gid & GID_MASK));
}

/** Converts `path`, which is relative to the file at `basePath`, to a path relative to the map. */
function resolvePath(basePath: string, path: string): string {
  if (/^(\/|\w:)/.test(path)) return path;
  const segments: string[] = [];
  for (const segment of [...basePath.split('/').slice(0, -1), ...path.split('/')]) {
    if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (segment !== '.') segments.push(segment);
  }
  return segments.join('/');
}

/**
 * Loads referenced files through `host`, each at most once. An unavailable file sets `missingPath` instead of throwing,
 * because it may not be needed.
 */
export class ReferenceLoader {
  private readonly parsedFiles = new Map<string, unknown>();

  constructor(private readonly host: PlatformAdapter) {}

  private async loadFile(path: string, type: 'tileset' | 'template'): Promise<unknown> {
    if (!this.parsedFiles.has(path)) {
      const bytes = await this.host.readReferencedFile?.(path);
      this.parsedFiles.set(path, bytes && parseTiledFile(await decodeText(bytes), type, `"${path}"`));
    }
    return this.parsedFiles.get(path);
  }

  /**
   * Returns `tileset`, loaded from its `source` file if it is external.
   *
   * @param basePath - The path of the template that refers to `tileset`, or empty for the map.
   */
  async loadTileset(tileset: TiledTileset, basePath = ''): Promise<LoadedTileset> {
    if (!tileset.source) return tileset;
    const path = resolvePath(basePath, tileset.source);
    const data = await this.loadFile(path, 'tileset');
    if (!data) return { ...tileset, missingPath: path };
    return { ...validateTiledData(tilesetSchema, data, `"${path}"`), firstgid: tileset.firstgid };
  }

  /** Returns `instance` with the fields that it inherits from its template, and with its tileset. */
  async loadObject(instance: TiledObject, mapTilesets: readonly LoadedTileset[]): Promise<LoadedObject> {
    const ownTileset = findTileset(mapTilesets, instance.gid);
    if (!instance.template) return { ...instance, tileset: ownTileset };
    const path = resolvePath('', instance.template);
    const data = await this.loadFile(path, 'template');
    if (!data) return { ...instance, missingPath: path };
    const { object, tileset } = validateTiledData(templateSchema, data, `"${path}"`);
    return { ...object, ...instance, tileset: ownTileset ?? (tileset && (await this.loadTileset(tileset, path))) };
  }
}
