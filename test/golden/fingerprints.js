// Runs unchanged in Node and in a browser, against the built library. Cases may be added, but existing ones must not
// change.

const SILHOUETTE_NAMES = ['disc', 'heart', 'star', 'triangle', 'hexagon'];
const ENDPOINT_RULES = [undefined, 'opposite', 'corners', 'longest', 'center', 'random'];

/** Returns two 32-bit FNV-1a hashes of the numbers in `lists`, computed with different primes, as 16 hex digits. */
export function computeHash(...lists) {
  let [firstHash, secondHash] = [0x811c9dc5, 0x811c9dc5];
  for (const list of lists) {
    for (const value of list)
      [firstHash, secondHash] = [Math.imul(firstHash ^ value, 0x01000193), Math.imul(secondHash ^ value, 0x5bd1e995)];
  }
  return [firstHash, secondHash].map((value) => (value >>> 0).toString(16).padStart(8, '0')).join('');
}

/** Returns the hash of `values` as JSON. An object's key order affects it, so pass arrays. */
export function computeJsonHash(...values) {
  return computeHash(new TextEncoder().encode(JSON.stringify(values)));
}

/** Returns the hash of the cells and the solution of each of a book's `puzzles`. */
export function computeBookHash(puzzles) {
  return computeHash(...puzzles.flatMap(({ maze, solution = maze.solution }) => [maze.cells, solution]));
}

/** Returns RGBA pixels, where `getColor(x, y)` is the `[red, green, blue]` of each. */
function createPixels(width, height, getColor) {
  const colors = Array.from({ length: width * height }, (_, index) =>
    getColor(index % width, Math.floor(index / width)),
  );
  return { width, height, data: Uint8Array.from(colors.flatMap((color) => [...color, 255])) };
}

/** Yields `[name, options]` for each algorithm, grid, mask type and feature. */
function* listMazeCases({ algorithms, grids, maskFromText }) {
  for (const [algorithm, { needs }] of Object.entries(algorithms)) {
    for (const grid of needs === 'rectangle' ? ['square'] : Object.keys(grids)) {
      const size = grid === 'circle' ? { width: 14 } : { width: 37, height: 23 };
      yield [`${algorithm} ${grid}`, { algorithm, grid, ...size }];
      if (needs !== 'rectangle' && grid !== 'circle')
        yield [`${algorithm} ${grid} star`, { algorithm, grid, ...size, mask: 'star' }];
    }
    if (!['aldous-broder', 'origin-shift'].includes(algorithm))
      yield [`${algorithm} large`, { algorithm, width: 301, height: 470 }];
  }
  for (const mask of SILHOUETTE_NAMES)
    yield [`outline ${mask}`, { mask, width: 41, height: 33, invert: mask === 'disc' }];
  const data = Uint8Array.from({ length: 4 * 90 * 60 }, (_, byteIndex) =>
    byteIndex % 4 === 3 ? 255 : ((byteIndex >> 2) % 90) * 7 + Math.floor(byteIndex / 360) * 5,
  );
  yield ['picture', { grid: 'hex', width: 40, mask: { width: 90, height: 60, data } }];
  yield ['organic picture', { grid: 'organic', width: 24, mask: { width: 90, height: 60, data } }];
  yield ['bridges', { mask: maskFromText('#####...###\n#####...###\n...........\n..####....#\n..####.....') }];
  yield ['defaults', {}];
  yield ['seed 0', { seed: 0 }];
  yield ['seed in other scripts', { seed: 'بھول بھلیاں İə😀' }];
  yield ['wilson thin', { width: 3, height: 200 }];
  yield ['kruskal wide', { algorithm: 'kruskal', width: 9000, height: 40 }];
  yield ['eller odds', { algorithm: 'eller', width: 70, joinOdds: 0.7, downOdds: 0.15 }];
  yield ['growing-tree mix', { algorithm: 'growing-tree', pick: 'newest:3,oldest:1,random:2' }];
  yield ['braid', { width: 300, braid: 0.4 }];
  for (const algorithm of ['wilson', 'puzzle']) yield [`weave ${algorithm}`, { algorithm, width: 17, weave: 0.7 }];
  for (const grid of ['square', 'circle']) yield [`unicursal ${grid}`, { grid, width: 13, unicursal: true }];
  yield ['level', { width: 31, height: 22, rooms: 7, keys: 4, braid: 0.3, prune: 0.5 }];
  yield ['level on hexagons', { grid: 'hex', width: 15, keys: 3 }];
  for (const grid of ['square', 'hex']) {
    yield [`torus ${grid}`, { grid, width: 14, wrap: 'both' }];
    yield [`floors ${grid}`, { grid, width: 9, floors: 3 }];
  }
  yield ['level on shaped floors', { width: 15, floors: 3, mask: 'heart', rooms: 5, keys: 2, prune: 0.3 }];
  yield ['rooms on a torus', { width: 15, wrap: 'both', rooms: 5 }];
  yield ['reveal', { reveal: 'star', width: 33 }];
  for (const difficulty of ['easy', 'medium', 'expert']) yield [`puzzle ${difficulty}`, { width: 18, difficulty }];
  yield ['min-length', { width: 12, minLength: 60, endpoints: 'corners' }];
  for (const grid of Object.keys(grids)) {
    for (const difficulty of ['easy', 'medium', 'hard', 'expert'])
      yield [`${difficulty} ${grid}`, { algorithm: 'wilson', grid, width: 11, difficulty }];
  }
}

