import { drawSeed } from 'mazewright';
import { type BookProgressCallback, bookSettings } from 'mazewright/formats';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ViewHeading } from '../../features/menu/menu';
import { catalog, interpolateMessage, language } from '../../i18n/language';
import { ViewLayout } from '../../shell/components';
import { useAsyncResult, useLastDefined } from '../../shell/hooks';
import { Icon } from '../../shell/icons';
import { formatCommandLine } from '../../store/cli-command';
import {
  addDisplayedError,
  displayedErrors,
  hasRejectedRequest,
  runAndReportErrors,
} from '../../store/displayed-errors';
import { serializeError } from '../../store/serialized-error';
import {
  committedSettings,
  dispatchReplace,
  draftSettings,
  getViewSettings,
  setOptions,
  waitForValidation,
} from '../../store/store';
import { customFont } from '../export/custom-font';
import { saveFile, toSafeFileNamePart } from '../export/file-export';
import { CopyableSnippet } from '../export/snippet';
import { type BookState, getProjectFileName, listExcludedProjectIds, selectBookState } from './settings';
import './book.css';
import './project/project.css';
import { bookWorker, currentBook, registerBookValidator } from './current-book';
import { DownloadButtons } from './download-buttons';
import { AdvancedBookFields, BasicBookFields } from './form';
import { useBookPreview } from './preview';
import { type ProgressReport, runWithProgress } from './progress';
import { ProjectEditor } from './project/editor';
import { ExcludedProjectsField } from './project/next-volume';
import { editCurrentBook, loadSession } from './project/open-projects';
import { OpenProjectButton, ProjectList } from './project/project-list';
import type { ProjectSession } from './project/session';
import { createMissingProjectError, projectSessions } from './project/session-list';
import { syncBookLanguage, toBookOptions } from './settings';
import { coverImage, withBookUploads } from './uploads';
import { BookWarningsNotice } from './warnings';

registerBookValidator();

const getBookFileName = ({ seed, pictures: imageFormat }: BookState): string =>
  `${['mazes', toSafeFileNamePart(seed)].filter(Boolean).join('-')}.${imageFormat ? 'zip' : 'pdf'}`;

const getCoverFileName = (state: BookState): string =>
  getBookFileName({ ...state, pictures: undefined }).replace(/\.pdf$/, '-cover.pdf');

/**
 * Returns the CLI command for the book. It includes `--cover` if a cover option, an age or a theme is set. A command
 * for a zip of images omits the PDF-only options.
 */
function formatBookCommand(state: BookState): string {
  const bookOptions = withBookUploads(toBookOptions(state), true);
  const options = {
    ...bookOptions,
    artwork: bookOptions.theme && bookOptions.artwork,
    excludeProject:
      state.excludeProject && listExcludedProjectIds(state).map((_, index) => getProjectFileName(index + 1)),
    font: customFont.value?.name,
    coverPicture: coverImage.value?.name,
  };
  const {
    stock,
    coverColor,
    blurb,
    coverPicture: coverImageName,
    font,
    copyright,
    belongsTo,
    blankBacks,
    ...commonOptions
  } = options;
  if (state.pictures)
    return formatCommandLine(
      'book',
      { ...commonOptions, stock: commonOptions.printOnDemand && stock, pictures: state.pictures },
      getBookFileName(state),
    );
  const hasCover = stock ?? coverColor ?? blurb ?? coverImageName ?? commonOptions.age ?? commonOptions.theme;
  return formatCommandLine('book', { ...options, cover: hasCover && getCoverFileName(state) }, getBookFileName(state));
}

/**
 * Downloads the book, or its cover if `isCover`. Clicking the button blurs a field, which may change the settings, so
 * this first waits for validation.
 */
