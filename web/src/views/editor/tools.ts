// The state and the commands of the editor's tools. The library computes every change to the walls.

import { batch, computed, signal } from '@preact/signals';
import {
  type Difficulty,
  extendRoute,
  gridOf,
  hasPassage,
  type Maze,
  MazeError,
  type PassageChanges,
  type Point,
  togglePassage,
} from 'mazewright';
import { catalog, interpolateMessage } from '../../i18n/language';
import { addDisplayedError, runAndReportErrors } from '../../store/displayed-errors';
import type { EditSnapshot } from '../../store/reducer';
import { currentSnapshot, moveInHistory, recordEdit } from './edit-history';
import { editorWorker } from './worker-client';

export const toolNames = ['walls', 'route', 'area'] as const;
export type ToolName = (typeof toolNames)[number];

export const activeTool = signal<ToolName>('walls');
export const keepsPerfect = signal(true);
export const puzzleDifficulty = signal<Difficulty>('medium');
/** The cells of the solution that is being drawn. */
export const drawnRoute = signal<number[]>([]);
/** Two opposite corners of the selected rectangle, in grid coordinates. `isOpen` until the second one is set. */
export const selection = signal<{ readonly from: Point; readonly to: Point; readonly isOpen: boolean } | undefined>(
  undefined,
);
/** The cell of the keyboard cursor. It is undefined until a key is used. */
export const cursorCell = signal<number | undefined>(undefined);
/** The result of the latest wall edit. It is highlighted while `maze` is displayed. */
export const wallChange = signal<({ readonly maze: Maze } & PassageChanges) | undefined>(undefined);
/** The text of the live region. */
export const announcement = signal('');
export const isComputing = signal(false);

const getSnapshot = (): EditSnapshot => currentSnapshot.peek() as EditSnapshot;
const getMessages = (): typeof catalog.value.editor.status => catalog.peek().editor.status;
export const formatCell = (cell: number): string => String(gridOf(getSnapshot().maze).position(cell));

/** The cells of the maze whose centers are in the selected rectangle. */
const selectedCells = computed(() => {
  const maze = currentSnapshot.value?.maze;
  if (!selection.value || !maze) return [];
  const { from, to } = selection.value;
  const grid = gridOf(maze);
  const isSelected = (cell: number): boolean =>
    maze.mask?.[cell] !== 0 &&
    grid.center(cell).every((coordinate, axis) => (coordinate - from[axis]) * (coordinate - to[axis]) <= 0);
  return [...maze.cells.keys()].filter(isSelected);
});

export function clearDrafts(): void {
  drawnRoute.value = [];
  selection.value = undefined;
}

export function selectTool(toolName: ToolName): void {
  if (toolName === activeTool.peek()) return;
  activeTool.value = toolName;
  announcement.value = '';
  wallChange.value = undefined;
  clearDrafts();
}

/** Opens or closes the wall between two adjacent cells. */
export function toggleWall(cellA: number, cellB: number): void {
  const snapshot = getSnapshot();
  const maze = { ...snapshot.maze, cells: snapshot.maze.cells.slice() };
  let changes: PassageChanges;
  try {
    changes = togglePassage(maze, cellA, cellB, { keepPerfect: keepsPerfect.peek() });
  } catch (error) {
    if (!(error instanceof MazeError && error.code === 'passage-required')) throw error;
    addDisplayedError({ code: 'not-editable', message: catalog.peek().editor.passageRequired, details: {} });
    return;
  }
  const { opened, closed } = changes;
  const messages = getMessages();
  const describeWalls = (template: string, walls: typeof opened): string[] =>
    walls.map(([from, to]) => interpolateMessage(template, { from: formatCell(from), to: formatCell(to) }));
  const sentences = [...describeWalls(messages.opened, opened), ...describeWalls(messages.closed, closed)];
  batch(() => {
    recordEdit({ ...snapshot, maze });
    wallChange.value = { maze, opened, closed };
    // The requested change is first, and the compensating one second.
    announcement.value = (hasPassage(maze, cellA, cellB) ? sentences : sentences.reverse()).join(' ');
  });
}

export function extendDrawnRoute(cell: number): void {
  drawnRoute.value = extendRoute(getSnapshot().maze, drawnRoute.peek(), cell);
}

/** Records the cells that `computeCells` resolves to as an edit, unless the maze has changed in the meantime. */
async function applyComputedCells(
  computeCells: (maze: Maze) => Promise<Uint8Array>,
  message: string,
  endpoints?: Pick<EditSnapshot, 'start' | 'finish'>,
): Promise<void> {
  if (isComputing.peek()) return;
  const snapshot = getSnapshot();
  isComputing.value = true;
  announcement.value = '';
  await runAndReportErrors(async () => {
    const cells = await computeCells(snapshot.maze);
    if (snapshot !== getSnapshot()) return;
    recordEdit({ ...snapshot, ...endpoints, maze: { ...snapshot.maze, cells } });
    drawnRoute.value = [];
    announcement.value = message;
  });
  isComputing.value = false;
}

/** Whether the active tool has a route or an area that `applyDraft` can use. */
export const canApplyDraft = computed(() => drawnRoute.value.length > 1 || selectedCells.value.length > 1);

/** Designs a puzzle around the drawn route, or regenerates the selected area. */
export function applyDraft(): void {
  if (!canApplyDraft.peek()) return;
  const [route, area] = [drawnRoute.peek(), selectedCells.peek()];
  if (activeTool.peek() === 'route')
    applyComputedCells(
      (maze) => editorWorker.call((api) => api.designCells(maze, route, puzzleDifficulty.peek())),
      getMessages().designed,
      { start: route[0], finish: route[route.length - 1] },
    );
  else
    applyComputedCells(
      (maze) => editorWorker.call((api) => api.regenerateCells(maze, area)),
      getMessages().regenerated,
    );
}

/** Closes every wall. */
export function clearMaze(): void {
  const snapshot = getSnapshot();
  recordEdit({ ...snapshot, maze: { ...snapshot.maze, cells: new Uint8Array(snapshot.maze.cells.length) } });
  announcement.value = getMessages().cleared;
}

export function undoEdit(): void {
  if (moveInHistory(-1)) announcement.value = getMessages().undone;
}

export function redoEdit(): void {
  if (moveInHistory(1)) announcement.value = getMessages().redone;
}

// Cell indexes are valid for one grid only, and all snapshots of one history share their `grid` object.
computed(() => currentSnapshot.value?.maze.grid).subscribe(() => {
  clearDrafts();
  cursorCell.value = undefined;
});