/**
 * Yields `[name, options]` for each transform with each algorithm and grid, because those take different code paths.
 */
function* listStageCases({ algorithms, grids }) {
  const stages = {
    weave: { weave: 0.5 },
    rooms: { rooms: 3, keys: 2 },
    cylinder: { wrap: 'x' },
    'few stairs': { floors: 2, stairs: 0.1 },
    'all stairs': { floors: 2, stairs: 1 },
  };
  for (const [algorithm, { needs }] of Object.entries(algorithms)) {
    for (const [name, stage] of Object.entries(needs === 'rectangle' ? { rooms: stages.rooms } : stages))
      yield [`${algorithm} with ${name}`, { algorithm, width: 16, height: 13, ...stage }];
  }
  for (const [grid, { period }] of Object.entries(grids)) {
    for (const difficulty of ['easy', 'medium', 'hard', 'expert'])
      yield [`${difficulty} puzzle ${grid}`, { grid, width: 14, difficulty }];
    yield [`percolation ${grid}`, { grid, width: 12, percolation: 0.2 }];
    yield [`keys ${grid}`, { grid, width: 12, keys: 2, prune: grid === 'circle' ? 0 : 0.6 }];
    if (period) yield [`wrap y ${grid}`, { grid, width: 12, wrap: 'y' }];
  }
  yield ['shaped labyrinth', { mask: 'heart', width: 22, unicursal: true }];
  yield ['shaped weave', { mask: 'disc', width: 22, weave: 1, braid: 0.2 }];
  yield ['lengths', { width: 10, minLength: 12, maxLength: 20, endpoints: 'anywhere' }];
}

/** Returns `options` with the upgrade step that gives the designed puzzles of 2.0.0, if they request such a puzzle. */
export function withGoalBias(options) {
  const { algorithm = options.difficulty && 'puzzle' } = options;
  return algorithm === 'puzzle' ? { ...options, decoyBias: 'goal' } : options;
}

/** Yields the cases of 2.0.0, and each of its designed puzzles again without the goal bias. */
function* listCases(library) {
  for (const [name, options] of [...listMazeCases(library), ...listStageCases(library)]) {
    const upgradedOptions = withGoalBias(options);
    yield [name, upgradedOptions];
    if (upgradedOptions !== options) yield [`balanced ${name}`, options];
  }
}

const QUESTIONS = ['a', 'b', 'c', 'd'].map((question, answer) => ({ question, answer }));

const WORKSHEET_CASES = {
  'balanced labels by spell': { spell: 'Gəncə' },
  'balanced labels by countBy': { countBy: 7 },
  'balanced labels by list': { labels: ['Mon', 'Tue', 30], grid: 'hex' },
  'balanced center': { grid: 'circle', width: 7, difficulty: 'hard', endpoints: 'center' },
  'balanced lengths': { algorithm: 'puzzle', width: 10, minLength: 30, maxLength: 40 },
  'balanced reveal': { algorithm: 'puzzle', width: 16, reveal: 'heart' },
  'decoy labels': { labels: ['dog', 'cup', 'hat'], decoyLabels: ['run', 'eat'] },
  'count range': { countBy: 3, countFrom: 5, countTo: 50 },
  'math addition': { math: 'addition', minNumber: 10, maxNumber: 99 },
  'math subtraction': { math: 'subtraction', algorithm: 'wilson' },
  'math multiplication': { math: 'multiplication', timesTable: 7 },
  'math division': { math: 'division', grid: 'hex' },
  'questions without wrong answers': { questions: QUESTIONS },
};

