// Builds the display lists of a book's pages, for tests that measure them.

import { buildBookPage } from '../../src/book/pages/build-page.js';
import { PageContext } from '../../src/book/pages/page-context.js';
import type { BookPlan } from '../../src/formats/node.js';
import { loadFonts } from '../../src/formats/pdf/fonts.js';
import { TextShaper } from '../../src/formats/pdf/shaper.js';
import { nodeAdapter } from '../../src/platform/node.js';

const shaper = new TextShaper(await loadFonts(nodeAdapter));

export const createPageContext = (plan: BookPlan) => new PageContext(plan, shaper);

/** Returns the cell pitch, the wall thickness and the route width of the first maze on a page, in points. */
export function measureMaze(context: PageContext, pageNumber: number) {
  const { drawings } = buildBookPage(context, pageNumber);
  const isWallLayer = ({ name }: { name: string }) => name === 'walls';
  const { layers, placement } = drawings.find((drawing) => drawing.layers.some(isWallLayer));
  const [wall, route] = [layers.find(isWallLayer), layers.find(({ name }) => name === 'solution')].map(
    (layer) => layer && layer.pen.width * placement.scale,
  );
  return { pitch: placement.scale, wall, route };
}

export function measurePuzzles(plan: BookPlan) {
  const context = createPageContext(plan);
  return plan.puzzles.map((_, index) => measureMaze(context, context.layout.getPuzzlePageNumber(index)));
}
