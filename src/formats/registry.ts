import { choiceSetting, listRegistryNames } from '../core/schema/factories.js';
import { surfaceDecorations } from '../grids/decorations/registry.js';
import { grids } from '../grids/registry.js';
import type { Format, Writer } from './format.js';
import { COLOR_OPTIONS } from './shared/color-options.js';

const WALL_OPTIONS = ['closed', 'passage', 'wall', 'margin'] as const;
const IMAGE_OPTIONS = ['style', ...WALL_OPTIONS, 'heat', 'blackAndWhite', ...COLOR_OPTIONS, 'icons', 'title'] as const;
const CUTTING_OPTIONS = ['outline', 'parts', 'kerf'] as const;
const TILED_OPTIONS = [
  ...WALL_OPTIONS,
  'outside',
  'tileSize',
  'tileset',
  'wallColor',
  'background',
  'solutionColor',
] as const;

const formatDefaults = { isBinary: false, settings: [], showsSolution: true } as const;

const formatDescriptions = {
  text: {
    ...formatDefaults,
    summary: 'box-drawing characters',
    extensions: ['txt', 'text'],
    mediaType: 'text/plain;charset=utf-8',
    gridRequirement: 'tiles',
    supportedDecorations: surfaceDecorations,
    settings: ['closed'],
  },
  blocks: {
    ...formatDefaults,
    summary: 'one character per tile: # for wall, space for floor',
    extensions: ['txt', 'blocks'],
    mediaType: 'text/plain;charset=utf-8',
    gridRequirement: 'tiles',
    supportedDecorations: surfaceDecorations,
    settings: [...WALL_OPTIONS, 'outside'],
  },
  json: {
    ...formatDefaults,
    summary: 'the maze as data, with its seed and options',
    extensions: ['json'],
    mediaType: 'application/json',
    acceptsLabels: true,
    supportsGraphs: true,
  },
  edges: {
    ...formatDefaults,
    summary: 'CSV with one passage per line',
    extensions: ['csv', 'edges'],
    mediaType: 'text/csv',
    acceptsLabels: true,
    supportsGraphs: true,
    rejectsKeys: true,
    showsSolution: false,
  },
  svg: {
    ...formatDefaults,
    summary: 'a vector image',
    extensions: ['svg'],
    mediaType: 'image/svg+xml',
    settings: [...IMAGE_OPTIONS, ...CUTTING_OPTIONS],
    acceptsLabels: true,
    supportsGraphs: true,
  },
  png: {
    ...formatDefaults,
    summary: 'a raster image',
    extensions: ['png'],
    mediaType: 'image/png',
    isBinary: true,
    settings: IMAGE_OPTIONS,
    acceptsLabels: true,
    supportsGraphs: true,
  },
  gif: {
    ...formatDefaults,
    summary: 'an animation of generating or solving the maze',
    extensions: ['gif'],
    mediaType: 'image/gif',
    isBinary: true,
    settings: [
      ...IMAGE_OPTIONS.filter((name) => !['heat', 'blackAndWhite', 'icons', 'title'].includes(name)),
      'solver',
      'seconds',
    ],
  },
  pbm: {
    ...formatDefaults,
    summary: 'a black-and-white image, 1 bit per pixel',
    extensions: ['pbm'],
    mediaType: 'image/x-portable-bitmap',
    isBinary: true,
    settings: ['style', ...WALL_OPTIONS],
  },
  pdf: {
    ...formatDefaults,
    summary: 'a printable page, with the solution on a second page',
    extensions: ['pdf'],
    mediaType: 'application/pdf',
    isBinary: true,
    settings: [...IMAGE_OPTIONS, 'caption', 'nameLine', 'lang', 'paper'],
    acceptsLabels: true,
    supportsGraphs: true,
  },
  tmj: {
    ...formatDefaults,
    summary: 'a Tiled map as JSON, with its tileset image',
    extensions: ['tmj'],
    mediaType: 'application/json',
    gridRequirement: 'tiles',
    supportedDecorations: surfaceDecorations,
    settings: TILED_OPTIONS,
  },
  tmx: {
    ...formatDefaults,
    summary: 'a Tiled map as XML, with its tileset image',
    extensions: ['tmx'],
    mediaType: 'application/xml',
    gridRequirement: 'tiles',
    supportedDecorations: surfaceDecorations,
    settings: TILED_OPTIONS,
  },
  map: {
    ...formatDefaults,
    summary: 'a MovingAI map for pathfinding',
    extensions: ['map'],
    mediaType: 'text/plain',
    gridRequirement: 'tiles',
    settings: [...WALL_OPTIONS, 'outside', 'scenarios'],
    rejectsKeys: true,
    showsSolution: false,
  },
  dxf: {
    ...formatDefaults,
    summary: 'lines for a plotter or a cutter, in millimetres',
    extensions: ['dxf'],
    mediaType: 'image/vnd.dxf',
    settings: ['style', ...WALL_OPTIONS, ...CUTTING_OPTIONS],
  },
  stl: {
    ...formatDefaults,
    summary: 'a solid for a 3D printer, in millimetres',
    extensions: ['stl'],
    mediaType: 'model/stl',
    gridRequirement: 'plain-sides',
    supportedDecorations: ['wrap'],
    supportedWrap: 'x',
    isBinary: true,
    settings: [...WALL_OPTIONS, 'overallSize', 'wallHeight', 'baseHeight', 'goal'],
    rejectsKeys: true,
    showsSolution: false,
  },
  glb: {
    ...formatDefaults,
    summary: 'a 3D level, as binary glTF in metres',
    extensions: ['glb'],
    mediaType: 'model/gltf-binary',
    gridRequirement: 'plain-sides',
    supportedDecorations: surfaceDecorations,
    isBinary: true,
    settings: ['closed', 'passage', 'wall', 'wallHeight', 'wallColor', 'floorColor', 'startColor', 'finishColor'],
    showsSolution: false,
  },
} as const satisfies Record<string, Omit<Format, 'grids'>>;

