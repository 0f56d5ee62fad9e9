import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { catalog } from '../../../i18n/language';
import { runAndReportErrors } from '../../../store/displayed-errors';
import { downloadProject, showProject } from './open-projects';
import type { ProjectSession } from './session';

/** Reports a failed save, and a conflict with another tab. Unlike an error notice, neither is cleared by the next edit. */
export function StorageNotices({ session }: { session: ProjectSession }): JSX.Element {
  const messages = catalog.value.project;
  const hasSaveFailed = session.hasSaveFailed.value;
  const conflictingId = session.conflictingId.value;
  const resolveConflict = (id: string): void => {
    session.conflictingId.value = undefined;
    showProject(id);
  };
  const containerRef = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (hasSaveFailed || conflictingId) containerRef.current?.scrollIntoView({ block: 'nearest' });
  }, [hasSaveFailed, conflictingId]);
  return (
    <div ref={containerRef} class="notices project-notices">
      {hasSaveFailed ? (
        <div class="notice" role="alert">
          <p>{messages.saveFailed}</p>
          <button type="button" class="primary" onClick={() => runAndReportErrors(() => downloadProject(session))}>
            {messages.downloadProject}
          </button>
          <button type="button" onClick={() => session.saveProject()}>
            {messages.retrySave}
          </button>
        </div>
      ) : (
        conflictingId && (
          <div class="notice" role="alert">
            <p>{messages.conflict}</p>
            <button type="button" onClick={() => resolveConflict(session.id.peek())}>
              {messages.keepThisVersion}
            </button>
            <button type="button" onClick={() => resolveConflict(conflictingId)}>
              {messages.loadOtherVersion}
            </button>
          </div>
        )
      )}
    </div>
  );
}
