import { ByteSink, encodeUtf8 } from '../../core/utils/bytes.js';
import { findCellsWithStairs, getStairBits, STAIR_DOWN, STAIR_UP } from '../../grids/decorations/nonplanar-links.js';
import { EAST, NORTH, SOUTH, WEST } from '../../grids/tilings/square.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { iterateCodedRows, NO_POST, ROUTE_SHIFT } from '../../render/tiles/coded-rows.js';
import {
  createRowSources,
  getRowSourceMarks,
  getRowSourceShape,
  type RowSource,
} from '../../render/tiles/row-source.js';
import * as metadataComments from '../metadata/comments.js';
import { assignLockLetters } from '../shared/lock-letters.js';
import {
  isCellSizeRecoverable,
  isMaskRecoverable,
  isSeamAmbiguous,
  isStartHidden,
  listCornerPosts,
} from '../tilemap/round-trip.js';
import type { WriteOptionValues, WriterInput } from '../writer-input.js';

/** Box-drawing characters, indexed by a bit mask of the walls that meet at a post: north 1, east 2, south 4, west 8. */
const POST_SYMBOLS = '·╵╶└╷│┌├╴┘─┴┐┤┬┼';
const NEWLINE = 10;
const LOCK_ANSI_STYLE = '1;33';
/** Indexed by a cell's stair bits: 1 is up, 2 is down and 3 is both. */
const STAIR_SYMBOLS = ' ↑↓↕';

// Bit flags of an index into the `walls` string table, which draws the lines of horizontal walls. The low 4 bits of the
// index are the post's wall mask.
const ROUTE_CROSSES_NORTH = 16;
const POST_HIDDEN = 32;
// Bit flags of an index into the `cells` string table, which draws the lines of cell interiors.
const WEST_WALL = 1;
const ROUTE_CROSSES_WEST = 2;
const ON_ROUTE = 4;
const ENDPOINT_FLAGS = { start: 8, finish: 16 };
const SHADED = 32;

/**
 * A table of short strings, pre-encoded as UTF-8 and padded to multiples of 4 bytes. Copying them as 32-bit integers is
 * far faster than joining and encoding strings.
 */
class EncodedStringTable {
  private readonly byteLengths: Uint8Array;
  private readonly packedBytes: Int32Array;
  private readonly stride: number;
  /** The sink buffer that `view` wraps. The view is cached, because creating one for each short line is too slow. */
  private viewedBytes: Uint8Array | undefined;
  private view: DataView;

  constructor(
    count: number,
    private readonly getString: (index: number, symbols?: CellSymbols) => string,
  ) {
    const encodedStrings = Array.from({ length: count }, (_, index) => encodeUtf8(getString(index)));
    this.byteLengths = Uint8Array.from(encodedStrings, (text) => text.length);
    this.stride = 4 * Math.ceil(Math.max(12, ...this.byteLengths) / 4);
    const bytes = new Uint8Array(count * this.stride);
    for (const [index, text] of encodedStrings.entries()) bytes.set(text, index * this.stride);
    this.view = new DataView(bytes.buffer);
    this.packedBytes = new Int32Array(bytes.length / 4).map((_, uint32Index) =>
      this.view.getInt32(4 * uint32Index, true),
    );
  }

  /**
   * Writes the strings at `indexes` as one line. Drops the last 3 columns, which would be a cell beyond the east
   * border.
   */
  writeLine(sink: ByteSink, indexes: Uint8Array, symbols?: SymbolsByRow[number]): void {
    if (symbols) {
      sink.writeText(
        `${Array.from(indexes, (index, x) => this.getString(index, symbols[x]))
          .join('')
          .slice(0, -3)}\n`,
      );
      return;
    }
    const { byteLengths, packedBytes, stride } = this;
    sink.reserve(indexes.length * stride);
    if (this.viewedBytes !== sink.bytes) this.view = new DataView(sink.bytes.buffer);
    this.viewedBytes = sink.bytes;
    const { view } = this;
    let end = sink.length;
    const uint32sPerEntry = stride >> 2;
    for (let x = 0; x < indexes.length; x++) {
      const index = indexes[x];
      const entryOffset = Math.imul(index, uint32sPerEntry);
      view.setInt32(end, packedBytes[entryOffset], true);
      view.setInt32((end + 4) | 0, packedBytes[entryOffset + 1], true);
      view.setInt32((end + 8) | 0, packedBytes[entryOffset + 2], true);
      for (let uint32Index = 3; uint32Index < uint32sPerEntry; uint32Index++)
        view.setInt32(end + 4 * uint32Index, packedBytes[entryOffset + uint32Index], true);
      end = (end + byteLengths[index]) | 0;
    }
    sink.length = end - 3;
    sink.writeByte(NEWLINE);
  }
}

