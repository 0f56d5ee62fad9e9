import type { Plugin } from 'vite';
import { formatEmojiNotice, formatLicenceNotices } from '../scripts/licence-notices.mjs';
import { resolveProjectPath } from '../scripts/project.mjs';

/** The service worker has a separate build, which bundles this package and its dependencies. */
const WORKBOX_DIRECTORY = resolveProjectPath('node_modules', 'workbox-precaching');

/**
 * Returns the Vite plugins that write licences.txt for all bundled packages: `collector` for worker builds and `writer`
 * for the main build. Vite's built-in licence output omits the workers' dependencies and the font licence.
 */
export function createLicencePlugins(): { collector: Plugin; writer: Plugin } {
  const modulePaths: string[] = [WORKBOX_DIRECTORY];
  return {
    collector: {
      name: 'collect-licences',
      buildEnd() {
        modulePaths.push(...this.getModuleIds());
      },
    },
    writer: {
      name: 'write-licences',
      generateBundle() {
        const source = formatLicenceNotices([...modulePaths, ...this.getModuleIds()], [formatEmojiNotice()]);
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
      },
    },
  };
}
