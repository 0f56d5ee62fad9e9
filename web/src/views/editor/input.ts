// Translates pointer and keyboard input on the editor's canvas to the commands of the active tool.

import { batch } from '@preact/signals';
import { findWallAtPoint, type Point } from 'mazewright';
import { ARROW_KEY_DIRECTIONS, type GestureHandlers } from '../../canvas/gestures';
import { hasCell, type MazeScene } from '../../canvas/scene';
import type { Viewport } from '../../canvas/viewport';
import { catalog, formatList, interpolateMessage } from '../../i18n/language';
import {
  activeTool,
  announcement,
  applyDraft,
  clearDrafts,
  cursorCell,
  drawnRoute,
  extendDrawnRoute,
  formatCell,
  selection,
  toggleWall,
} from './tools';

/** The distance, in cell pitches, between the points at which a drag is sampled. */
const SAMPLE_SPACING = 0.25;

/** Returns the sides of `cell` that lead to a cell of the maze. The digit keys select them in this order. */
export function getInnerSides(scene: MazeScene, cell: number): number[] {
  return scene.grid.sides(cell).filter((side) => hasCell(scene, scene.grid.neighbour(cell, side)));
}

/** Returns the neighbour of `cell` that a digit selects, or that is closest to the direction of an arrow key. */
function findNeighbourForKey(scene: MazeScene, cell: number, key: string): number | undefined {
  const { grid } = scene;
  const neighbours = getInnerSides(scene, cell).map((side) => grid.neighbour(cell, side));
  const direction = ARROW_KEY_DIRECTIONS[key];
  if (!direction) return neighbours[Number(key) - 1];
  const getCosine = (neighbour: number): number => {
    const [deltaX, deltaY] = grid.center(neighbour).map((coordinate, axis) => coordinate - grid.center(cell)[axis]);
    return (deltaX * direction[0] + deltaY * direction[1]) / Math.hypot(deltaX, deltaY);
  };
  return neighbours.filter((neighbour) => getCosine(neighbour) > 0.1).sort((a, b) => getCosine(b) - getCosine(a))[0];
}

/** Starts a selection at `point`, or sets the second corner of an open one. */
function setSelectionCorner(point: Point): void {
  const previous = selection.peek();
  selection.value = previous?.isOpen
    ? { ...previous, to: point, isOpen: false }
    : { from: point, to: point, isOpen: true };
}

function moveCursor(scene: MazeScene, cell: number): void {
  if (drawnRoute.peek().length > 0) extendDrawnRoute(cell);
  const previous = selection.peek();
  if (previous?.isOpen) selection.value = { ...previous, to: scene.grid.center(cell) };
  cursorCell.value = cell;
  const openSides = getInnerSides(scene, cell).flatMap((side, index) =>
    (scene.maze.cells[cell] >> side) & 1 ? [String(index + 1)] : [],
  );
  announcement.value = interpolateMessage(catalog.peek().editor.status.cursor, {
    position: formatCell(cell),
    sides: formatList(openSides) || '–',
  });
}

function handleKeyDown(scene: MazeScene, viewport: Viewport, { key, shiftKey }: KeyboardEvent): boolean {
  const tool = activeTool.peek();
  const cell = drawnRoute.peek().at(-1) ?? cursorCell.peek() ?? (scene.start as number);
  const isDigit = /^[1-9]$/.test(key);
  if (isDigit || key in ARROW_KEY_DIRECTIONS) {
    const neighbour = findNeighbourForKey(scene, cell, key);
    cursorCell.value = cell;
    if (neighbour === undefined) return true;
    if (tool === 'walls' && (isDigit || shiftKey)) toggleWall(cell, neighbour);
    else moveCursor(scene, neighbour);
    viewport.panIntoView(scene.grid.center(neighbour));
  } else if (tool === 'walls') return false;
  else if (key === 'Enter') applyDraft();
  else if (key === 'Escape') clearDrafts();
  else if (key !== ' ') return false;
  else {
    cursorCell.value = cell;
    if (tool === 'route') extendDrawnRoute(cell);
    else setSelectionCorner(scene.grid.center(cell));
  }
  return true;
}

/** Whether the pointer is dragging out a selection. */
let isSelecting = false;

export function createGestureHandlers(scene: MazeScene, viewport: Viewport): GestureHandlers {
  const onKeyDown = (event: KeyboardEvent): boolean => batch(() => handleKeyDown(scene, viewport, event));
  const extendRouteToPoint = (point: Point): void => {
    const cell = scene.grid.cellAtPoint(...point);
    if (hasCell(scene, cell)) extendDrawnRoute(cell);
  };
  const handlersByTool: Record<typeof activeTool.value, GestureHandlers> = {
    walls: {
      onTap(point) {
        const wall = findWallAtPoint(scene.maze, ...point);
        if (wall) toggleWall(...wall);
      },
    },
    route: {
      onTap: extendRouteToPoint,
      onDrag([x, y], [fromX, fromY]) {
        const stepCount = Math.ceil(Math.hypot(x - fromX, y - fromY) / SAMPLE_SPACING) || 1;
        batch(() => {
          for (let step = 0; step <= stepCount; step++)
            extendRouteToPoint([fromX + ((x - fromX) * step) / stepCount, fromY + ((y - fromY) * step) / stepCount]);
        });
      },
    },
    area: {
      onTap: setSelectionCorner,
      onDrag(point, previousPoint) {
        const previous = selection.peek();
        // A pinch interrupts a drag without `onDragEnd`, so also require that the drag continues from the last corner.
        const isContinued = isSelecting && previous && String(previous.to) === String(previousPoint);
        selection.value = { from: isContinued ? previous.from : previousPoint, to: point, isOpen: false };
        isSelecting = true;
      },
      onDragEnd() {
        isSelecting = false;
      },
    },
  };
  const { onTap, onDrag, onDragEnd } = handlersByTool[activeTool.value];
  /** Returns `handler`, extended to hide the keyboard cursor. */
  const withCursorHidden = <Points extends Point[]>(handler?: (...points: Points) => void): typeof handler =>
    handler &&
    ((...points) => {
      cursorCell.value = undefined;
      handler(...points);
    });
  return { onTap: withCursorHidden(onTap), onDrag: withCursorHidden(onDrag), onDragEnd, onKeyDown };
}