/** The symbols drawn in one cell: a key, stairs, and the doors in its north and west walls. */
interface CellSymbols {
  key?: string;
  stairs?: string;
  north?: string;
  west?: string;
}

/** The symbols of all cells, indexed by row and then by column. */
type SymbolsByRow = readonly (readonly (CellSymbols | undefined)[] | undefined)[];

function createStringTables(hasColor: boolean): { walls: EncodedStringTable; cells: EncodedStringTable } {
  const applyAnsiStyle = (text: string, ansiStyle: string): string =>
    hasColor ? `\x1b[${ansiStyle}m${text}\x1b[0m` : text;
  const routeSymbol = applyAnsiStyle('•', '1;36');
  const walls = new EncodedStringTable(2 * POST_HIDDEN, (index, { north } = {}) => {
    const post = index & POST_HIDDEN ? ' ' : POST_SYMBOLS[index & 15];
    if (north) return post + applyAnsiStyle(`═${north}═`, LOCK_ANSI_STYLE);
    return post + (index & EAST ? '───' : index & ROUTE_CROSSES_NORTH ? ` ${routeSymbol} ` : '   ');
  });
  const cells = new EncodedStringTable(SHADED + 2, (index, { key, stairs, west } = {}) => {
    const westSymbol = west
      ? applyAnsiStyle(west, LOCK_ANSI_STYLE)
      : index & WEST_WALL
        ? '│'
        : index & ROUTE_CROSSES_WEST
          ? routeSymbol
          : ' ';
    if (index & SHADED) return `${westSymbol}░░░`;
    const endpointLetter =
      index & ENDPOINT_FLAGS.finish
        ? applyAnsiStyle('F', '1;31')
        : index & ENDPOINT_FLAGS.start
          ? applyAnsiStyle('S', '1;32')
          : undefined;
    const centerSymbol = key
      ? applyAnsiStyle(key, LOCK_ANSI_STYLE)
      : (endpointLetter ?? (index & ON_ROUTE ? routeSymbol : ' '));
    const stairSymbol = stairs && applyAnsiStyle(stairs, '1;35');
    return stairSymbol && centerSymbol === ' '
      ? `${westSymbol} ${stairSymbol} `
      : `${westSymbol} ${centerSymbol}${stairSymbol ?? ' '}`;
  });
  return { walls, cells };
}

/**
 * Fills `walls` and `cells` with the string table indexes of one row. On entry, `cells` holds those of the row above.
 */
function computeStringIndexes(codes: Uint16Array, walls: Uint8Array, cells: Uint8Array): void {
  let westWallBit = 0;
  for (let x = 0; x < codes.length; x++) {
    // Use branchless bit operations, because these conditions are unpredictable.
    const code = codes[x];
    const route = (code >> ROUTE_SHIFT) & 15;
    const hasNorthWall = ~code & NORTH;
    const hasWestWall = (~code & WEST) >> 3;
    const postWalls = (cells[x] & WEST_WALL) | (hasNorthWall * EAST) | (hasWestWall * SOUTH) | westWallBit;
    walls[x] = postWalls | ((route & NORTH) * ROUTE_CROSSES_NORTH) | (((code & NO_POST) >> 8) * POST_HIDDEN);
    cells[x] = hasWestWall | ((route >> 3) * ROUTE_CROSSES_WEST) | (((route + 15) >> 4) * ON_ROUTE);
    westWallBit = hasNorthWall * WEST;
  }
}

/**
 * Draws each cell as 4 columns by 2 lines, which looks square in a terminal. Shades the cells that `shadedMask`
 * excludes.
 */
