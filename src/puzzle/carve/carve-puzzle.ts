// Carves a puzzle for one fixed start and finish. It first builds a solution route that winds through the whole grid.
// It then starts decoys (wrong branches) along the route, and grows them as long corridors until no cell is free. Last,
// it balances the result, unless the decoys are biased toward the goal.
// Appearance: long corridors like the backtracker's, with a solution that visits every area and plausible wrong turns.
// Complexity: linear time in the cell count, and about 100 bytes per cell.
// Source: original to this project. Hand-drawn mazes are also designed solution first.

import type { DecoyBias } from '../../algorithms/decoy-bias.js';
import type { GenerationContext } from '../../core/algorithm.js';
import { closeWall, openWall } from '../../core/links.js';
import type { Random } from '../../core/random/stream.js';
import type { Position } from '../../core/topology.js';
import { createMaskedLinks } from '../../masks/apply.js';
import { balanceTree } from '../balance/balance-tree.js';
import { createTreeMixer, LARGE_NODE_COUNT, type RouteLimits } from '../balance/mix-tree.js';
import { createTreeScorer } from '../balance/score-tree.js';
import { createSectorCounter } from '../balance/sectors.js';
import type { Difficulty } from '../difficulty.js';
import { type AdjacencyGraph, findEdge, NONE } from './adjacency-graph.js';
import { computeComponentSizes, type EndpointDistances, rankBranchPoints } from './branch-points.js';
import { buildCellGraph, type CellGraph, computeNodeDistances } from './cell-graph.js';
import { createDecoyGrower, type DecoyGrower } from './decoy-grower.js';
import { type DifficultyProfile, getDifficultyProfile } from './difficulty-profiles.js';
import { buildRevealRoute } from './reveal-route.js';
import { buildWindingRoute } from './winding-route.js';

/** The endpoints, difficulty and solution constraints of a puzzle. */
export interface PuzzleParameters extends RouteLimits {
  readonly start: Position;
  readonly finish: Position;
  readonly difficulty: Difficulty;
  readonly decoyBias: DecoyBias;
  /** Per cell: BLANK, BRIDGE or FOREGROUND, the image that the solution must draw. See reveal-route.ts. */
  readonly revealMask?: Uint8Array;
}

/** A route that only crosses a maze of n cells, with one or two turns, takes about this factor times √n steps. */
const CROSSING_STEP_FACTOR = 1.4;

/** Unless it is large, a balanced puzzle starts from the one of this many routes that visits the most sectors. */
const BALANCED_ROUTE_COUNT = 3;

/** Returns the nodes of the solution, from start to finish. */
function buildRoute(
  graph: CellGraph,
  start: number,
  finish: number,
  parameters: PuzzleParameters,
  { routeFraction, regionCoverage }: DifficultyProfile,
  random: Random,
): Int32Array {
  const { route, revealMask, minLength = 0, maxLength = Number.POSITIVE_INFINITY } = parameters;
  if (route) return route.map((cell) => graph.nodeByCell[cell]);
  if (start === finish) return Int32Array.of(start);
  if (revealMask)
    return buildRevealRoute(
      graph,
      start,
      finish,
      new Uint8Array(graph.cellByNode.map((cell) => revealMask[cell])),
      random,
    );
  const targetLength = Math.min(
    routeFraction * graph.nodeCount + CROSSING_STEP_FACTOR * Math.sqrt(graph.nodeCount),
    0.9 * maxLength,
  );
  const minTargetLength = Math.min(1.1 * minLength, (minLength + maxLength) / 2);
  return minTargetLength > targetLength
    ? buildWindingRoute(graph, start, finish, minTargetLength, 1, random)
    : buildWindingRoute(graph, start, finish, targetLength, regionCoverage, random);
}

/**
 * Starts decoys at the top-ranked branch points that have enough free area, spaced out along `route`. Both the number
 * and the size of the decoys increase with the node count.
 */
