import { solve } from 'mazewright';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MazeScene } from '../../canvas/scene';
import { catalog, interpolateMessage } from '../../i18n/language';
import { DownloadButton } from './download-button';
import { type ExportInput, writeMazeFile } from './file-export';
import { EDITED_MAZE_FILE_NAME } from './snippet-text';

/** Warns that the edited maze has endpoints but no solution, so that an export has no answer. */
export function NoRouteWarning({ scene: { maze, start, finish } }: { scene: MazeScene }): JSX.Element | null {
  const isUnsolvable = useMemo(
    () => start !== undefined && finish !== undefined && solve(maze, start, finish).length === 0,
    [maze, start, finish],
  );
  if (!isUnsolvable) return null;
  return (
    <p class="warning-text" role="alert">
      {catalog.value.editor.noRoute}
    </p>
  );
}

/** Saves the `json` file from which the command and the code read an edited maze. */
export function EditedMazeFileButton({ exportInput }: { exportInput: ExportInput }): JSX.Element {
  return (
    <>
      <p class="hint">{interpolateMessage(catalog.value.editor.snippetNote, { name: EDITED_MAZE_FILE_NAME })}</p>
      <DownloadButton
        label={EDITED_MAZE_FILE_NAME}
        isPrimary={false}
        createFile={() => writeMazeFile('json', exportInput, {}, EDITED_MAZE_FILE_NAME)}
      />
    </>
  );
}