/** Yields `[name, hash]` for each of `WORKSHEET_CASES`. */
function* listWorksheetHashes({ generateWorksheet, markMaze }) {
  for (const [name, options] of Object.entries(WORKSHEET_CASES)) {
    const maze = generateWorksheet({ ...options, seed: 'frozen' });
    const { solution } = markMaze(maze, { solution: true });
    const labels = maze.labels?.map(({ cell, text, answers }) => [
      cell,
      text,
      answers?.map(({ side, text }) => [side, text]),
    ]);
    yield [name, computeJsonHash([...maze.cells], solution, labels)];
  }
}

/** Returns a 6x6 lattice with displaced nodes, in which some squares have two crossing diagonals. */
function createGraphInput() {
  const nodes = [...Array(36).keys()];
  return {
    positions: nodes.map((node) => [(node % 6) + (node % 5) / 10, Math.floor(node / 6) + (node % 7) / 20]),
    edges: [
      ...nodes.filter((node) => node % 6 < 5).map((node) => [node, node + 1]),
      ...nodes.slice(6).map((node) => [node, node - 6]),
      ...[0, 8, 16, 19, 27].flatMap((node) => [
        [node, node + 7],
        [node + 1, node + 6],
      ]),
    ],
  };
}

/** Yields `[name, hash]` for each algorithm and transform that supports graphs. */
function* listGraphHashes(library) {
  const { createMaze, wilson, braid, percolation, keys, prune, selectByRoute } = library;
  const grid = library.createGraphGrid(createGraphInput());
  const cases = {
    loops: { transforms: [braid(0.5), percolation(0.1)] },
    level: { transforms: [keys(2), prune(0.5)] },
    selection: { transforms: [selectByRoute({ difficulty: 'hard' })] },
  };
  for (const [name, { needs }] of Object.entries(library.algorithms)) {
    const exportName = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    if (needs === 'neighbours') cases[name] = { algorithm: library[exportName] };
  }
  for (const [name, options] of Object.entries(cases)) {
    const maze = createMaze({ grid, algorithm: wilson, seed: 'frozen', ...options });
    const endpoints = ENDPOINT_RULES.map((rule) => library.suggestEndpoints(maze, rule)).flatMap(
      ({ start, finish }) => [start, finish],
    );
    const locks = (maze.locks ?? []).map(({ key, door }) => [key, ...door]);
    yield [`graph ${name}`, `${computeHash(maze.cells, maze.mask ?? [], ...locks)} ${computeHash(endpoints)}`];
  }
}

/** Yields `[name, hash]` for the cell order, neighbour order and random streams that a user's callbacks receive. */
function* listCustomStageHashes(library) {
  const algorithm = library.defineAlgorithm('custom', ({ cells, getNeighbours, openPassage, randomInteger }) => {
    const visited = [cells[randomInteger(cells.length)]];
    while (visited.length < cells.length) {
      const cell = visited[randomInteger(visited.length)];
      const neighbour = getNeighbours(cell).find((candidate) => !visited.includes(candidate));
      if (neighbour === undefined) continue;
      openPassage(cell, neighbour);
      visited.push(neighbour);
    }
  });
  const addLoops = library.defineTransform('add-loops', ({ cells, getNeighbours, openPassage, random }) => {
    for (const cell of cells)
      if (random() < 0.2) for (const neighbour of getNeighbours(cell).slice(-1)) openPassage(cell, neighbour);
  });
  const grids = {
    square: library.createSquareGrid(7, 6),
    'masked hex': library.createGridFromOptions({ grid: 'hex', width: 9, mask: 'heart' }),
    graph: library.createGraphGrid(createGraphInput()),
  };
  for (const [name, grid] of Object.entries(grids)) {
    const mazes = [[], [addLoops, addLoops], [addLoops, library.keys(1)]].map((transforms) =>
      library.createMaze({ grid, algorithm, transforms, seed: 'frozen' }),
    );
    yield [`custom stages ${name}`, computeHash(...mazes.map(({ cells }) => cells))];
  }
  let state = 1;
  const random = () => {
    state = (state * 75) % 65537;
    return state / 65537;
  };
  yield [
    'custom random',
    computeHash(library.createMaze({ grid: grids.square, algorithm: library.wilson, random }).cells),
  ];
}

