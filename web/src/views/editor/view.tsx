import { difficulties } from 'mazewright';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isStoredInSession, MAX_LINK_LENGTH } from '../../features/edited-maze/storage';
import { FileButton } from '../../features/files/file-button';
import { catalog, commonMessages, interpolateMessage } from '../../i18n/language';
import { CollapsibleSection, RadioGroup, Switch, ViewLayout } from '../../shell/components';
import { listenForUndoShortcuts } from '../../shell/undo';
import { ViewLink } from '../../shell/view-link';
import { runAndReportErrors } from '../../store/displayed-errors';
import { displayedMaze } from '../../store/maze/displayed-maze';
import type { EditSnapshot } from '../../store/reducer';
import { committedOptions } from '../../store/store';
import { EndpointCanvas } from '../generator/endpoint-canvas';
import { NewMazeButton } from '../generator/seed-controls';
import { GridField, SizeFields } from '../generator/size-fields';
import { analyzeSnapshot } from './analysis';
import { currentSnapshot, pendingSaveCount, syncHistory } from './edit-history';
import { findUneditableReason } from './editable-maze';
import { EditorCanvas } from './editor-canvas';
import { MazeStatus } from './maze-status';
import { EditorToolbar } from './toolbar';
import { activeTool, clearMaze, isComputing, keepsPerfect, puzzleDifficulty, redoEdit, undoEdit } from './tools';
import './editor.css';

function MazeFileButton(): JSX.Element {
  const editFile = async (file: File): Promise<void> => (await import('./edit-file')).editFile(file);
  return (
    <FileButton label={catalog.value.editor.openFile} onFile={(file) => runAndReportErrors(() => editFile(file))} />
  );
}

function ToolOptions(): JSX.Element {
  const messages = catalog.value.editor;
  const tool = activeTool.value;
  return (
    <>
      <p>{messages.toolHints[tool]}</p>
      {tool === 'walls' && (
        <div>
          <Switch
            label={messages.keepPerfect}
            checked={keepsPerfect.value}
            onChange={(isChecked) => {
              keepsPerfect.value = isChecked;
            }}
          />
          <p class="hint">{keepsPerfect.value ? messages.keepPerfectHint : messages.freeModeHint}</p>
        </div>
      )}
      {tool === 'route' && (
        <RadioGroup
          label={commonMessages.value.difficulty}
          value={puzzleDifficulty.value}
          options={difficulties.map((level) => [level, commonMessages.value.difficulties[level]] as const)}
          onChange={(level) => {
            puzzleDifficulty.value = level;
          }}
        />
      )}
    </>
  );
}

function Editor({ snapshot }: { snapshot: EditSnapshot }): JSX.Element {
  const messages = catalog.value.editor;
  const [showsSolution, setShowsSolution] = useState(true);
  const analysis = useMemo(() => analyzeSnapshot(snapshot), [snapshot]);
  const { edited = '' } = committedOptions.value;
  useLayoutEffect(() => {
    return listenForUndoShortcuts((name) => (name === 'undo' ? undoEdit() : redoEdit()));
  }, []);
  return (
    <ViewLayout
      canvas={<EditorCanvas snapshot={snapshot} analysis={analysis} showsSolution={showsSolution} />}
      toolbar={<EditorToolbar />}
      progressLabel={isComputing.value && commonMessages.value.generating}
    >
      <ToolOptions />
      <MazeStatus snapshot={snapshot} analysis={analysis} />
      <Switch label={messages.showSolution} checked={showsSolution} onChange={setShowsSolution} />
      {isStoredInSession(edited) && (
        <p role="note">{interpolateMessage(messages.linkTooLong, { limit: MAX_LINK_LENGTH })}</p>
      )}
      <ViewLink name="make" class="button">
        {messages.done}
      </ViewLink>
      <div>
        <CollapsibleSection title={messages.startOver}>
          <SizeFields />
          <GridField />
          <div class="row">
            <button type="button" onClick={clearMaze}>
              {messages.emptyGrid}
            </button>
            <NewMazeButton />
          </div>
          <MazeFileButton />
        </CollapsibleSection>
        <CollapsibleSection title={messages.keyboard}>
          <p class="hint">{messages.keyboardHints[activeTool.value]}</p>
          <p class="hint">{messages.undoHint}</p>
        </CollapsibleSection>
      </div>
    </ViewLayout>
  );
}

export default function EditorView(): JSX.Element {
  const scene = displayedMaze.value;
  const reason = scene && findUneditableReason(scene.maze);
  const isSaving = pendingSaveCount.value > 0;
  // The history may belong to an earlier maze until the effect has run.
  const [isSynced, setSynced] = useState(false);
  useLayoutEffect(() => {
    const isReady = scene?.start !== undefined && !reason;
    if (isReady && !isSaving) syncHistory(scene);
    setSynced(isReady);
  }, [scene, isSaving]);
  const snapshot = currentSnapshot.value;
  if (snapshot && isSynced && !reason) return <Editor snapshot={snapshot} />;
  return (
    <ViewLayout canvas={reason && <EndpointCanvas />}>
      {reason && (
        <>
          <p role="alert">{reason}</p>
          <ViewLink name="make" class="button">
            {commonMessages.value.views.make}
          </ViewLink>
          <MazeFileButton />
        </>
      )}
    </ViewLayout>
  );
}
