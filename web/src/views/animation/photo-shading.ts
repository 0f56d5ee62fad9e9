// Shows a photograph's tones in the frames of an animation, whose walls all have one width.

import type { Mesh, PhotoArtwork } from 'mazewright';
import { MAX_PHOTO_TONE } from 'mazewright/internal';
import type { GridContext } from '../../canvas/grid-context';
import type { MazeScene } from '../../canvas/scene';
import { createOffscreenContext } from '../../features/files/decode-image';

/** The alpha of the shading over a black area, from 0 to 255. The walls and floor colors stay visible below it. */
const MAX_SHADING_ALPHA = 165;
/** The shading has one pixel per cell pitch, up to this many pixels per side. */
const MAX_SHADING_SIDE = 512;

/** Returns the mean tone of the corners of each cell. */
function computeCellTones({ sideCounts, cornerCounts, corners }: Mesh, { tones }: PhotoArtwork): number[] {
  let [sideIndex, cornerIndex] = [0, 0];
  return sideCounts.map((sideCount) => {
    const firstCornerIndex = cornerIndex;
    for (let side = 0; side < sideCount; side++) cornerIndex += cornerCounts[sideIndex++];
    const cellPoints = corners.slice(firstCornerIndex, cornerIndex);
    return cellPoints.reduce((sum, point) => sum + tones[point], 0) / cellPoints.length;
  });
}

/**
 * Returns a function that darkens the maze of `scene` by the tones of its photograph, or undefined if it has none. The
 * shading is black in both color schemes, so the photograph never appears as a negative.
 */
export function createPhotoShader({ maze, grid }: MazeScene): ((gridContext: GridContext) => void) | undefined {
  const { mesh } = maze.grid;
  if (mesh?.artwork?.type !== 'photo') return undefined;
  const cellTones = computeCellTones(mesh, mesh.artwork);
  const [gridWidth, gridHeight] = grid.extent;
  const [width, height] = grid.extent.map((length) => Math.min(Math.ceil(length), MAX_SHADING_SIDE));
  const shadingContext = createOffscreenContext(width, height);
  const image = shadingContext.createImageData(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = grid.cellAtPoint(((x + 0.5) * gridWidth) / width, ((y + 0.5) * gridHeight) / height);
      if (cell >= 0) image.data[4 * (y * width + x) + 3] = (MAX_SHADING_ALPHA * cellTones[cell]) / MAX_PHOTO_TONE;
    }
  }
  shadingContext.putImageData(image, 0, 0);
  return ({ context, camera: { scale, left, top } }) =>
    context.drawImage(shadingContext.canvas, left, top, scale * gridWidth, scale * gridHeight);
}
