import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../support/command.js';

function readNotices(file: string): Record<string, string> {
  const entries = readFileSync(join(PROJECT_ROOT, file), 'utf8').matchAll(/^== (\S+) .*? ==$(.*?)(?=^== |$(?!\n))/gms);
  return Object.fromEntries([...entries].map(([, name, text]) => [name, text]));
}

const webAppNotices = readNotices('dist/web/licences.txt');

test("the web app's licence notices cover its workers, its font, Workbox and the packages bundled in pdfkit", () => {
  const workboxMatches = readFileSync(join(PROJECT_ROOT, 'dist/web/sw.js'), 'utf8').matchAll(/workbox:([a-z-]+):/g);
  const workboxPackages = [...workboxMatches].map(([, moduleName]) => `workbox-${moduleName}`);
  expect(workboxPackages).toContain('workbox-core');
  const otherPackages = ['preact', 'pdfkit', '@noble/hashes', '@noble/ciphers', '@expo-google-fonts/vazirmatn'];
  expect(Object.keys(webAppNotices)).toEqual(expect.arrayContaining([...workboxPackages, ...otherPackages]));
});

test("the web app's licence notices cover the emoji artwork", () => {
  expect(webAppNotices.Fluent).toMatch(/Copyright \(c\) Microsoft Corporation.*Permission is hereby granted/s);
});

test('no licence notice is empty', () => {
  expect(Object.keys(webAppNotices).filter((name) => webAppNotices[name].trim().length < 300)).toEqual([]);
  expect(webAppNotices.dfa).toMatch(/Copyright.*Permission is hereby granted/s);
});

test('the notices include the Apache notice of the brotli decoder and the full Apache licence text', () => {
  expect(webAppNotices.brotli).toMatch(/Google Inc.*Apache License, Version 2\.0/s);
  expect(Object.values(webAppNotices).join()).toContain('TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION');
});

test("the library's licence notices cover its inlined dependencies", () => {
  const names = Object.keys(readNotices('dist/licences.txt'));
  expect(names).toEqual(expect.arrayContaining(['color-name', 'delaunator', 'robust-predicates']));
});
