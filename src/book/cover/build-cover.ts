import { batchSeed } from '../../batch/seed.js';
import { IDENTITY_PAGE_TRANSFORM } from '../../formats/pdf/canvas.js';
import { createWriterInput } from '../../formats/writer-input.js';
import { generate } from '../../generate.js';
import { type Box, getBoxCenter } from '../../grids/box.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { composeLayers } from '../../render/compose.js';
import { BookPage } from '../pages/book-page.js';
import type { PageContext } from '../pages/page-context.js';
import { createRoundedBoxPath } from '../pages/path-shapes.js';
import { drawBackCover } from './back-cover.js';
import { drawStickers } from './cover-elements.js';
import { decodeCoverImage } from './cover-image.js';
import { drawFrontCover } from './front-cover.js';
import { computeCoverGeometry } from './geometry.js';
import { type CoverPalette, createCoverPalette, isLightColor, WHITE } from './palette.js';
import { drawSpineText } from './spine.js';

/** Draws a low-contrast maze that covers `box` and extends past its edges. */
function drawBackgroundPattern(
  page: BookPage,
  box: Box,
  seed: string,
  { isForChildren, patternColor }: CoverPalette,
): void {
  const scale = box.height / (isForChildren ? 20 : 44);
  const [width, height] = [box.width, box.height].map((side) => Math.ceil(side / scale) + 1);
  const maze = generate({ algorithm: 'backtracker', width, height, seed: batchSeed(seed, 0) });
  const input = createWriterInput(maze, { style: isForChildren ? 'rounded' : 'walls', wallColor: patternColor });
  const [x, y] = getBoxCenter(box);
  page.drawLayers(composeLayers(input, { wall: isForChildren ? 0.26 : 0.14, route: 0 }), {
    x: x - (scale * width) / 2,
    y: y - (scale * height) / 2,
    scale,
  });
}

/** Builds the back, spine and front as one page. They share one background, so a misaligned fold is not visible. */
export async function buildCoverPage(
  context: PageContext,
  picture: Uint8Array | undefined,
  host: PlatformAdapter,
  isPreview = false,
): Promise<BookPage> {
  const { plan, layout } = context;
  const imageBytes = picture ?? plan.coverPicture;
  const geometry = computeCoverGeometry(layout, plan.settings.stock);
  const { size, front, frontWithBleed } = geometry;
  const palette = createCoverPalette(plan);
  const page = new BookPage(size, context.shaper);
  const pageBox = { x: 0, y: 0, width: size[0], height: size[1] };
  page.fillPath(palette.backgroundColor, createRoundedBoxPath(pageBox));
  drawBackgroundPattern(page, pageBox, plan.seed, palette);
  if (imageBytes) {
    const image = {
      ...(await decodeCoverImage(imageBytes, frontWithBleed, palette.backgroundColor, host, isPreview)),
      box: frontWithBleed,
    };
    page.drawLayers([{ name: 'picture', color: WHITE, parts: [], image }], IDENTITY_PAGE_TRANSFORM);
  }
  const frontStickers = drawFrontCover(context, page, front, palette, Boolean(imageBytes));
  const backStickers = drawBackCover(context, page, geometry, palette);
  await drawStickers(page, [...frontStickers, ...backStickers], palette, host);
  if (geometry.hasSpineText)
    drawSpineText(context, page, geometry, isLightColor(palette.backgroundColor) ? palette.darkColor : WHITE);
  return page;
}