function* drawRows(
  source: RowSource,
  host: PlatformAdapter = {},
  symbols: SymbolsByRow = [],
  shadedMask?: Uint8Array,
): Generator<Uint8Array> {
  const { width } = source;
  const stringTables = createStringTables(Boolean(host.color));
  const sink = new ByteSink();
  const walls = new Uint8Array(width + 1);
  const cells = new Uint8Array(width + 1);
  const { above } = source;
  for (let x = 0; above && x <= width; x++) cells[x] = x < width && above[x] & WEST ? 0 : WEST_WALL;
  for (const row of iterateCodedRows(source)) {
    computeStringIndexes(row.codes, walls, cells);
    // A route may cross the east border, but there is no cell beyond it.
    cells[width] &= ~ON_ROUTE;
    for (const { name, x } of row.endpoints) cells[x] |= ENDPOINT_FLAGS[name];
    if (shadedMask && !row.isBottomBorder)
      for (let x = 0; x < width; x++) if (!shadedMask[row.y * width + x]) cells[x] = (cells[x] & WEST_WALL) | SHADED;
    stringTables.walls.writeLine(sink, walls, symbols[row.y]);
    if (!row.isBottomBorder) stringTables.cells.writeLine(sink, cells, symbols[row.y]);
    if (sink.isFull || row.isBottomBorder || source.isLive) yield sink.takeChunk();
  }
}

/**
 * Streams the rows of `source` in box-drawing characters. Appends a metadata line if the drawing cannot show the start.
 */
export function* writeRows(
  source: RowSource,
  renderOptions: WriteOptionValues,
  host?: PlatformAdapter,
): Generator<Uint8Array> {
  yield* drawRows(source, host);
  if (isStartHidden({ maze: getRowSourceShape(source), marks: getRowSourceMarks(source), renderOptions }))
    yield encodeUtf8(`${metadataComments.STARTS_AT_FINISH}\n`);
}

function collectCellSymbols({ maze, grid }: WriterInput): SymbolsByRow {
  const rows: CellSymbols[][] = [];
  const addSymbols = (cell: number, symbols: CellSymbols): void => {
    // Row indexes continue across floors.
    const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
    rows[y] ??= [];
    rows[y][x] = { ...rows[y][x], ...symbols };
  };
  for (const { key, door, keyLetter, doorLetter } of assignLockLetters(maze, 'text')) {
    addSymbols(key, { key: keyLetter });
    addSymbols(
      Math.max(...door),
      Math.abs(door[0] - door[1]) === grid.width ? { north: doorLetter } : { west: doorLetter },
    );
  }
  for (const cell of findCellsWithStairs(grid, maze.cells, STAIR_UP | STAIR_DOWN))
    addSymbols(cell, { stairs: STAIR_SYMBOLS[getStairBits(grid, maze.cells, cell)] });
  return rows;
}

/**
 * Writes the maze in box-drawing characters. Floors are written from the lowest up, each under a numbered heading.
 * Masked-out cells are shaded if a reader could not otherwise recover the shape.
 */
export function* write(input: WriterInput, host?: PlatformAdapter): Generator<Uint8Array> {
  const cornerPosts = listCornerPosts(input);
  const isShapeUnambiguous = isMaskRecoverable(input, cornerPosts, true) && isCellSizeRecoverable(input.maze);
  const sources = createRowSources(
    isShapeUnambiguous ? input : { ...input, maze: { ...input.maze, rooms: undefined } },
    'text',
  );
  const symbols = collectCellSymbols(input);
  for (const [floor, source] of sources.entries()) {
    if (sources.length > 1) yield encodeUtf8(`${floor > 0 ? '\n' : ''}floor ${floor}\n`);
    const floorSymbols = symbols.slice(floor * source.height, (floor + 1) * source.height);
    yield* drawRows({ ...source, cornerPosts }, host, floorSymbols, isShapeUnambiguous ? undefined : input.maze.mask);
  }
  if (isSeamAmbiguous(input)) yield encodeUtf8(`${metadataComments.DECORATED}\n`);
  else if (isStartHidden(input)) yield encodeUtf8(`${metadataComments.STARTS_AT_FINISH}\n`);
}
