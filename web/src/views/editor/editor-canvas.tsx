import { edgeOf, gridOf, type Point } from 'mazewright';
import { endpointNames } from 'mazewright/internal';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { blendColors, toPackedColor } from '../../canvas/color';
import type { GridContext } from '../../canvas/grid-context';
import { Marker } from '../../canvas/marker';
import { MazeCanvas, useViewport } from '../../canvas/maze-canvas';
import { getScenePalette } from '../../canvas/render-options';
import type { MazeScene } from '../../canvas/scene';
import { catalog } from '../../i18n/language';
import { palette } from '../../shell/color-scheme';
import { Icon } from '../../shell/icons';
import { createRouteOverlay } from '../../store/maze/overlays';
import type { EditSnapshot } from '../../store/reducer';
import { draftOptions } from '../../store/store';
import { EndpointMarker } from '../generator/endpoint-marker';
import type { MazeAnalysis } from './analysis';
import { recordEdit } from './edit-history';
import { createGestureHandlers, getInnerSides } from './input';
import { activeTool, cursorCell, drawnRoute, selection, wallChange } from './tools';

/** The colors of the editor's highlights, which have enough contrast in both color schemes. */
export const HIGHLIGHT_COLORS = {
  opened: toPackedColor(0x12a150),
  closed: toPackedColor(0x2b7fff),
  loop: toPackedColor(0xe8b114),
  unreachable: toPackedColor(0xa06cd5),
};

/** The minimum stroke width of a highlighted wall in canvas pixels, so that it is visible in a large maze. */
const MIN_HIGHLIGHT_PIXELS = 4;

function createScene({ maze, start, finish }: EditSnapshot, analysis: MazeAnalysis, isDrawing: boolean): MazeScene {
  const scene = { maze, grid: gridOf(maze), start, finish };
  const { background, wall } = getScenePalette(scene);
  // A drawn route ignores the existing walls, so they are faded.
  if (isDrawing) return { ...scene, palette: { ...getScenePalette(scene), wall: blendColors(background, wall, 50) } };
  const { solution, loopCells, unreachableCells } = analysis;
  const colors = loopCells.length + unreachableCells.length > 0 ? new Uint32Array(maze.cells.length) : undefined;
  if (colors) {
    for (const cell of loopCells) colors[cell] = blendColors(background, HIGHLIGHT_COLORS.loop, 120);
    for (const cell of unreachableCells) colors[cell] = blendColors(background, HIGHLIGHT_COLORS.unreachable, 120);
  }
  const route = solution.length > 0 ? createRouteOverlay(maze, solution) : undefined;
  const change = wallChange.peek();
  const changedCells = change?.maze === maze ? [...change.opened, ...change.closed].flat() : [];
  const redrawTop =
    changedCells.length > 0 ? Math.min(...changedCells.map((cell) => scene.grid.center(cell)[1])) - 1 : undefined;
  return { ...scene, colors, route, redrawTop, gaps: edgeOf(maze).gaps(start, finish) };
}

/** Draws a closed wall as a solid line and an opened one as a dotted line, each inside a ring. */
function drawWallChange(gridContext: GridContext, scene: MazeScene): void {
  const { maze, grid } = scene;
  const { context, camera } = gridContext;
  const change = wallChange.peek();
  if (change?.maze !== maze) return;
  const lineWidth = Math.max(0.18, MIN_HIGHLIGHT_PIXELS / camera.scale);
  for (const kind of ['opened', 'closed'] as const) {
    for (const [cell, neighbour] of change[kind]) {
      const side = grid.sides(cell).find((side) => grid.neighbour(cell, side) === neighbour) as number;
      const { from, to } = grid.wall(cell, side);
      gridContext.beginPath(HIGHLIGHT_COLORS[kind], lineWidth);
      context.setLineDash(kind === 'opened' ? [0, 1.7 * context.lineWidth] : []);
      gridContext.traceWall(cell, side);
      context.stroke();
      context.setLineDash([]);
      gridContext.beginPath(HIGHLIGHT_COLORS[kind], lineWidth / 2.5);
      gridContext.arc(
        (from[0] + to[0]) / 2,
        (from[1] + to[1]) / 2,
        Math.max(0.65, 2.4 * lineWidth),
        0,
        2 * Math.PI,
        false,
      );
      context.stroke();
    }
  }
}

function drawSelection(gridContext: GridContext): void {
  const { from, to } = selection.peek() ?? {};
  if (!from || !to) return;
  const { context } = gridContext;
  const [[left, top], [right, bottom]] = [from, to].map((point) => gridContext.toCanvasPoint(point));
  gridContext.drawDot(from, HIGHLIGHT_COLORS.closed, 0.2);
  gridContext.beginPath(HIGHLIGHT_COLORS.closed, 0.1);
  context.rect(left, top, right - left, bottom - top);
  context.stroke();
  context.globalAlpha = 0.2;
  context.fill();
  context.globalAlpha = 1;
}

/** Draws the keyboard cursor, and in each neighbour the digit that selects it. */
function drawCursor(gridContext: GridContext, scene: MazeScene): void {
  const cell = cursorCell.peek();
  if (cell === undefined) return;
  const { grid } = scene;
  const { wall, background } = getScenePalette({ ...scene, palette: undefined });
  gridContext.drawDot(grid.center(cell), HIGHLIGHT_COLORS.closed, 0.32);
  for (const [index, side] of getInnerSides(scene, cell).entries()) {
    const center = grid.center(grid.neighbour(cell, side));
    gridContext.drawDot(center, background, 0.3);
    gridContext.drawText(String(index + 1), center, wall, 0.55);
  }
}

interface EditorCanvasProps {
  readonly snapshot: EditSnapshot;
  readonly analysis: MazeAnalysis;
  readonly showsSolution: boolean;
}

export function EditorCanvas({ snapshot, analysis, showsSolution }: EditorCanvasProps): JSX.Element {
  const viewport = useViewport();
  const route = drawnRoute.value;
  const isDrawing = route.length > 0;
  const scene = useMemo(
    () => createScene(snapshot, showsSolution ? analysis : { ...analysis, solution: [] }, isDrawing),
    [snapshot, showsSolution, isDrawing, palette.value, draftOptions.value.floorColor],
  );
  const { grid } = scene;
  const hasOverlay = isDrawing || selection.value || cursorCell.value !== undefined || wallChange.value;
  const drawOverlay = (gridContext: GridContext): void => {
    const points: Point[] = route.map((cell) => grid.center(cell));
    gridContext.drawPolyline(points, getScenePalette(scene).routeColor, 0.3);
    drawSelection(gridContext);
    drawCursor(gridContext, scene);
    drawWallChange(gridContext, scene);
  };
  const onEndpointsChange = (start: number, finish: number): void => recordEdit({ ...snapshot, start, finish });
  const markerCells = isDrawing ? { start: route[0], finish: route[route.length - 1] } : snapshot;
  return (
    <MazeCanvas
      scene={scene}
      viewport={viewport}
      label={catalog.value.editor.keyboardHints[activeTool.value]}
      gestureHandlers={createGestureHandlers(scene, viewport)}
      drawOverlay={hasOverlay ? drawOverlay : undefined}
    >
      {endpointNames.map((name) =>
        // The other tools need the drag gesture, also where it starts on a marker.
        activeTool.value === 'walls' ? (
          <EndpointMarker key={name} endpointName={name} {...{ scene, viewport, onEndpointsChange }} />
        ) : (
          <Marker key={name} kind={name} viewport={viewport} point={grid.center(markerCells[name])}>
            <Icon name={name} />
          </Marker>
        ),
      )}
    </MazeCanvas>
  );
}
