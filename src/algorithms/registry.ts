import type { AlgorithmDescription } from '../core/algorithm.js';
import type { AlgorithmName } from '../core/algorithm-name.js';
import * as aldousBroder from './aldous-broder.js';
import * as backtracker from './backtracker.js';
import * as binaryTree from './binary-tree.js';
import { decoyBiasSettings } from './decoy-bias.js';
import * as division from './division.js';
import * as eller from './eller.js';
import * as growingTree from './growing-tree.js';
import * as huntAndKill from './hunt-and-kill.js';
import * as kruskal from './kruskal.js';
import * as originShift from './origin-shift.js';
import * as prim from './prim.js';
import * as primFrontier from './prim-frontier.js';
import * as sidewinder from './sidewinder.js';
import * as wilson from './wilson.js';
import * as wilsonWalls from './wilson-walls.js';

const descriptions = {
  eller: eller.description,
  wilson: wilson.description,
  'wilson-walls': wilsonWalls.description,
  kruskal: kruskal.description,
  prim: prim.description,
  'prim-frontier': primFrontier.description,
  'aldous-broder': aldousBroder.description,
  'origin-shift': originShift.description,
  'growing-tree': growingTree.description,
  backtracker: backtracker.description,
  'hunt-and-kill': huntAndKill.description,
  sidewinder: sidewinder.description,
  'binary-tree': binaryTree.description,
  division: division.description,
  // The `puzzle` algorithm is implemented in src/puzzle, because it depends on endpoints and statistics.
  puzzle: {
    needs: 'neighbours',
    keepsPassages: true,
    isDesigned: true,
    settings: decoyBiasSettings,
  } as AlgorithmDescription,
} satisfies Record<AlgorithmName, AlgorithmDescription>;

/** The name of a built-in generation algorithm, as accepted by the `algorithm` option. */
export type { AlgorithmName };

/**
 * The grid requirements and options of each built-in algorithm. It references no implementation, so importing it adds
 * little to a bundle.
 */
export const algorithms: Readonly<Record<AlgorithmName, AlgorithmDescription>> = descriptions;

export function isBuiltInAlgorithm(name: string | undefined): name is AlgorithmName {
  return name !== undefined && Object.hasOwn(algorithms, name);
}

/** Returns whether `name` is a built-in algorithm that designs the maze for a given start and finish. */
export function isDesignedAlgorithm(name: string | undefined): boolean {
  return algorithms[name as AlgorithmName]?.isDesigned === true;
}
