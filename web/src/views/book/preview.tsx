import type { PagePreview } from 'mazewright/formats';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { catalog, interpolateMessage } from '../../i18n/language';
import { useAsyncResult, useLastDefined } from '../../shell/hooks';
import { IconButton } from '../../shell/icons';
import { displayedErrors } from '../../store/displayed-errors';
import { BookPageImage } from './page-image';
import { currentProgress, ProgressBar } from './progress';
import type { PlannedBook } from './worker-api';

/**
 * Returns the preview of `book` and the controls that turn its pages. Calls `renderPages` whenever `book`, the spread or
 * one of `dependencies` changes.
 */
export function useBookPreview(
  book: PlannedBook | undefined,
  renderPages: (pages: readonly (number | 'cover')[]) => Promise<PagePreview[]>,
  dependencies: readonly unknown[],
): { canvas: JSX.Element; pager: JSX.Element } {
  const messages = catalog.value.book;
  const progressReport = currentProgress.value;
  const [requestedSpreadIndex, setRequestedSpreadIndex] = useState(0);
  // Spread 0 is the cover. Each later spread is a pair of facing pages.
  const lastSpreadIndex = book ? 1 + Math.floor(book.pageCount / 2) : 0;
  const spreadIndex = Math.min(requestedSpreadIndex, lastSpreadIndex);
  const previews = useAsyncResult(() => {
    if (!book) return undefined;
    const pages =
      spreadIndex === 0
        ? (['cover'] as const)
        : [2 * spreadIndex - 2, 2 * spreadIndex - 1].filter((page) => page >= 1 && page <= book.pageCount);
    return renderPages(pages).then((pagePreviews) =>
      pagePreviews.map((preview, index) => ({ preview, page: pages[index], isRightToLeft: book.isRightToLeft })),
    );
  }, [book, spreadIndex, ...dependencies]);
  const visiblePages = useLastDefined(previews) ?? [];

  const canvas = (
    <div
      class="canvas-container page-spread"
      aria-busy={!previews && Boolean(progressReport || (book && displayedErrors.value.length === 0))}
      data-stale={!book || !previews}
      dir={visiblePages[0]?.isRightToLeft ? 'rtl' : 'ltr'}
    >
      {visiblePages.map(({ preview, page }, index) => (
        <BookPageImage
          key={index}
          preview={preview}
          isCover={page === 'cover'}
          label={page === 'cover' ? messages.cover : interpolateMessage(messages.pagePreview, { page })}
        />
      ))}
      {progressReport && <ProgressBar progress={progressReport} />}
    </div>
  );
  const pager = (
    <div class="pager">
      <IconButton
        icon="back"
        label={messages.previousPages}
        onClick={() => setRequestedSpreadIndex(Math.max(0, spreadIndex - 1))}
      />
      <input
        type="range"
        aria-label={messages.pageSlider}
        max={lastSpreadIndex}
        value={spreadIndex}
        onInput={(event) => setRequestedSpreadIndex(event.currentTarget.valueAsNumber)}
      />
      <IconButton icon="forward" label={messages.nextPages} onClick={() => setRequestedSpreadIndex(spreadIndex + 1)} />
    </div>
  );
  return { canvas, pager };
}
