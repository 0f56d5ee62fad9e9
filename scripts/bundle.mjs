// Compiles entry points of `src`: to shared chunks for Node, and to one file per module for bundlers.

import { join } from 'node:path';
import { findPackageDirectory, formatLicenceNotices } from './licence-notices.mjs';
import { PROJECT_ROOT, projectManifest, readJson, resolveProjectPath } from './project.mjs';

/** Small libraries that are inlined into the bundle. They are development dependencies, so the core may import them. */
const INLINED = [
  '@gltf-transform/core',
  'property-graph',
  'color-name',
  'commander',
  'delaunator',
  'gifenc',
  'robust-predicates',
];

/**
 * Each group is one chunk with the named modules and all that they import, except what an earlier group has. Node loads
 * one file faster than many, and V8 resolves an imported binding at every call. These three are all that a bare
 * `mazewright` loads.
 */
const CHUNK_GROUPS = Object.entries({
  core: ['index'],
  writers: ['formats/stream-maze', 'platform/node'],
  cli: ['cli/run', 'cli/commands/generate'],
}).map(([name, modules], index, { length }) => ({
  name,
  priority: length - index,
  test: (id) => modules.some((module) => id === resolveProjectPath(`src/${module}.ts`)),
}));

/**
 * Replaces Commander's `require` of Node's modules. The bundler's own replacement would add a Node import to the runtime
 * chunk, which the core shares. `child_process` is omitted, because it loads Node's network stack and Commander uses it
 * only for subcommands that are separate executables.
 */
const commanderImportsPlugin = {
  name: 'commander-imports',
  transform: {
    filter: { id: /[\\/]commander[\\/]lib[\\/]/ },
    handler: (code) =>
      code
        .replace("require('node:child_process')", 'undefined')
        .replaceAll("require('node:", "globalThis.process.getBuiltinModule('node:"),
  },
};

/** Fails the build if a bundled package is not in `INLINED`, and emits the licence notices of those that are. */
const inlinedLibrariesPlugin = {
  name: 'inlined-libraries',
  generateBundle(_, chunks) {
    const modulePaths = Object.values(chunks).flatMap((chunk) => chunk.moduleIds ?? []);
    for (const packageDirectory of new Set(modulePaths.map(findPackageDirectory).filter(Boolean))) {
      const { name } = readJson(join(packageDirectory, 'package.json'));
      if (!INLINED.includes(name))
        this.error(
          `bundled package ${name} must be listed in the dependencies of package.json or in INLINED in scripts/bundle.mjs`,
        );
    }
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source: formatLicenceNotices(modulePaths) });
  },
};

/**
 * Rewrites each chunk to export copies of its bindings, because V8 resolves an exported binding at every use, even
 * inside its own module. This saves up to 6% of the time of Kruskal's algorithm.
 */
export const exportCopies = {
  name: 'export-copies',
  renderChunk(code, { exports, fileName }) {
    if (exports.length === 0) return null;
    const [statement, exportList] = /^export \{ (\S.*) \};$/m.exec(code) ?? [];
    if (!statement)
      throw new Error(`${fileName} has no list of exports: export-copies expects a line "export { ... };"`);
    const namePairs = exportList.split(', ').map((entry) => entry.split(' as '));
    const copies = namePairs.map(([localName], index) => `const exported$${index} = ${localName};\n`);
    const specifiers = namePairs.map(
      ([localName, exportedName = localName], index) => `exported$${index} as ${exportedName}`,
    );
    return code.replace(statement, () => `${copies.join('')}export { ${specifiers.join(', ')} };`);
  },
};

const PURE_EXPRESSION_TYPES = [
  'ArrowFunctionExpression',
  'ClassExpression',
  'FunctionExpression',
  'Identifier',
  'Literal',
];

/**
 * Marks the initializer of each top-level variable as pure. `sideEffects: false` lets a bundler drop only whole files,
 * so it would otherwise keep every schema and registry of a chunk, with all that they refer to.
 */
export const pureInitializersPlugin = {
  name: 'pure-initializers',
  renderChunk(code) {
    const initializers = this.parse(code)
      .body.flatMap(({ declarations = [] }) => declarations.map(({ init }) => init))
      .filter((init) => init && !PURE_EXPRESSION_TYPES.includes(init.type));
    return initializers.reduceRight(
      (text, { start, end }) =>
        `${text.slice(0, start)}/* @__PURE__ */ (() => (${text.slice(start, end)}))()${text.slice(end)}`,
      code,
    );
  },
};

/**
 * Replaces the source of color-name with an equivalent module that stores the names and the channels in one string each,
 * which is about 200 bytes smaller after gzip.
 */
const packedColorNamesPlugin = {
  name: 'packed-color-names',
  async load(id) {
    if (!/[\\/]color-name[\\/]index\.js$/.test(id)) return null;
    // Import it dynamically, because this module loads before `installDependencies` runs.
    const { default: namedColors } = await import('color-name');
    // Similar colors compress better when they are adjacent.
    const entries = Object.entries(namedColors).sort(([, a], [, b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
    const names = entries.map(([name]) => name).join(' ');
    const digits = Buffer.from(entries.flatMap(([, channels]) => channels)).toString('hex');
    return `export default /* @__PURE__ */ (() => Object.fromEntries('${names}'.split(' ').map((name, index) =>
      [name, [0, 2, 4].map((offset) => Number.parseInt('${digits}'.substr(6 * index + offset, 2), 16))])))();`;
  },
};

const isExternal = (id) =>
  id.startsWith('node:') || Object.keys(projectManifest.dependencies).some((name) => `${id}/`.startsWith(`${name}/`));

async function runRolldown(entries, plugins, output) {
  const { build } = await import('rolldown');
  await build({
    cwd: PROJECT_ROOT,
    input: Object.fromEntries(entries.map((entry) => [entry, `src/${entry}.ts`])),
    platform: 'neutral',
    resolve: { mainFields: ['module', 'main'] },
    external: isExternal,
    plugins,
    checks: { ineffectiveDynamicImport: false, bundlerTimings: false },
    output,
  });
}

/** Builds for Node. Each of `entries`, such as `formats/node`, keeps its path under `outputDirectory`. */
export function buildChunks(entries, outputDirectory, extraPlugins = []) {
  const plugins = [inlinedLibrariesPlugin, commanderImportsPlugin, ...extraPlugins, exportCopies];
  return runRolldown(entries, plugins, {
    dir: resolveProjectPath(outputDirectory),
    chunkFileNames: 'chunks/[name]-[hash].js',
    codeSplitting: { groups: CHUNK_GROUPS },
    // Shorter code loads faster. Keep line breaks and top-level names for stack traces, and annotations for tree
    // shaking.
    minify: { compress: false, mangle: { toplevel: false }, codegen: { removeWhitespace: false } },
    comments: { jsdoc: false, annotation: true },
  });
}

/** Builds for bundlers: one file per module that `entries` import, at its path relative to `src`. */
export function buildModules(entries, outputDirectory) {
  return runRolldown(entries, [packedColorNamesPlugin], {
    dir: resolveProjectPath(outputDirectory),
    preserveModules: true,
    preserveModulesRoot: 'src',
    // `npm pack` omits directories named node_modules.
    entryFileNames: ({ name }) => `${name.replaceAll('node_modules', 'vendor')}.js`,
  });
}
