// A learned solver, as an independent check of the puzzle designer. It is trained to tell the right branch of a junction
// from a wrong one, from features of the first steps into each. The designer does not balance most of these features.

const MIN_BRANCH_DEPTH = 4;
const FEATURE_DEPTHS = [1, 3, 6];
const EPOCH_COUNT = 6;
const LEARNING_RATE = 0.003;
/** The fraction of the puzzles that are used for training. The others measure the result. */
const TRAINING_FRACTION = 0.6;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const getDistance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

/** Returns the geometry of `maze`, and the neighbours of each cell through passages and through any side. */
function describeMaze(library, maze) {
  const grid = library.gridOf(maze);
  const cells = [...maze.cells.keys()];
  const neighbours = cells.map((cell) => grid.sides(cell).map((side) => grid.neighbour(cell, side)));
  const borderDistances = new Map(
    library
      .edgeOf(maze)
      .cells()
      .map((cell) => [cell, 0]),
  );
  for (const [cell, distance] of borderDistances)
    for (const next of neighbours[cell])
      if (next >= 0 && !borderDistances.has(next)) borderDistances.set(next, distance + 1);
  return {
    neighbours,
    borderDistances,
    connectedCells: cells.map((cell) => (maze.cells[cell] ? library.getConnectedCells(maze, cell) : [])),
    centers: cells.map((cell) => grid.center(cell)),
    middle: grid.extent.map((length) => length / 2),
  };
}

/** Returns a function that computes the features of the branch that leaves `route[routeIndex]` through `firstCell`. */
function createFeatureExtractor({ neighbours, borderDistances, centers, middle }, route, parents, children) {
  const routeIndexes = new Map(route.map((cell, index) => [cell, index]));
  const [origin, goal] = [centers[route[0]], centers[route.at(-1)]];
  const getHeading = (cell, [x, y] = centers[parents.get(cell)]) =>
    Math.atan2(centers[cell][1] - y, centers[cell][0] - x);
  return (routeIndex, firstCell) => {
    const junction = centers[route[routeIndex]];
    const getOffset = ([x, y]) =>
      ((x - junction[0]) * (goal[1] - junction[1]) - (y - junction[1]) * (goal[0] - junction[0])) /
      getDistance(junction, goal);
    const seenCells = new Set();
    const measureCell = (cell) => {
      const parent = parents.get(cell);
      const turn = parent === route[0] ? 0 : getHeading(cell) - getHeading(parent);
      seenCells.add(parent);
      return [
        ...[goal, origin, middle, junction].map(
          (point) => getDistance(centers[cell], point) - getDistance(junction, point),
        ),
        getOffset(centers[cell]),
        borderDistances.get(cell) - borderDistances.get(route[routeIndex]),
        Math.cos(turn),
        Math.sin(turn),
        children.get(cell).length,
        neighbours[cell].filter((next) => routeIndexes.get(next) < routeIndex).length,
        neighbours[cell].filter((next) => seenCells.has(next)).length,
      ];
    };
    const features = [
      Math.min(5, borderDistances.get(route[routeIndex])),
      getDistance(junction, goal) / getDistance(origin, goal),
      getOffset(middle),
    ];
    const rows = [];
    for (let depth = 1, level = [firstCell]; depth <= FEATURE_DEPTHS.at(-1); depth++) {
      rows.push(...level.map(measureCell));
      level = level.flatMap((cell) => children.get(cell));
      if (!FEATURE_DEPTHS.includes(depth)) continue;
      const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
      features.push(rows.length, ...columns.map((column) => sum(column) / rows.length));
      features.push(Math.min(...columns[0]), Math.max(...columns[3]), Math.min(...columns[5]));
    }
    return features;
  };
}

/** Returns a sample per deep wrong branch of `route`: its features, those of the right branch, and its cost. */
function listSamples(description, route) {
  const parents = new Map([[route[0], undefined]]);
  const children = new Map();
  for (const [cell, parent] of parents) {
    children.set(
      cell,
      description.connectedCells[cell].filter((next) => next !== parent),
    );
    for (const child of children.get(cell)) parents.set(child, cell);
  }
  const [depths, costs] = [new Map(), new Map()];
  for (const [cell, cellChildren] of [...children].reverse()) {
    depths.set(cell, Math.max(0, ...cellChildren.map((child) => depths.get(child) + 1)));
    costs.set(cell, Number(depths.get(cell) >= MIN_BRANCH_DEPTH) + sum(cellChildren.map((child) => costs.get(child))));
  }
  const getFeatures = createFeatureExtractor(description, route, parents, children);
  return route.slice(1).flatMap((rightCell, routeIndex) =>
    children
      .get(route[routeIndex])
      .filter((cell) => cell !== rightCell && costs.get(cell) > 0)
      .map((cell) => ({
        right: getFeatures(routeIndex, rightCell),
        wrong: getFeatures(routeIndex, cell),
        cost: costs.get(cell) / parents.size,
      })),
  );
}

