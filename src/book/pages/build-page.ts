import type { PlatformAdapter } from '../../platform/adapter.js';
import type { PageKind } from '../page-sequence.js';
import { withPageName } from '../project/page-errors.js';
import { BookPage } from './book-page.js';
import { drawContentsPage, drawCopyrightPage, drawOwnerPage, drawTitlePage } from './front-pages.js';
import { drawInsertedPage, type PageImage } from './inserted-pages.js';
import { drawAnswerPage, drawDotGridPage, drawPuzzlePage } from './maze-pages.js';
import type { PageContext } from './page-context.js';

const PAGE_RENDERERS: Record<
  PageKind,
  (context: PageContext, page: BookPage, pageNumber: number, image?: PageImage) => void
> = {
  title: drawTitlePage,
  copyright: drawCopyrightPage,
  owner: drawOwnerPage,
  contents: drawContentsPage,
  puzzles: drawPuzzlePage,
  inserted: drawInsertedPage,
  answers: drawAnswerPage,
  dots: drawDotGridPage,
  blank: () => {},
};

/** Builds the display list of one page. `pageNumber` starts at 1. An image page requires its decoded `image`. */
export function buildBookPage(context: PageContext, pageNumber: number, image?: PageImage): BookPage {
  const page = new BookPage(context.layout.paper, context.shaper);
  PAGE_RENDERERS[context.layout.getPageKind(pageNumber)](context, page, pageNumber, image);
  return page;
}

/** Like `buildBookPage`, but first decodes the file of an image page, so that only one image is in memory at a time. */
export async function loadBookPage(
  context: PageContext,
  pageNumber: number,
  host: PlatformAdapter,
  isPreview = false,
): Promise<BookPage> {
  const insertedPage = context.getInsertedPage(pageNumber);
  try {
    if (insertedPage?.type !== 'image') return buildBookPage(context, pageNumber);
    const { decodePageImage } = await import('./page-image.js');
    return buildBookPage(context, pageNumber, await decodePageImage(context, insertedPage.image, host, isPreview));
  } catch (error) {
    const pageIndex = context.plan.pageNumbers?.indexOf(pageNumber) ?? -1;
    throw pageIndex < 0 ? error : withPageName(error, pageIndex);
  }
}
