// Parses the metadata comments that Mazewright's writers embed in images, text files and Tiled maps.

import { decodeUtf8Chunks } from '../../core/utils/bytes.js';
import { MAX_CELLS } from '../../grids/size.js';
import { throwInvalidFile } from '../shared/file-errors.js';
import { throwUnsupported } from '../shared/unsupported-file.js';
import * as metadataComments from './comments.js';

/** The drawing parameters that a file declares. The file may have been edited since, so callers must verify them. */
export interface DrawingMetadata {
  /** The grid's width in cells. `height` has the same unit. */
  readonly width: number;
  readonly height: number;
  /** One byte per cell: 1 if the cell belongs to the maze. */
  readonly mask: Uint8Array;
  /** The passage width in the file's own unit, such as pixels or tiles. `wall` and `margin` have the same unit. */
  readonly passage: number;
  readonly wall: number;
  readonly margin: number;
  readonly start?: number;
  readonly finish?: number;
  readonly hasRoute: boolean;
  /** Whether the floor is colored, by a heat map or by `floorColor`. */
  readonly isShaded: boolean;
}

export interface FileMetadata {
  readonly hasLightWalls: boolean;
  /** Whether the declared mask excludes at least one cell. */
  readonly hasMask: boolean;
  readonly drawing?: DrawingMetadata;
}

/** Throws for a file that shows locks. Only JSON stores them; a solution from any other file would ignore the keys. */
export function throwLocksUnreadable(): never {
  throwInvalidFile(
    "the file shows keys and locked doors, which can be read only from JSON; use the maze's json file",
    'locked',
  );
}

export function throwDecorationsUnreadable(): never {
  throwInvalidFile(
    "the file shows bridges, stairs or wrapped edges, which can be read only from JSON; use the maze's json file",
    'decorated',
  );
}

function parseDrawingMetadata(text: string): DrawingMetadata | undefined {
  const prefixOffset = text.indexOf(metadataComments.DRAWING_PREFIX);
  const fieldsText =
    prefixOffset < 0
      ? ''
      : (/^[a-z\d., ]*/.exec(text.slice(prefixOffset + metadataComments.DRAWING_PREFIX.length))?.[0] ?? '');
  const fields = new Map(
    fieldsText.split(',').map((field) => {
      const [name, ...numbers] = field.trim().split(' ');
      return [name, numbers.map(Number)];
    }),
  );
  const [width, height, passage, wall, margin] = ['width', 'height', 'passage', 'wall', 'margin'].map(
    (name) => fields.get(name)?.[0] ?? Number.NaN,
  );
  const runLengths = fields.get('runs') ?? [];
  const cellCount = runLengths.reduce((sum, runLength) => sum + runLength, 0);
  const areFieldsValid =
    [width, height, ...runLengths].every(Number.isInteger) && passage > 0 && wall > 0 && margin >= 0;
  if (!areFieldsValid || cellCount !== width * height || cellCount > MAX_CELLS) return undefined;
  const mask = new Uint8Array(cellCount);
  for (let runIndex = 0, startCell = 0; runIndex < runLengths.length; startCell += runLengths[runIndex++])
    mask.fill(runIndex % 2, startCell, startCell + runLengths[runIndex]);
  const [start, finish] = ['start', 'finish'].map((name) => fields.get(name)?.find((cell) => mask[cell] === 1));
  const [hasRoute, isShaded] = [fields.has('solution'), fields.has('shaded')];
  return mask.includes(1)
    ? { width, height, mask, passage, wall, margin, start, finish, hasRoute, isShaded }
    : undefined;
}

/**
 * Parses the metadata in `text`. Throws if it declares locks, decorations or a graph, which the walls cannot convey.
 */
export function parseMetadata(text: string): FileMetadata {
  if (text.includes(metadataComments.LOCKED)) throwLocksUnreadable();
  if (text.includes(metadataComments.DECORATED)) throwDecorationsUnreadable();
  if (text.includes(metadataComments.GRAPH)) throwUnsupported('an image of a graph', "use the maze's json file");
  const drawing = parseDrawingMetadata(text);
  return {
    hasLightWalls: text.includes(metadataComments.LIGHT_WALLS),
    hasMask: Boolean(drawing?.mask.includes(0)),
    drawing,
  };
}

/**
 * The number of leading bytes to search. Metadata precedes an image's title and pixels, and only the mask's run lengths
 * can extend beyond this offset.
 */
const METADATA_SEARCH_BYTES = 1536;

export function parseImageMetadata(bytes: Uint8Array): FileMetadata {
  let end = METADATA_SEARCH_BYTES;
  // Include the rest of the run lengths: spaces (32) and digits (48 to 57).
  while (bytes[end] === 32 || (bytes[end] >= 48 && bytes[end] <= 57)) end++;
  return parseMetadata(decodeUtf8Chunks([bytes.subarray(0, end)]));
}
