import type { JSX } from 'preact';
import { catalog } from '../../i18n/language';
import { IconButton } from '../../shell/icons';
import { UNDO_ICON_PATHS } from '../../shell/undo';
import { editHistory } from '../../store/store';
import { activeTool, applyDraft, canApplyDraft, clearDrafts, redoEdit, selectTool, toolNames, undoEdit } from './tools';

function HistoryButton(props: { name: 'undo' | 'redo'; isEnabled: boolean; onClick: () => void }): JSX.Element {
  const label = catalog.value.editor[props.name];
  // `aria-disabled` keeps the focus on the button after the last undo, which `disabled` would not.
  return (
    <button
      type="button"
      class="history-button"
      aria-label={label}
      title={label}
      aria-disabled={!props.isEnabled}
      onClick={props.onClick}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={UNDO_ICON_PATHS[props.name]} />
      </svg>
    </button>
  );
}

export function EditorToolbar(): JSX.Element {
  const messages = catalog.value.editor;
  const tool = activeTool.value;
  const { snapshots = [], index = 0 } = editHistory.value ?? {};
  return (
    <>
      <div class="editor-tools">
        {toolNames.map((name) => (
          <button key={name} type="button" aria-pressed={name === tool} onClick={() => selectTool(name)}>
            {messages.tools[name]}
          </button>
        ))}
      </div>
      <HistoryButton name="undo" isEnabled={index > 0} onClick={undoEdit} />
      <HistoryButton name="redo" isEnabled={index < snapshots.length - 1} onClick={redoEdit} />
      {tool !== 'walls' && (
        <>
          <button type="button" class="primary" disabled={!canApplyDraft.value} onClick={applyDraft}>
            {messages.apply[tool]}
          </button>
          <IconButton icon="close" label={messages.clearDraft} onClick={clearDrafts} />
        </>
      )}
    </>
  );
}
