import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { formats, readMaze, toBytes } from '../../../src/formats/node.js';
import {
  createGraphGrid,
  createMaze,
  fromJson,
  type GraphInput,
  generate,
  gridOf,
  type Maze,
  toBlocks,
  toEdges,
  toJson,
  toSvg,
  toText,
  traceWalls,
  wilson,
} from '../../../src/index.js';
import { createTempDirectory, runMazewright } from '../../support/command.js';
import { createStreetMap, DODECAHEDRON } from '../../support/graphs.js';
import { runCliInProcess } from '../../support/in-process-cli.js';

const createWilsonMaze = (input: GraphInput): Maze =>
  createMaze({ grid: createGraphGrid(input), algorithm: wilson, seed: 'graph' });
const maze = createWilsonMaze(createStreetMap(8, 6));
const SUPPORTED_FORMATS = ['json', 'edges', 'svg', 'png', 'pdf'];

describe('json', () => {
  const file = JSON.parse(toJson(maze));

  test('round-trips a graph with its marks, in version 3', () => {
    const json = toJson(maze, { solution: true });
    expect(file.version).toBe(3);
    expect(fromJson(json)).toMatchObject(maze);
    expect(toJson(fromJson(json))).toBe(json);
  });

  test('writes versions 1 and 2 for mazes that are not graphs', () => {
    const versions = [{}, { wrap: 'x' } as const].map((options) => JSON.parse(toJson(generate(options))).version);
    expect(versions).toEqual([1, 2]);
  });

  test.each([
    [{ version: 2 }, 'requires version 3'],
    [{ grid: { ...file.grid, graph: undefined } }, 'grid.graph is required'],
    [{ grid: { ...file.grid, width: 47 } }, 'node count (48)'],
    [{ grid: { ...file.grid, wrap: 'x' } }, 'cannot be combined with grid.wrap'],
    [{ grid: { ...file.grid, graph: { ...file.grid.graph, edges: [] } } }, 'in grid.graph, the graph is disconnected'],
    [{ cells: file.cells.with(0, 255) }, 'cell 0 (0,0)'],
    [{ cells: [0] }, 'one entry per cell (48), got 1'],
    [{ crossings: [9] }, 'crossings requires grid.type "square"'],
  ])('rejects invalid file %#', (change, message) => {
    expect(() => fromJson({ ...file, ...change })).toThrow(
      expect.objectContaining({ code: 'bad-file', message: expect.stringContaining(message) }),
    );
  });

  test('is accepted by the solve, stats and convert commands', async () => {
    const path = join(createTempDirectory(), 'graph.json');
    writeFileSync(path, toJson(maze));
    const solved = await runCliInProcess(['solve', path, '--start', '0,0', '--finish', '47,0', '-o', 'HERE/maze.svg']);
    expect(String(solved.files['maze.svg'])).toBe(toSvg(maze, { start: 0, finish: 47, solution: true }));
    const converted = await runCliInProcess(['convert', path, '-o', 'HERE/maze.csv']);
    expect(String(converted.files['maze.csv'])).toBe(toEdges(maze));
    expect(runMazewright(['stats', path]).out).toMatch(/graph, 48 nodes, \d+ edges/);
  });
});

test('edges lists a spanning subset of the input edges', () => {
  const passages = toEdges(createWilsonMaze(DODECAHEDRON)).trim().split('\n').slice(1);
  expect(passages).toHaveLength(19);
  expect(DODECAHEDRON.edges.map((edge) => edge.toSorted((a, b) => a - b).join())).toEqual(
    expect.arrayContaining(passages),
  );
});

test.each(Object.keys(formats).filter((name) => !SUPPORTED_FORMATS.includes(name)))(
  '%s rejects a graph',
  async (format) => {
    await expect(toBytes(format as never, maze)).rejects.toMatchObject({ code: 'graph-unsupported' });
  },
);

test('style does not change the drawing of a graph', async () => {
  const options = { icons: ['🐭', '🧀'] };
  expect(await toBytes('svg', maze, { ...options, style: 'rounded' })).toEqual(await toBytes('svg', maze, options));
});

test('functions and options that need walls reject a graph', async () => {
  const path = { moveTo() {}, lineTo() {}, arc() {}, closePath() {} };
  for (const call of [() => toText(maze), () => toBlocks(maze), () => traceWalls(path, maze)])
    expect(call).toThrow(expect.objectContaining({ code: 'graph-unsupported' }));
  await expect(toBytes('svg', maze, { outline: true })).rejects.toMatchObject({ code: 'graph-unsupported' });
});

