import { SettingError } from '../core/errors.js';
import type { Maze } from '../core/maze.js';

/** Throws `not-for-format` if `maze` has a feature that the pages of a book cannot show. */
export function assertMazeSuitsBook({ grid, labels }: Maze): void {
  const features = { floors: grid.floors, labels, graph: grid.graph, photo: grid.mesh?.artwork?.type === 'photo' };
  const [name] = Object.entries(features).find(([, value]) => value) ?? [];
  if (name) throw new SettingError('not-for-format', name, 'is not supported in a book', { format: 'book' });
}
