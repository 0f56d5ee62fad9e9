import { type GridName, grids, type Maze } from 'mazewright';
import type { MazeScene } from '../../canvas/scene';
import { commonMessages, interpolateMessage } from '../../i18n/language';

/**
 * Formats the grid size as `width×height`, with `×floors` if set, or as a translated ring count for a circular grid.
 */
export function formatGridSize({ type, width, height, floors }: Maze['grid']): string {
  if (grids[type as GridName].sizeUnit === 'cells') return `${width}×${height}${floors ? `×${floors}` : ''}`;
  return interpolateMessage(commonMessages.value.ringCount, { count: width });
}

/** Returns a translated caption with the maze's algorithm, size and seed. An edited maze has only a size. */
export function formatMazeCaption({ maze }: MazeScene): string {
  const { algorithm = 'wilson', seed, grid } = maze;
  const messages = commonMessages.value;
  return interpolateMessage(seed ? messages.caption : messages.editedCaption, {
    algorithm: messages.algorithms[algorithm as 'wilson'][0],
    size: formatGridSize(grid),
    seed: seed ?? '',
  });
}
