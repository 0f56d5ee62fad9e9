import type { PagePreview, ProjectPage } from 'mazewright/formats';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useAsyncResult, useLastDefined } from '../../../shell/hooks';
import { createTaskQueue } from '../../../shell/task-queue';
import { BookPageImage } from '../page-image';
import { callWithProject } from './project-worker';
import type { ProjectSession } from './session';

/** Pages render one at a time, so that an edit waits in the worker for at most one thumbnail. */
const enqueueRender = createTaskQueue();

export interface ThumbnailProps {
  readonly session: ProjectSession;
  readonly page: ProjectPage;
  /** Changes whenever the printed page does. */
  readonly contentKey: string;
  /** If true, the page is rendered ahead of the queue. */
  readonly isSelected: boolean;
}

/** The image of a printed page. It is rendered only while it is in or near the visible part of the grid. */
export function PageThumbnail(props: ThumbnailProps): JSX.Element {
  const elementRef = useRef<HTMLDivElement>(null);
  const [isVisible, setVisible] = useState(false);
  useLayoutEffect(() => {
    const element = elementRef.current as HTMLElement;
    const observer = new IntersectionObserver((entries) => setVisible(entries[entries.length - 1].isIntersecting), {
      root: element.closest('.page-grid'),
      rootMargin: '25% 0px',
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const { session, page, contentKey } = props;
  const latest = useRef({ contentKey, isVisible });
  latest.current = { contentKey, isVisible };
  const renderedKey = useRef('');
  const renderPage = async (): Promise<{ preview: PagePreview; contentKey: string } | undefined> => {
    // The page may have changed, been deleted or scrolled out of view while it was queued.
    const { project, layout } = session.history.peek().version;
    const pageNumber = layout.pageNumbers[project.pages.indexOf(page)];
    if (!pageNumber || !elementRef.current || !latest.current.isVisible || latest.current.contentKey !== contentKey)
      return undefined;
    const [preview] = await callWithProject(project, (api) => api.renderPreviews([pageNumber]));
    return { preview, contentKey };
  };
  const rendered = useLastDefined(
    useAsyncResult(() => {
      if (!isVisible || renderedKey.current === contentKey) return undefined;
      return props.isSelected ? renderPage() : enqueueRender(renderPage);
    }, [contentKey, isVisible]),
  );
  renderedKey.current = rendered?.contentKey ?? '';

  return (
    <div ref={elementRef} class="page-thumbnail" aria-hidden="true" data-stale={renderedKey.current !== contentKey}>
      {rendered && <BookPageImage preview={rendered.preview} label={page.id} isCover={false} />}
    </div>
  );
}