/** Yields `[name, hash]` for the walls that `togglePassage` selects, and for the moves of a route on each grid. */
function* listEditAndMoveHashes({ generate, getMoves, gridOf, grids, togglePassage }) {
  for (const grid of Object.keys(grids)) {
    const maze = generate({ grid, width: 6, seed: 'frozen', solution: true });
    yield [`getMoves ${grid}`, computeJsonHash(getMoves(maze, maze.solution))];
    const geometry = gridOf(maze);
    const changedWalls = [8, 9, 14, 15, 20, 21].flatMap((cell) =>
      geometry
        .sides(cell)
        .map((side) => geometry.neighbour(cell, side))
        .filter((neighbour) => neighbour >= 0)
        .flatMap((neighbour) => {
          const { opened, closed } = togglePassage(maze, cell, neighbour);
          return [...opened, ...closed];
        }),
    );
    yield [`togglePassage ${grid}`, computeHash(maze.cells, ...changedWalls)];
  }
}

/** Returns the hash of every case by name, in the format of `mazes` in hashes.json. */
export function computeFingerprints(library) {
  const { generate, suggestEndpoints, markMaze, createShifter, createWorld, ellerRows, batchSeed } = library;
  const hashes = {};
  for (const [name, options] of listCases(library)) {
    const maze = generate({ seed: 'frozen', ...options });
    // In 1.0.0, `longest` did not return the farthest pair in a maze with loops. Setting that pair explicitly is the
    // upgrade step.
    const getEndpoints = (rule) =>
      name === 'braid' && rule === 'longest'
        ? markMaze(maze, { start: [0, 4], finish: [296, 289] })
        : suggestEndpoints(maze, rule);
    const endpoints = ENDPOINT_RULES.map(getEndpoints).flatMap(({ start, finish }) => [start, finish]);
    if (name === 'braid') hashes['braid longest'] = computeHash(Object.values(suggestEndpoints(maze, 'longest')));
    if (maze.locks) hashes[`${name} locks`] = computeHash(...maze.locks.map(({ key, door }) => [key, ...door]));
    if (name === 'organic picture') hashes['organic mesh'] = computeHash(...Object.values(maze.grid.mesh));
    hashes[name] = `${computeHash(maze.cells, maze.mask ?? [])} ${computeHash(endpoints)}`;
  }
  const world = createWorld({ seed: 'frozen' });
  for (const corner of [-100, 2 ** 40 - 200, -(2 ** 40)])
    hashes[`plane at ${corner}`] = computeHash(world.cells(corner, corner + 33, 200, 77));
  for (const labelOptions of [{ spell: 'Gəncə' }, { countBy: 7 }]) {
    const { cells, labels } = generate({ ...labelOptions, decoyBias: 'goal', seed: 'frozen' });
    const labelCodes = labels.flatMap(({ cell, text }) => [cell, ...[...text].map((letter) => letter.codePointAt(0))]);
    hashes[`labels by ${Object.keys(labelOptions)}`] = computeHash(cells, labelCodes);
  }
  const questions = QUESTIONS.map((question) => ({ ...question, wrongAnswers: [7, 8, 9] }));
  for (const worksheetOptions of [{ math: 'mixed' }, { questions }, { countBy: -7, countFrom: 100 }]) {
    const { cells, labels } = library.generateWorksheet({ ...worksheetOptions, seed: 'frozen' });
    const labelCodes = Array.from(JSON.stringify(labels), (character) => character.codePointAt(0));
    hashes[`worksheet by ${Object.keys(worksheetOptions)}`] = computeHash(cells, labelCodes);
  }
  const photoData = Uint8Array.from({ length: 4 * 60 * 40 }, (_, offset) =>
    offset % 4 === 3 ? 255 : (((offset >> 2) % 60) * Math.floor(offset / 240)) >> 2,
  );
  const photoGrid = library.createPhotoGrid({ width: 60, height: 40, data: photoData }, 36);
  const { points, neighbours, artwork } = photoGrid.size.mesh;
  const photoMaze = library.createMaze({ grid: photoGrid, algorithm: library.wilson, seed: 'frozen' });
  hashes.photo = computeHash(points, neighbours, artwork.tones, photoMaze.cells);
  const shifter = createShifter(generate({ width: 9, seed: 'frozen' }));
  hashes.anywhere = computeHash(Object.values(suggestEndpoints(generate({ width: 9, seed: 'frozen' }), 'anywhere')));
  for (let step = 0; step < 500; step++) shifter.step();
  hashes.shifter = computeHash(shifter.maze.cells, [shifter.origin]);
  for (const grid of ['square', 'circle']) {
    const maze = generate({ grid, width: 12, algorithm: 'backtracker', seed: 'frozen' });
    const route = library.solve(maze, 20, 100);
    const puzzles = library.difficulties.map((difficulty) =>
      library.designPuzzle({ grid: maze, route, difficulty, seed: 'frozen' }),
    );
    hashes[`designPuzzle ${grid}`] = computeHash(...puzzles.map(({ cells }) => cells));
    const results = [maze, puzzles[0]].map((source) => library.regenerateArea(source, Array(90).keys(), { seed: 1 }));
    hashes[`regenerateArea ${grid}`] = computeHash(...results.map(({ cells }) => cells));
  }
  hashes.rows = computeHash(...ellerRows({ width: 45, height: 90, seed: 'frozen' }));
  hashes.batch = computeHash(
    ...Array.from({ length: 50 }, (_, index) => generate({ width: 9, seed: batchSeed('frozen', index) }).cells),
  );
  for (const listHashes of [listWorksheetHashes, listGraphHashes, listCustomStageHashes, listEditAndMoveHashes])
    Object.assign(hashes, Object.fromEntries(listHashes(library)));
  return hashes;
}