/** The name of an output format, such as `svg` or `png`: a key of `formats`. */
export type FormatName = keyof typeof formatDescriptions;

function withGrids([name, format]: [string, Omit<Format, 'grids'>]): [string, Format] {
  return [
    name,
    {
      ...format,
      grids: listRegistryNames(grids).filter((grid) => format.gridRequirement !== 'tiles' || grids[grid].hasTiles),
    },
  ];
}

/** The description of each output format, keyed by name: its extensions, MIME type, and supported grids and options. */
export const formats = Object.fromEntries(Object.entries(formatDescriptions).map(withGrids)) as Readonly<
  Record<FormatName, Format>
>;

/**
 * Lazy loaders of the writer modules. They are separate from `formats`, so that a bundle that only lists the formats
 * includes no writer code.
 */
export const writers: Readonly<Record<FormatName, () => Promise<Writer>>> = {
  text: () => import('./text/write.js'),
  blocks: () => import('./blocks/write.js'),
  json: () => import('./json/write.js'),
  edges: () => import('./edges/write.js'),
  svg: () => import('./svg/write.js'),
  png: () => import('./png/write.js'),
  gif: () => import('./gif/write.js'),
  pbm: () => import('./netpbm/write.js'),
  pdf: () => import('./pdf/write.js'),
  tmj: () => import('./tiled/write-tmj.js'),
  tmx: () => import('./tiled/write-tmx.js'),
  map: () => import('./movingai/write.js'),
  dxf: () => import('./dxf/write.js'),
  stl: () => import('./stl/write.js'),
  glb: () => import('./glb/write.js'),
};

/**
 * The schema of the `format` option: one of the keys of `formats`.
 *
 * @defaultValue `'text'`
 */
export const formatSetting = choiceSetting('the output format', listRegistryNames(formats), 'text');
