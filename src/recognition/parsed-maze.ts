import type { Marks } from '../analysis/marks.js';
import { throwInvalidArgument } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import { type MessageBuilder, OptionHintError } from '../formats/shared/file-errors.js';
import type { Box } from '../grids/box.js';
import type { Pixels } from '../masks/mask.js';
import type { Assumptions, EndpointEvidence } from './assumptions.js';
import type { Perspective } from './perspective.js';

/**
 * The type of file that a maze was read from: `json`; `walls`, a drawing or a table of each cell's walls; `blocks`, a
 * grid of wall and floor tiles; `map`, a MovingAI map; or `picture`, an image.
 */
export type SourceFormat = 'json' | 'walls' | 'blocks' | 'map' | 'picture';

/** A maze with its endpoints and its solution. */
export interface MarkedMaze {
  /** The maze, in a form that every writer accepts. */
  readonly maze: Maze;
  /** The start, the finish and the solution, as cell indexes of `maze`. Each may be absent. */
  readonly marks: Marks;
}

/**
 * A maze in the file's own coordinates. Its squares are characters, tiles or pixels, with the walls masked out; for
 * JSON and for drawings of walls they are the cells. No open side leads out of the maze.
 */
export interface SourceGrid {
  /** A maze with a cell for each square. */
  readonly maze: Maze;
  /** The index of the start square, if the file has one. */
  readonly start?: number;
  /** The indexes of the goal squares. Empty if the file has none. */
  readonly goals: readonly number[];
  /** True if the file does not determine its endpoints, and no pair can be suggested reliably. */
  readonly isUnclear?: boolean;
  /** Features of the file that could denote an endpoint but match none. If this is present, `isUnclear` is true. */
  readonly unexplained?: readonly EndpointEvidence[];
  /** Set if nothing in the file establishes which endpoint is the start, so that the two may be swapped. */
  readonly isUnordered?: boolean;
}

/**
 * The positions of the cells among a file's squares. Band i runs from edge i up to edge i + 1. Even bands hold walls,
 * and are empty where the file has none; band 2n + 1 holds the cells of column or row n.
 */
export interface Lattice {
  /** The x coordinates of the band edges, in ascending order. */
  readonly columns: readonly number[];
  /** The y coordinates of the band edges, in ascending order. */
  readonly rows: readonly number[];
  /** For a tilted image, the transform from the rectified coordinates of the bands to pixels. */
  readonly perspective?: Perspective;
}

/** The image that a maze was read from. */
export interface SourceImage {
  /** The decoded pixels. */
  readonly pixels: Pixels;
  /** The typical width of a passage, in pixels. */
  readonly passage: number;
  /** The boxes of annotations that may hide a wall. No route may cross one. */
  readonly occlusions?: readonly Box[];
}

/**
 * The result of `readMaze`, as plain data. For an image without a `lattice` (see `hasGrid`), `maze` has a cell for each
 * floor pixel.
 */
export interface ParsedMaze extends MarkedMaze {
  /** The type of the file. */
  readonly form: SourceFormat;
  /** The maze and its endpoints in the file's own coordinates. */
  readonly squares: SourceGrid;
  /** Whether `maze` has cells with walls between them. If false, it has a cell for each floor tile or pixel. */
  readonly hasCells: boolean;
  /** The positions of the cells among the squares. Absent if the squares are the cells of `maze`. */
  readonly lattice?: Lattice;
  /** The source image. Absent for other files. */
  readonly picture?: SourceImage;
  /** The choices that recognition made where the file is not explicit. */
  readonly assumptions: Assumptions;
}

export function validateParsedMaze(parsedMaze: ParsedMaze): ParsedMaze {
  return parsedMaze?.maze && parsedMaze.squares
    ? parsedMaze
    : throwInvalidArgument('reading', 'a result of readMaze', parsedMaze);
}

/**
 * Throws `unclear-text` for a position in a text file. `line` and `column` count from 1. `cause` is a stable identifier
 * for translation.
 */
export function throwTextError(line: number, column: number, reason: string | MessageBuilder, cause: string): never {
  const buildReason = typeof reason === 'string' ? () => reason : reason;
  throw new OptionHintError(
    'unclear-text',
    (formatName) => `line ${line}, column ${column}: ${buildReason(formatName)}`,
    {
      line,
      column,
      fault: buildReason(String),
      cause,
    },
  );
}
