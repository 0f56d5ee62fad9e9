// Builds the parts of the project whose output is missing or out of date.

import * as fs from 'node:fs';
import { join } from 'node:path';
import { buildArticles } from './build-articles.mjs';
import { buildEmbed } from './build-embed.mjs';
import { buildChunks, buildModules, pureInitializersPlugin } from './bundle.mjs';
import { buildEmoji, EMOJI_SOURCE_MODULES } from './emoji/build.mjs';
import { copyFonts } from './fonts.mjs';
import { exitWithError, resolvePackageBinary, resolveProjectPath, runCommand } from './project.mjs';

const STAMP_DIRECTORY = resolveProjectPath('node_modules', '.cache', 'mazewright');

const BUNDLER_ENTRIES = ['index', 'formats/index'];
const NODE_ENTRIES = ['index', 'formats/node'];
const CLI_ENTRIES = ['cli/main', 'cli/progress-thread', 'cli/batch-thread', 'cli/score-thread'];

const removePath = (...segments) => fs.rmSync(resolveProjectPath(...segments), { recursive: true, force: true });

async function buildCode() {
  fs.mkdirSync(resolveProjectPath('dist'), { recursive: true });
  for (const name of fs.readdirSync(resolveProjectPath('dist')))
    if (!['types', 'web', 'embed', 'emoji'].includes(name)) removePath('dist', name);
  copyFonts(resolveProjectPath('dist/fonts'));
  await buildChunks([...NODE_ENTRIES, ...CLI_ENTRIES], 'dist');
  await buildModules(BUNDLER_ENTRIES, 'dist/esm');
  fs.chmodSync(resolveProjectPath('dist/cli/main.js'), 0o755);
}

function buildTypes(tsconfigPath, outputDirectory) {
  removePath(outputDirectory);
  runCommand(process.execPath, [
    resolvePackageBinary('typescript', 'tsc'),
    '-p',
    tsconfigPath,
    '--emitDeclarationOnly',
    '--outDir',
    outputDirectory,
  ]);
}

/**
 * Bundles the declaration files in `directory` into `outputPath` and deletes them. Each is small but uses a disk block.
 */
async function bundleTypes(directory, outputPath) {
  const { Extractor, ExtractorConfig } = await import('@microsoft/api-extractor');
  const config = ExtractorConfig.prepare({
    configObject: {
      projectFolder: resolveProjectPath('packages/core'),
      mainEntryPointFilePath: resolveProjectPath(directory, 'index.d.ts'),
      compiler: {
        overrideTsconfig: { compilerOptions: { strict: true, target: 'es2023', module: 'nodenext', types: [] } },
      },
      dtsRollup: { enabled: true, untrimmedFilePath: resolveProjectPath(outputPath) },
      newlineKind: 'lf',
    },
    packageJsonFullPath: resolveProjectPath('packages/core/package.json'),
  });
  // Suppress informational messages: they would go to standard output, where `npm pack --json` prints its result.
  const messageCallback = (message) => Object.assign(message, { handled: message.logLevel === 'info' });
  if (!Extractor.invoke(config, { messageCallback }).succeeded)
    throw new Error(`API Extractor failed to bundle the declarations in ${directory}`);
  removePath(directory);
}

async function buildWebApp() {
  const env = { ...process.env, NODE_ENV: 'production' };
  runCommand(process.execPath, [resolvePackageBinary('vite'), 'build', 'web', '--logLevel', 'warn'], { env });
  await buildArticles();
}

async function buildCorePackage() {
  removePath('packages/core/dist');
  buildTypes('tsconfig.core.json', 'packages/core/dist/types');
  await bundleTypes('packages/core/dist/types', 'packages/core/dist/index.d.ts');
  fs.copyFileSync(resolveProjectPath('LICENSE'), resolveProjectPath('packages/core/LICENSE'));
  await buildChunks(['index'], 'packages/core/dist', [pureInitializersPlugin]);
}

const BUILD_STEPS = {
  'emoji artwork': {
    outputPath: 'dist/emoji',
    runStep: buildEmoji,
    sources: ['scripts/emoji', 'package.json', 'src/text/emoji-licence.json', ...EMOJI_SOURCE_MODULES],
  },
  code: { outputPath: 'dist/index.js', runStep: buildCode },
  types: { outputPath: 'dist/types/index.d.ts', runStep: () => buildTypes('tsconfig.build.json', 'dist/types') },
  embed: { outputPath: 'dist/embed/mazewright.js', runStep: buildEmbed, extraSources: ['web'] },
  'web app': { outputPath: 'dist/web/index.html', runStep: buildWebApp, extraSources: ['web'] },
  'core package': { outputPath: 'packages/core/dist/index.js', runStep: buildCorePackage, extraSources: ['LICENSE'] },
};

const STEPS_BY_PART = {
  library: ['emoji artwork', 'code', 'types'],
  command: ['emoji artwork', 'code'],
  embed: ['embed'],
  page: ['emoji artwork', 'embed', 'web app'],
  core: ['core package'],
};

const SHARED_SOURCES = ['src', 'scripts', 'package.json', 'tsconfig.core.json', 'tsconfig.build.json'];

/** Returns a string of file paths, sizes and modification times that changes whenever a file under `path` changes. */
function computeFingerprint(path) {
  const stats = fs.statSync(resolveProjectPath(path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return `${path} ${stats?.size} ${stats?.mtimeMs}\n`;
  const names = fs.readdirSync(resolveProjectPath(path)).filter((name) => name !== 'node_modules');
  return names.map((name) => computeFingerprint(join(path, name))).join('');
}

/** Runs the build step `name`, unless its sources and output are unchanged since its last successful run. */
async function buildStep(name) {
  const { outputPath, runStep, sources = SHARED_SOURCES, extraSources = [] } = BUILD_STEPS[name];
  const stampFile = join(STAMP_DIRECTORY, name);
  const sourceFingerprint = [...sources, ...extraSources].map(computeFingerprint).join('');
  if (
    fs.existsSync(stampFile) &&
    fs.readFileSync(stampFile, 'utf8') === sourceFingerprint + computeFingerprint(outputPath)
  )
    return;
  console.error(`Building the ${name}...`);
  fs.rmSync(stampFile, { force: true });
  await runStep();
  fs.mkdirSync(STAMP_DIRECTORY, { recursive: true });
  fs.writeFileSync(stampFile, sourceFingerprint + computeFingerprint(outputPath));
}

export async function buildParts(partNames = ['library', 'command', 'page']) {
  for (const name of partNames) {
    if (!Object.hasOwn(STEPS_BY_PART, name))
      exitWithError(`build part must be one of ${Object.keys(STEPS_BY_PART).join(', ')}, got "${name}"`);
    for (const step of STEPS_BY_PART[name]) await buildStep(step);
  }
}
