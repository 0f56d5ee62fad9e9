import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PROJECT_ROOT, runExecutable } from '../../support/command.js';
import { listDocPages } from '../../support/doc-pages.js';
import { findProgram } from '../../support/programs.js';

const MINUTE_MS = 60_000;
const git = findProgram('git') as string;
const tempDirectory = fs.mkdtempSync(join(tmpdir(), 'mazewright-'));
afterAll(() => fs.rmSync(tempDirectory, { recursive: true, force: true }));

// `npm test` passes its npm configuration and working directory to child processes, which a user's shell would not have.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_config_(json|local_prefix)|INIT_CWD|NODE_ENV)$/.test(name)),
);

function runOrFail(cwd: string, command: string, ...args: string[]): string {
  const PATH = [join(cwd, 'node_modules/.bin'), env.PATH].join(delimiter);
  const { status, out, err } = runExecutable(command, args, { cwd, env: { ...env, PATH } });
  expect(status, `${command} ${args.join(' ')}\n${out}${err}`).toBe(0);
  return out;
}

function installInNewProject(name: string, source: string): string {
  const project = join(tempDirectory, name);
  fs.mkdirSync(project);
  fs.writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  runOrFail(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  return project;
}

function expectWorkingInstall(project: string): void {
  const code = "import { generate, toText } from 'mazewright'; console.log(toText(generate({ width: 5, seed: 1 })))";
  const libraryOutput = runOrFail(project, process.execPath, '--input-type=module', '-e', code);
  expect(`${runOrFail(project, 'mazewright', 'generate', '-s', '5', '--seed', '1')}\n`).toBe(libraryOutput);
  expect(fs.existsSync(join(project, 'node_modules/mazewright/dist/web/index.html'))).toBe(true);
  expect(runOrFail(project, 'mazewright', 'generate', '-f', 'pdf', '--title', 'Hi')).toContain('Vazirmatn');
  // Both commands load a worker script from the package. A row's own `id` and `answer` are a valid answer.
  runOrFail(project, 'mazewright', ...'batch --count 4 -s 4 -f qa --threads 2 -o qa.jsonl'.split(' '));
  const summary = JSON.parse(runOrFail(project, 'mazewright', 'score', 'qa.jsonl', 'qa.jsonl', '--json'));
  expect(summary).toMatchObject({ count: 4, optimal: 4 });
}

function packDirectory(directory: string): string {
  const [{ filename }] = JSON.parse(
    runOrFail(PROJECT_ROOT, 'npm', 'pack', directory, '--json', '--pack-destination', tempDirectory),
  );
  return join(tempDirectory, filename);
}

function expectValidPackage(tarball: string): void {
  runOrFail(PROJECT_ROOT, 'publint', 'run', tarball, '--strict');
  runOrFail(PROJECT_ROOT, 'attw', tarball, '--profile', 'esm-only');
}

function copySources(name: string): string {
  const isSource = (path: string) => !/^(\.git|dist)$|node_modules$/.test(relative(PROJECT_ROOT, path));
  fs.cpSync(PROJECT_ROOT, join(tempDirectory, name), { recursive: true, filter: isSource });
  return join(tempDirectory, name);
}

function readCodeBlocks(page: string, language: string): string[] {
  const blocks = fs
    .readFileSync(join(PROJECT_ROOT, page), 'utf8')
    .matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'));
  return [...blocks].map(([, code]) => code);
}

const EXAMPLE_PATTERNS = { js: /^import .* from 'mazewright/m, sh: /^mazewright /m };
// The commands on this page read the user's own files. test/integration/formats and test/e2e/cli cover such files.
const PAGE_WITH_USER_FILES = 'docs/reference/reading.md';

function listPagesWithExamples(language: 'js' | 'sh'): string[] {
  return listDocPages().filter(
    (page) =>
      page !== PAGE_WITH_USER_FILES &&
      readCodeBlocks(page, language).some((code) => EXAMPLE_PATTERNS[language].test(code)),
  );
}

describe('from npm pack', () => {
  let tarball: string;
  let project: string;

  beforeAll(() => {
    tarball = packDirectory('.');
    project = installInNewProject('packed', tarball);
  }, 5 * MINUTE_MS);

  test('the library and the CLI run', () => expectWorkingInstall(project));

  test('publint and arethetypeswrong report no problem', () => expectValidPackage(tarball));

  test('a strict TypeScript Vite project bundles mazewright/embed with the code that it loads on demand', () => {
    const source = `import 'mazewright/embed';
      const element = document.createElement('maze-generator');
      element.addEventListener('maze-solved', ({ detail }) => console.log(detail.moves.toFixed(), element.maze?.cells.length));`;
    fs.writeFileSync(join(project, 'embed.ts'), source);
    fs.writeFileSync(join(project, 'index.html'), '<script type="module" src="./embed.ts"></script>');
    fs.writeFileSync(join(project, 'embed.config.js'), 'export default {};');
    const compilerOptions = { strict: true, noEmit: true, target: 'es2023', module: 'preserve', types: [] };
    fs.writeFileSync(join(project, 'tsconfig.embed.json'), JSON.stringify({ compilerOptions, files: ['embed.ts'] }));
    runOrFail(PROJECT_ROOT, 'tsc', '-p', join(project, 'tsconfig.embed.json'));
    runOrFail(PROJECT_ROOT, 'vite', 'build', project, '--config', join(project, 'embed.config.js'));
    const assetNames = fs.readdirSync(join(project, 'dist/assets')).map((name) => name.split('-')[0]);
    expect(assetNames).toEqual(expect.arrayContaining(['index', 'generate', 'play', 'animate', 'ur', 'mazewright']));
  });

  test('a strict TypeScript Vite project compiles and runs with a custom algorithm and graph', () => {
    fs.copyFileSync(join(PROJECT_ROOT, 'test/fixtures/vite-project/main.ts'), join(project, 'main.ts'));
    const compilerOptions = { strict: true, noEmit: true, target: 'es2023', module: 'preserve', types: [] };
    fs.writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['main.ts'] }));
    const build = { outDir: 'bundle', lib: { entry: 'main.ts', formats: ['es'], fileName: 'main' } };
    fs.writeFileSync(join(project, 'vite.config.js'), `export default ${JSON.stringify({ build })};`);
    runOrFail(PROJECT_ROOT, 'tsc', '-p', project);
    runOrFail(PROJECT_ROOT, 'vite', 'build', project);
    expect(runOrFail(project, process.execPath, 'bundle/main.js').replace(/\p{Cc}\[\d+m/gu, '')).toBe(
      'true 1,0,3 true\n',
    );
  });

  test('includes the font licence and does not install the font packages', () => {
    const fonts = join(project, 'node_modules/mazewright/dist/fonts');
    expect(fs.readFileSync(join(fonts, 'vazirmatn-licence.txt'), 'utf8')).toContain('SIL OPEN FONT LICENSE');
    expect(fs.readdirSync(join(project, 'node_modules'))).not.toContain('@expo-google-fonts');
  });

  test('includes the emoji artwork and its licence, and does not install their source package', () => {
    const script =
      "import('mazewright/formats').then((f) => f.emojiIllustration('🐸')).then((i) => console.log(i.shapes[0].color))";
    expect(runOrFail(project, process.execPath, '-e', script)).toBe('#00d26a\n');
    const licencePath = join(project, 'node_modules/mazewright/dist/emoji/fluent-emoji-licence.txt');
    expect(fs.readFileSync(licencePath, 'utf8')).toContain('Copyright (c) Microsoft Corporation');
    expect(fs.readdirSync(join(project, 'node_modules'))).not.toContain('@iconify-json');
  });

  test.each(listPagesWithExamples('js'))(
    'the js examples in %s print the output in their comments',
    { timeout: 5 * MINUTE_MS },
    (page) => {
      const examples = readCodeBlocks(page, 'js').filter((code) => EXAMPLE_PATTERNS.js.test(code));
      expect(examples.length).toBeGreaterThan(0);
      for (const code of examples) {
        const expectedOutput = [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)]
          .map(([, text]) => `${text}\n`)
          .join('');
        const actualOutput = runOrFail(project, process.execPath, '--input-type=module', '-e', code);
        expect(actualOutput.replace(/\p{Cc}\[\d+m/gu, '')).toBe(expectedOutput);
      }
    },
  );

  test.each(listPagesWithExamples('sh'))(
    'the sh examples in %s exit with status 0',
    { timeout: 5 * MINUTE_MS },
    (page) => {
      const lines = readCodeBlocks(page, 'sh').flatMap((code) => code.match(/^mazewright .*/gm) ?? []);
      expect(lines.length).toBeGreaterThan(0);
      for (const line of lines) runOrFail(project, 'sh', '-c', line);
    },
  );
});

