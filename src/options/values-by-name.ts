// Maps the validated options of `generate` to the `Algorithm` and `Transform` objects that `createMaze` takes.

import { aldousBroder } from '../algorithms/aldous-broder.js';
import { backtracker } from '../algorithms/backtracker.js';
import { binaryTree } from '../algorithms/binary-tree.js';
import { division } from '../algorithms/division.js';
import { createEller, eller, ellerSettings } from '../algorithms/eller.js';
import { createGrowingTree } from '../algorithms/growing-tree.js';
import { huntAndKill } from '../algorithms/hunt-and-kill.js';
import { kruskal } from '../algorithms/kruskal.js';
import { originShift } from '../algorithms/origin-shift.js';
import { prim } from '../algorithms/prim.js';
import { primFrontier } from '../algorithms/prim-frontier.js';
import { type AlgorithmName, isDesignedAlgorithm } from '../algorithms/registry.js';
import { sidewinder } from '../algorithms/sidewinder.js';
import { wilson } from '../algorithms/wilson.js';
import { wilsonWalls } from '../algorithms/wilson-walls.js';
import { hasRouteConstraints } from '../analysis/marks.js';
import type { Algorithm, Transform } from '../core/algorithm.js';
import { createPenalizedPuzzle } from '../puzzle/puzzle-algorithm.js';
import { createSelectionStage, type PenaltyFunction } from '../puzzle/selection.js';
import { createBraidStage } from '../transforms/braid.js';
import { keys } from '../transforms/keys.js';
import { createPercolationStage } from '../transforms/percolation.js';
import { prune } from '../transforms/prune.js';
import { createRoomsStage } from '../transforms/rooms.js';
import type { RouteOptions } from '../transforms/route-options.js';
import { unicursal } from '../transforms/unicursal/unicursal.js';
import { createWeaveStage } from '../transforms/weave.js';
import type { GenerateValues } from './generate-options.js';

const getRouteOptions = ({ endpoints, start, finish }: GenerateValues): RouteOptions => ({ endpoints, start, finish });

const algorithmsByName: Record<
  AlgorithmName,
  Algorithm | ((values: GenerateValues, getPenalty?: PenaltyFunction) => Algorithm)
> = {
  eller: ({ joinOdds, downOdds }) =>
    joinOdds === ellerSettings.joinOdds.default && downOdds === ellerSettings.downOdds.default
      ? eller
      : createEller({ joinOdds, downOdds }),
  wilson,
  'wilson-walls': wilsonWalls,
  kruskal,
  prim,
  'prim-frontier': primFrontier,
  'aldous-broder': aldousBroder,
  'origin-shift': originShift,
  'growing-tree': ({ pick }) => createGrowingTree({ pick }),
  backtracker,
  'hunt-and-kill': huntAndKill,
  sidewinder,
  'binary-tree': binaryTree,
  division,
  puzzle(values, getPenalty) {
    const { difficulty, decoyBias, minLength, maxLength, reveal, invert } = values;
    return createPenalizedPuzzle(
      { difficulty, decoyBias, minLength, maxLength, reveal, invert, ...getRouteOptions(values) },
      getPenalty,
    );
  },
};

export function getAlgorithm(values: GenerateValues, getPenalty?: PenaltyFunction): Algorithm {
  const entry = algorithmsByName[values.algorithm];
  return typeof entry === 'function' ? entry(values, getPenalty) : entry;
}

export function getTransforms(values: GenerateValues, getPenalty?: PenaltyFunction): Transform[] {
  const transforms: Transform[] = [];
  if (values.rooms) transforms.push(createRoomsStage(values.rooms));
  if (values.weave) transforms.push(createWeaveStage(values.weave));
  if (values.unicursal) transforms.push(unicursal());
  if (values.keys) transforms.push(keys(values.keys, getRouteOptions(values)));
  if (values.braid) transforms.push(createBraidStage(values.braid));
  if (values.percolation) transforms.push(createPercolationStage(values.percolation));
  if (values.prune) transforms.push(prune(values.prune, getRouteOptions(values)));
  if (hasRouteConstraints(values) && !isDesignedAlgorithm(values.algorithm)) {
    const { difficulty, minLength, maxLength } = values;
    transforms.push(createSelectionStage({ difficulty, minLength, maxLength, ...getRouteOptions(values) }, getPenalty));
  }
  return transforms;
}
