// Builds the solution route from coarse to fine. A path through about a dozen large regions spreads it over the whole
// grid. A path through smaller regions follows that path, and so on down to single cells.

import { nextIntegerBelow, type Random } from '../../core/random/stream.js';
import { type AdjacencyGraph, findEdge, NONE } from './adjacency-graph.js';
import type { CellGraph } from './cell-graph.js';
import { runGuidedWalk } from './guided-walk.js';
import { partitionIntoRegions } from './region-graph.js';
import { createStraightRunTracker } from './straight-run-tracker.js';

/**
 * The path through a graph with more regions than this is guided by a path through a coarser partition of the graph.
 */
const MAX_TOP_LEVEL_REGIONS = 16;
const SUBREGIONS_PER_REGION = 5;

/** A walk that resembles a decoy crosses a region of n square cells in about this factor times √n steps. */
const CROSSING_STEP_FACTOR = 1.35;
const MIN_REGION_SIZE = 4;

/**
 * Partitions `graph` into regions of about `regionSize` nodes, and builds a path through the fraction `coverage` of
 * them. Returns, per node, the index of its region on that path (its segment), or NONE.
 */
function planSegments(
  graph: AdjacencyGraph,
  start: number,
  finish: number,
  regionSize: number,
  coverage: number,
  random: Random,
): Int32Array {
  const [regions, regionByNode] = partitionIntoRegions(graph, start, finish, regionSize, random);
  const regionPath = buildRegionPath(regions, coverage, random);
  const segmentByRegion = new Int32Array(regions.nodeCount).fill(NONE);
  for (let segment = 0; segment < regionPath.length; segment++) segmentByRegion[regionPath[segment]] = segment;
  return regionByNode.map((region) => segmentByRegion[region]);
}

/**
 * Extends `path` to at most `targetLength` nodes by inserting nodes that are adjacent to two consecutive path nodes.
 */
function addDetours(graph: AdjacencyGraph, path: Int32Array, targetLength: number, random: Random): Int32Array {
  const { firstEdge, targets } = graph;
  const successors = new Int32Array(graph.nodeCount).fill(NONE);
  path.forEach((node, index) => {
    successors[node] = path[index + 1] ?? node;
  });
  const candidateNodes = Array.from(path.subarray(0, -1));
  let pathLength = path.length;
  while (pathLength < targetLength && candidateNodes.length > 0) {
    const index = nextIntegerBelow(random, candidateNodes.length);
    const node = candidateNodes[index];
    let detourNode = NONE;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1] && detourNode === NONE; edge++) {
      const neighbour = targets[edge];
      if (successors[neighbour] === NONE && findEdge(graph, neighbour, successors[node]) !== NONE)
        detourNode = neighbour;
    }
    if (detourNode === NONE) {
      candidateNodes[index] = candidateNodes[candidateNodes.length - 1];
      candidateNodes.pop();
      continue;
    }
    successors[detourNode] = successors[node];
    successors[node] = detourNode;
    candidateNodes.push(detourNode);
    pathLength++;
  }
  const extendedPath = new Int32Array(pathLength);
  for (let index = 0, node = path[0]; index < pathLength; index++, node = successors[node]) extendedPath[index] = node;
  return extendedPath;
}

/** Returns a path from region 0 to region 1 that visits about the fraction `coverage` of `regions`. */
function buildRegionPath(regions: AdjacencyGraph, coverage: number, random: Random): Int32Array {
  const targetLength = coverage * regions.nodeCount;
  const segmentByNode =
    regions.nodeCount > MAX_TOP_LEVEL_REGIONS
      ? planSegments(regions, 0, 1, SUBREGIONS_PER_REGION, 1, random)
      : new Int32Array(regions.nodeCount);
  return addDetours(regions, runGuidedWalk(regions, 0, 1, segmentByNode, targetLength, random), targetLength, random);
}

/**
 * Returns a route of about `length` nodes that visits the fraction `regionCoverage` of the regions of `graph`.
 */
export function buildWindingRoute(
  graph: CellGraph,
  start: number,
  finish: number,
  length: number,
  regionCoverage: number,
  random: Random,
): Int32Array {
  // A route crosses a region in fewer steps if the cells have more sides.
  const crossingFactor = CROSSING_STEP_FACTOR * Math.sqrt((4 * graph.nodeCount) / graph.targets.length);
  const stepsPerRegion = (crossingFactor * regionCoverage * graph.nodeCount) / length;
  const segmentByNode = planSegments(
    graph,
    start,
    finish,
    Math.max(MIN_REGION_SIZE, stepsPerRegion * stepsPerRegion),
    regionCoverage,
    random,
  );
  return runGuidedWalk(
    graph,
    start,
    finish,
    segmentByNode,
    length,
    random,
    graph.borderProximity,
    createStraightRunTracker(graph),
  );
}