async function downloadBookFile(isCover: boolean): Promise<void> {
  const isAccepted = await waitForValidation();
  const [book, state] = [currentBook.peek(), selectBookState(committedSettings.peek())];
  if (!isAccepted || hasRejectedRequest.peek() || !book) return;
  displayedErrors.value = [];
  if (isCover)
    return saveFile(
      await bookWorker.call((api) => api.writeCoverFile(getCoverFileName(state), customFont.peek(), coverImage.peek())),
    );
  const imageFormat = state.pictures;
  const initialProgress: ProgressReport = [
    'writing',
    0,
    imageFormat ? Number(state.count ?? bookSettings.count.default) : book.pageCount,
  ];
  const writeBookFile = (onProgress: BookProgressCallback): Promise<File> =>
    bookWorker.call((api) => api.writeBookFile(getBookFileName(state), imageFormat, customFont.peek(), onProgress));
  saveFile(await runWithProgress(initialProgress, writeBookFile));
}

/** The form and the preview of the book that the URL's options describe. */
function GeneratedBook(): JSX.Element {
  const messages = catalog.value.book;
  const book = currentBook.value;
  useLayoutEffect(syncBookLanguage, [language.value]);
  const { canvas, pager } = useBookPreview(
    book,
    (pages) => bookWorker.call((api) => api.renderPreviews(pages, customFont.peek(), coverImage.peek())),
    [customFont.value, coverImage.value],
  );
  const [isCreatingProject, setCreatingProject] = useState(false);
  const createProject = async (): Promise<void> => {
    setCreatingProject(true);
    await runAndReportErrors(editCurrentBook);
    setCreatingProject(false);
  };
  // Planning another book cancels the call, whose promise then never settles.
  useLayoutEffect(() => setCreatingProject(false), [draftSettings.value]);

  const toolbar = (
    <>
      {pager}
      <p class="hint page-count">{book && interpolateMessage(messages.pageCount, { count: book.pageCount })}</p>
      <button type="button" onClick={() => setOptions({ seed: drawSeed() })}>
        <Icon name="again" />
        {messages.regenerate}
      </button>
      <button type="button" disabled={isCreatingProject || hasRejectedRequest.value} onClick={createProject}>
        <Icon name="illustration" />
        {catalog.value.project.editPages}
      </button>
    </>
  );
  return (
    <ViewLayout canvas={canvas} toolbar={toolbar} progressLabel={isCreatingProject && catalog.value.project.opening}>
      <ViewHeading view="book" hint={messages.description} />
      <ProjectList />
      <ExcludedProjectsField />
      <BasicBookFields />
      {book && <BookWarningsNotice {...book.warnings} />}
      <DownloadButtons downloadFile={downloadBookFile} />
      <OpenProjectButton />
      <AdvancedBookFields />
      <CopyableSnippet
        title={catalog.value.export.commandTitle}
        text={formatBookCommand(selectBookState(draftSettings.value))}
      />
    </ViewLayout>
  );
}

/** Loads the project `id`. If that fails, reports the error and shows the book that the URL's options describe. */
async function loadProjectOrClose(id: string): Promise<ProjectSession | undefined> {
  try {
    const session = await loadSession(id);
    if (session) return session;
    addDisplayedError(createMissingProjectError('project'));
  } catch (error) {
    addDisplayedError(serializeError(error));
  }
  if (draftSettings.peek().views.book.project === id)
    dispatchReplace({ type: 'setViewSettings', view: 'book', changes: { project: undefined } });
  return undefined;
}

export default function BookView(): JSX.Element {
  const { project: id } = getViewSettings('book');
  // A session whose id changes after a conflict stays on screen.
  const loadedSession = useLastDefined(useAsyncResult(() => (id ? loadProjectOrClose(id) : undefined), [id]));
  // In the narrow layout, a project or the form would otherwise open at the previous scroll position.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [id]);
  if (!id) return <GeneratedBook />;
  if (loadedSession?.id.value === id) {
    // Another tab's later version replaces the session in the list.
    const session = projectSessions.value.find((other) => other.id.value === id) ?? loadedSession;
    return <ProjectEditor key={session} session={session} />;
  }
  return (
    <ViewLayout canvas={null} progressLabel={catalog.value.project.opening}>
      <ViewHeading view="book" hint={catalog.value.book.description} />
    </ViewLayout>
  );
}
