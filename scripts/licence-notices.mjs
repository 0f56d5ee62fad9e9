// Builds `licences.txt`, which holds the licence notices of the libraries in a bundle.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, resolveProjectPath } from './project.mjs';

const PACKAGE_DIRECTORY_PATTERN = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const COPYRIGHT_HEADER_PATTERN = /^\s*\/\*[*!]?\s*(Copyright.*?)\*\//s;

const readText = (path) => readFileSync(path, 'utf8').trim();
const readManifest = (directory) => readJson(join(directory, 'package.json'));

/** Returns the directory of the installed package that contains `file`, or undefined if it is outside node_modules. */
export const findPackageDirectory = (file) => PACKAGE_DIRECTORY_PATTERN.exec(file.replace('\0', ''))?.[0];

/**
 * Returns `directories` plus those of their transitive dependencies, whose code a package may inline, as pdfkit does.
 */
function withDependencies(directories) {
  const allDirectories = new Set(directories);
  for (const directory of allDirectories) {
    for (const name of Object.keys(readManifest(directory).dependencies ?? {})) {
      const nestedDirectory = join(directory, 'node_modules', name);
      allDirectories.add(existsSync(nestedDirectory) ? nestedDirectory : resolveProjectPath('node_modules', name));
    }
  }
  return [...allDirectories];
}

/** Returns the MIT licence text for a package that has no licence file. Throws for another licence or no `author`. */
function createMitLicenceText({ name, license, author }) {
  if (license !== 'MIT' || !author)
    throw new Error(
      `${name} has no licence file, so its package.json must have license "MIT" and an author, got license ${JSON.stringify(license)} and author ${JSON.stringify(author)}`,
    );
  return `Copyright (c) ${author.name ?? author}\n\n${readText(resolveProjectPath('scripts', 'mit-licence.txt'))}`;
}

/** Returns the distinct copyright headers of `files`. A file's licence can differ from its package's, as in brotli. */
function extractCopyrightHeaders(files) {
  const sources = files.filter((file) => /\.[cm]?js$/.test(file) && existsSync(file));
  return [...new Set(sources.flatMap((file) => COPYRIGHT_HEADER_PATTERN.exec(readText(file))?.[1].trim() ?? []))];
}

function formatPackageNotice(directory, files) {
  const manifest = readManifest(directory);
  const licenceFileNames = readdirSync(directory).filter((name) => /^(licen[cs]e|notice)/i.test(name));
  const licences =
    licenceFileNames.length > 0
      ? licenceFileNames.map((name) => readText(join(directory, name)))
      : [createMitLicenceText(manifest)];
  const headers = extractCopyrightHeaders(files.filter((file) => findPackageDirectory(file) === directory));
  return [`== ${manifest.name} (${manifest.license}) ==`, ...licences, ...headers].join('\n\n');
}

/** Iconify's package of the emoji artwork lacks the licence. This copy is from github.com/microsoft/fluentui-emoji. */
export const readEmojiLicence = () => `${readJson(resolveProjectPath('src/text/emoji-licence.json')).join('\n\n')}\n`;

export const formatEmojiNotice = () => `== Fluent Emoji (MIT) ==\n\n${readEmojiLicence()}`;

/** Returns the text of `licences.txt` for the bundled module paths in `files`, with `otherNotices`. */
export function formatLicenceNotices(files, otherNotices = []) {
  const notices = withDependencies(files.map(findPackageDirectory).filter(Boolean)).map((directory) =>
    formatPackageNotice(directory, files),
  );
  return `${[...new Set([...notices, ...otherNotices])].sort().join('\n\n')}\n`;
}
