import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../support/command.js';

/** The directories and files of `src`. Each may import only those before it. Type-only and dynamic imports count. */
const LAYERS = [
  'core',
  'grids',
  'masks',
  'artwork',
  'maze',
  'algorithms',
  'solvers',
  'analysis',
  'transforms',
  'puzzle',
  'editor',
  'evaluation',
  'options',
  'generate.ts',
  'generate-worksheet.ts',
  'generate-any.ts',
  'animation',
  'render',
  'geometry',
  'endless',
  'platform',
  'text',
  'formats',
  'recognition',
  'batch',
  'book',
  'entry points',
  'cli',
];

const ENTRY_POINTS = ['src/index.ts', 'src/internal.ts', 'src/formats/index.ts', 'src/formats/node.ts'];

/** The modules of `src/formats` that recognition may import: decoders, errors and the documented format rules. */
const READER_MODULE =
  /\/(read(-[\w-]+)?|image\/[\w-]+|svg\/normalize|metadata\/keywords|tilemap\/mask-rule|shared\/(file-errors|unsupported-file|xml-root))\.ts$/;

interface Import {
  readonly file: string;
  /** A path relative to the project root, or a package name. */
  readonly target: string;
}

function findImports(directory: string): Import[] {
  const names = readdirSync(join(PROJECT_ROOT, directory), { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => /\.tsx?$/.test(name))
    .flatMap((name) => {
      const file = posix.join(directory, ...name.split(sep));
      const matches = readFileSync(join(PROJECT_ROOT, file), 'utf8').matchAll(
        /^[^/*\n]*(?:\bfrom|\bimport\(?) ?'([^'$]+)'/gm,
      );
      return [...matches].map(([, target]) => ({
        file,
        target: target.startsWith('.') ? posix.join(file, '..', target).replace(/\.js$/, '.ts') : target,
      }));
    });
}

/**
 * Repeatedly removes each import whose target imports nothing or whose importer is never imported. Returns the
 * remaining imports, which lie on or between cycles.
 */
function findImportCycles(imports: readonly Import[]): string[] {
  const removeExtension = (path: string) => path.replace(/\.tsx?$/, '');
  let edges = imports.map(({ file, target }) => [removeExtension(file), removeExtension(target)]);
  for (let edgeCount = -1; edgeCount !== edges.length; ) {
    edgeCount = edges.length;
    const [importers, imported] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
    edges = edges.filter(([file, target]) => importers.has(target) && imported.has(file));
  }
  return edges.map((edge) => edge.join(' -> '));
}

const getLayer = (path: string) => (ENTRY_POINTS.includes(path) ? 'entry points' : path.split('/')[1]);
const formatImport = ({ file, target }: Import) => `${file} -> ${target}`;

const sourceImports = findImports('src');
const internalImports = sourceImports.filter(({ target }) => target.startsWith('src/'));

/** Returns `files` and every module that they import, directly or indirectly. */
function findDependencies(files: readonly string[]): string[] {
  const dependencies = new Set(files);
  for (const dependency of dependencies) {
    for (const { file, target } of internalImports) if (file === dependency) dependencies.add(target);
  }
  return [...dependencies];
}

const findFilesInLayers = (...layers: string[]) =>
  internalImports.map(({ file }) => file).filter((file) => layers.includes(getLayer(file)));

test('every module of src belongs to a layer', () => {
  const layers = new Set(internalImports.flatMap(({ file, target }) => [getLayer(file), getLayer(target)]));
  expect([...layers].sort()).toEqual([...LAYERS].sort());
});

test('imports point only to the same layer or an earlier one', () => {
  const violations = internalImports.filter(
    ({ file, target }) => LAYERS.indexOf(getLayer(target)) > LAYERS.indexOf(getLayer(file)),
  );
  expect(violations.map(formatImport)).toEqual([]);
});

test('no writer depends on recognition, directly or indirectly', () => {
  const dependencies = findDependencies(findFilesInLayers('formats', 'batch', 'book'));
  expect(dependencies).toContain('src/formats/tilemap/mask-rule.ts');
  expect(dependencies.filter((file) => getLayer(file) === 'recognition')).toEqual([]);
});

test('recognition imports only the readers and the shared rules of the formats', () => {
  const imports = internalImports.filter(
    ({ file, target }) => getLayer(file) === 'recognition' && getLayer(target) === 'formats',
  );
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter(({ target }) => !READER_MODULE.test(target)).map(formatImport)).toEqual([]);
});

test('findImportCycles detects a cycle', () => {
  const imports = ['a b', 'b c', 'c b', 'c d'].map((pair) => ({ file: `${pair[0]}.ts`, target: `${pair[2]}.ts` }));
  expect(findImportCycles(imports)).toEqual(['b -> c', 'c -> b']);
});

test.each(['src', 'web/src'])('%s has no import cycle, including type-only and dynamic imports', (directory) => {
  expect(findImportCycles(findImports(directory))).toEqual([]);
});

test('only the CLI and the modules named *node.ts import Node built-ins', () => {
  const files = sourceImports.filter(({ target }) => target.startsWith('node:')).map(({ file }) => file);
  expect(files.filter((file) => getLayer(file) !== 'cli' && !file.endsWith('node.ts'))).toEqual([]);
});

test('the web app imports the library only through its entry points', () => {
  const webImports = findImports('web/src');
  expect(webImports.some(({ target }) => target === 'mazewright')).toBe(true);
  const violations = webImports.filter(({ target }) => target.startsWith('src/') && !ENTRY_POINTS.includes(target));
  expect(violations.map(formatImport)).toEqual([]);
});
