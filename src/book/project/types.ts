// The stored form of a book. docs/reference/projects.md describes the format.

import type { ColoredShape } from '../../core/artwork.js';
import type { Point } from '../../core/topology.js';
import type { Difficulty } from '../../puzzle/difficulty.js';
import type { StyleName } from '../../render/options.js';
import type { LocalizedText } from '../themes/theme.js';

export const PROJECT_FORMAT = 'mazewright-book';
export const PROJECT_VERSION = 1;

/** An icon in a project: an emoji or a letter, or the id of an asset. */
export type ProjectIcon = string | { readonly asset: string };

/** A user's file or image, as a project stores it. */
export type ProjectAsset =
  /** `data` is the file in base64. */
  | { readonly type: 'file'; readonly data: string }
  /** `data` is the RGBA pixels, compressed with zlib, in base64. */
  | { readonly type: 'pixels'; readonly width: number; readonly height: number; readonly data: string }
  /** The fields are those of an `Icon`. */
  | {
      readonly type: 'contours';
      readonly contours: readonly (readonly Point[])[];
      readonly shapes?: readonly (Pick<ColoredShape, 'color'> & { readonly contours: readonly (readonly Point[])[] })[];
    };

/** The fields that every page of a project has. */
export interface ProjectPageBase {
  /** Identifies the page within its project. It is kept when the page moves or changes. */
  readonly id: string;
  /** Whether edits other than moving and duplicating are rejected. */
  readonly locked?: boolean;
}

/** One puzzle of a project. With `perPage`, consecutive puzzles share a printed page. */
export interface ProjectPuzzlePage extends ProjectPageBase {
  readonly type: 'puzzle';
  /** The maze in the `json` format, with its endpoints and its solution. Its `settings` are used to regenerate it. */
  readonly maze: object;
  /** The text above the maze, or an empty string. */
  readonly caption: string;
  readonly level: Difficulty;
  /** Overrides the book's `style`. */
  readonly style?: StyleName;
  /** The age in years that the puzzle suits, if the book's `age` is a range. Defaults to the youngest. */
  readonly age?: number;
  /** Selects the pale floor color of a children's book. */
  readonly tint?: number;
  /** The emoji or the file name of the maze's illustration. */
  readonly illustration?: string;
  /** The icons at the start and the finish. */
  readonly icons?: readonly [ProjectIcon, ProjectIcon];
  /** Whether `icons` also form a border around the maze. */
  readonly framed?: boolean;
  /** Whether new endpoints lead from the bottom to the top. */
  readonly upward?: boolean;
  /** The index of the theme page from which the puzzle was made. */
  readonly themePage?: number;
}

/** A page of text, or a certificate with a line for a name. An empty string gives a certificate its built-in text. */
export interface ProjectTextPage extends ProjectPageBase {
  readonly type: 'text' | 'certificate';
  readonly heading: string;
  /** Paragraphs, separated by line breaks. */
  readonly text: string;
}

/** A page that an image fills. */
export interface ProjectImagePage extends ProjectPageBase {
  readonly type: 'image';
  /** The id of a `file` asset. */
  readonly image: string;
  readonly caption: string;
}

/** An entry of a project's `pages`. */
export type ProjectPage = ProjectPuzzlePage | ProjectTextPage | ProjectImagePage;

/** The parts of a theme that the title page and the cover use. */
export interface ProjectTheme {
  readonly title?: LocalizedText;
  readonly color?: string;
  /** The start and finish icons of each theme page. */
  readonly icons: readonly (readonly [ProjectIcon, ProjectIcon])[];
}

/** A whole book as plain JSON data. Do not modify one: `editBookProject` returns a copy that shares the unchanged parts. */
export interface BookProject {
  readonly format: typeof PROJECT_FORMAT;
  readonly version: typeof PROJECT_VERSION;
  /** The seed of the mazes on the title page and the cover. */
  readonly seed: string;
  /** The position of the book in its series, from 1. It selects the cover's colors and artwork. */
  readonly volume: number;
  /** The book options that determine the layout and the built-in pages. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly theme?: ProjectTheme;
  /** The id of the `file` asset that is the font of all text. */
  readonly font?: string;
  /** The id of the `file` asset that fills the front cover. */
  readonly coverPicture?: string;
  /** The pages between the contents and the answers, in order. */
  readonly pages: readonly ProjectPage[];
  /** The user's files and images, by id. */
  readonly assets: Readonly<Record<string, ProjectAsset>>;
}
