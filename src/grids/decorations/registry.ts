// A decoration links cells that are not adjacent. It overrides some methods of a grid, and reports the sides that it
// changed through `sideKind`. A format that requires tiles or plain sides lists the decorations that it supports.

import type { Grid, GridType } from '../../core/grid.js';
import type { GridSize } from '../../core/grid-size.js';
import { type GridName, grids } from '../registry.js';
import { extendGrid } from './extend.js';
import { createFloorOverrides } from './floors.js';
import { createWeaveOverrides } from './weave.js';
import { createWrapOverrides } from './wrap.js';

/** The fields of a maze that determine its grid. */
export interface GridDefinition {
  readonly grid: GridSize;
  /** The cells at which one passage bridges another, in ascending order. */
  readonly crossings?: readonly number[];
}

/** The name of an option that links cells that are not adjacent on the plain grid: `wrap`, `floors` or `weave`. */
export type DecorationName = 'wrap' | 'floors' | 'weave';

type OverridesFactory = (grid: Grid, data: never, type: GridType) => Partial<Grid>;

/** The decorations, keyed by the option that enables each. They are applied in this order. */
const decorations: Record<DecorationName, OverridesFactory> = {
  wrap: createWrapOverrides,
  floors: createFloorOverrides,
  weave: createWeaveOverrides,
};

/** Returns the data of the decoration `name`, or undefined if the grid does not have it. */
function getDecorationData({ grid, crossings }: GridDefinition, name: DecorationName): unknown {
  return name === 'weave' ? crossings : grid[name];
}

const decorationNames = Object.keys(decorations) as DecorationName[];

/** Returns the first decoration of `definition` that is not in `excluded`. */
export function findDecoration(
  definition: GridDefinition,
  excluded?: readonly DecorationName[],
): DecorationName | undefined {
  return decorationNames.find((name) => getDecorationData(definition, name) && !excluded?.includes(name));
}

/** Returns the first decoration that `options` enable and that is not in `excluded`. */
export function findRequestedDecoration(
  options: object,
  excluded?: readonly DecorationName[],
): DecorationName | undefined {
  const { wrap, floors, weave } = Object(options);
  const isRequested = { wrap, floors: floors > 1, weave };
  return decorationNames.find((name) => isRequested[name] && !excluded?.includes(name));
}

/** The decorations that are stored in a `GridSize`, which `createGrid` applies. */
export const surfaceDecorations: readonly DecorationName[] = ['wrap', 'floors'];

/**
 * Applies the decorations of `definition` that are in `appliedNames`: by default, those that `createGrid` does not
 * apply.
 */
export function decorateGrid(
  baseGrid: Grid,
  definition: GridDefinition,
  appliedNames: readonly DecorationName[] = ['weave'],
): Grid {
  let grid = baseGrid;
  for (const name of appliedNames) {
    const data = getDecorationData(definition, name);
    if (!data) continue;
    const fields = { size: definition.grid, crossings: definition.crossings };
    grid = extendGrid(
      grid,
      Object.assign(decorations[name](grid, data as never, grids[definition.grid.type as GridName]), fields),
    );
  }
  return grid;
}
