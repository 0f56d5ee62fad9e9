import { expect, test } from 'vitest';
import { toCliError } from '../../../src/cli/cli-error.js';
import { createReadErrorHandler } from '../../../src/cli/read-file.js';
import { readMaze } from '../../../src/formats/node.js';
import { generate, toJson } from '../../../src/index.js';

const SYMBOL_FLAGS = '--wall-symbol, --floor-symbol, --start-symbol and --goal-symbol';

test.each([
  ['several mazes', toJson(generate({ seed: 1 })).repeat(2), 'the option --index, from 0 to 1'],
  ['two readings', 'aaaaa\nbbbbb\naaaaa\nbbbbb\n', SYMBOL_FLAGS],
  ['a stray symbol', '#######\n#S q z#\n# #x# #\n#q  xF#\n#######\n', SYMBOL_FLAGS],
])('the error for a file with %s names flags only in the CLI', async (_, text, flags) => {
  const error = await readMaze(text).catch((error) => error);
  expect(`${error.message} ${error.details.fault}`).not.toContain('--');
  expect(toCliError(error).message).toContain(flags);
  expect(() => createReadErrorHandler('maze.txt')(error)).toThrow(flags);
});
