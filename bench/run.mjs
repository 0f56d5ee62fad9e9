// Runs the named benchmark suites, or all of them. Each suite is a module in this directory that exports `runSuite`.
// Usage: npm run bench -- [SUITE...] [--only TEXT] [--via library|command|page] [--native PROGRAM]

import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

const SUITE_NAMES = [
  'peers',
  'features',
  'scaling',
  'inputs',
  'png',
  'levels',
  'router',
  'editing',
  'puzzles',
  'images',
  'command',
  'giant',
  'evaluation',
  'book',
  'read',
  'page',
];

const { values, positionals } = parseArgs({
  options: { only: { type: 'string', default: '' }, via: { type: 'string' }, native: { type: 'string' } },
  allowPositionals: true,
});
const unknownSuite = positionals.find((name) => !SUITE_NAMES.includes(name));
if (unknownSuite) throw new Error(`suite must be one of ${SUITE_NAMES.join(', ')}, got "${unknownSuite}"`);

if (positionals.length === 1) {
  console.log(`\n## ${positionals[0]} (${cpus().length} x ${cpus()[0].model}, Node ${process.version})\n`);
  await (await import(`./${positionals[0]}.mjs`)).runSuite(values);
} else {
  // Run each suite in its own process: a child inherits its parent's peak memory, so a large suite would distort the
  // memory measurements of later ones.
  const flags = Object.entries(values).map(([name, value]) => `--${name}=${value}`);
  for (const name of positionals.length > 0 ? positionals : SUITE_NAMES) {
    execFileSync(process.execPath, [process.argv[1], name, ...flags], { stdio: 'inherit' });
  }
}
