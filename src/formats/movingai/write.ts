import { SettingError } from '../../core/errors.js';
import { encodeUtf8 } from '../../core/utils/bytes.js';
import { type PlatformAdapter, removeFileExtension } from '../../platform/adapter.js';
import { joinLines } from '../shared/join-lines.js';
import { selectBackgroundFill } from '../tilemap/background-fill.js';
import { TileMap } from '../tilemap/tile-map.js';
import type { WriterInput } from '../writer-input.js';
import { checkScenarioMapSize, formatScenarioFile } from './scenarios.js';

/** Characters at which many `.scen` readers split a line. The format cannot quote a file name that contains them. */
const SEPARATORS = /[\s\p{Cc}]/gu;

function encodeMap(tileMap: TileMap): Iterable<Uint8Array> {
  const { width, height } = tileMap.layout;
  const [floor, wall, newline] = encodeUtf8('.@\n');
  const header = `type octile\nheight ${height}\nwidth ${width}\nmap\n`;
  return joinLines(header, tileMap.renderFirstFloor({ floor, wall, route: floor, empty: wall }), newline);
}

async function writeScenarioFile(
  input: WriterInput,
  tileMap: TileMap,
  { name, companion }: PlatformAdapter,
): Promise<void> {
  if (!name || !companion) {
    const reason = 'requires an output file, because the scenarios are written to a .scen file beside the map';
    throw new SettingError('needs-file', 'scenarios', reason);
  }
  checkScenarioMapSize(tileMap.layout);
  const sanitizedName = name.replace(SEPARATORS, '_');
  // If the name contains separators (`my maze.map`), the scenarios refer to a copy without them (`my_maze.map`).
  const mapName =
    sanitizedName === name
      ? name
      : await companion('.map', encodeMap(tileMap), false, removeFileExtension(sanitizedName));
  await companion('.map.scen', [encodeUtf8(formatScenarioFile(input, tileMap, mapName))], true);
}

/** Writes a MovingAI grid map and, with the `scenarios` option, a `.scen` sidecar file. */
export async function* write(input: WriterInput, host: PlatformAdapter): AsyncGenerator<Uint8Array> {
  const backgroundFill = selectBackgroundFill(input, false);
  const tileMap = new TileMap(input, 'map', backgroundFill);
  if (input.renderOptions.scenarios) await writeScenarioFile(input, tileMap, host);
  yield* encodeMap(tileMap);
  const { marks, renderOptions } = input;
  if ((marks.start ?? marks.finish) !== undefined && !renderOptions.scenarios)
    host.tell?.(
      'format "map" cannot store the start and the finish: set the option scenarios to 1 to write them to a .scen file',
    );
  if (backgroundFill.isAmbiguous)
    host.tell?.(
      'format "map" cannot store the cell grid, and these tiles are ambiguous without it: use tmx or json to preserve it',
    );
}
