import { type GridName, gridOf, markSettings } from 'mazewright';
import { confirmDiscard } from '../../features/edited-maze/discard-dialog';
import { storeEditedMaze } from '../../features/edited-maze/storage';
import { catalog } from '../../i18n/language';
import { displayRejection } from '../../store/displayed-errors';
import { createResetChanges, getOptionNames } from '../../store/options';
import { mazeSchema } from '../../store/schema';
import { committedOptions } from '../../store/store';
import { canvasOverride } from '../generator/canvas-override';
import { openedFile, openFile, userEndpoints } from '../solve/opened-file';
import { findUneditableReason, toEditableMaze } from './editable-maze';
import { editorWorker } from './worker-client';

/** Makes the maze of the file that is open in the Solve view the current maze, and opens the editor. */
export async function editOpenedFile(): Promise<void> {
  const file = openedFile.peek();
  const fileMaze = file?.analysis.gridAnalysis?.maze;
  const reason = fileMaze ? findUneditableReason(fileMaze) : catalog.peek().editor.uneditable.noGrid;
  if (reason) displayRejection({ code: 'not-editable', message: reason, details: {} });
  if (reason || !file || !fileMaze || (committedOptions.peek().edited && !(await confirmDiscard()))) return;
  const maze = toEditableMaze(fileMaze);
  // If the file's endpoints are missing or not connected, the editor suggests others.
  const route = await file.worker.call((api) => api.findRoute(userEndpoints.peek())).catch(() => undefined);
  const [start, finish] = [route?.marks.start, route?.marks.finish].map((cell) =>
    cell === undefined ? cell : gridOf(maze).position(cell),
  );
  const { type, width, height } = maze.grid;
  const optionNames = getOptionNames({ ...mazeSchema, ...markSettings }).filter((name) => name !== 'seed');
  const isAccepted = await storeEditedMaze(maze, await editorWorker.call((api) => api.encodeMaze(maze)), {
    ...createResetChanges([...optionNames, 'drawing', 'sheetAge']),
    view: 'edit',
    grid: type as GridName,
    size: { width, height },
    endpoints: true,
    start,
    finish,
  });
  if (isAccepted) canvasOverride.peek()?.close();
}

/** Opens `file` in the editor. If it cannot be read, the Solve view reports the error and offers its read options. */
export async function editFile(file: File): Promise<void> {
  if (!(await openFile(file))) await editOpenedFile();
}
