import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readMaze, solveReading } from '../../../src/formats/node.js';

const ENDPOINTS = { start: [60, 60], finish: [340, 340] } as const;

/** Returns a PNG of a winding corridor between thick walls, blocked by one thin line of `lineColor`. */
function drawBlockedCorridor(lineColor: string, markerSvg = ''): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400">
    <rect width="400" height="400" fill="#fff"/>
    <path d="M20 20H380V380H20ZM20 95Q150 70 300 100M380 165Q250 140 100 170M20 235Q150 210 300 240M380 305Q250 280 100 310"
      fill="none" stroke="#333" stroke-width="16"/>
    <path d="M200 150V230" stroke="${lineColor}" stroke-width="2"/>${markerSvg}
  </svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}

test('a pixel search crosses a thin line that is fainter than the walls', async () => {
  const parsedMaze = await readMaze(await drawBlockedCorridor('#666'), {}, ENDPOINTS);
  expect(solveReading(parsedMaze, ENDPOINTS)).toMatchObject({ solvable: true, assumptions: { crosses: 'thin-lines' } });
});

test.each(['#333', '#000'])(
  'a pixel search treats a thin line of %s, which is at least as dark as the walls, as a wall',
  async (lineColor) => {
    await expect(readMaze(await drawBlockedCorridor(lineColor), {}, ENDPOINTS)).rejects.toMatchObject({
      code: 'no-route',
    });
  },
);

test('solveReading requires both endpoints for an image with one marker, because the marker may be the finish', async () => {
  const markerSvg = '<circle cx="340" cy="345" r="12" fill="#00f"/>';
  const parsedMaze = await readMaze(await drawBlockedCorridor('none', markerSvg));
  expect(() => solveReading(parsedMaze)).toThrow('pass start and finish');
});
