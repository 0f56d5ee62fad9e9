import type { Links } from './links.js';
import { across, backSide, getLowestSide } from './links.js';

/** Shared by all searches, because allocating it takes as long as searching a small maze. */
const initialQueue = /* @__PURE__ */ new Int32Array(512);

/**
 * Clears each bit of `exits` whose side is closed in `cells`. It processes four cells at a time if `cells` is aligned.
 */
export function clearClosedSides(exits: Uint8Array, cells: Uint8Array): void {
  const uint32Count = cells instanceof Uint8Array && cells.byteOffset % 4 === 0 ? cells.length >> 2 : 0;
  if (uint32Count > 0) {
    const [target, source] = [exits, cells].map((bytes) => new Int32Array(bytes.buffer, bytes.byteOffset, uint32Count));
    for (let index = 0; index < uint32Count; index++) target[index] &= source[index];
  }
  for (let cell = 4 * uint32Count; cell < cells.length; cell++) exits[cell] &= cells[cell];
}

/** An output parameter for the number of cells that a search visited. */
export interface VisitCounter {
  visited: number;
}

/**
 * Runs a breadth-first search from `start` until it reaches `goal`, and returns the last cell reached. A side is open
 * only if both of its cells record it as open. If passed, `distances` receives the distance of each reached cell, and
 * `visitCounter` the number of reached cells.
 * Overwrites `links.exits`: a reached cell keeps only the side that leads to its parent, so it cannot be entered twice.
 */
export function searchBreadthFirst(
  links: Links,
  cells: Uint8Array,
  start: number,
  goal: number,
  distances?: Int32Array,
  visitCounter?: VisitCounter,
): number {
  const exits = links.exits;
  clearClosedSides(exits, cells);
  // The queue holds pairs: a cell index, and the bitmask of its open sides that remain to be followed.
  let queue = initialQueue;
  queue[0] = start;
  queue[1] = exits[start];
  exits[start] = 0;
  if (distances) distances[start] = 0;
  const target = goal | 0;
  let lastCell = start | 0;
  let visitedCount = 1;
  for (let head = 0, tail = queue[1] === 0 ? 0 : 2; head < tail && lastCell !== target; ) {
    // The queue is full: discard the dequeued entries, and double its length if they are less than half of it.
    if (tail === queue.length) {
      const nextQueue = 2 * head < tail ? new Int32Array(2 * tail) : queue;
      nextQueue.set(queue.subarray(head, tail));
      queue = nextQueue;
      tail -= head;
      head = 0;
    }
    // Each iteration follows one passage and is branchless where possible, because a cell's passage count is
    // unpredictable.
    const cell = queue[head];
    const sides = queue[head + 1];
    const remainingSides = sides & (sides - 1);
    queue[head + 1] = remainingSides;
    head += ((remainingSides - 1) >> 31) & 2;
    const side = getLowestSide(sides);
    const neighbour = across(links, cell, side);
    const returnSide = backSide(links, cell, side);
    const neighbourSides = exits[neighbour];
    if (((neighbourSides >> returnSide) & 1) === 0) continue;
    exits[neighbour] = 1 << returnSide;
    if (distances !== undefined) distances[neighbour] = distances[cell] + 1;
    lastCell = neighbour;
    visitedCount = (visitedCount + 1) | 0;
    const onwardSides = neighbourSides ^ (1 << returnSide);
    queue[tail] = neighbour;
    queue[tail + 1] = onwardSides;
    tail += (-onwardSides >> 31) & 2;
  }
  if (visitCounter) visitCounter.visited = visitedCount;
  return lastCell;
}

/**
 * Returns the cells from `start` to `end`, by following the parent sides that `searchBreadthFirst` left in
 * `links.exits`.
 */
export function reconstructRoute(links: Links, start: number, end: number): number[] {
  const route = [end];
  for (let cell = end; cell !== start; route.push(cell)) cell = across(links, cell, getLowestSide(links.exits[cell]));
  return route.reverse();
}
