// The web app's private entry point, which its build resolves through an alias. The package does not export it.

export { isDesignedAlgorithm } from './algorithms/registry.js';
export { removeStoredMarks } from './analysis/marks.js';
export { markPlainMaze } from './analysis/plain-marks.js';
export type { FrameColor, FrameOverlay, LegendEntry } from './animation/frame.js';
export { colorRoleByLegendEntry } from './animation/frame.js';
export { recordExistingMaze, recordGeneration } from './animation/generation-recording.js';
export { GenerationReplay } from './animation/generation-replay.js';
export { type GenerationRecording, recordEvents } from './animation/record-events.js';
export { recordSearch } from './animation/search-recording.js';
export { SearchReplay } from './animation/search-replay.js';
export type { AnimationStep, Timeline } from './animation/timeline.js';
export { parseAgeRange } from './book/age-range.js';
export { MAX_PHOTO_TONE } from './core/artwork.js';
export { quoteValue } from './core/errors.js';
export { createChoiceSchema, createFlagSchema, createNumberSetting } from './core/schema/factories.js';
export { ByteSink, decodeUtf8Chunks } from './core/utils/bytes.js';
export { computeLuma } from './core/utils/luma.js';
export { escapeXml } from './core/utils/xml.js';
export { findFormatConflict } from './formats/format-conflict.js';
export { ILLUSTRATION_STYLE } from './formats/full-writer-input.js';
export type { CaptionStyle } from './formats/gif/race.js';
export { type FloorPoint, FloorStack } from './formats/glb/floor-stack.js';
export { decodeImage } from './formats/image/decode.js';
export { readIllustrationPixels } from './formats/image/read-illustration.js';
export { findPitchShortfall, getSheetWall, usesOrganicGrid } from './formats/sheet/sizing/fit-to-age.js';
export { getLabelInstruction } from './formats/sheet/translations.js';
export { SvgPath } from './formats/svg/path.js';
export { renderSheetAsSvg, type SvgFont } from './formats/svg/sheet.js';
export { isMovingAiMapAmbiguous } from './formats/tilemap/map-ambiguity.js';
export { writeRaceGif } from './formats/write.js';
export { createWriterInput } from './formats/writer-input.js';
export { generateMarked, generateUnmarked } from './generate-any.js';
export {
  buildPathPolylines,
  getPointBeyondWall,
  getStairBits,
  isNonPlanarLink,
} from './grids/decorations/nonplanar-links.js';
export { findDecoration, findRequestedDecoration } from './grids/decorations/registry.js';
export { createGrid, MAX_CELLS } from './grids/size.js';
export { withMarginsKept } from './masks/mask.js';
export { hasIllustration } from './maze/accessors.js';
export { getLetterMask } from './maze/text-cells.js';
export { findArtworkOption } from './options/artwork-options.js';
export { findWorksheetOption, resolveAlgorithmName, resolveMazeSize } from './options/generate-options.js';
export { estimateMaxLabelLength, findLabelOption } from './puzzle/labels/label-options.js';
export { getDefaultSizeForLabels } from './puzzle/labels/label-size.js';
export { labelSettings } from './puzzle/questions/question-options.js';
export { findNearestFloor } from './recognition/floor-map.js';
export { ageSetting } from './render/age-profiles.js';
export { ANIMATION_ACCENT_COLOR, createAnimationPalette } from './render/animation-colors.js';
export { getColorLuma, restrictToRgb } from './render/color.js';
export { composeLayers, getLayoutGeometry, getStrokeSizes } from './render/compose.js';
export { composeWithoutArtwork } from './render/compose-text.js';
export { DEFAULT_COLORS } from './render/default-colors.js';
export { createOverlayLayers, getFrameFloorColors } from './render/frame-layers.js';
export { computeOverhang, placeIcons } from './render/icons/placement.js';
export { hasQuestions } from './render/label-metrics.js';
export { LABEL_BASELINE, LABEL_FONT } from './render/labels.js';
export type { FloorColors, Layer, LayerPart, PlacedText, RenderInput } from './render/layer.js';
export { createVectorLayout, type Layout } from './render/layout.js';
export { getMinLabelFontSize } from './render/min-font-size.js';
export type { RenderOptions } from './render/options.js';
export { renderSettings } from './render/options.js';
export type { CurvedPath } from './render/path.js';
export { traceDisc } from './render/path.js';
export { layOutQuestions } from './render/questions.js';
export { nonplanarLinkColors } from './render/styles/nonplanar-links.js';
export { composePlainMaze } from './render/styles/plain-maze.js';
export { getStyleGeometry } from './render/styles/proportions.js';
export { getDoorGeometry, getLockColor } from './render/tracers/locks.js';
export { endpointNames } from './render/tracers/markers.js';
export { createVisibleCells } from './render/visible-cells.js';
export { findConflictingOption, isOptionApplicable } from './transforms/constraints.js';
