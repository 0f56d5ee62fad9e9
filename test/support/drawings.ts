// Synthetic hand drawings, and simulated phone photographs of them.

import sharp from 'sharp';

const SHEET_SIDE = 1000;

/** Returns a seeded generator of numbers in [0, 1). */
function createRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Returns the path of a wobbly ellipse that stops `gap` units short of its start. */
function drawEllipse(x: number, y: number, radiusX: number, radiusY: number, gap = 0): string {
  const sweep = 2 * Math.PI - gap / radiusY;
  const points = Array.from({ length: 81 }, (_, step) => {
    const angle = (sweep * step) / 80;
    const wobble = 1 + 0.015 * Math.sin(5 * angle + x) + 0.008 * Math.sin(11 * angle + y);
    return [x + wobble * radiusX * Math.cos(angle), y + wobble * radiusY * Math.sin(angle)];
  });
  return `M${points.join('L')}`;
}

/** Returns the markup of a cat's head with two ears and two dot eyes. Its outline has a gap on the right. */
export function drawCat({ pen = '#222', penWidth = 6, gap = 0, hasSignature = false } = {}): string {
  const ears = 'M300 340L290 150L440 272M700 340L715 150L560 272';
  const face = `${drawEllipse(500, 550, 40, 28)}M400 640Q500 720 600 640M330 560L130 520M670 590L880 620`;
  const signature = 'M700 930q20-70 30-30t-20 10t50-20t20 20t30-20t40 10M90 100l60 25';
  const path = drawEllipse(500, 520, 290, 255, gap) + ears + face + (hasSignature ? signature : '');
  const eyes = `<circle cx="400" cy="450" r="11" fill="${pen}"/><circle cx="600" cy="450" r="11" fill="${pen}"/>`;
  return `<path d="${path}" fill="none" stroke="${pen}" stroke-width="${penWidth}" stroke-linecap="round" stroke-linejoin="round"/>${eyes}`;
}

/** Returns the markup of crayon strokes that fill an ellipse, with paper showing between them. */
export function drawCrayonFill(x: number, y: number, radiusX: number, radiusY: number, color: string): string {
  const random = createRandom(x + y);
  let markup = '';
  for (let offset = -radiusY; offset < radiusY; offset += 5 + 5 * random()) {
    const halfWidth = radiusX * Math.sqrt(1 - (offset / radiusY) ** 2) + 24 * random() - 16;
    const line = `M${x - halfWidth} ${y + offset}L${x + halfWidth} ${y + offset + 16 * random() - 8}`;
    markup += `<path d="${line}" stroke="${color}" stroke-width="8" opacity="${0.4 + 0.5 * random()}"/>`;
  }
  return markup;
}

/** Returns the markup of the ruling and the margin line of a notebook page. */
export function drawRuling(color: string): string {
  const lines = Array.from({ length: 24 }, (_, row) => `M0 ${40 * (row + 1)}H${SHEET_SIDE}`).join('');
  return `<path d="${lines}" stroke="${color}" stroke-width="1.6"/><path d="M170 0V1000" stroke="#e9a0a8" stroke-width="1.6"/>`;
}

/** Returns an SVG file of `markup` on a square sheet, which is transparent unless `paper` is set. */
export function createSheet(markup: string, paper = 'none'): Buffer {
  const sheet = `<rect width="${SHEET_SIDE}" height="${SHEET_SIDE}" fill="${paper}"/>`;
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${SHEET_SIDE}" height="${SHEET_SIDE}">${sheet}${markup}</svg>`,
  );
}

/**
 * Returns a JPEG of `markup` on paper, with tilt, perspective, warm and uneven light, a shadow and sensor noise.
 * Without a `table` color, the sheet fills the frame.
 */
export async function photographSheet(
  markup: string,
  { paper = '#fff', table = undefined as readonly number[] | undefined, shadow = 0.3 } = {},
): Promise<Buffer> {
  const sheet = await sharp(createSheet(markup, paper)).removeAlpha().raw().toBuffer();
  const [width, height, zoom] = table ? [1200, 900, 1.3] : [1000, 1000, 0.93];
  const data = Buffer.alloc(3 * width * height);
  const random = createRandom(1);
  const tint = [0.9, 0.86, 0.78];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [(pixel % width) - width / 2, Math.floor(pixel / width) - height / 2];
    const scale = zoom / (1 + y / 9000);
    const [column, row] = [x + 0.07 * y, y - 0.07 * x].map((value) => Math.round(SHEET_SIDE / 2 + scale * value));
    const [sheetX, sheetY] = [column, row].map((value) => Math.max(0, Math.min(SHEET_SIDE - 1, value)));
    const grain = 1 + 0.1 * Math.sin(y / 3 + 4 * Math.sin(x / 90));
    const light = (0.92 - x / 5000 - (x * x + y * y) / 4e6) * (1 - shadow / (1 + Math.exp((200 - x - 0.8 * y) / 10)));
    const noise = 12 * (random() - 0.5);
    for (let channel = 0; channel < 3; channel++) {
      const isTable = table && (column !== sheetX || row !== sheetY);
      const value = isTable ? grain * table[channel] : sheet[3 * (sheetY * SHEET_SIDE + sheetX) + channel];
      data[3 * pixel + channel] = Math.max(0, Math.min(255, value * light * tint[channel] + noise));
    }
  }
  return sharp(data, { raw: { width, height, channels: 3 } })
    .blur(0.7)
    .jpeg({ quality: 75 })
    .toBuffer();
}
