// A bundler emits modules in the order of this file. With these five first, the bundle of `generate` is about 400
// bytes smaller after gzip.

// biome-ignore assist/source/organizeImports: the order is deliberate
export { type SilhouetteName as OutlineName, silhouettes as outlines } from './masks/silhouettes.js';
export { braid } from './transforms/braid.js';
export { weave } from './transforms/weave.js';
export { type SelectionOptions, selectByRoute } from './puzzle/selection.js';
export { generate } from './generate.js';

// All other exports are sorted.

import { pictureSettings as pictureSchemas } from './formats/full-writer-input.js';
import { describeSettings } from './options/summaries.js';

/**
 * The schemas of the rendering options that writers such as `toSvg` take, with the summary, range and default of each.
 */
export const pictureSettings = describeSettings(pictureSchemas);

export { aldousBroder } from './algorithms/aldous-broder.js';
export { backtracker } from './algorithms/backtracker.js';
export { binaryTree } from './algorithms/binary-tree.js';
export type { DecoyBias } from './algorithms/decoy-bias.js';
export { division } from './algorithms/division.js';
export type { EllerOdds } from './algorithms/eller.js';
export { createEller, eller } from './algorithms/eller.js';
export { createGrowingTree, growingTree } from './algorithms/growing-tree.js';
export { huntAndKill } from './algorithms/hunt-and-kill.js';
export { kruskal } from './algorithms/kruskal.js';
export { originShift } from './algorithms/origin-shift.js';
export { prim } from './algorithms/prim.js';
export { primFrontier } from './algorithms/prim-frontier.js';
export type { AlgorithmName } from './algorithms/registry.js';
export { sidewinder } from './algorithms/sidewinder.js';
export { wilson } from './algorithms/wilson.js';
export { wilsonWalls } from './algorithms/wilson-walls.js';
export { deadEnds } from './analysis/dead-ends.js';
export { distances } from './analysis/distances.js';
export { type EndpointRule, type Endpoints, suggestEndpoints } from './analysis/endpoints.js';
export type { EndpointRequest, EndpointsInput, MarkOptions, MarksInput } from './analysis/marks.js';
export { type Marks, markMaze } from './analysis/marks.js';
export type { RouteStatistics } from './analysis/route-statistics.js';
export { createRouter, type Router } from './analysis/router/router.js';
export { type SearchResult, search } from './analysis/search.js';
export { solve } from './analysis/solve.js';
export type { SolvingEffort } from './analysis/solving-effort.js';
export type { CorridorStatistics } from './analysis/statistics.js';
export { type Statistics, statistics } from './analysis/statistics.js';
export { type VerificationResult, verify } from './analysis/verify.js';
export { createPhotoGrid } from './artwork/photo/grid.js';
export { batchSeed } from './batch/seed.js';
export {
  type Algorithm,
  type AlgorithmDescription,
  type GenerationContext,
  type GenerationRequest,
  type GenerationResult,
  type MazeBuilder,
  type MazeEvent,
  type MazeGrid,
  mazeEvents,
  type Recorder,
  type Transform,
} from './core/algorithm.js';
export type { ColoredShape, Illustration, IllustrationArtwork, MeshArtwork, PhotoArtwork } from './core/artwork.js';
export { type CreateMazeOptions, createMaze } from './core/create-maze.js';
export type { MazeErrorCode } from './core/error-code.js';
export { MazeError, SettingError } from './core/errors.js';
export type { Grid, GridType, MeshLayout } from './core/grid.js';
export type { Geometry, SideKind, Wall } from './core/grid-geometry.js';
export type { Graph, Mesh, Wrap } from './core/grid-size.js';
export type { Links } from './core/links.js';
export { across, backSide, countSides } from './core/links.js';
export type { Label, Lock, MaskRepairs, Maze, MazeWithoutCells, Room } from './core/maze.js';
export { drawSeed } from './core/random/seed.js';
export type { Random } from './core/random/stream.js';
export { choiceSetting, flagSetting, integerSetting } from './core/schema/factories.js';
export type { OptionInputs, OptionValues } from './core/schema/setting.js';
export { type DescribedSetting, optionName, parseSetting, type Setting, type Settings } from './core/schema/setting.js';
export { UnionFind } from './core/structures/union-find.js';
export type { Point, Position, Topology } from './core/topology.js';
export { type EllerRows, type EllerRowsOptions, ellerRows } from './endless/eller/rows.js';
export type { EllerState } from './endless/eller/state.js';
export { createWorld, placeSetting, WORLD_REACH, type World } from './endless/plane/world.js';
export { fromJson } from './formats/json/read.js';
export type { TileBox } from './formats/tilemap/overlay.js';
export { type Tiles, tilesOfCell, toTiles } from './formats/tilemap/tile-map.js';
export { toBlocks, toEdges, toJson, toSvg, toText } from './formats/to-string.js';
export type { WriteOptions, WriteOptionValues } from './formats/writer-input.js';
export { generateWorksheet } from './generate-worksheet.js';
export type { Box } from './grids/box.js';
export { createGraphGrid, type GraphInput } from './grids/graph/create-graph-grid.js';
export type { GridName } from './grids/registry.js';
export type { GridSize } from './grids/size.js';
export { sizeSetting } from './grids/size-setting.js';
export { createCircleGrid } from './grids/tilings/circle.js';
export { createHexGrid } from './grids/tilings/hex.js';
export { createOctagonGrid } from './grids/tilings/octagon.js';
export { createOrganicGrid } from './grids/tilings/organic.js';
export { createSquareGrid } from './grids/tilings/square.js';
export { createTriangleGrid } from './grids/tilings/triangle.js';
export type { Mask, Pixels, TextMask, TextMaskLayout } from './masks/mask.js';
export { maskFromText } from './masks/mask-from-text.js';
export { type MaskSource, scaleMask } from './masks/mask-options.js';
export { type Endpoint, gridOf } from './maze/accessors.js';
export { getConnectedCells, hasPassage } from './maze/adjacency.js';
export { closePassage, createEmptyMaze, openPassage } from './maze/editing.js';
export type { InvalidWall } from './maze/invalid-wall.js';
export { createPlayer, type MoveResult, movePlayer, type Player } from './maze/movement.js';
export type { Gaps, OuterEdge } from './maze/outer-edge.js';
export { edgeOf } from './maze/outer-edge.js';
export type { ArtworkOptions } from './options/artwork-options.js';
export { algorithms, endpointRules, generateSettings, grids, markSettings } from './options/described-registries.js';
export type { GenerateOptions, GenerateValues } from './options/generate-options.js';
export type { GridValues } from './options/grid-from-options.js';
export { createGridFromOptions, type GridOptions } from './options/grid-from-options.js';
export type { Recipe } from './options/recipe.js';
export type { WithSummaries } from './options/summaries.js';
export { type Difficulty, difficulties } from './puzzle/difficulty.js';
export type { PuzzleValues } from './puzzle/puzzle-algorithm.js';
export { createPuzzle, type PuzzleOptions, puzzle } from './puzzle/puzzle-algorithm.js';
export type { Question, WorksheetOptions } from './puzzle/questions/question-options.js';
export type { Rgb } from './render/color.js';
export { HEAT_SHADES, heatColor, heatShades, shadeColor } from './render/heat-map.js';
export type { Icon, IconContours, IconImage, IconSource } from './render/icons/icon.js';
export type { Length, Unit } from './render/length.js';
export { followWall, type Path } from './render/path.js';
export type { EndpointName } from './render/tracers/markers.js';
export { traceCell, traceMarker, traceRoute, traceWalls } from './render/tracers/public-tracers.js';
export { WallTracer } from './render/tracers/walls.js';
export { type SolverName, solvers } from './solvers/registry.js';
export type { Solver } from './solvers/solver.js';
export { type SearchEvent, type SearchRecorder, searchEvents } from './solvers/solver.js';
export { defineAlgorithm, defineTransform, type MazeEditor } from './transforms/custom-stages.js';
export { keys } from './transforms/keys.js';
export { percolation } from './transforms/percolation.js';
export { prune } from './transforms/prune.js';
export { rooms } from './transforms/rooms.js';
export type { RouteOptions } from './transforms/route-options.js';
export type { ShifterOptions } from './transforms/shifter.js';
export { createShifter, type Shifter, type ShiftResult } from './transforms/shifter.js';
export { unicursal } from './transforms/unicursal/unicursal.js';

// These come last because a bundler orders modules by their first import. Importing the puzzle modules earlier adds 400
// bytes to the gzipped bundle of `generate`.

export { type DesignPuzzleOptions, designPuzzle } from './editor/design-puzzle.js';
export { extendRoute } from './editor/extend-route.js';
export { findMazeDefects, type MazeDefects } from './editor/find-defects.js';
export { findWallAtPoint } from './editor/find-wall.js';
export { type RegenerateAreaOptions, regenerateArea } from './editor/regenerate-area.js';
export { type PassageChanges, type TogglePassageOptions, togglePassage } from './editor/toggle-passage.js';
export { getMoves } from './evaluation/moves.js';
export { type IllegalMove, type MoveScore, scoreMoves } from './evaluation/score-moves.js';
