// Balances a carved puzzle, so that what is visible at a junction does not tell the solution from a decoy. It mixes the
// tree in rounds, and keeps or discards each round by its score (threshold accepting, a form of simulated annealing).

import type { TreeMixer } from './mix-tree.js';
import { createPuzzleTree, type PuzzleTree } from './puzzle-tree.js';

/** The bias of the cues decreases with the size of the maze, so a large maze gets fewer rounds. */
const MAX_ROUND_COUNT = 80;
const SCORED_NODE_BUDGET = 2 ** 19;

/** The number of moves per node in one round, and the minimum in all rounds together. */
const ROUND_MOVES_PER_NODE = 0.2;
const MIN_MOVES_PER_NODE = 6;

/** A round may increase the score by a threshold, which falls from this value to 0 over a fraction of the rounds. */
const INITIAL_THRESHOLD = 0.18;
const COOLING_FRACTION = 0.6;

/** Returns the `parents` of the balanced tree. Does not modify `initialParents`. */
export function balanceTree(
  initialParents: Int32Array,
  finish: number,
  mixTree: TreeMixer,
  scoreTree: (tree: PuzzleTree) => number,
): Int32Array {
  const nodeCount = initialParents.length;
  const roundCount = Math.min(MAX_ROUND_COUNT, Math.ceil(nodeCount / 4), Math.ceil(SCORED_NODE_BUDGET / nodeCount));
  const moveCount = nodeCount * Math.max(ROUND_MOVES_PER_NODE, MIN_MOVES_PER_NODE / roundCount);
  let parents = initialParents;
  let score = roundCount > 1 ? scoreTree(createPuzzleTree(parents, finish)) : Number.POSITIVE_INFINITY;
  for (let round = 0; round < roundCount; round++) {
    const tree = createPuzzleTree(parents.slice(), finish);
    mixTree(tree, moveCount);
    const newScore = scoreTree(tree);
    if (newScore > score + INITIAL_THRESHOLD * Math.max(0, 1 - round / (COOLING_FRACTION * roundCount))) continue;
    parents = tree.parents;
    score = newScore;
  }
  return parents;
}
