// Two algorithms that assign each pixel of a shape to its nearest site (a discrete Voronoi diagram).

/** The interleaved x and y of the sites, in pixels, measured from the center of the top left pixel. */
export type SiteCoordinates = readonly number[];

/** The working arrays of the assignment, with one entry per pixel. */
export interface AssignmentBuffers {
  readonly width: number;
  /** The index of each pixel's site, or -1. */
  readonly labels: Int32Array;
  /** The smallest squared distance from each pixel to a site so far, or `UNAVAILABLE`. */
  readonly squaredDistances: Float32Array;
}

/** Marks a pixel that cannot be assigned, because it is outside the shape or its assignment is final. */
export const UNAVAILABLE = -1;

export const getPixelIndex = (width: number, x: number, y: number): number => ((y + 0.5) | 0) * width + ((x + 0.5) | 0);

export const getSitePixel = (width: number, sites: SiteCoordinates, label: number): number =>
  getPixelIndex(width, sites[2 * label], sites[2 * label + 1]);

/**
 * Assigns the pixels within `radius` of each site along both axes, by Euclidean distance. It is fast, but a region may
 * be disconnected by a gap in the shape.
 */
export function assignWithinRadius(
  { width, labels, squaredDistances }: AssignmentBuffers,
  sites: SiteCoordinates,
  radius: number,
): void {
  for (let label = 0; 2 * label < sites.length; label++) {
    const x = sites[2 * label];
    const y = sites[2 * label + 1];
    const left = Math.max(0, Math.ceil(x - radius) | 0);
    const end = Math.min(width, Math.ceil(x + radius) | 0);
    const bottom = Math.min(labels.length / width, Math.ceil(y + radius)) | 0;
    for (let row = Math.max(0, Math.ceil(y - radius) | 0); row < bottom; row++) {
      const squaredDy = (row - y) * (row - y);
      for (let column = left, pixel = (row * width + left) | 0; column < end; column++, pixel++) {
        const squaredDistance = squaredDy + (column - x) * (column - x);
        if (squaredDistance >= squaredDistances[pixel]) continue;
        squaredDistances[pixel] = squaredDistance;
        labels[pixel] = label;
      }
    }
  }
}

/** A step to an adjacent pixel adds at most three buckets to its distance, so four queues are reused in turn. */
const QUEUE_COUNT = 4;

// A bucket queue of pixels, indexed by the distance to their site in half pixels. Every call reuses it.
/** The entries of all queues, interleaved. */
let queueEntries = /* @__PURE__ */ new Int32Array(2 ** 12);
/** Per queue: the index in `queueEntries` at which the next pixel is added. */
const queueEnds = /* @__PURE__ */ new Int32Array(QUEUE_COUNT);

function growQueues(): void {
  const entries = queueEntries;
  queueEntries = new Int32Array(2 * entries.length);
  queueEntries.set(entries);
}

/** Assigns `pixel` to `label` and enqueues it, if it is available and has no nearer site. */
const relaxPixel = (
  { labels, squaredDistances }: AssignmentBuffers,
  pixel: number,
  label: number,
  squaredDistance: number,
  minBucket: number,
): void => {
  const previous = squaredDistances[pixel];
  if (previous <= 0 || squaredDistance >= previous) return;
  squaredDistances[pixel] = squaredDistance;
  labels[pixel] = label;
  const queue = Math.max(minBucket, (2 * Math.sqrt(squaredDistance)) | 0) & (QUEUE_COUNT - 1);
  const end = queueEnds[queue];
  queueEnds[queue] = end + QUEUE_COUNT;
  if (end >= queueEntries.length) growQueues();
  queueEntries[end] = pixel;
};

/** Makes the pixels of `bucket` final, and relaxes their neighbours. */
function drainBucket(buffers: AssignmentBuffers, sites: SiteCoordinates, bucket: number): void {
  const { width, labels, squaredDistances } = buffers;
  const queue = bucket & (QUEUE_COUNT - 1);
  for (let index = queue; index < queueEnds[queue]; index += QUEUE_COUNT) {
    const pixel = queueEntries[index];
    if (squaredDistances[pixel] === UNAVAILABLE) continue;
    squaredDistances[pixel] = UNAVAILABLE;
    const label = labels[pixel];
    const row = (pixel / width) | 0;
    const dx = pixel - row * width - sites[2 * label];
    const dy = row - sites[2 * label + 1];
    const squaredDistance = dx * dx + dy * dy + 1;
    relaxPixel(buffers, pixel - 1, label, squaredDistance - 2 * dx, bucket);
    relaxPixel(buffers, pixel + 1, label, squaredDistance + 2 * dx, bucket);
    relaxPixel(buffers, pixel - width, label, squaredDistance - 2 * dy, bucket);
    relaxPixel(buffers, pixel + width, label, squaredDistance + 2 * dy, bucket);
  }
  queueEnds[queue] = queue;
}

/** Grows all regions from their sites at the same rate and only through the shape, so that each region is connected. */
export function assignByRegionGrowing(buffers: AssignmentBuffers, sites: SiteCoordinates): void {
  queueEnds.set([0, 1, 2, 3]);
  for (let label = 0; 2 * label < sites.length; label++)
    relaxPixel(buffers, getSitePixel(buffers.width, sites, label), label, 0, 0);
  for (let bucket = 0; queueEnds.some((end) => end >= QUEUE_COUNT); bucket++) drainBucket(buffers, sites, bucket);
}
