// Reads maps of the Tiled editor, as XML (tmx) or JSON (tmj). The global tile IDs of one layer are parsed as a grid of
// symbols.

import { assertReadableArea } from '../../core/utils/area-limit.js';
import { parseMetadata } from '../../formats/metadata/read.js';
import { throwUnsupported } from '../../formats/shared/unsupported-file.js';
import { flattenLayers, type MazeLayer, selectMazeLayer, WALL_NAME_PATTERN } from '../../formats/tiled/read-layers.js';
import {
  findTileset,
  type LoadedObject,
  type LoadedTileset,
  ReferenceLoader,
  throwMissingFile,
} from '../../formats/tiled/read-references.js';
import {
  mapSchema,
  mapTypeSchema,
  parseTiledFile,
  type TiledLayer,
  type TiledMap,
  validateTiledData,
} from '../../formats/tiled/read-schema.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { parseTilesWithMetadata } from '../cells/from-metadata.js';
import { parseTileMap } from '../cells/tile-map.js';
import type { ParsedMaze } from '../parsed-maze.js';
import type { SymbolOptions } from '../read-options.js';
import { SymbolAlphabet } from '../text/alphabet.js';
import { assignSymbolRoles } from '../text/roles.js';
import { addWallSymbol } from '../text/symbol-grid.js';
import { convertTextToFloorMap, TextRows } from '../text/text-rows.js';
import type { DetectedMarks } from '../verify.js';
import { findObjectEndpoints } from './tiled-endpoints.js';

function parseMap(text: string): TiledMap {
  const data = parseTiledFile(text, 'map', 'this file');
  const { orientation, infinite } = validateTiledData(mapTypeSchema, data, 'this Tiled map');
  if (orientation !== 'orthogonal') throwUnsupported(`Tiled orientation="${orientation}"`, 'use an orthogonal map');
  if (infinite) throwUnsupported('Tiled infinite="1"', 'clear Infinite in the map properties');
  const map = validateTiledData(mapSchema, data, 'this Tiled map');
  assertReadableArea(map.width, map.height);
  return map;
}

/** Returns the objects of all layers, with `x` and `y` relative to the top left corner of `mazeLayer`. */
async function loadObjects(
  layers: readonly TiledLayer[],
  mazeLayer: MazeLayer,
  tilesets: readonly LoadedTileset[],
  loader: ReferenceLoader,
): Promise<LoadedObject[]> {
  const loadedObjects: LoadedObject[] = [];
  for (const { objects, offsetx, offsety } of layers) {
    for (const object of objects) {
      const [x, y] = [(object.x ?? 0) + offsetx - mazeLayer.offsetx, (object.y ?? 0) + offsety - mazeLayer.offsety];
      loadedObjects.push(await loader.loadObject({ ...object, x, y }, tilesets));
    }
  }
  return loadedObjects;
}

/** Returns the global IDs of the tiles that have a true property such as `collides`. */
function getCollidingGids({ firstgid, tiles, tileproperties }: LoadedTileset): number[] {
  const properties = [
    ...tiles.flatMap(({ id, properties }) => properties.map(({ name, value }) => ({ id, name, value }))),
    ...Object.entries(tileproperties).flatMap(([id, values]) =>
      Object.entries(values).map(([name, value]) => ({ id: Number(id), name, value })),
    ),
  ];
  return properties
    .filter(({ name, value }) => WALL_NAME_PATTERN.test(name) && `${value}` === 'true')
    .map(({ id }) => firstgid + id);
}

