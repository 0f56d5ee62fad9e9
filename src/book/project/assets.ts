// Converts the user's files and icons to and from the assets of a project.

import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import CRC32 from 'crc-32';
import { unzlibSync, zlibSync } from 'fflate';
import { removeImageMetadata } from '../../formats/image/remove-metadata.js';
import type { Icon, IconSource } from '../../render/icons/icon.js';
import type { ThemeIcon } from '../themes/theme.js';
import type { BookProject, ProjectAsset, ProjectIcon } from './types.js';

/** Collects assets. Equal assets get one id, which is derived from their content. */
export class AssetCollector {
  readonly assets: Record<string, ProjectAsset>;
  private readonly storedIcons = new Map<Icon, ProjectIcon>();

  constructor(existingAssets: BookProject['assets'] = {}) {
    this.assets = { ...existingAssets };
  }

  /** Adds a font or an image. A project may be shared, so an image loses its metadata. */
  addFile(bytes: Uint8Array): string {
    return this.addAsset({ type: 'file', data: toBase64(removeImageMetadata(bytes)) });
  }

  addIcon(source: IconSource | ThemeIcon): ProjectIcon {
    if (typeof source === 'string') return source;
    if ('emoji' in source && source.emoji) return source.emoji;
    const icon = this.storedIcons.get(source) ?? { asset: this.addAsset(encodeIcon(source)) };
    this.storedIcons.set(source, icon);
    return icon;
  }

  private addAsset(asset: ProjectAsset): string {
    const json = JSON.stringify(asset);
    let id = `${asset.type}-${(CRC32.str(json) >>> 0).toString(36)}`;
    while (Object.hasOwn(this.assets, id) && JSON.stringify(this.assets[id]) !== json) id += '+';
    this.assets[id] ??= asset;
    return id;
  }
}

function encodeIcon(icon: Icon): ProjectAsset {
  if ('contours' in icon) return { type: 'contours', contours: icon.contours, shapes: icon.shapes };
  const { width, height, data } = icon.image;
  return { type: 'pixels', width, height, data: toBase64(zlibSync(Uint8Array.from(data))) };
}

const bytesByAsset = new WeakMap<ProjectAsset, Uint8Array>();

/** Returns the file or the pixels of `asset`. Throws if its `data` is damaged. */
export function decodeAssetBytes(asset: Exclude<ProjectAsset, { type: 'contours' }>): Uint8Array {
  let bytes = bytesByAsset.get(asset);
  if (bytes) return bytes;
  bytes = fromBase64(asset.data);
  if (asset.type === 'pixels') {
    const byteCount = 4 * asset.width * asset.height;
    bytes = unzlibSync(bytes, { out: new Uint8Array(byteCount + 1) });
    if (bytes.length !== byteCount) throw new RangeError(`expected ${byteCount} bytes of pixels`);
  }
  bytesByAsset.set(asset, bytes);
  return bytes;
}

/** Returns the file whose asset id is `id` in a validated project. */
export function getAssetFile({ assets }: BookProject, id: string): Uint8Array {
  return decodeAssetBytes(assets[id] as Extract<ProjectAsset, { type: 'file' }>);
}

/** Returns the icon of a validated `pixels` or `contours` asset. An image has no `uri` yet. */
export function decodeIcon(asset: ProjectAsset): Icon {
  if (asset.type === 'contours') return { contours: asset.contours, ...(asset.shapes && { shapes: asset.shapes }) };
  const { width, height } = asset as Extract<ProjectAsset, { type: 'pixels' }>;
  return { image: { width, height, data: decodeAssetBytes(asset), uri: '' } };
}

/** Returns `project` without the assets to which nothing refers. */
export function withoutUnusedAssets(project: BookProject): BookProject {
  const icons = [
    ...(project.theme?.icons.flat() ?? []),
    ...project.pages.flatMap((page) => (page.type === 'puzzle' && page.icons) || []),
  ];
  const usedIds = new Set([
    project.font,
    project.coverPicture,
    ...icons.map((icon) => (typeof icon === 'string' ? undefined : icon.asset)),
    ...project.pages.map((page) => (page.type === 'image' ? page.image : undefined)),
  ]);
  return { ...project, assets: Object.fromEntries(Object.entries(project.assets).filter(([id]) => usedIds.has(id))) };
}