/** Scales every feature of `samples` in place, to mean 0 and variance 1 over `trainingSamples`. */
function standardizeFeatures(samples, trainingSamples) {
  const rows = trainingSamples.flatMap(({ right, wrong }) => [right, wrong]);
  rows[0].forEach((_, feature) => {
    const mean = sum(rows.map((row) => row[feature])) / rows.length;
    const deviation = Math.sqrt(sum(rows.map((row) => (row[feature] - mean) ** 2)) / rows.length) || 1;
    for (const { right, wrong } of samples)
      for (const row of [right, wrong]) row[feature] = (row[feature] - mean) / deviation;
  });
}

/**
 * Trains a linear model plus `hiddenUnitCount` rectified units by gradient descent, so that it scores right branches
 * above wrong ones. Costly branches have more weight. Returns the scoring function.
 */
function trainScorer(samples, hiddenUnitCount) {
  const featureCount = samples[0].right.length;
  const meanCost = sum(samples.map(({ cost }) => cost)) / samples.length;
  const linearWeights = new Float64Array(featureCount);
  // The sines are deterministic stand-ins for random initial weights.
  const units = Array.from({ length: hiddenUnitCount }, (_, unit) => ({
    weights: linearWeights.map((_, feature) => 0.1 * Math.sin((1 + unit) * 12.9 + feature * feature * (unit + 7.8))),
    bias: 0,
    output: 0.1 * Math.sin(1 + 2 * unit),
  }));
  const dot = (weights, row) => weights.reduce((total, weight, feature) => total + weight * row[feature], 0);
  const activate = ({ weights, bias }, row) => Math.max(0, bias + dot(weights, row));
  const getScore = (row) => dot(linearWeights, row) + sum(units.map((unit) => unit.output * activate(unit, row)));
  const addScaled = (weights, row, factor) => {
    for (let feature = 0; feature < featureCount; feature++) weights[feature] += factor * row[feature];
  };
  const updateWeights = (row, step) => {
    addScaled(linearWeights, row, step);
    for (const unit of units) {
      const activation = activate(unit, row);
      if (activation === 0) continue;
      addScaled(unit.weights, row, step * unit.output);
      unit.bias += step * unit.output;
      unit.output += step * activation;
    }
  };
  for (let epoch = 0; epoch < EPOCH_COUNT; epoch++) {
    for (const { right, wrong, cost } of samples) {
      const rate = LEARNING_RATE * (1 - epoch / EPOCH_COUNT) * Math.min(5, cost / meanCost);
      const step = rate / (1 + Math.exp(getScore(right) - getScore(wrong)));
      updateWeights(right, step);
      updateWeights(wrong, -step);
    }
  }
  return getScore;
}

/**
 * Trains a classifier on some of `mazes`, and returns the mean fraction of the cells that it explores in wrong branches
 * of the others, in the easier direction. With 0 hidden units, the classifier is a logistic regression.
 */
export function measureClassifierWaste(library, mazes, hiddenUnitCount) {
  const descriptions = mazes.map((maze) => describeMaze(library, maze));
  const routes = mazes.map((maze) => library.markMaze(maze, { solution: true }).solution);
  const trainingCount = Math.round(TRAINING_FRACTION * mazes.length);
  const wasteByDirection = [routes, routes.map((route) => route.toReversed())].map((directedRoutes) => {
    const samplesByMaze = directedRoutes.map((route, index) => listSamples(descriptions[index], route));
    const trainingSamples = samplesByMaze.slice(0, trainingCount).flat();
    standardizeFeatures(samplesByMaze.flat(), trainingSamples);
    const getScore = trainScorer(trainingSamples, hiddenUnitCount);
    const costs = samplesByMaze
      .slice(trainingCount)
      .flat()
      .map(({ right, wrong, cost }) => (cost * (1 + Math.sign(getScore(wrong) - getScore(right)))) / 2);
    return sum(costs) / (mazes.length - trainingCount);
  });
  return Math.min(...wasteByDirection);
}