const getSquaredDistance = (x, y, centerX, centerY) => (x - centerX) * (x - centerX) + (y - centerY) * (y - centerY);

/** Returns the color of an image of a two-color disc with a dark dot, on white. */
function getFlatColor(x, y) {
  if (getSquaredDistance(x, y, 34, 34) < 25) return [20, 20, 20];
  if (getSquaredDistance(x, y, 48, 48) > 1600) return [255, 255, 255];
  return x + y < 100 ? [240, 160, 40] : [60, 150, 220];
}

/** Returns the color of a pen drawing of a divided circle with a gap at its top, on unevenly lit paper. */
function getDrawingColor(x, y) {
  const squaredRadius = getSquaredDistance(x, y, 60, 60);
  const isOutline = squaredRadius > 1850 && squaredRadius < 2100 && !(y < 60 && Math.abs(x - 60) < 2);
  const isDivider = squaredRadius < 2100 && Math.abs(y - 66) < 2;
  return Array(3).fill(isOutline || isDivider ? 40 : 240 - (x >> 2));
}

/** Returns the options of each image maze by name. The panda has an outline that becomes floor. */
function listImageCases(traceIllustration) {
  const photo = createPixels(40, 50, (x, y) => Array(3).fill(Math.min(255, getSquaredDistance(x, y, 15, 20) >> 1)));
  return {
    lion: { illustration: '🦁', width: 21, difficulty: 'medium' },
    panda: { illustration: '🐼', width: 10, algorithm: 'wilson', endpoints: true },
    'sized by age': { illustration: '🐸', age: 5 },
    'flat colors': { illustration: traceIllustration(createPixels(96, 96, getFlatColor)), width: 9, endpoints: true },
    'line drawing': {
      illustration: traceIllustration(createPixels(120, 120, getDrawingColor)),
      width: 9,
      endpoints: true,
    },
    photograph: { photo, width: 24 },
  };
}

/** Returns the hash of every image maze by name, in the format of `illustrations` in hashes.json. */
export async function computeIllustrationFingerprints({ generateImageMaze, traceIllustration }, host) {
  const hashes = {};
  for (const [name, options] of Object.entries(listImageCases(traceIllustration))) {
    const { grid, cells, start, finish } = await generateImageMaze({ ...options, seed: 'frozen' }, host);
    const { points, neighbours, artwork } = grid.mesh;
    const artworkLists = artwork.floors?.flatMap(({ rings }) => rings) ?? [artwork.tones];
    hashes[name] = `${computeHash(points, neighbours, ...artworkLists)} ${computeHash(cells, [start, finish])}`;
  }
  return hashes;
}
