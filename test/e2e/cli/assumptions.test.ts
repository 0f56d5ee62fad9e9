import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { formatAssumptions } from '../../../src/cli/assumptions.js';
import { toJson } from '../../../src/index.js';
import {
  createTwoMazesPng,
  createTwoReadingsPng,
  renderTilesToPng,
  THREE_GAPS_TEXT,
  TWO_MAZES_PIXELS,
} from '../../support/ambiguous-files.js';
import { createTempDirectory, runMazewright } from '../../support/command.js';
import { SMALL_MAZE } from '../../support/mazes.js';

const MARKED_TEXT = '#######\nS   # E\n### # #\n#     #\n#######\n';

test.each(['solve -', 'stats -', 'convert -'])(
  '%s prints no assumptions for a Mazewright JSON file or for explicit options',
  (args) => {
    expect(runMazewright(args, { input: toJson(SMALL_MAZE, { start: 0, finish: 2 }) })).toMatchObject({
      status: 0,
      err: '',
    });
    for (const options of ['--start 1,1 --finish 2,1', '--endpoints corners'])
      expect(runMazewright(`${args} --wall-symbol # ${options}`, { input: MARKED_TEXT })).toMatchObject({
        status: 0,
        err: '',
      });
  },
);

test('formatAssumptions reports the assumed wall symbol unless wallSymbol is set', () => {
  const report = { assumptions: { wallSymbol: '1' }, isUnordered: false };
  expect(formatAssumptions(report, {})).toEqual(['assumed wall symbol "1" (change with --wall-symbol)']);
  expect(formatAssumptions(report, { wallSymbol: '1' })).toEqual([]);
});

test('stats and convert print endpoints as cells, and stats --json returns their sources', () => {
  for (const args of ['stats -', 'convert -'])
    expect(runMazewright(args, { input: MARKED_TEXT }).err).toContain('start 0,0 (marker) and finish 2,0 (marker)');
  const { out, err } = runMazewright('stats - --json --finish 1,0', { input: MARKED_TEXT });
  expect(JSON.parse(out)).toMatchObject({ solution: { steps: 1 }, assumptions: { start: 'marker', finish: 'option' } });
  expect(err).toContain('assumed start 0,0 (marker); change with --start\n');
});

test.each(['stats -', 'convert -'])('%s lists the ambiguous gaps when it drops the endpoints', (args) => {
  expect(runMazewright(args, { input: THREE_GAPS_TEXT })).toMatchObject({
    status: 0,
    err: expect.stringMatching(/dropped the endpoints.*gap at 1,0; gap at 6,1; gap at 5,4.*--start and --finish/),
  });
  expect(runMazewright(`${args} --start 0,0 --finish 2,1`, { input: THREE_GAPS_TEXT }).err).not.toContain('endpoints');
});

test('solve prints its assumptions before it reports that there is no route', () => {
  const { status, err } = runMazewright('solve -', { input: MARKED_TEXT.replace('### # #', '##### #') });
  expect([status, err]).toEqual([1, expect.stringMatching(/assumed start 0,1 .*\nmazewright: no route/)]);
});

test('solve reports an unknown direction for two unmarked gaps, and the suggested --start reverses it', async () => {
  const input = await renderTilesToPng(THREE_GAPS_TEXT.split('\n').with(1, '#     #'));
  const { out, err } = runMazewright('solve - --json', { input });
  const result = JSON.parse(out);
  expect(result).toMatchObject({
    directionKnown: false,
    assumptions: { walls: 'dark', wallColor: '#000000', start: 'gap', finish: 'gap' },
  });
  expect(err).toMatch(/^assumed dark walls, #000000 \(change with --walls light\)\n.*unknown.*\n$/);
  const [startOption] = err.match(/--start \S+/);
  expect(JSON.parse(runMazewright(`solve - --json ${startOption}`, { input }).out)).toMatchObject({
    start: result.finish,
    finish: result.start,
    directionKnown: true,
  });
});

test('--walls resolves an image with ambiguous wall color, and is not printed as an assumption', async () => {
  const input = await createTwoReadingsPng();
  expect(runMazewright('stats -', { input })).toMatchObject({
    status: 2,
    err: expect.stringContaining('set --walls to dark or light'),
  });
  expect(runMazewright('stats - --walls dark', { input })).toMatchObject({ status: 0, err: '' });
});

test('solve draws on the image and supports --solver after a pixel-level search', async () => {
  const cwd = createTempDirectory();
  const png = await createTwoMazesPng();
  writeFileSync(join(cwd, 'two.png'), png);
  const { start, finish } = TWO_MAZES_PIXELS;
  const args = `solve two.png --start ${start} --finish ${finish}`;
  expect(runMazewright(`${args} -o solution.png --solution-color magenta`, { cwd }).status).toBe(0);
  const { width, data } = PNG.sync.read(readFileSync(join(cwd, 'solution.png')));
  expect(data.readUInt32BE(4 * (start[1] * width + start[0]))).toBe(0xff00ffff);
  const result = JSON.parse(runMazewright(`${args} --solver astar --json`, { cwd }).out);
  expect(result).toMatchObject({ outcome: 'found', shortest: true, start, finish });
  expect(runMazewright(`solve two.png --json --start 9999,0 --finish ${finish}`, { cwd })).toMatchObject({
    status: 2,
    err: 'mazewright: --start (9999,0) is outside the maze\n',
  });
});
