import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { fontPathsByName } from '../scripts/fonts.mjs';
import { createLicencePlugins } from './licence-notices.ts';
import { sourceAliases } from './source-aliases.ts';

const licencePlugins = createLicencePlugins();

/** gltf-transform imports Node built-ins in a class that tree shaking removes, so those imports are left unresolved. */
const isExternalModule = (id: string, importer = ''): boolean =>
  id.startsWith('node:') && importer.includes('gltf-transform');

/**
 * WebKit evaluates a worker's entry module a second time if a lazy chunk imports it, and both instances then respond to
 * each call. 'strict' moves shared code out of the entry. It needs a plugin, because Vite overrides it in
 * `worker.rolldownOptions`.
 */
const workerEntryPlugin: Plugin = {
  name: 'isolate-worker-entry',
  options: (options) => ({ ...options, preserveEntrySignatures: 'strict' }),
};

export default defineConfig({
  base: './',
  resolve: {
    alias: [
      ...[...fontPathsByName].map(([name, path]) => ({
        find: new RegExp(`^mazewright/fonts/${name}`),
        replacement: path,
      })),
      ...sourceAliases,
    ],
  },
  worker: {
    format: 'es',
    plugins: () => [licencePlugins.collector, workerEntryPlugin],
    // color-name does not declare `sideEffects: false`, so it would otherwise be bundled into every worker that blends
    // colors.
    rolldownOptions: {
      external: isExternalModule,
      treeshake: { moduleSideEffects: [{ test: /color-name/, sideEffects: false }] },
    },
  },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The unit is kB. The largest chunk is pdfkit, which is loaded on the first PDF export.
    chunkSizeWarningLimit: 700,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      external: isExternalModule,
      checks: { ineffectiveDynamicImport: false, bundlerTimings: false },
      // The main script names about 100 chunks, and their hashes do not compress.
      output: { chunkFileNames: 'assets/[name]-[hash:7].js' },
    },
  },
  plugins: [
    licencePlugins.writer,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Mazewright',
        short_name: 'Mazewright',
        description: 'Make, watch, play and print perfect mazes',
        theme_color: '#15342c',
        background_color: '#f7f1e3',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
      workbox: {
        globPatterns: ['**/*.{js,css,html,ttf,png}'],
        // Few users need the two 630 kB fallback fonts, so each is cached on its first use. So is each file of the
        // emoji artwork, which `globPatterns` omits.
        globIgnores: ['**/NotoSans_*.ttf'],
        runtimeCaching: [
          { urlPattern: /\/NotoSans_[^/]+\.ttf$/, handler: 'CacheFirst' },
          { urlPattern: /\/assets\/\d+-[^/]+\.json$/, handler: 'CacheFirst' },
        ],
        // No `skipWaiting`: a new version waits until all tabs are closed, because they may still request the old lazy
        // chunks.
        clientsClaim: true,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        maximumFileSizeToCacheInBytes: 2 ** 23,
      },
    }),
  ],
});