test.each(['svg', 'png'] as const)('readMaze rejects the %s of a graph', async (format) => {
  await expect(readMaze(await toBytes(format, maze))).rejects.toThrow('an image of a graph is unsupported');
});

test('pdf has a page for the maze and one for the solution, and rejects a graph that is too dense', async () => {
  const pdf = Buffer.from(await toBytes('pdf', maze, { solution: true })).toString('latin1');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
  await expect(toBytes('pdf', createWilsonMaze(createStreetMap(900, 2)))).rejects.toMatchObject({
    code: 'graph-too-dense',
  });
});

test.each([
  ['one node', { positions: [[3, 3]], edges: [] }],
  [
    'coincident nodes',
    {
      positions: [
        [1, 1],
        [1, 1],
        [1, 1],
      ],
      edges: [
        [0, 1],
        [1, 2],
      ],
    },
  ],
  [
    'collinear nodes',
    {
      positions: [
        [0, 0],
        [0, 2],
        [0, 1],
      ],
      edges: [
        [0, 1],
        [1, 2],
      ],
    },
  ],
])('the svg of %s has finite coordinates', (_name, input) => {
  const svg = toSvg(createWilsonMaze(input), { solution: true, heat: true });
  expect(svg).toContain('class="finish"');
  expect(svg).not.toMatch(/NaN|Infinity/);
});

describe.each(['svg', 'png'] as const)('in %s', (format) => {
  /** Returns the number of regions of floor-coloured pixels, which are bounded by the walls. */
  async function countFloorRegions(drawnMaze: Maze): Promise<number> {
    const bytes = await toBytes(format, drawnMaze, { floorColor: '#ff0000', passage: 16, wall: 4 });
    const { data, info } = await sharp(bytes).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    const unvisited = new Set<number>();
    for (let pixel = 0; pixel < data.length / 4; pixel++)
      if (data[4 * pixel] > 200 && data[4 * pixel + 1] < 50) unvisited.add(pixel);
    let regionCount = 0;
    for (const firstPixel of unvisited) {
      const queue = [firstPixel];
      for (const pixel of queue)
        for (const step of [1, -1, info.width, -info.width])
          if (unvisited.delete(pixel + step)) queue.push(pixel + step);
      regionCount++;
    }
    return regionCount;
  }
  const PATH_EDGES = [
    [0, 1],
    [1, 2],
    [2, 3],
  ];

  test('the floor of a planar maze is one region', async () => {
    expect(await countFloorRegions(createWilsonMaze(DODECAHEDRON))).toBe(1);
  });

  test('a bridge splits the floor of the passage below it, and its own junctions stay open', async () => {
    const crossing = createWilsonMaze({
      positions: [
        [0, 0],
        [1, 1],
        [1, 0],
        [0, 1],
      ],
      edges: PATH_EDGES,
    });
    expect(await countFloorRegions(crossing)).toBe(2);
  });

  test('a passage that runs under an endpoint does not open into it', async () => {
    // Node 0 is linked to node 2, across node 1. The row of other nodes sets the scale.
    const positions = [...Array.from({ length: 20 }, (_, x) => [x, 0]), [1, 3]];
    const edges = [[0, 2], [1, 20], [20, 4], ...Array.from({ length: 17 }, (_, index) => [index + 2, index + 3])];
    const maze = { ...createWilsonMaze({ positions, edges }), start: 0, finish: 1 };
    // The start's disc is apart from the rest of the floor.
    expect(await countFloorRegions(maze)).toBe(2);
  });

  test('a dead end that touches an unrelated passage does not open into it', async () => {
    const touching = createWilsonMaze({
      positions: [
        [0, 0],
        [16, 0],
        [8, 8],
        [8, 0.3],
      ],
      edges: PATH_EDGES,
    });
    // With the connecting passage closed, the two others must be separate regions.
    const side = gridOf(touching)
      .sides(1)
      .find((candidateSide) => gridOf(touching).neighbour(1, candidateSide) === 2) as number;
    const backSide = gridOf(touching)
      .sides(2)
      .find((candidateSide) => gridOf(touching).neighbour(2, candidateSide) === 1) as number;
    touching.cells[1] ^= 1 << side;
    touching.cells[2] ^= 1 << backSide;
    expect(await countFloorRegions(touching)).toBe(2);
  });
});
