// Connected components and nearest-neighbour fills of label images.

/** A 4-connected component of pixels with the same value. */
interface Region {
  readonly value: number;
  area: number;
}

/** The regions of an image, and each pixel's index in them. */
export interface RegionMap {
  readonly regions: Region[];
  readonly indices: Int32Array;
}

/** Splits `values`, which has `width` pixels per row, into regions. */
export function findRegions(values: Uint8Array, width: number): RegionMap {
  const indices = new Int32Array(values.length).fill(-1);
  const regions: Region[] = [];
  for (let seed = 0; seed >= 0; seed = indices.indexOf(-1, seed)) {
    const value = values[seed];
    const region: Region = { value, area: 0 };
    const stack = [seed];
    for (let first = stack.pop(); first !== undefined; first = stack.pop()) {
      if (indices[first] >= 0) continue;
      const rowStart = first - (first % width);
      let end = first;
      while (first > rowStart && values[first - 1] === value) first--;
      while (end < rowStart + width && values[end] === value) end++;
      indices.fill(regions.length, first, end);
      region.area += end - first;
      for (let step = -width; step <= width; step += 2 * width) {
        if (first + step < 0 || first + step >= values.length) continue;
        for (let pixel = first + step; pixel < end + step; pixel++)
          if (values[pixel] === value && indices[pixel] < 0 && (pixel === first + step || values[pixel - 1] !== value))
            stack.push(pixel);
      }
    }
    regions.push(region);
  }
  return { regions, indices };
}

/** Replaces each negative entry of `labels` with the nearest other entry, by breadth-first search. */
export function fillFromNearest(labels: Int32Array, width: number): void {
  const queue: number[] = [];
  forEachBoundary(labels, width, (pixel, neighbour) => {
    if (labels[pixel] < 0 !== labels[neighbour] < 0) queue.push(labels[pixel] < 0 ? neighbour : pixel);
  });
  const visit = (pixel: number, label: number): void => {
    if (labels[pixel] >= 0) return;
    labels[pixel] = label;
    queue.push(pixel);
  };
  for (const pixel of queue) {
    if (pixel % width > 0) visit(pixel - 1, labels[pixel]);
    if (pixel % width < width - 1) visit(pixel + 1, labels[pixel]);
    if (pixel >= width) visit(pixel - width, labels[pixel]);
    if (pixel + width < labels.length) visit(pixel + width, labels[pixel]);
  }
}

/** Calls `visit` for each pixel and its right or lower neighbour, where their labels differ. */
export function forEachBoundary(
  labels: Int32Array,
  width: number,
  visit: (pixel: number, neighbour: number) => void,
): void {
  for (let rowStart = 0; rowStart < labels.length; rowStart += width) {
    for (let pixel = rowStart; pixel < rowStart + width; pixel++) {
      if (pixel + 1 < rowStart + width && labels[pixel] !== labels[pixel + 1]) visit(pixel, pixel + 1);
      if (pixel + width < labels.length && labels[pixel] !== labels[pixel + width]) visit(pixel, pixel + width);
    }
  }
}
