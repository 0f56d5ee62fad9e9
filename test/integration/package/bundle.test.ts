import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type OutputChunk } from 'rolldown';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { exportCopies } from '../../../scripts/bundle.mjs';
import { PROJECT_ROOT, runExecutable } from '../../support/command.js';

const projectDirectory = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'mazewright-')));
const packageDirectory = join(projectDirectory, 'node_modules/mazewright');
const moduleDirectory = join(packageDirectory, 'dist/esm');

// Unpacks the tarball into an empty project. A symlink resolves its dependencies to the repository's node_modules.
beforeAll(() => {
  const packArguments = ['pack', '--json', '--ignore-scripts', '--pack-destination', projectDirectory];
  const packResult = runExecutable('npm', packArguments, { cwd: PROJECT_ROOT });
  expect(packResult.status, packResult.err).toBe(0);
  const tarball = join(projectDirectory, JSON.parse(packResult.out)[0].filename);
  fs.mkdirSync(packageDirectory, { recursive: true });
  expect(runExecutable('tar', ['-xzf', tarball, '--strip-components=1'], { cwd: packageDirectory }).status).toBe(0);
  fs.symlinkSync(join(PROJECT_ROOT, 'node_modules'), join(packageDirectory, 'node_modules'));
}, 300_000);

afterAll(() => fs.rmSync(projectDirectory, { recursive: true, force: true }));

/** Bundles `export <exportClause> from <specifier>` with default tree shaking. The entry chunk is first. */
async function bundleExports(exportClause: string, specifier = 'mazewright', platform: 'browser' | 'node' = 'browser') {
  const input = join(projectDirectory, 'entry.js');
  fs.writeFileSync(input, `export ${exportClause} from '${specifier}';`);
  const { output } = await build({ input, platform, write: false, output: { minify: true } });
  return output.filter((file) => file.type === 'chunk');
}

const getGzipSize = (chunks: OutputChunk[]): number => gzipSync(chunks.map(({ code }) => code).join('')).length;

/** Returns the ids that match `pattern`, relative to dist/esm, of the modules in `chunks`. */
function findModules(chunks: OutputChunk[], pattern: RegExp): string[] {
  const ids = chunks.flatMap(({ moduleIds }) => moduleIds.map((id) => relative(moduleDirectory, id)));
  return ids.filter((id) => pattern.test(id));
}

/**
 * Asserts that no module of `chunks` matches `patterns`. Each pattern must match a module of `referenceChunks`, so that
 * a renamed module fails the test instead of passing vacuously.
 */
function expectModulesAbsent(chunks: OutputChunk[], patterns: RegExp[], referenceChunks: OutputChunk[]): void {
  for (const pattern of patterns) {
    expect(findModules(referenceChunks, pattern), `reference modules that match ${pattern}`).not.toEqual([]);
    expect(findModules(chunks, pattern)).toEqual([]);
  }
}

/** Returns the entry chunk, the chunk that contains `text`, and all chunks that they import statically. */
function getStaticChunks(chunks: OutputChunk[], text: string): OutputChunk[] {
  const staticChunks = new Set(chunks.filter(({ isEntry, code }) => isEntry || code.includes(text)));
  for (const { imports } of staticChunks)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) staticChunks.add(chunk);
  return [...staticChunks];
}

