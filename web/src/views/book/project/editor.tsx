import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ViewHeading } from '../../../features/menu/menu';
import { catalog, interpolateMessage } from '../../../i18n/language';
import { ViewLayout } from '../../../shell/components';
import { Icon } from '../../../shell/icons';
import { listenForUndoShortcuts } from '../../../shell/undo';
import { formatCommandLine } from '../../../store/cli-command';
import { runAndReportErrors } from '../../../store/displayed-errors';
import { getViewSettings } from '../../../store/store';
import { saveFile } from '../../export/file-export';
import { CopyableSnippet } from '../../export/snippet';
import { DownloadButtons } from '../download-buttons';
import { useBookPreview } from '../preview';
import { currentProgress, ProgressBar, runWithProgress } from '../progress';
import { getProjectFileName } from '../settings';
import type { BookImageFormat } from '../worker-api';
import { announcement, regenerateUnlockedPuzzles, runCommand } from './commands';
import { InsertButtons, PageFields, ProjectOptionFields } from './fields';
import { startNextVolume } from './next-volume';
import { downloadProject, refreshSession, showProject } from './open-projects';
import { PageGrid } from './page-grid';
import { OpenProjectButton } from './project-list';
import { callWithProject, warmUpEditing } from './project-worker';
import type { ProjectSession } from './session';
import { StorageNotices } from './storage-notices';
import { ProjectToolbar } from './toolbar';

const COVER_FILE_NAME = 'book-cover.pdf';
/** The delay lets the first thumbnails render before the warm-up. */
const WARM_UP_DELAY_MS = 1000;

const getBookFileName = (imageFormat: BookImageFormat | undefined): string => (imageFormat ? 'book.zip' : 'book.pdf');

async function downloadBookFile(displayedSession: ProjectSession, isCover: boolean): Promise<void> {
  const session = await refreshSession(displayedSession);
  const { project, layout } = await session.enqueueTask(() => session.history.peek().version);
  if (isCover) return saveFile(await callWithProject(project, (api) => api.writeCoverFile(COVER_FILE_NAME)));
  const { pictures: imageFormat } = getViewSettings('book');
  saveFile(
    await runWithProgress(['writing', 0, layout.pageCount], (onProgress) =>
      callWithProject(project, (api) =>
        api.writeBookFile(getBookFileName(imageFormat), imageFormat, undefined, onProgress),
      ),
    ),
  );
}

function formatProjectCommand(volume: number): string {
  const { pictures } = getViewSettings('book');
  const options = { project: getProjectFileName(volume), pictures, cover: pictures ? undefined : COVER_FILE_NAME };
  return formatCommandLine('book', options, getBookFileName(pictures));
}

function SaveStatus({ session }: { session: ProjectSession }): JSX.Element {
  const messages = catalog.value.project;
  const { pageCount } = session.history.value.version.layout;
  const status =
    session.hasSaveFailed.value || session.hasRejectedText.value
      ? 'notSaved'
      : session.isSaved.value
        ? 'saved'
        : 'saving';
  return (
    <p class="hint save-status">
      {interpolateMessage(catalog.value.book.pageCount, { count: pageCount })} · {messages[status]}
    </p>
  );
}

function LiveRegion(): JSX.Element {
  return (
    <p class="visually-hidden" role="status">
      <span key={announcement.value}>{announcement.value.text}</span>
    </p>
  );
}

export function ProjectEditor({ session }: { session: ProjectSession }): JSX.Element {
  const messages = catalog.value.project;
  const { project, layout } = session.history.value.version;
  const [isPreviewShown, setPreviewShown] = useState(false);
  const preview = useBookPreview(
    isPreviewShown ? layout : undefined,
    (pages) => callWithProject(project, (api) => api.renderPreviews(pages)),
    [project],
  );
  useLayoutEffect(() => listenForUndoShortcuts((name) => runCommand(session, name)), [session]);

  useLayoutEffect(() => {
    const onFocus = (): unknown => runAndReportErrors(() => refreshSession(session));
    addEventListener('focus', onFocus);
    return () => removeEventListener('focus', onFocus);
  }, [session]);

  useLayoutEffect(() => {
    const timer = setTimeout(() => warmUpEditing(session.project.peek()), WARM_UP_DELAY_MS);
    return () => clearTimeout(timer);
  }, [session]);

  const progress = currentProgress.value;
  const canvas = (
    <>
      <StorageNotices session={session} />
      <div class="project-header">
        <SaveStatus session={session} />
        <button type="button" onClick={() => setPreviewShown(!isPreviewShown)}>
          {isPreviewShown ? messages.editPages : messages.previewBook}
        </button>
      </div>
      {isPreviewShown ? preview.canvas : <PageGrid session={session} />}
      {!isPreviewShown && progress && <ProgressBar progress={progress} />}
    </>
  );
  return (
    <ViewLayout
      canvas={canvas}
      toolbar={isPreviewShown ? preview.pager : <ProjectToolbar session={session} />}
      progressLabel={!progress && session.pendingTaskCount.value > 0 && messages.applyingEdit}
    >
      <LiveRegion />
      <div class="stack project-fields">
        {isPreviewShown ? (
          <ViewHeading view="book" hint={catalog.value.book.description} />
        ) : (
          <>
            <PageFields session={session} />
            <InsertButtons session={session} />
          </>
        )}
        <ProjectOptionFields session={session} />
        <DownloadButtons downloadFile={(isCover) => downloadBookFile(session, isCover)} />
        <button type="button" onClick={() => runAndReportErrors(() => downloadProject(session))}>
          <Icon name="keep" />
          {messages.downloadProject}
        </button>
        <p class="hint">{messages.storageHint}</p>
        <button type="button" onClick={() => regenerateUnlockedPuzzles(session)}>
          <Icon name="again" />
          {messages.regenerateUnlocked}
        </button>
        <button type="button" onClick={() => startNextVolume(session)}>
          <Icon name="book" />
          {project.volume > 1 ? messages.createLaterVolume : messages.createNextVolume}
        </button>
        <button type="button" onClick={() => showProject(undefined)}>
          <Icon name="close" />
          {messages.closeProject}
        </button>
        <OpenProjectButton />
        <p class="hint" id="page-grid-keys">
          {messages.keyboardHint}
        </p>
        <CopyableSnippet title={catalog.value.export.commandTitle} text={formatProjectCommand(project.volume)} />
      </div>
    </ViewLayout>
  );
}