describe('@mazewright/core', () => {
  let tarball: string;
  let project: string;

  beforeAll(() => {
    tarball = packDirectory('./packages/core');
    project = installInNewProject('core', tarball);
  }, 5 * MINUTE_MS);

  test('installs without dependencies, in under 1 MB', () => {
    const modules = join(project, 'node_modules');
    const files = fs.readdirSync(modules, { recursive: true }).map((name) => fs.statSync(join(modules, name)));
    expect(fs.readdirSync(modules).sort()).toEqual(['.package-lock.json', '@mazewright']);
    // Each file occupies a multiple of the 4096-byte block size.
    expect(files.reduce((sum, { size }) => sum + 4096 * Math.ceil(size / 4096), 0)).toBeLessThan(1e6);
  });

  test('createMaze with a square grid and Wilson bundles to under 6 kB gzipped', async () => {
    const input = join(project, 'entry.js');
    fs.writeFileSync(input, "export { createMaze, createSquareGrid, wilson } from '@mazewright/core';");
    const { output } = await build({ input, write: false, output: { minify: true } });
    expect(gzipSync(output[0].code).length).toBeLessThan(6000);
  });

  test('has the same version, exports and mazes as the main entry point', () => {
    const describePackage = (cwd, name) => {
      const code = `import * as core from '${name}';
        import { createRequire } from 'node:module';
        const { version } = createRequire(import.meta.url)('${name}/package.json');
        console.log(version, Object.keys(core), core.toSvg(core.generate({ width: 5, seed: 1 }), { wallColor: 'darkblue' }))`;
      return runOrFail(cwd, process.execPath, '--input-type=module', '-e', code);
    };
    expect(describePackage(project, '@mazewright/core')).toBe(describePackage(PROJECT_ROOT, 'mazewright'));
  });

  test('includes its licence and the notices of inlined libraries', () => {
    const readPackageFile = (name) => fs.readFileSync(join(project, 'node_modules/@mazewright/core', name), 'utf8');
    expect(readPackageFile('LICENSE')).toContain('MIT');
    expect(readPackageFile('dist/licences.txt')).toMatch(/== color-name \(MIT\) ==.*Copyright/s);
  });

  test('publint and arethetypeswrong report no problem', () => expectValidPackage(tarball));
});

