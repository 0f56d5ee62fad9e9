// Assigns a role to each symbol of a grid: from the options, by convention, or from the structure of the grid.

import { quoteValue, SettingError } from '../../core/errors.js';
import { type MessageBuilder, throwInvalidFile } from '../../formats/shared/file-errors.js';
import { throwAmbiguousWalls } from '../assumptions.js';
import { sortKeysByFrequency, toFrequencyMap } from '../frequencies.js';
import type { SymbolOptions } from '../read-options.js';
import { MIN_TERRAIN_FRACTION, MIN_TERRAIN_TILE_COUNT } from '../thresholds.js';
import type { SymbolAlphabet } from './alphabet.js';
import { isConventionalOrder } from './mark-order.js';
import type { TextRows } from './text-rows.js';
import {
  ALWAYS_WALL_SYMBOLS,
  findConventionalWall,
  findStructuralWall,
  LIKELY_FLOOR_SYMBOLS,
} from './wall-or-floor.js';

/**
 * The roles of a grid's symbols. `walls`, `starts` and `goals` are strings of encoded symbols; any other symbol is
 * floor.
 */
export interface SymbolRoles {
  readonly walls: string;
  readonly starts: string;
  readonly goals: string;
  readonly hasRoute: boolean;
  /** Whether no convention says which of the two marks is the start. The first in reading order is then in `starts`. */
  readonly isUnordered: boolean;
}

const ROUTE_SYMBOLS = '.·*+•';
const [START_SYMBOLS, GOAL_SYMBOLS] = ['Ss', 'EFGefg'];

const buildSymbolHint: MessageBuilder = (formatName) =>
  `specify the symbols with ${['wallSymbol', 'floorSymbol', 'startSymbol'].map(formatName).join(', ')} and ${formatName('goalSymbol')}`;

function countSymbols({ rows }: TextRows): Map<string, number> {
  // Use a small table if possible: for a small ASCII grid, scanning 65,536 counters takes longer than counting.
  const counts = new Uint32Array(rows.some((row) => /[\u0100-\uffff]/.test(row)) ? 2 ** 16 : 2 ** 8);
  for (const row of rows) for (let x = 0; x < row.length; x++) counts[row.charCodeAt(x)]++;
  return new Map([...toFrequencyMap(counts)].map(([code, count]) => [String.fromCharCode(code), count]));
}

/**
 * Returns the encoded wall, floor, start and goal symbols of `options`. Throws if one is repeated or is not in the
 * grid.
 */
function parseRoleOptions(
  options: SymbolOptions,
  alphabet: SymbolAlphabet,
  counts: ReadonlyMap<string, number>,
): string[] {
  const assignedSymbols = new Set<string>();
  return (['wallSymbol', 'floorSymbol', 'startSymbol', 'goalSymbol'] as const).map((name) => {
    const value = options[name];
    const symbols = value === undefined ? [] : value === ',' ? [value] : value.replace(/\p{M}/gu, '').split(',');
    for (const symbol of symbols) {
      const codeUnit = alphabet.encodeSymbol(symbol);
      const reason = assignedSymbols.has(codeUnit)
        ? 'is already assigned to a role'
        : !counts.has(codeUnit) && 'does not occur in the grid';
      if (reason) throw new SettingError('unknown-symbol', name, `${quoteValue(symbol)} ${reason}`, { value: symbol });
      assignedSymbols.add(codeUnit);
    }
    return alphabet.encodeRow(symbols);
  });
}

/** Returns the indexes of the tiles that have one of `symbols`, in reading order. */
function findTiles({ rows, width }: TextRows, symbols: readonly string[]): number[] {
  const tiles: number[] = [];
  for (const symbol of symbols)
    for (const [y, row] of rows.entries())
      for (let x = row.indexOf(symbol); x >= 0; x = row.indexOf(symbol, x + 1)) tiles.push(y * width + x);
  return tiles.sort((a, b) => a - b);
}