function startDecoys(
  graph: AdjacencyGraph,
  route: Int32Array,
  routeIndexes: Int32Array,
  edges: Int32Array,
  componentSizes: Int32Array,
  profile: DifficultyProfile,
  decoys: DecoyGrower,
): void {
  const decoySize = profile.decoySize * Math.sqrt(Math.sqrt(graph.nodeCount / 1000));
  let remainingCount = (graph.nodeCount - route.length) / decoySize;
  const minSpacing = Math.floor((0.35 * route.length) / remainingCount);
  const isNearDecoy = new Uint8Array(route.length);
  const selectedEdges = new Int32Array(route.length).fill(NONE);
  for (let branchIndex = 0; branchIndex < edges.length && remainingCount > 0; branchIndex++) {
    const routeIndex = routeIndexes[branchIndex];
    if (isNearDecoy[routeIndex] || componentSizes[graph.targets[edges[branchIndex]]] < decoySize / 3) continue;
    selectedEdges[routeIndex] = edges[branchIndex];
    isNearDecoy.fill(1, Math.max(0, routeIndex - minSpacing), routeIndex + minSpacing + 1);
    remainingCount--;
  }
  // Start the decoys in route order, so that consecutively processed decoys are close together in memory.
  selectedEdges.forEach((edge, routeIndex) => {
    if (edge !== NONE && decoys.isFree(graph.targets[edge])) decoys.startDecoy(route[routeIndex], edge);
  });
}

/** Carves a perfect maze into `context.cells`: first the solution, then the decoys. */
export function carvePuzzle(context: GenerationContext, parameters: PuzzleParameters): void {
  const { grid, cells, random, recorder } = context;
  const profile = getDifficultyProfile(parameters.difficulty, parameters.decoyBias, Boolean(parameters.revealMask));
  const start = grid.cellAt(...parameters.start);
  const finish = grid.cellAt(...parameters.finish);
  recorder?.('root', start, 0);
  recorder?.('root', finish, 0);
  if (context.cellsInMaze === 1) return;
  const links = createMaskedLinks(context);
  const graph = buildCellGraph(grid, links, cells);
  const changeWall = (event: 'open' | 'close', edge: number): void => {
    const wall = graph.walls[edge];
    recorder?.(event, wall >> 3, wall & 7);
    (event === 'open' ? openWall : closeWall)(links, cells, wall >> 3, wall & 7);
  };
  // Per node: the edge by which it was reached from the start, or NONE.
  const parentEdges = new Int32Array(graph.nodeCount).fill(NONE);
  const openEdge = (edge: number): void => {
    parentEdges[graph.targets[edge]] = edge;
    changeWall('open', edge);
  };

  // 1. Build and carve the route.
  const { deadEndFraction } = profile;
  const countSectors = deadEndFraction ? createSectorCounter(grid, graph) : undefined;
  const createRoute = (): Int32Array =>
    buildRoute(graph, graph.nodeByCell[start], graph.nodeByCell[finish], parameters, profile, random);
  const route =
    countSectors && graph.nodeCount < LARGE_NODE_COUNT
      ? Array.from({ length: BALANCED_ROUTE_COUNT }, createRoute).reduce((best, other) =>
          countSectors(other) > countSectors(best) ? other : best,
        )
      : createRoute();
  for (let routeIndex = 1; routeIndex < route.length; routeIndex++)
    openEdge(findEdge(graph, route[routeIndex - 1], route[routeIndex]));

  // 2. Start decoys along the route.
  const distances: EndpointDistances = [
    computeNodeDistances(grid, graph, start),
    computeNodeDistances(grid, graph, finish),
  ];
  const componentSizes = computeComponentSizes(graph, route);
  const [routeIndexes, edges] = rankBranchPoints(
    graph,
    route,
    componentSizes,
    distances,
    profile.deceptiveness,
    random,
  );
  const decoys = createDecoyGrower(graph, distances, profile, random, openEdge);
  for (const node of route) decoys.markOccupied(node);
  startDecoys(graph, route, routeIndexes, edges, componentSizes, profile, decoys);

  // 3. Grow the decoys.
  decoys.grow();

  // 4. Fill the areas that the route separates from every decoy.
  for (let branchIndex = 0; branchIndex < edges.length; branchIndex++) {
    if (!decoys.isFree(graph.targets[edges[branchIndex]])) continue;
    decoys.startDecoy(route[routeIndexes[branchIndex]], edges[branchIndex]);
    decoys.grow();
  }

  if (!(deadEndFraction && countSectors)) return;

  // 5. Balance the tree, and apply the passages that changed.
  const parents = parentEdges.map((edge) => (edge === NONE ? NONE : graph.nodeByCell[graph.walls[edge] >> 3]));
  const newParents = balanceTree(
    parents,
    graph.nodeByCell[finish],
    createTreeMixer(graph, route, deadEndFraction, random, parameters),
    createTreeScorer(grid, graph, distances, countSectors),
  );
  // A passage is unchanged if only its direction was reversed.
  parents.forEach((parent, node) => {
    if (newParents[node] !== parent && newParents[parent] !== node) changeWall('close', parentEdges[node]);
  });
  newParents.forEach((parent, node) => {
    if (parents[node] !== parent && parents[parent] !== node) changeWall('open', findEdge(graph, parent, node));
  });
}