/** Returns those of `usedGids` that the file declares as walls, by a tile property or by the name of the layer. */
function findWallGids(layerName: string, usedGids: readonly number[], tilesets: readonly LoadedTileset[]): number[] {
  const tileGids = usedGids.filter(Boolean);
  const isWallLayer = WALL_NAME_PATTERN.test(layerName) && usedGids.includes(0);
  if (isWallLayer && tileGids.length === 1) return tileGids;
  const missingPath = tileGids.map((gid) => findTileset(tilesets, gid)?.missingPath).find(Boolean);
  if (missingPath)
    throwMissingFile(
      'tileset',
      missingPath,
      (formatName) => `, or pass the IDs of the wall tiles as ${formatName('wallSymbol')}`,
    );
  const collidingGids = new Set(tilesets.flatMap(getCollidingGids));
  const wallGids = tileGids.filter((gid) => collidingGids.has(gid));
  return wallGids.length === 0 && isWallLayer ? tileGids : wallGids;
}

export async function readTiled(text: string, options: SymbolOptions, host: PlatformAdapter): Promise<ParsedMaze> {
  const map = parseMap(text);
  const { drawing } = parseMetadata(text);
  const { width, height } = map;
  const layers = flattenLayers(map.layers);
  const mazeLayer = selectMazeLayer(layers, width * height);
  const loader = new ReferenceLoader(host);
  const tilesets: LoadedTileset[] = [];
  for (const tileset of map.tilesets) tilesets.push(await loader.loadTileset(tileset));
  const objectMarks = findObjectEndpoints(await loadObjects(layers, mazeLayer, tilesets, loader), map);

  const { name, gids } = mazeLayer;
  const alphabet = new SymbolAlphabet();
  const rows = Array.from({ length: height }, (_, y) => alphabet.encodeRow(gids.subarray(y * width, (y + 1) * width)));
  const grid = new TextRows(rows, 0, height);
  const usedGids = [...new Set(gids)].sort((a, b) => a - b);
  const hasRoleOption = Boolean(options.wallSymbol || options.floorSymbol);
  const wallSymbol = hasRoleOption ? options.wallSymbol : findWallGids(name, usedGids, tilesets).join() || undefined;
  // Every tile without another role is floor, unless two tiles that the options leave unassigned may be the endpoints.
  const hasTileEndpoints = hasRoleOption && objectMarks.start === undefined && objectMarks.goals.length === 0;
  const assignedGids = [wallSymbol, options.startSymbol, options.goalSymbol].flatMap((list) =>
    list?.split(',').map(Number),
  );
  const floorGids = wallSymbol && !hasTileEndpoints ? usedGids.filter((gid) => !assignedGids.includes(gid)) : [];
  const floorSymbol = options.floorSymbol ?? (floorGids.join() || undefined);
  const { walls, starts, goals, isUnordered } = assignSymbolRoles(grid, alphabet, {
    ...options,
    wallSymbol,
    floorSymbol,
  });

  // An object takes precedence over a tile, unless an option names the tile.
  const tileMarks = grid.findMarks((x, y) => y * width + x, starts, goals);
  const usesStartObject = objectMarks.start !== undefined && !options.startSymbol;
  const usesGoalObjects = objectMarks.goals.length > 0 && !options.goalSymbol;
  const marks: DetectedMarks = {
    start: usesStartObject ? objectMarks.start : tileMarks.start,
    goals: usesGoalObjects ? objectMarks.goals : tileMarks.goals,
    startSource: usesStartObject ? 'file' : 'marker',
    finishSource: usesGoalObjects ? 'file' : 'marker',
    isUnordered: isUnordered && !usesStartObject && !usesGoalObjects,
    evidence: options.startSymbol || options.goalSymbol ? [] : objectMarks.evidence,
    // Mazewright's plain tileset has three tiles: floor, wall and solution.
    hasRoute: !starts && !goals && usedGids.length === 3 && tilesets.flatMap(getCollidingGids).length === 1,
  };
  const parsedMaze =
    (drawing && parseTilesWithMetadata(convertTextToFloorMap(grid, walls), drawing, marks)) ??
    parseTileMap('blocks', convertTextToFloorMap(grid, walls), marks, { background: 'possible' });
  return addWallSymbol(parsedMaze, walls, alphabet);
}