/**
 * Returns the role of each symbol in `text`. Throws if a role is ambiguous.
 *
 * @param statedFloor - A symbol that is known to be floor, because the file states endpoints that lie on it.
 */
export function assignSymbolRoles(
  text: TextRows,
  alphabet: SymbolAlphabet,
  options: SymbolOptions,
  statedFloor?: string,
): SymbolRoles {
  const counts = countSymbols(text);
  let [walls, floors, starts, goals] = parseRoleOptions(options, alphabet, counts);
  const getSymbolCount = (symbol: string): number => counts.get(symbol) ?? 0;
  const getSymbolName = (symbol: string): string => alphabet.decodeSymbol(symbol);
  const listUnassignedSymbols = (): string[] =>
    sortKeysByFrequency(counts).filter((symbol) => !(walls + floors + starts + goals).includes(symbol));
  const throwAtSymbol = (symbol: string, reason: string): never => {
    const y = text.rows.findIndex((row) => row.includes(symbol));
    const buildReason: MessageBuilder = (formatName) =>
      `${quoteValue(getSymbolName(symbol))} ${reason}: ${buildSymbolHint(formatName)}`;
    return text.throwAt(text.rows[y].indexOf(symbol), y, buildReason, 'stray-character');
  };

  // The terrain symbols (wall and floor) are the two most frequent ones, apart from marks and a drawn route.
  const minTerrainCount = Math.max(MIN_TERRAIN_TILE_COUNT, MIN_TERRAIN_FRACTION * text.width * text.rows.length);
  const isMark = (symbol: string): boolean =>
    getSymbolCount(symbol) === 1 ||
    ((START_SYMBOLS + GOAL_SYMBOLS).includes(symbol) && getSymbolCount(symbol) < minTerrainCount);
  const terrain = listUnassignedSymbols().filter((symbol) => !isMark(symbol) || LIKELY_FLOOR_SYMBOLS.includes(symbol));
  // A small grid may have a single tile of wall or of floor. That tile is not a mark if the grid would otherwise lack
  // that terrain.
  const hasBlanks = counts.has(' ') || text.rows.some((row) => row.length < text.width);
  if (terrain.length + Number(Boolean(walls)) + Number(Boolean(floors)) < 2) {
    const uniqueSymbols = listUnassignedSymbols().filter(
      (symbol) => !terrain.includes(symbol) && !(START_SYMBOLS + GOAL_SYMBOLS).includes(symbol),
    );
    const likelyTerrain = uniqueSymbols.filter((symbol) => `${ALWAYS_WALL_SYMBOLS}01`.includes(symbol));
    if (hasBlanks && terrain[0] !== ' ') terrain.push(' ');
    else if (likelyTerrain.length === 1 || uniqueSymbols.length === 1)
      terrain.push(likelyTerrain[0] ?? uniqueSymbols[0]);
  }

  const findWallSymbol = (): string => {
    const wallCandidates = terrain.filter((symbol) => !(LIKELY_FLOOR_SYMBOLS + ROUTE_SYMBOLS).includes(symbol));
    if (wallCandidates.length === 1 && ALWAYS_WALL_SYMBOLS.includes(wallCandidates[0])) return wallCandidates[0];
    if (floors && terrain.length > 0) return terrain[0];
    if (terrain.length < 2)
      throwInvalidFile(`no maze was found: expected 2 symbols for wall and floor, got ${terrain.length}`, 'no-maze');
    const pair = terrain.slice(0, 2);
    const marks = [...listUnassignedSymbols().filter((symbol) => !terrain.includes(symbol)), ...starts, ...goals];
    const wall =
      findConventionalWall(pair) ??
      (statedFloor && pair.includes(statedFloor)
        ? pair[1 - pair.indexOf(statedFloor)]
        : findStructuralWall(text, pair, findTiles(text, marks)));
    if (wall) return wall;
    // An unexpected symbol can break the border, so report it instead of the ambiguity.
    const otherSymbols = listUnassignedSymbols().filter((symbol) => !pair.includes(symbol));
    const unexpectedSymbol = otherSymbols.find(
      (symbol) =>
        !(START_SYMBOLS + GOAL_SYMBOLS + ROUTE_SYMBOLS).includes(symbol) &&
        (otherSymbols.length > 2 || getSymbolCount(symbol) > 1),
    );
    if (unexpectedSymbol) throwAtSymbol(unexpectedSymbol, 'is neither wall, floor nor one of two marks');
    return throwAmbiguousWalls(quoteValue(getSymbolName(pair[0])), quoteValue(getSymbolName(pair[1])), buildSymbolHint);
  };
  walls ||= findWallSymbol();
  if (!floors) {
    const candidates = terrain.filter((symbol) => !walls.includes(symbol));
    floors = candidates.find((symbol) => getSymbolCount(symbol) > 1 || candidates.length === 1) ?? '';
    // If spaces are the corridors, another frequent symbol could be either wall or floor, so reject it.
    const isThirdTerrain =
      !(LIKELY_FLOOR_SYMBOLS + ROUTE_SYMBOLS).includes(floors) && text.rows.some((row) => /\S +\S/.test(row));
    if (isThirdTerrain) throwAtSymbol(floors, 'could be wall or floor');
  }
  floors += ' ';

  const uniqueSymbolCount = listUnassignedSymbols().filter((symbol) => getSymbolCount(symbol) === 1).length;
  const marks = listUnassignedSymbols().filter(
    (symbol) => !ROUTE_SYMBOLS.includes(symbol) || (getSymbolCount(symbol) === 1 && uniqueSymbolCount === 2),
  );
  const isPair = marks.length === 2 && marks.every((symbol) => getSymbolCount(symbol) === 1);
  let isUnordered = false;
  if (!starts && !goals && isPair && !marks.every((symbol) => GOAL_SYMBOLS.includes(symbol))) {
    marks.sort((a, b) => findTiles(text, [a])[0] - findTiles(text, [b])[0]);
    const orderedMarks = [marks, marks.toReversed()].find(([a, b]) =>
      isConventionalOrder(getSymbolName(a), getSymbolName(b)),
    );
    [starts, goals] = orderedMarks ?? marks;
    isUnordered = !orderedMarks;
  }
  const filterUnassignedSymbols = (symbols: string): string =>
    listUnassignedSymbols()
      .filter((symbol) => symbols.includes(symbol))
      .join('');
  starts ||= filterUnassignedSymbols(START_SYMBOLS);
  goals ||= filterUnassignedSymbols(GOAL_SYMBOLS);
  const unknownSymbols = listUnassignedSymbols().filter((symbol) => !ROUTE_SYMBOLS.includes(symbol));
  // If one endpoint is known, the only remaining mark is the other.
  if (unknownSymbols.length === 1 && getSymbolCount(unknownSymbols[0]) === 1 && !starts !== !goals)
    [starts, goals] = [starts || unknownSymbols[0], goals || unknownSymbols[0]];
  else if (unknownSymbols.length > 0)
    throwAtSymbol(unknownSymbols[0], `is neither wall (${getSymbolName(walls[0])}), floor nor one of two marks`);
  const routeSymbols = [...counts.keys()].filter(
    (symbol) => ROUTE_SYMBOLS.includes(symbol) && !(walls + starts + goals).includes(symbol),
  );
  return {
    walls,
    starts,
    goals,
    // In a grid without spaces, one of `ROUTE_SYMBOLS` may be the floor, and then does not indicate a route.
    hasRoute:
      routeSymbols.length > (counts.has(' ') || !routeSymbols.includes(floors[0]) ? 0 : 1) && !options.floorSymbol,
    isUnordered,
  };
}
