import { NONE } from '../carve/adjacency-graph.js';

/** A puzzle as a spanning tree that is rooted at the start. All arrays except `deadEnds` are indexed by node. */
export interface PuzzleTree {
  /** The next node toward the start, or NONE for the start. */
  readonly parents: Int32Array;
  /** The number of passages. The start and the finish have one extra, so that they are never dead ends. */
  readonly degrees: Int32Array;
  /** 1 for a node on the solution, otherwise 0. */
  readonly isOnRoute: Uint8Array;
  readonly deadEnds: number[];
  readonly finish: number;
}

/** Returns the nodes of the solution, from the finish to the start. */
export function listRouteNodes({ parents, finish }: Pick<PuzzleTree, 'parents' | 'finish'>): number[] {
  const route = [];
  for (let node = finish; node !== NONE; node = parents[node]) route.push(node);
  return route;
}

/** Creates the tree that `parents` describes. The tree holds `parents` itself, not a copy. */
export function createPuzzleTree(parents: Int32Array, finish: number): PuzzleTree {
  const nodeCount = parents.length;
  const degrees = new Int32Array(nodeCount).fill(1);
  const isOnRoute = new Uint8Array(nodeCount);
  const deadEnds = [];
  degrees[finish]++;
  for (let node = 0; node < nodeCount; node++) if (parents[node] !== NONE) degrees[parents[node]]++;
  for (let node = 0; node < nodeCount; node++) if (degrees[node] === 1) deadEnds.push(node);
  for (const node of listRouteNodes({ parents, finish })) isOnRoute[node] = 1;
  return { parents, degrees, isOnRoute, deadEnds, finish };
}
