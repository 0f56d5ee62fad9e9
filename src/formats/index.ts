export { traceIllustration } from '../artwork/tracing/trace-illustration.js';
export { type NameColumn, NameColumnError } from '../batch/name-columns.js';
export type { NameList, SkippedRow } from '../batch/name-list.js';
export {
  type NameListOptions,
  readNameList,
  readNames,
  readWordList,
  type WordListOptions,
} from '../batch/read-names.js';
export { type QuestionListOptions, readQuestions } from '../batch/read-questions.js';
export { type SheetsOptions, sheetsSettings } from '../batch/sheet-settings.js';
export { type SheetsHost, writeSheets } from '../batch/sheets.js';
export { type NameFailure, UnusableNamesError } from '../batch/unusable-names.js';
export { type BookCoverContent, bookCover, bookPicture } from '../book/appearance.js';
export type { PuzzleSlot } from '../book/layout.js';
export { BookLayout } from '../book/layout.js';
export type { InsertionPoint, PageKind } from '../book/page-sequence.js';
export { type BookPlan, type BookPuzzle, type InsertedPage, planBook } from '../book/plan.js';
export type { ProjectFiles } from '../book/project/create.js';
export type { ProjectEdit } from '../book/project/edit.js';
export type { ProjectPlan } from '../book/project/load.js';
export type {
  BookProject,
  ProjectAsset,
  ProjectIcon,
  ProjectImagePage,
  ProjectPage,
  ProjectPageBase,
  ProjectPuzzlePage,
  ProjectTextPage,
  ProjectTheme,
} from '../book/project/types.js';
export {
  createBookProject,
  editBookProject,
  planBookProject,
  readBookProject,
  writeBookProject,
} from '../book/project-api.js';
export type { BookImageFormat, BookOptionValues, BookRenderOptions, PuzzleShape } from '../book/settings.js';
export { type BookOptions, type BookProgressCallback, bookSettings, picturesSetting } from '../book/settings.js';
export type { PagePreview } from '../book/svg-preview.js';
export type { BookTheme, LocalizedText, PuzzleScene, SceneIcons, ThemeIcon, ThemePage } from '../book/themes/theme.js';
export type { BookStrings } from '../book/translations.js';
export { type BookLanguage, bookLanguages } from '../book/translations.js';
export type { BookWarnings, OmittedMazeKind } from '../book/warnings.js';
export {
  type BookWriterAdapter,
  type CoverOptions,
  prepareBook,
  previewBook,
  readTheme,
  writeBook,
  writeBookPictures,
  writeCover,
} from '../book/write.js';
export type { Chunks } from '../core/utils/bytes.js';
export type { MarkedOptions } from '../endless/eller/row-source.js';
export type { DecorationName } from '../grids/decorations/registry.js';
export type {
  DeflateFunction,
  FontWeight,
  ImageDecodeFunction,
  PlatformAdapter,
  ShippedFont,
  SolidDimensions,
} from '../platform/adapter.js';
export type { SquareCellMapping } from '../recognition/coordinates.js';
export * from '../recognition/index.js';
export type { SourceImage } from '../recognition/parsed-maze.js';
export type { Perspective } from '../recognition/perspective.js';
export type { StyleName } from '../render/options.js';
export { emojiIcon, emojiIllustration, textMask } from '../text/lazy-text-api.js';
export type { TextMaskOptions } from '../text/text-mask-options.js';
export type { Format } from './format.js';

export { generateImageMaze } from './generate-image-maze.js';

export { readIllustration } from './image/read-illustration.js';
export { readPhoto } from './image/read-photo.js';
export { type FormatName, formatSetting, formats } from './registry.js';
export { type AgeSizing, type AgeSizingOptions, getAgeSizing } from './sheet/sizing/age-sizing.js';
export { fitToAge } from './sheet/sizing/fit-to-age.js';
export { getPhotoSize, type PhotoSize, type PhotoSizeOptions } from './sheet/sizing/photo-size.js';
export type { AgeOption, FitOptions } from './sheet/sizing/sheet-options.js';
export { type MazeStream, type StreamOptions, streamMaze } from './stream-maze.js';
export { toBytes, toFiles, toPng, toStl, writeMaze } from './write.js';
export { type NamedFile, zipFiles } from './zip/write.js';
