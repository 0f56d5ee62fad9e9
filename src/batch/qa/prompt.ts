// The text of a question. Nothing in it depends on whether the maze has a route.

import type { Endpoints } from '../../analysis/endpoints.js';
import type { Grid } from '../../core/grid.js';
import type { Maze } from '../../core/maze.js';
import { createMoveNamer } from '../../evaluation/moves.js';
import { INFEASIBLE } from '../../evaluation/parse-answer.js';
import { hasTiles } from '../../grids/size.js';
import { gridOf } from '../../maze/accessors.js';
import { hasLocks } from '../../maze/game-features.js';
import { drawTiles, drawWalls, formatPosition, listAdjacency } from './maze-text.js';
import { MOVE_DESCRIPTIONS } from './move-descriptions.js';
import type { PromptStyle, QuestionOptions } from './settings.js';
import { fillTemplate, parseTemplate } from './template.js';

interface StyleDescription {
  formatMaze(maze: Maze, endpoints: Endpoints): string;
  /** Returns the sentences that explain the result of `formatMaze`. */
  describeNotation(maze: Maze): string;
  /** Returns the sentences that locate the keys and doors. */
  describeLocks(maze: Maze, grid: Grid): string;
  /** Appended to the definition of a move. */
  readonly moveNote?: string;
}

const describeLockLetters = (): string =>
  'A lower-case letter is a key, and the same letter in upper case is its door, which lies between two cells.';

const STYLES: Readonly<Record<PromptStyle, StyleDescription>> = {
  tiles: {
    formatMaze: drawTiles,
    describeNotation: () =>
      'The maze is drawn as tiles: # is wall, . is floor, S is the start and F is the finish. ' +
      'Cell (x,y) is the tile in column 2x+1 and row 2y+1, counted from 0. The other tiles lie between cells.',
    describeLocks: describeLockLetters,
    moveNote: ', so it covers two tiles',
  },
  walls: {
    formatMaze: drawWalls,
    describeNotation: ({ mask }) =>
      'In the drawing, each cell lies between four + signs, and --- and | are walls. S is the start and F is the finish.' +
      (mask ? ' ### is not part of the maze.' : ''),
    describeLocks: describeLockLetters,
  },
  adjacency: {
    formatMaze: listAdjacency,
    describeNotation: () => 'Each line lists a cell, then each move from it and the cell that the move leads to.',
    describeLocks: ({ locks = [] }, grid) =>
      locks
        .map(({ key, door }) => [key, ...door].map((cell) => formatPosition(grid, cell)))
        .map(([key, cellA, cellB]) => `The door between ${cellA} and ${cellB} has its key in ${key}.`)
        .join(' '),
  },
  image: {
    formatMaze: () => '',
    describeNotation: () => 'In the image, the disc is the start and the star is the finish.',
    describeLocks: () => 'Each numbered key opens the door with the same number.',
  },
};

const TEXT_TEMPLATE = parseTemplate(
  'Find a shortest path through this maze.\n\n{legend}\n\n{maze}\n\n{rules}\n\n{instruction}',
);
const IMAGE_TEMPLATE = parseTemplate('Find a shortest path through this maze.\n\n{legend}\n\n{rules}\n\n{instruction}');

const LOCK_RULE = 'You collect a key by entering its cell, and can pass a door only after collecting its key.';

/** Returns the sentences that define a cell's coordinates. */
function describeCoordinates({ grid: size }: Maze): string {
  const { width, height, floors } = size;
  const floorText = floors ? ` A third coordinate is the floor, from 0 to ${floors - 1}.` : '';
  if (!hasTiles(size)) return `A cell is named by its coordinates.${floorText}`;
  return `The maze is ${width} cells wide and ${height} cells high. Cell (x,y) is in column x from the left and row y from the top, both counted from 0.${floorText}`;
}

/** Returns the sentence that defines a move, and an example of an answer. */
function describeMoves(maze: Maze, grid: Grid, promptStyle: PromptStyle): { definition: string; example: string } {
  const getMoveName = createMoveNamer(grid);
  const [firstMove, secondMove] = grid.sides(0).map((side) => getMoveName(0, side));
  const example = `${firstMove} ${secondMove} ${secondMove}`;
  if (promptStyle === 'adjacency')
    return { definition: 'One move leads to an adjacent cell, and only the listed moves are possible.', example };
  const definition = `One move leads to an adjacent cell${STYLES[promptStyle].moveNote ?? ''}, and cannot cross a wall. ${MOVE_DESCRIPTIONS[maze.grid.type]}`;
  return { definition, example };
}

export function formatPrompt(maze: Maze, endpoints: Endpoints, options: QuestionOptions): string {
  const { promptStyle, unsolvable, template = promptStyle === 'image' ? IMAGE_TEMPLATE : TEXT_TEMPLATE } = options;
  const style = STYLES[promptStyle];
  const grid = gridOf(maze);
  const [start, finish] = [formatPosition(grid, endpoints.start), formatPosition(grid, endpoints.finish)];
  // An image of another grid does not show its coordinates, so they would be of no use.
  const hasCoordinates = promptStyle !== 'image' || hasTiles(maze.grid);
  const { definition, example } = describeMoves(maze, grid, promptStyle);
  const joinSentences = (...sentences: (string | false)[]): string => sentences.filter(Boolean).join(' ');
  return fillTemplate(template, {
    maze: style.formatMaze(maze, endpoints),
    legend: joinSentences(
      hasCoordinates && describeCoordinates(maze),
      style.describeNotation(maze),
      hasLocks(maze) && style.describeLocks(maze, grid),
    ),
    rules: joinSentences(
      hasCoordinates && `The start is cell ${start} and the finish is cell ${finish}.`,
      definition,
      hasLocks(maze) && LOCK_RULE,
    ),
    instruction: joinSentences(
      `Give the moves in order, separated by spaces, in the form <answer>${example}</answer>.`,
      unsolvable > 0 && `If no path exists, give <answer>${INFEASIBLE}</answer>.`,
    ),
    start,
    finish,
    width: `${maze.grid.width}`,
    height: `${maze.grid.height}`,
  });
}
