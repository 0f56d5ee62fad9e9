import { nextIntegerBelow, type Random } from '../../core/random/stream.js';
import { type AdjacencyGraph, floodFillLabels, NONE } from './adjacency-graph.js';

/** In maximal Poisson-disk sampling, each sample's exclusion area is about this multiple of the area per sample. */
const EXCLUSION_AREA_FACTOR = 2.2;

/** Centers are sampled from blocks of this many nodes, to improve cache locality in large mazes. */
const SAMPLING_BLOCK_SIZE = 2 ** 14;

/** Writes evenly spaced nodes to the start of `centers`, beginning with `endpointNodes`, and returns their count. */
function sampleCenters(
  graph: AdjacencyGraph,
  endpointNodes: readonly number[],
  regionSize: number,
  random: Random,
  centers: Int32Array,
): number {
  const { nodeCount, firstEdge, targets } = graph;
  // Per node: the index of the most recent center whose exclusion area contains it, or NONE.
  const excludedBy = new Int32Array(nodeCount).fill(NONE);
  const queue = new Int32Array(Math.min(nodeCount, Math.ceil(EXCLUSION_AREA_FACTOR * regionSize)));
  let centerCount = 0;
  const addCenter = (center: number): void => {
    queue[0] = center;
    excludedBy[center] = centerCount;
    for (let head = 0, tail = 1; head < tail; head++) {
      for (
        let edge = firstEdge[queue[head]], end = firstEdge[queue[head] + 1];
        edge < end && tail < queue.length;
        edge++
      ) {
        if (excludedBy[targets[edge]] === centerCount) continue;
        excludedBy[targets[edge]] = centerCount;
        queue[tail++] = targets[edge];
      }
    }
    centers[centerCount++] = center;
  };
  endpointNodes.forEach(addCenter);
  // Random sampling finds most centers. A linear scan then adds centers in the areas that are still uncovered.
  for (let blockStart = 0; blockStart < nodeCount; blockStart += SAMPLING_BLOCK_SIZE) {
    const blockSize = Math.min(SAMPLING_BLOCK_SIZE, nodeCount - blockStart);
    for (let remainingSamples = (4 * blockSize) / regionSize; remainingSamples > 0; remainingSamples--) {
      const node = blockStart + nextIntegerBelow(random, blockSize);
      if (excludedBy[node] === NONE) addCenter(node);
    }
  }
  for (let node = 0; node < nodeCount; node++) if (excludedBy[node] === NONE) addCenter(node);
  return centerCount;
}

/** Returns the graph that has one node per region and an edge between adjacent regions. */
function buildRegionAdjacency(
  fineGraph: AdjacencyGraph,
  regionByNode: Int32Array,
  regionCount: number,
): AdjacencyGraph {
  const firstMember = new Int32Array(regionCount).fill(NONE);
  const nextMember = new Int32Array(fineGraph.nodeCount);
  for (let node = 0; node < fineGraph.nodeCount; node++) {
    nextMember[node] = firstMember[regionByNode[node]];
    firstMember[regionByNode[node]] = node;
  }
  const firstEdge = new Int32Array(regionCount + 1);
  const targets: number[] = [];
  const lastSeenFrom = new Int32Array(regionCount).fill(NONE);
  for (let region = 0; region < regionCount; region++) {
    lastSeenFrom[region] = region;
    for (let node = firstMember[region]; node !== NONE; node = nextMember[node]) {
      for (let edge = fineGraph.firstEdge[node], end = fineGraph.firstEdge[node + 1]; edge < end; edge++) {
        const otherRegion = regionByNode[fineGraph.targets[edge]];
        if (lastSeenFrom[otherRegion] === region) continue;
        lastSeenFrom[otherRegion] = region;
        targets.push(otherRegion);
      }
    }
    firstEdge[region + 1] = targets.length;
  }
  return { nodeCount: regionCount, firstEdge, targets: new Int32Array(targets) };
}

/**
 * Partitions a connected `graph` into Voronoi regions of about `regionSize` nodes each. Returns the graph of the regions,
 * and the region of each node. Region 0 contains `start`, and region 1 contains `finish`.
 */
export function partitionIntoRegions(
  graph: AdjacencyGraph,
  start: number,
  finish: number,
  regionSize: number,
  random: Random,
): [regions: AdjacencyGraph, regionByNode: Int32Array] {
  const queue = new Int32Array(graph.nodeCount);
  const regionCount = sampleCenters(graph, [start, finish], regionSize, random, queue);
  // Sort the centers, so that a large graph is read sequentially and adjacent regions get close indexes.
  queue.subarray(2, regionCount).sort();
  const regionByNode = new Int32Array(graph.nodeCount).fill(NONE);
  for (let region = 0; region < regionCount; region++) regionByNode[queue[region]] = region;
  floodFillLabels(graph, regionByNode, queue, regionCount);
  return [buildRegionAdjacency(graph, regionByNode, regionCount), regionByNode];
}
