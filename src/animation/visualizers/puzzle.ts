import { buildPathPolylines } from '../../grids/decorations/nonplanar-links.js';
import type { FrameOverlay } from '../frame.js';
import { createLineOverlays, type VisualizerFactory } from '../visualizer.js';

const STEP_ENDPOINTS = 0;
const STEP_ROUTE = 1;
const STEP_BRANCH_POINTS = 2;
const STEP_GROW_DECOYS = 3;
const STEP_BALANCE = 4;
const ON_ROUTE = -1;

/**
 * Creates the visualizer for the `puzzle` algorithm. It draws the route as a line, and each decoy branch in its own
 * color. Balancing changes which cells belong to each, so from then on it shows neither.
 */
export const createPuzzleVisualizer: VisualizerFactory = (grid) => {
  /** For each cell: 0 if it is not yet carved, `ON_ROUTE`, or the one-based index of its decoy. */
  const regionByCell = new Int32Array(grid.cellCount);
  const endpoints: number[] = [];
  const route: number[] = [];
  let decoyCount = 0;
  let step = STEP_ENDPOINTS;
  return {
    legend: ['outside', 'route', 'decoys'],
    applyEvent({ event, cell, next }) {
      if (event === 'root') endpoints.push(cell);
      else if (event === 'close') step = STEP_BALANCE;
      else if (event !== 'open' || endpoints.length < 2 || step === STEP_BALANCE) return step;
      else if (regionByCell[endpoints[1]] !== ON_ROUTE) {
        // At a bridge or tunnel, the route continues from a different cell than the one it last entered.
        if (regionByCell[cell] !== ON_ROUTE) route.push(cell);
        route.push(next);
        regionByCell[cell] = regionByCell[next] = ON_ROUTE;
        step = STEP_ROUTE;
      } else if (regionByCell[cell] === ON_ROUTE) {
        regionByCell[next] = ++decoyCount;
        step = Math.max(step, STEP_BRANCH_POINTS);
      } else {
        regionByCell[next] = regionByCell[cell];
        step = STEP_GROW_DECOYS;
      }
      return step;
    },
    getFloorColor: (cell) =>
      step === STEP_BALANCE || regionByCell[cell] === ON_ROUTE ? undefined : regionByCell[cell] || 'outside',
    getOverlays: () => [
      ...createLineOverlays(buildPathPolylines(grid, step === STEP_BALANCE ? [] : route)),
      ...endpoints.map((cell): FrameOverlay => ({ kind: 'dot', point: grid.center(cell), color: 'walk', radius: 0.3 })),
    ],
  };
};
