import { expect, test } from 'vitest';
import { buildBookPage } from '../../../src/book/pages/build-page.js';
import { PageContext } from '../../../src/book/pages/page-context.js';
import { type BookOptions, planBook, prepareBook } from '../../../src/formats/node.js';
import { loadFonts } from '../../../src/formats/pdf/fonts.js';
import { TextShaper } from '../../../src/formats/pdf/shaper.js';
import { gridOf } from '../../../src/maze/accessors.js';
import { nodeAdapter } from '../../../src/platform/node.js';
import { FlattenedPath } from '../../../src/render/raster/flattened-path.js';
import { getStyleGeometry } from '../../../src/render/styles/proportions.js';

/**
 * Returns the wall segments of `page` and the vertices of its arrows, markers and icons, in page coordinates (points).
 */
function tracePage(page: ReturnType<typeof buildBookPage>) {
  const [walls, vertices] = [[] as { lines: FlattenedPath; width: number }[], [] as [number, number][]];
  for (const { layers, placement, transforms = [{ position: [0, 0] }] } of page.drawings) {
    for (const { name, parts, pen } of layers) {
      if (!['walls', 'outline', 'start', 'finish', 'icon'].includes(name)) continue;
      const lines = new FlattenedPath(placement.scale);
      for (const { trace } of parts) trace(lines);
      for (let offset = 0; offset < 4 * lines.count; offset++)
        lines.coordinates[offset] += offset % 2 ? placement.y : placement.x;
      if (pen) walls.push({ lines, width: pen.width * placement.scale });
      const stride = name === 'icon' ? 40 : 4;
      for (const {
        position: [x, y],
      } of pen ? [] : transforms)
        for (let offset = 0; offset < 4 * lines.count; offset += stride)
          vertices.push([x + lines.coordinates[offset], y + lines.coordinates[offset + 1]]);
    }
  }
  return { walls, vertices };
}

test.each([3, 5, 8].flatMap((age) => (['illustration', 'silhouette'] as const).map((artwork) => ({ age, artwork }))))(
  'the narrowest door in a book for age $age with $artwork is at least the documented width',
  async ({ age, artwork }) => {
    const plan = planBook(
      await prepareBook({ age, artwork, theme: 'animals', count: 20, seed: 3, paper: 'letter', printOnDemand: true }),
    );
    const pageContext = new PageContext(plan, new TextShaper(await loadFonts(nodeAdapter)));
    const doorWidths = plan.puzzles.map((puzzle, index) => {
      const { drawings } = buildBookPage(pageContext, pageContext.layout.getPuzzlePageNumber(index));
      const [[wallWidth, scale]] = drawings.flatMap(({ layers, placement }) =>
        layers.filter(({ name }) => name === 'walls').map(({ pen }) => [pen?.width, placement.scale]),
      );
      return (
        scale *
        (getStyleGeometry(gridOf(puzzle.maze), puzzle.style ?? plan.settings.style).narrowestDoor - Number(wallWidth))
      );
    });
    expect((Math.min(...doorWidths) * 25.4) / 72).toBeGreaterThanOrEqual({ 3: 9.5, 5: 5.6, 8: 2.6 }[age] as number);
  },
);

test.each<BookOptions>([
  { grids: ['triangle'], shapes: ['plain', 'star', 'heart'] },
  { grids: ['triangle', 'hex'], shapes: ['star', 'disc'], style: 'rounded', paper: '6x9in' },
  { age: 4, theme: 'vehicles' },
  { age: 4, theme: 'vehicles', artwork: 'silhouette' },
  { age: 9, theme: 'fantasy', paper: '6x9in', printOnDemand: true },
  { age: 6, theme: 'food', endpoints: 'center', perPage: 2 },
])('no arrow or icon overlaps a wall or a page margin: %j', async (options) => {
  const plan = planBook(await prepareBook({ count: 8, seed: 2, ...options }));
  const pageContext = new PageContext(plan, new TextShaper(await loadFonts(nodeAdapter)));
  for (
    let pageNumber = pageContext.layout.firstPuzzlePage;
    pageNumber < pageContext.layout.firstAnswerPage;
    pageNumber++
  ) {
    const { walls, vertices } = tracePage(buildBookPage(pageContext, pageNumber));
    const { x, y, width, height } = pageContext.layout.getContentBox(pageNumber);
    expect([walls.length > 0, vertices.length > 20]).toEqual([true, true]);
    const isInMargin = ([pointX, pointY]: number[]) =>
      pointX < x || pointX > x + width || pointY < y || pointY > y + height;
    const isOnWall = (vertex: [number, number]) =>
      walls.some(({ lines, width }) => lines.getDistanceTo(vertex) < width / 2);
    expect([pageNumber, vertices.filter(isInMargin), vertices.filter(isOnWall)]).toEqual([pageNumber, [], []]);
  }
});
