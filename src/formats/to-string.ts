import { SettingError } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import { decodeUtf8Chunks } from '../core/utils/bytes.js';
import { composeCoreLayers } from '../render/compose-core.js';
import { hasQuestions } from '../render/label-metrics.js';
import { renderSettings } from '../render/options.js';
import { getStyleGeometry } from '../render/styles/proportions.js';
import { write as writeBlocks } from './blocks/write.js';
import { write as writeEdges } from './edges/write.js';
import { write as writeJson } from './json/write.js';
import { writeStrokedSvg } from './svg/document.js';
import { write as writeText } from './text/write.js';
import { createPartialWriterInput, createWriterInput, type WriteOptions } from './writer-input.js';

/**
 * Renders a maze as SVG.
 *
 * @param maze - The maze to render. A maze with questions or artwork requires `toBytes` instead.
 * @param options - The marks and render options. `outline`, `parts`, `kerf` and `icons` require `toBytes` instead.
 * @returns The SVG document.
 * @throws MazeError if `maze` or an option is invalid or unsupported.
 */
export function toSvg(maze: Maze, options?: WriteOptions): string {
  const input = createPartialWriterInput(renderSettings, maze, options);
  const unsupportedOption = hasQuestions(input.maze)
    ? 'questions'
    : (input.maze.grid.mesh?.artwork?.type ??
      (['outline', 'parts', 'kerf', 'icons'] as const).find((name) => options?.[name] || options?.[name] === 0));
  if (unsupportedOption)
    throw new SettingError('not-for-format', unsupportedOption, "requires toBytes from 'mazewright/formats'");
  return decodeUtf8Chunks(
    writeStrokedSvg(input, getStyleGeometry(input.grid, input.renderOptions.style), composeCoreLayers),
  );
}

/**
 * Renders a square maze in box-drawing characters.
 *
 * @param maze - A maze on the square grid.
 * @param options - The marks and render options.
 * @returns The text, which ends with a newline.
 * @throws MazeError if an option is invalid, or the format cannot represent `maze`.
 */
export function toText(maze: Maze, options?: WriteOptions): string {
  return decodeUtf8Chunks(writeText(createWriterInput(maze, options)));
}

/**
 * Renders a square maze with one character per tile: `#` wall, space floor, `S` start, `F` finish, `.` solution.
 *
 * @param maze - A maze on the square grid.
 * @param options - The marks and render options. `passage`, `wall` and `margin` are in tiles.
 * @returns The text, which ends with a newline.
 * @throws MazeError if an option is invalid, or the format cannot represent `maze`.
 */
export function toBlocks(maze: Maze, options?: WriteOptions): string {
  return decodeUtf8Chunks(writeBlocks(createWriterInput(maze, options)));
}

/**
 * Serializes a maze and its marks as JSON, which `fromJson` and `readMaze` parse.
 *
 * @param maze - The maze to serialize.
 * @param options - The marks to store: `endpoints`, `start`, `finish` and `solution`.
 * @returns One line of JSON, which ends with a newline.
 * @throws MazeError if `maze` or an option is invalid.
 */
export function toJson(maze: Maze, options?: WriteOptions): string {
  return decodeUtf8Chunks(writeJson(createWriterInput(maze, options)));
}

/**
 * Serializes the passages of a maze as a CSV edge list.
 *
 * @param maze - The maze to serialize.
 * @returns The header `from,to`, followed by one line with two cell indexes for each passage.
 * @throws MazeError if `maze` is invalid or has locks.
 */
export function toEdges(maze: Maze): string {
  return decodeUtf8Chunks(writeEdges(createWriterInput(maze, { endpoints: false })));
}