test('createMaze with a square grid and Wilson is at most 4 kB gzipped, with no other algorithm or grid', async () => {
  const chunks = await bundleExports('{ createMaze, createSquareGrid, wilson }');
  const unusedPatterns = [/\/(kruskal|eller)\.js$/, /\/(hex|circle)\.js$/, /\/registry\.js$/, /^vendor\//];
  expectModulesAbsent(chunks, unusedPatterns, await bundleExports('*'));
  expect(getGzipSize(chunks)).toBeLessThanOrEqual(4000);
});

test('UnionFind is under 1 kB gzipped, with no other module', async () => {
  const chunks = await bundleExports('{ UnionFind }');
  expect(findModules(chunks, /^\w/)).toEqual([expect.stringMatching(/\/union-find\.js$/)]);
  expect(getGzipSize(chunks)).toBeLessThan(1000);
});

test('generate, solve and toSvg are under 67 kB gzipped, with no other writer and no step-by-step solver', async () => {
  const chunks = await bundleExports('{ generate, solve, toSvg }');
  const unusedPatterns = [
    /\/blocks\/write\.js$/,
    /\/edges\/write\.js$/,
    /\/json\/write\.js$/,
    /puzzle\/questions\//,
    /solvers\/(?!setting\.js)/,
  ];
  expectModulesAbsent(chunks, unusedPatterns, await bundleExports('*'));
  expect(getGzipSize(chunks)).toBeLessThan(67_000);
});

test('the main entry point has no dependency, and imports nothing from Node', async () => {
  const chunks = await bundleExports('*');
  expect(chunks.map(({ imports }) => imports)).toEqual([[]]);
  expect(findModules(chunks, /node_modules/)).toEqual([]);
});

test('a browser bundle of mazewright/formats imports no Node module, and loads its dependencies lazily', async () => {
  const chunks = await bundleExports('*', 'mazewright/formats');
  expect(chunks.filter(({ code }) => /(from|import)\W{1,3}node:/.test(code))).toEqual([]);
  expectModulesAbsent(chunks.slice(0, 1), [/node_modules/], chunks);
});

test.each([
  ['toStl', 'browser', 'Mazewright maze, in millimetres'],
  ['toStl', 'node', 'Mazewright maze, in millimetres'],
  ['toPng', 'browser', 'IHDR'],
  ['toPng', 'node', 'IHDR'],
  ['formats', 'browser', 'a solid for a 3D printer'],
] as const)(
  'a bundle of %s for the %s platform has no PDF library in any chunk',
  async (name, platform, expectedText) => {
    const chunks = await bundleExports(`{ ${name} }`, 'mazewright/formats', platform);
    const referenceChunks = await bundleExports('*', 'mazewright/formats', platform);
    expect(chunks.some(({ code }) => code.includes(expectedText))).toBe(true);
    expectModulesAbsent(chunks, [/pdfkit/], referenceChunks);
    // toPng loads the font library on demand, for labels and emoji icons only.
    expectModulesAbsent(
      name === 'toPng' ? getStaticChunks(chunks, expectedText) : chunks,
      [/fontkit/],
      referenceChunks,
    );
  },
);

test('Node resolves the entry points to the chunked build, and mazewright/internal is not exported', () => {
  const resolveSpecifier = (specifier: string) =>
    runExecutable(process.execPath, ['--input-type=module', '-e', `console.log(import.meta.resolve('${specifier}'))`], {
      cwd: projectDirectory,
    });
  expect(resolveSpecifier('mazewright').out).toMatch(/dist\/index\.js\n$/);
  expect(resolveSpecifier('mazewright/formats').out).toMatch(/dist\/formats\/node\.js\n$/);
  expect(resolveSpecifier('mazewright/internal').err).toContain('ERR_PACKAGE_PATH_NOT_EXPORTED');
});

test('in Node the library and the CLI share one copy of the core', () => {
  const scripts = fs
    .readdirSync(join(PROJECT_ROOT, 'dist'), { recursive: true })
    .filter((name) => /^(?!web|esm).*\.js$/.test(name));
  const containsCore = (name) =>
    /^function generate\(/m.test(fs.readFileSync(join(PROJECT_ROOT, 'dist', name), 'utf8'));
  expect(scripts.filter(containsCore)).toEqual([expect.stringContaining('core-')]);
});

test('exportCopies rewrites an export list, and throws if a chunk has none', () => {
  const chunk = { exports: ['b'], fileName: 'core.js' };
  expect(exportCopies.renderChunk('export { a as b };', chunk)).toBe(
    'const exported$0 = a;\nexport { exported$0 as b };',
  );
  expect(() => exportCopies.renderChunk('export const b = 1;', chunk)).toThrow(/core.js has no list of exports/);
});
