import type { Grid, Maze, Point } from 'mazewright';
import { hasIllustration, ILLUSTRATION_STYLE, type RenderOptions } from 'mazewright/internal';

/** The endpoints, solution and cell colors that are drawn with a maze. */
export interface SceneAnnotations {
  readonly start?: number;
  readonly finish?: number;
  /** For each endpoint, the side of its cell where the border has a gap, or -1 if none. */
  readonly gaps?: { readonly start: number; readonly finish: number };
  /** The solution's cells, and their centers as interleaved x and y coordinates. */
  readonly route?: { readonly cells: readonly number[]; readonly points: Float32Array };
  /** The floor color of each cell, packed by `toPackedColor`; 0 for none. */
  readonly colors?: Uint32Array;
  readonly isHeatMap?: boolean;
}

/** Everything that the canvas draws for one maze. Scenes are compared by identity: pass a new object to redraw. */
export interface MazeScene extends SceneAnnotations {
  readonly maze: Maze;
  readonly grid: Grid;
  /** The grid coordinates of the top left corner of `grid`, if it is a window into a larger maze. */
  readonly origin?: Point;
  /** Overrides the palette of the current color scheme. */
  readonly palette?: Palette;
  /** Whether the scene is a frame of an animation in progress. */
  readonly isAnimated?: boolean;
  /** The grid y coordinate at which a redraw starts, so that a change below it is in the first frame's strip. */
  readonly redrawTop?: number;
}

/** Maps the grid point (x, y) to the screen point (x * scale + left, y * scale + top). */
export interface Camera {
  readonly scale: number;
  readonly left: number;
  readonly top: number;
}

export interface ScreenRenderOptions
  extends Pick<RenderOptions, 'style' | 'closed'>,
    Partial<Pick<RenderOptions, 'blackAndWhite'>> {
  /** The floor color, packed by `toPackedColor`; 0 for none. */
  readonly tint: number;
  /** True in the Play view, where every wall that blocks the player must be visible. */
  readonly showsAllWalls?: boolean;
}

/** A horizontal band of the canvas to render. `camera` is in canvas pixels, not CSS pixels. */
export interface CanvasStrip {
  readonly context: CanvasRenderingContext2D;
  readonly scene: MazeScene;
  readonly camera: Camera;
  readonly palette: Palette;
  readonly renderOptions: ScreenRenderOptions;
  readonly startRow: number;
  /** The row after the last one of the strip. A renderer stops earlier if it exhausts its budget for the frame. */
  readonly endRow: number;
}

/** The canvas colors, packed by `toPackedColor`. */
export interface Palette {
  readonly isDark: boolean;
  readonly background: number;
  readonly wall: number;
  readonly routeColor: number;
  /** The floor color of a masked maze, which distinguishes its shape from the background. */
  readonly maskFloorColor: number;
}

/** Returns the packed floor color for cells that have no color of their own, or 0 for none. */
export function getFloorTint({ scene: { maze }, palette, renderOptions }: CanvasStrip): number {
  // Without a tint, tubes are hard to distinguish from the space between them while the image moves.
  const hasTubes = renderOptions.style === 'tubes' || maze.crossings;
  return (
    renderOptions.tint ||
    (hasTubes || maze.mask || maze.settings?.maskText || maze.repairs ? palette.maskFloorColor : 0)
  );
}

/**
 * Returns whether the artwork of `scene` is drawn. The wall widths of a photograph are too slow to compute for each
 * frame of an animation, so `ReplayCanvas` shades the frames instead.
 */
export function showsArtwork({ maze, isAnimated }: MazeScene): boolean {
  const type = maze.grid.mesh?.artwork?.type;
  return type === 'photo' ? !isAnimated : type !== undefined;
}

/** Returns the style in which `maze` is drawn if the `style` option is unset. It is that of the exported files. */
export const getMazeStyle = (maze: Maze): RenderOptions['style'] =>
  hasIllustration(maze) ? ILLUSTRATION_STYLE : 'walls';

/** Returns whether `scene` is drawn on white, as on paper. An animation keeps the colors of its legend. */
export const isOnPaper = (scene: MazeScene): boolean => showsArtwork(scene) && !scene.isAnimated;

export function isTunnelBetween(grid: Grid, cell: number, otherCell: number): boolean {
  if (!grid.hasTunnels || cell < 0) return false;
  return grid
    .sides(cell)
    .some((side) => grid.sideKind?.(cell, side) === 'tunnel' && grid.neighbour(cell, side) === otherCell);
}

export function hasCell({ maze }: MazeScene, cell: number): boolean {
  return cell >= 0 && maze.mask?.[cell] !== 0;
}
