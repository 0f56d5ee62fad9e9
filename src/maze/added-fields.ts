// The fields that version 2 of the JSON format added. A maze with any of them is written as version 2, because an older
// reader would ignore the field and show a different maze. To add one, declare it on `Maze` or `GridSize` as
// JSON-compatible data and list it here. The type check then requires its reader in
// `formats/json/read-added-fields.ts`.

/**
 * The added fields of `maze.grid`. They are read before the cells, because they may determine the cell count and the
 * sides.
 */
export const addedGridFields = ['mesh', 'wrap', 'floors'] as const;

/** The added fields of the maze itself. They are read after the cells. */
export const addedMazeFields = ['rooms', 'locks', 'crossings', 'labels'] as const;

/** Returns the fields of `source` that are listed in `names` and are neither null nor undefined. */
export function pickDefinedFields(source: object, names: readonly string[]): Record<string, unknown> {
  const entries = names.map((name) => [name, Object(source)[name] ?? undefined]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
