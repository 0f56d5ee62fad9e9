import type { Maze } from 'mazewright';
import { catalog, interpolateMessage } from '../../i18n/language';

const MAX_EDITED_CELLS = 500 * 500;

/** Returns the translated reason that `maze` cannot be edited, or undefined if it can. */
export function findUneditableReason({ grid, cells, crossings, locks, labels }: Maze): string | undefined {
  const messages = catalog.value.editor.uneditable;
  if (grid.floors || grid.wrap || crossings?.length) return messages.notFlat;
  if (locks?.length || labels?.length) return messages.dependsOnWalls;
  if (cells.length > MAX_EDITED_CELLS) return interpolateMessage(messages.tooLarge, { limit: MAX_EDITED_CELLS });
  return undefined;
}

/**
 * Returns `maze` without the fields that an edit makes false: its marks, its rooms, and the options that generated it.
 * `maskText` and `textLinks` remain, because they determine which cells of a text are tinted.
 */
export function toEditableMaze({ grid, cells, mask, repairs, settings }: Maze): Maze {
  const { maskText, textLinks } = settings ?? {};
  return {
    grid,
    cells,
    ...(mask && { mask }),
    ...(repairs && { repairs }),
    ...(maskText ? { settings: { maskText, textLinks } } : {}),
  };
}
