// The metadata comments that writers embed in files (docs/reference/formats.md, "Metadata comments"). Saved files
// contain these strings, so they must not change.

export const LOCKED = 'Mazewright level with locked doors';
export const DECORATED = 'Mazewright maze with bridges, stairs or joined edges';
export const GRAPH = 'Mazewright maze on a graph';
export const LIGHT_WALLS = 'Mazewright maze with light walls';
export const STARTS_AT_FINISH = 'Mazewright maze that starts at its finish';
/** Precedes comma-separated fields such as `passage 36` or `start 0`, which end with a semicolon. */
export const DRAWING_PREFIX = 'Mazewright drawing:';
