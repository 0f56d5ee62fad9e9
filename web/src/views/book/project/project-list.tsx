import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FileButton } from '../../../features/files/file-button';
import { catalog, commonMessages, interpolateMessage, language } from '../../../i18n/language';
import { languages } from '../../../i18n/languages';
import { useAsyncResult, useLastDefined } from '../../../shell/hooks';
import { Icon } from '../../../shell/icons';
import { runAndReportErrors } from '../../../store/displayed-errors';
import { listStoredProjects, type ProjectSummary } from './database';
import { deleteProject, openProjectFile, showProject } from './open-projects';
import { findSession, projectSessions } from './session-list';
import { CommandIcon } from './toolbar';

export function OpenProjectButton(): JSX.Element {
  return (
    <FileButton
      label={catalog.value.project.openProject}
      accept=".json"
      onFile={(file) => runAndReportErrors(() => openProjectFile(file))}
    />
  );
}

function ProjectEntry({ summary, onDelete }: { summary: ProjectSummary; onDelete: () => void }): JSX.Element {
  const messages = catalog.value.project;
  const { id, title: bookTitle = commonMessages.value.views.book, isCopy, pageCount, modifiedAt } = summary;
  const title = isCopy ? interpolateMessage(messages.copyTitle, { title: bookTitle }) : bookTitle;
  const { intlLocale } = languages[language.value];
  const confirmDeletion = async (): Promise<void> => {
    if (!confirm(interpolateMessage(messages.confirmDelete, { title }))) return;
    await deleteProject(id);
    onDelete();
  };
  return (
    <li>
      <button type="button" class="menu-item" onClick={() => showProject(id)}>
        <Icon name="book" />
        <strong>
          <bdi>{title}</bdi>
        </strong>
        <span class="hint">
          {interpolateMessage(catalog.value.book.pageCount, { count: pageCount })} ·{' '}
          {findSession(id)?.hasSaveFailed.value
            ? messages.notSaved
            : new Date(modifiedAt).toLocaleString(intlLocale, { dateStyle: 'medium', timeStyle: 'short' })}
        </span>
      </button>
      <button
        type="button"
        class="icon-button"
        aria-label={interpolateMessage(messages.deleteProject, { title })}
        onClick={() => runAndReportErrors(confirmDeletion)}
      >
        <CommandIcon name="delete" />
      </button>
    </li>
  );
}

/** Lists the stored projects and those that this tab could not store, with the latest first. */
export function ProjectList(): JSX.Element | null {
  const [deletionCount, setDeletionCount] = useState(0);
  // Unavailable storage is reported when a project is saved.
  const storedSummaries = useLastDefined(useAsyncResult(() => listStoredProjects().catch(() => []), [deletionCount]));
  const unsavedSummaries = projectSessions.value.flatMap((session) =>
    session.isSaved.value ? [] : session.getSummary(),
  );
  const summariesById = new Map(
    [...(storedSummaries ?? []), ...unsavedSummaries].map((summary) => [summary.id, summary]),
  );
  if (summariesById.size === 0) return null;
  return (
    <fieldset class="field">
      <legend>{catalog.value.project.yourProjects}</legend>
      <ul class="project-list">
        {[...summariesById.values()]
          .sort((first, second) => second.modifiedAt - first.modifiedAt)
          .map((summary) => (
            <ProjectEntry key={summary.id} summary={summary} onDelete={() => setDeletionCount((count) => count + 1)} />
          ))}
      </ul>
    </fieldset>
  );
}
