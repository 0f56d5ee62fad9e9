import type { MeshLayout } from '../../../core/grid.js';
import type { Mesh } from '../../../core/grid-size.js';
import { UNITS_PER_PITCH } from '../../table/mesh-encoding.js';
import { type CellPolygons, getBends } from './cell-polygons.js';
import type { CoverageBitmap } from './coverage-bitmap.js';
import { addGates } from './gates.js';

/**
 * Adds gates to `polygons` and converts them to a `Mesh`: integer coordinates that start at 0, with the cells in
 * row-major order.
 */
export function buildMesh(polygons: CellPolygons, bitmap: CoverageBitmap): MeshLayout {
  addGates(polygons, bitmap);
  const { posts, sideStarts, sideEnds, neighbours, sidePosts } = polygons;
  const firstBends = sideStarts.map((firstSide, cell) => {
    const firstBend = posts.length / 2;
    for (let side = firstSide; side < sideEnds[cell]; side++)
      if (neighbours[side] < 0) posts.push(...getBends(polygons, side));
    return firstBend;
  });
  const minima = [posts[0], posts[1]];
  for (let offset = 0; offset < posts.length; offset++)
    minima[offset & 1] = Math.min(minima[offset & 1], posts[offset]);
  const toMeshUnits = (values: readonly number[]): number[] =>
    values.map((value, offset) => Math.round(UNITS_PER_PITCH * (value - minima[offset & 1])) | 0);
  const centers = toMeshUnits(polygons.centers);
  const getRow = (cell: number): number => Math.floor(centers[2 * cell + 1] / UNITS_PER_PITCH);
  const order = [...sideStarts.keys()].sort((a, b) => getRow(a) - getRow(b) || centers[2 * a] - centers[2 * b]);
  const newIndexes = new Int32Array(order.length);
  order.forEach((cell, newIndex) => {
    newIndexes[cell] = newIndex;
  });
  const sideOrder: number[] = [];
  const corners: number[] = [];
  const orderedCenters: number[] = [];
  for (const cell of order) {
    orderedCenters.push(centers[2 * cell], centers[2 * cell + 1]);
    for (let side = sideStarts[cell], bend = firstBends[cell]; side < sideEnds[cell]; side++) {
      sideOrder.push(side);
      corners.push(sidePosts[side]);
      for (let offset = 0; offset < getBends(polygons, side).length; offset += 2) corners.push(bend++);
    }
  }
  const mesh: Mesh = {
    points: toMeshUnits(posts),
    centers: orderedCenters,
    sideCounts: order.map((cell) => sideEnds[cell] - sideStarts[cell]),
    neighbours: sideOrder.map((side) => (neighbours[side] < 0 ? neighbours[side] : newIndexes[neighbours[side]])),
    cornerCounts: sideOrder.map((side) => 1 + (getBends(polygons, side).length >> 1)),
    corners,
  };
  const [left, top] = minima.map((minimum) => minimum - (bitmap.padding - 0.5) / bitmap.scale);
  return { mesh, origin: [left, top] };
}
