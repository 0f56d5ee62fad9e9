import type { Bitmap } from './bitmaps.js';

/** Returns 1 for each pixel at which a disc of `diameter` pixels would overlap a wall (a dark pixel), otherwise 0. */
export function findBlockedPixels({ width, height, at }: Bitmap, diameter: number): Uint8Array {
  const isWall = (x: number, y: number) => Number.parseInt(at(x, y).slice(1, 3), 16) < 128;
  const walls = Uint8Array.from({ length: width * height }, (_, pixel) => isWall(pixel % width, pixel / width));
  const blocked = walls.slice();
  // The edge of a wall pixel is half a pixel from its centre.
  const radius = diameter / 2 + 0.5;
  walls.forEach((wall, pixel) => {
    if (!wall || (walls[pixel - 1] && walls[pixel + 1] && walls[pixel - width] && walls[pixel + width])) return;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    for (let row = Math.max(0, Math.ceil(y - radius)); row < Math.min(height, y + radius); row++) {
      const halfWidth = Math.floor(Math.sqrt(radius ** 2 - (row - y) ** 2));
      blocked.fill(1, row * width + Math.max(0, x - halfWidth), row * width + Math.min(width, x + halfWidth + 1));
    }
  });
  return blocked;
}

/**
 * Counts the connected regions in which a disc of `diameter` pixels can move between the walls (dark pixels) of a
 * bitmap. Regions that touch the bitmap's edge are not counted.
 */
export function countDiscRegions(bitmap: Bitmap, diameter: number): number {
  const { width, height } = bitmap;
  const blocked = findBlockedPixels(bitmap, diameter);
  let regionCount = 0;
  for (let seedPixel = blocked.indexOf(0); seedPixel >= 0; seedPixel = blocked.indexOf(0, seedPixel)) {
    const queue = [seedPixel];
    let isOutside = false;
    blocked[seedPixel] = 1;
    for (const pixel of queue) {
      isOutside ||= pixel < width || pixel >= width * (height - 1) || (pixel + 1) % width < 2;
      for (const offset of [1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width]) {
        if (blocked[pixel + offset] !== 0) continue;
        blocked[pixel + offset] = 1;
        queue.push(pixel + offset);
      }
    }
    if (!isOutside) regionCount++;
  }
  return regionCount;
}
