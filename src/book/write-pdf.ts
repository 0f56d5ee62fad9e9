import type { PdfCanvas } from '../formats/pdf/canvas.js';
import { type DrawingSteps, PdfStream } from '../formats/pdf/document.js';
import { Typesetter } from '../formats/pdf/typesetter.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { getBookTitle } from './appearance.js';
import { loadBookFonts } from './fonts.js';
import type { BookPage, RigidTransform } from './pages/book-page.js';
import { loadBookPage } from './pages/build-page.js';
import { PageContext } from './pages/page-context.js';
import type { BookPlan } from './plan.js';
import type { BookProgressCallback } from './settings.js';
import { bookLanguages } from './translations.js';

/**
 * Formats a page transform as the operands of the PDF `cm` operator. In PDF, y increases upward from the bottom of the
 * page.
 */
function formatPdfMatrix({ position: [x, y], degrees }: RigidTransform, pageHeight: number): string {
  const [cos, sin] = [Math.cos, Math.sin].map((trigFunction) => trigFunction((degrees * Math.PI) / 180));
  const matrix = [cos, -sin, sin, cos, x - sin * pageHeight, pageHeight - y - cos * pageHeight];
  return matrix.map((element) => Number(element.toFixed(6))).join(' ');
}

function* renderPage(
  { drawings, textLines, size }: BookPage,
  canvas: PdfCanvas,
  pdf: PdfStream,
  typesetter: Typesetter,
): DrawingSteps {
  const { pdfkitDocument } = pdf;
  for (const { layers, placement, transforms } of drawings) {
    const drawLayers = (targetCanvas: PdfCanvas): DrawingSteps => targetCanvas.drawLayers(layers, placement);
    if (!transforms) yield* drawLayers(canvas);
    const formName = transforms && transforms.length > 1 && pdf.addForm(size, drawLayers);
    for (const transform of transforms ?? []) {
      canvas.sink.writeText(`q ${formatPdfMatrix(transform, size[1])} cm\n`);
      if (formName) canvas.sink.writeText(`/${formName} Do\n`);
      else yield* drawLayers(canvas);
      canvas.sink.writeText('Q\n');
    }
  }
  for (const { text, textStyle, x, y, direction, transform } of textLines) {
    if (transform)
      pdfkitDocument
        .save()
        .translate(...transform.position)
        .rotate(transform.degrees);
    typesetter.drawTextLine(text, textStyle, x, y, 0, direction);
    if (transform) pdfkitDocument.restore();
  }
}

/**
 * Creates the PDF document, its page context and a function that appends a page. Print-on-demand services require
 * `hasMetadata` to be false.
 */
async function createBookDocument(plan: BookPlan, host: PlatformAdapter, hasMetadata: boolean) {
  const { author, lang } = plan.settings;
  const { isRightToLeft } = bookLanguages[lang];
  const metadata = { title: getBookTitle(plan), author, keywords: `seed ${plan.seed}`, language: lang, isRightToLeft };
  // The default page size is unused, because `addPage` passes the size of each page.
  const pdf = new PdfStream([0, 0], { ...metadata, hasMetadata }, host);
  const typesetter = new Typesetter(pdf.pdfkitDocument, await loadBookFonts(plan, host));
  const addPage = (page: BookPage): AsyncGenerator<Uint8Array> =>
    pdf.writePage((canvas) => renderPage(page, canvas, pdf, typesetter), page.size);
  return { pdf, addPage, context: new PageContext(plan, typesetter) };
}

export async function* writeBookPdf(
  plan: BookPlan,
  host: PlatformAdapter,
  onProgress?: BookProgressCallback,
): AsyncGenerator<Uint8Array> {
  const { pdf, addPage, context } = await createBookDocument(plan, host, !plan.settings.printOnDemand);
  for (let pageNumber = 1; pageNumber <= plan.pageCount; pageNumber++) {
    yield* addPage(await loadBookPage(context, pageNumber, host));
    onProgress?.('writing', pageNumber, plan.pageCount);
  }
  yield* pdf.end();
}

export async function* writeCoverPdf(
  plan: BookPlan,
  imageBytes: Uint8Array | undefined,
  host: PlatformAdapter,
): AsyncGenerator<Uint8Array> {
  const { pdf, addPage, context } = await createBookDocument(plan, host, false);
  yield* addPage(await (await import('./cover/build-cover.js')).buildCoverPage(context, imageBytes, host));
  yield* pdf.end();
}
