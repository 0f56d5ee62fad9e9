import type { Marks } from '../analysis/marks.js';
import type { Grid } from '../core/grid.js';
import type { Maze } from '../core/maze.js';
import type { Point } from '../core/topology.js';
import type { Box } from '../grids/box.js';
import type { Gaps } from '../maze/outer-edge.js';
import type { IconDisc, IconImage } from './icons/icon.js';
import type { RenderOptions } from './options.js';
import type { CurvedPath } from './path.js';
import type { EndpointName } from './tracers/markers.js';

/** A portion of a layer that is small enough to write or draw as a single path. */
export interface LayerPart {
  readonly color: string;
  trace(path: CurvedPath): void;
}

/** The floor color of each cell, as indexes into a palette. */
export interface FloorColors {
  /** One palette index per cell, or 0 for no color. If undefined, every cell has shade 1. */
  readonly shades?: ArrayLike<number>;
  getColor(shade: number): string;
}

interface LayerBase {
  /** Used as the element class in SVG and as the layer name in DXF. */
  readonly name: string;
  /** Can be iterated only once. Each part must be traced before the next one is requested. */
  readonly parts: Iterable<LayerPart>;
}

export interface PlacedImage extends IconImage {
  readonly box: Box;
}

/**
 * A line of bold text centered on `center`. It is scaled down if it would exceed `maxWidth` at the font size `size`.
 */
export interface PlacedText {
  readonly text: string;
  readonly center: Point;
  readonly size: number;
  readonly maxWidth: number;
  /** If set, the text starts at `center` and runs in this direction, instead of being centered. */
  readonly direction?: 'ltr' | 'rtl';
}

/** A layer of strokes or filled shapes in one color. */
export interface SolidColorLayer extends LayerBase {
  readonly color: string;
  /**
   * If defined, the parts are stroked; otherwise they are filled. `isSharp` selects square rather than round corners.
   * `isExact` exempts the width from the minimum line width of a printed page, because it encodes a tone.
   */
  readonly pen?: { readonly width: number; readonly isSharp?: boolean; readonly isExact?: boolean };
  /** A user-supplied image, drawn instead of `parts`. */
  readonly image?: PlacedImage;
  /** Whether the layer is white on top of lower layers. A monochrome image renders it by erasing those layers. */
  readonly isKnockout?: boolean;
  /** Whether the layer is only decorative shading, which fabrication formats and monochrome images omit. */
  readonly isShading?: boolean;
  /** Text that each output format renders with its own fonts. */
  readonly texts?: readonly PlacedText[];
  readonly floor?: undefined;
}

/** A layer of filled cells. They share edges, so anti-aliasing would leave visible seams between them. */
export interface FloorLayer extends LayerBase {
  readonly floor: FloorColors;
  /** Whether the parts have style-specific shapes instead of the cell shapes of the grid. */
  readonly isShaped: boolean;
  readonly pen?: undefined;
  readonly image?: undefined;
  readonly texts?: undefined;
}

/** One layer of an image. Lengths are in cell pitches. */
export type Layer = SolidColorLayer | FloorLayer;

/**
 * The cells in the viewport, from `createVisibleCells`. The time to draw them does not depend on the size of the maze.
 * The code that only they need is in their methods, so that a bundle that draws whole mazes omits it.
 */
export interface VisibleCells {
  readonly cells: readonly number[];
  readonly gaps: Gaps | undefined;
  has(cell: number): boolean;
  /** Yields the parts of the wall layer in the `walls` style. */
  iterateWallParts(input: RenderInput): Iterable<LayerPart>;
  /** Yields each maximal section of `route` whose cells are all visible. */
  clipRoute(route: readonly number[]): Iterable<readonly number[]>;
  /** Like `getOppositeSide` of a `SideGraph`, but queries `grid`, because building its links costs too much. */
  getOppositeSide(grid: Grid, mask: Maze['mask'], cell: number, side: number): number;
}

/** The maze, marks and options to render. `WriterInput` satisfies this type. */
export interface RenderInput {
  readonly maze: Maze;
  readonly grid: Grid;
  readonly marks: Marks;
  readonly renderOptions: Pick<
    RenderOptions,
    'style' | 'closed' | 'heat' | `${'wall' | 'floor' | 'solution' | 'start' | 'finish'}Color`
  > & { readonly background?: string; readonly blackAndWhite?: boolean };
  /** Per-cell colors that override `floorColor`. */
  readonly floor?: FloorColors;
  readonly icons?: readonly PlacedIcon[];
  /**
   * If true, also draws the stray walls in the links between the letters of an organic text maze, which are otherwise
   * omitted. The web app sets it while a maze is played.
   */
  readonly showsAllWalls?: boolean;
  /** If undefined, the whole maze is drawn. */
  readonly visibleCells?: VisibleCells;
}

/** Stroke widths and marker sizes, in cell pitches. Each output format chooses its own. */
export interface StrokeSizes {
  readonly wall: number;
  /** The stroke width of the solution. */
  readonly route: number;
  /** The width available to a marker. If undefined, no markers are drawn. */
  readonly marker?: number;
  /** Adds the arrow at the entrance of `endpoint`, if it has one, to its marker. If undefined, no arrows are drawn. */
  readonly traceEntranceArrow?: (path: CurvedPath, endpoint: EndpointName) => void;
}

/** A function that returns the layers of a maze, bottom to top. */
export type LayerComposer = (input: RenderInput, sizes: StrokeSizes) => Layer[];

/** The icon of an endpoint. It creates its own layer, so that a bundle without icons has no code to draw them. */
export interface PlacedIcon {
  readonly name: EndpointName;
  /** Its bounds outside the maze, or undefined if it is drawn in the endpoint's cell. */
  readonly disc: IconDisc | undefined;
  /** How far `disc` extends beyond the grid, in pitches. */
  readonly overhang: number;
  /** Returns `layers` with the icon on top. An icon drawn inside its cell replaces the endpoint's marker. */
  addLayer(layers: readonly Layer[], color: string, sizes: StrokeSizes): Layer[];
}