test.skipIf(!git)('from a git URL, the library and the CLI run', { timeout: 10 * MINUTE_MS }, () => {
  const repository = copySources('repository');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'All']]) runOrFail(repository, git, ...args);
  expectWorkingInstall(installInNewProject('from-git', `git+${pathToFileURL(repository)}`));
});

test('in a fresh clone npm start prints only a solved maze, rebuilds changed sources and repairs a broken install', {
  timeout: 10 * MINUTE_MS,
}, () => {
  const clone = copySources('clone');
  expect(runOrFail(clone, 'npm', 'start')).toMatch(/^(?=.*S)(?=.*F)(?=.*•)[ \nSF•─-╿]+$/s);
  const { out, err } = runExecutable('npm', ['start', '--', '-s', '3', '--seed', '1', '-f', 'json'], {
    cwd: clone,
    env,
  });
  expect(JSON.parse(out).cells.length).toBe(9);
  expect(err).not.toMatch(/Installing|Building/);
  // Simulate an install by a Node version that is too old for the bundler: npm omits the native bindings.
  const scope = join(clone, 'node_modules/@rolldown');
  for (const name of fs.readdirSync(scope))
    if (name.startsWith('binding-')) fs.rmSync(join(scope, name), { recursive: true });
  fs.appendFileSync(join(clone, 'src/cli/main.ts'), "console.log('changed');\n");
  expect(runOrFail(clone, 'npm', 'start', '--', '--version')).toContain('changed');
});
