import type { ProjectTextPage } from 'mazewright/formats';
import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { catalog } from '../../../i18n/language';
import { runEdit } from './commands';
import type { ProjectSession } from './session';

/** The pause in typing after which the text is applied to the project. */
const COMMIT_DELAY_MS = 1500;

/** Applies the draft of a page. A draft that the library rejects stays in the session, so that it can be corrected. */
async function commitDraft(session: ProjectSession, pageId: string): Promise<void> {
  const draft = session.textDrafts.peek().get(pageId);
  if (!draft || draft.isRejected) return;
  const { text } = draft;
  const isAccepted = await runEdit(session, 'changed', (_, { pages }) => {
    const index = pages.findIndex(({ id }) => id === pageId);
    return index < 0 || (pages[index] as ProjectTextPage).text === text ? undefined : { type: 'update', index, text };
  });
  if (session.textDrafts.peek().get(pageId) === draft)
    session.setTextDraft(pageId, isAccepted ? undefined : { text, isRejected: true });
}

/** The multi-line field of a text page or a certificate. */
export function PageTextField({ session, page }: { session: ProjectSession; page: ProjectTextPage }): JSX.Element {
  const labelId = useId();
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const draft = session.textDrafts.value.get(page.id);
  const commitText = (): void => {
    clearTimeout(timer.current);
    commitDraft(session, page.id);
  };
  return (
    <div class="field">
      <span id={labelId}>{catalog.value.project.text}</span>
      <textarea
        aria-labelledby={labelId}
        aria-invalid={draft?.isRejected}
        dir="auto"
        rows={6}
        value={draft?.text ?? page.text}
        onInput={(event) => {
          session.setTextDraft(page.id, { text: event.currentTarget.value });
          clearTimeout(timer.current);
          timer.current = setTimeout(commitText, COMMIT_DELAY_MS);
        }}
        onChange={commitText}
      />
    </div>
  );
}
