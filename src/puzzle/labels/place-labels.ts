import { across } from '../../core/links.js';
import type { Label, Maze } from '../../core/maze.js';
import { createRandom, nextIntegerBelow, type Random } from '../../core/random/stream.js';
import { createMazeLinks } from '../../maze/accessors.js';
import { createDecoyGenerator } from './decoy-labels.js';
import { getIndexesAfterForks, listRouteBranches, listSides } from './forks.js';
import type { LabelOptions } from './label-options.js';

/** Returns `count` evenly spaced elements of `items`, ending with the last one. */
function sampleEvenly(items: readonly number[], count: number): number[] {
  return Array.from({ length: count }, (_, index) => items[Math.ceil(((index + 1) * items.length) / count) - 1]);
}

/** Returns the smallest positive multiple of `sequenceLength` that provides one label for each fork on `route`. */
export function countRequiredLabels(maze: Maze, route: readonly number[], sequenceLength: number): number {
  const forkCount = getIndexesAfterForks(listRouteBranches(maze, createMazeLinks(maze), route), route).size;
  return sequenceLength * Math.max(1, Math.ceil(forkCount / sequenceLength));
}

/** Returns the route indexes to label, in ascending order: all `indexesAfterForks`, and others up to `labelCount`. */
function selectLabelIndexes(labelCount: number, stepCount: number, indexesAfterForks: ReadonlySet<number>): number[] {
  const otherIndexes = Array.from({ length: stepCount - 1 }, (_, index) => index + 1).filter(
    (routeIndex) => !indexesAfterForks.has(routeIndex),
  );
  return [...indexesAfterForks, ...sampleEvenly(otherIndexes, labelCount - indexesAfterForks.size)].sort(
    (a, b) => a - b,
  );
}

/**
 * Returns the labels for the route and the wrong branches of a perfect `maze`. `sequence` repeats if `route` has more
 * forks than `sequence` has labels. If `sequence` is undefined, consecutive route cells get the numbers from
 * `countFrom` in steps of `countBy`.
 */
export function placeLabels(
  maze: Maze,
  route: readonly number[],
  sequence: readonly string[] | undefined,
  options: LabelOptions,
): Label[] {
  const { countBy = 1, countFrom = countBy } = options;
  const links = createMazeLinks(maze);
  const random: Random = createRandom(maze.seed ?? '', 'labels');
  const generateDecoyLabel = createDecoyGenerator(options, sequence, random);
  const branches = listRouteBranches(maze, links, route);
  const stepCount = route.length - 1;
  // The two endpoints have markers instead of labels.
  const labelCount = Math.min(stepCount - 1, sequence ? countRequiredLabels(maze, route, sequence.length) : stepCount);
  const labelIndexes = selectLabelIndexes(labelCount, stepCount, getIndexesAfterForks(branches, route));
  const labels = labelIndexes.map((routeIndex, index) => ({
    cell: route[routeIndex],
    text: sequence?.[index % sequence.length] ?? `${countFrom + countBy * index}`,
  }));
  let passedLabelCount = 0;
  for (const { routeIndex, cell: entranceCell } of branches) {
    while (labelIndexes[passedLabelCount] <= routeIndex) passedLabelCount++;
    // If `sequence` occurs only once, a branch after its last label must not show that last label either.
    const expectedIndex =
      labelCount === sequence?.length ? Math.min(passedLabelCount, labelCount - 1) : passedLabelCount;
    const index = sequence ? expectedIndex % sequence.length : expectedIndex;
    // Label each branch as densely as the route, so that the density does not reveal the solution.
    const queue = [[entranceCell, route[routeIndex], 0]];
    for (const [cell, previousCell, depth] of queue) {
      const isLabelled = cell === entranceCell || nextIntegerBelow(random, stepCount - 1) < labelCount;
      if (isLabelled) labels.push({ cell, text: generateDecoyLabel(index, depth) });
      for (const side of listSides(maze.cells[cell])) {
        const next = across(links, cell, side);
        if (next !== previousCell) queue.push([next, cell, depth + Number(isLabelled)]);
      }
    }
  }
  // Sort by cell, so that the order does not reveal the solution.
  return labels.sort((a, b) => a.cell - b.cell);
}
