// The plain data of illustrations, and of the artwork that a mesh carries.

/** An area of one color. */
export interface ColoredShape {
  /** The fill color, as `#rrggbb`. */
  readonly color: string;
  /** Closed polygons, each as interleaved integer x and y. They are filled together, by the nonzero winding rule. */
  readonly rings: readonly (readonly number[])[];
}

/** A flat-color vector image. What no shape covers is the background. */
export interface Illustration {
  /** The width, in the unit of the coordinates. The longer side is about 4,096 units, so curves look smooth. */
  readonly width: number;
  /** The height, in the unit of the coordinates. */
  readonly height: number;
  /** The shapes from bottom to top. A pen line is a thin, dark shape. */
  readonly shapes: readonly ColoredShape[];
}

/** The parts of an illustration, as they are drawn with its maze. The coordinates are in the unit of `Mesh.points`. */
export interface IllustrationArtwork {
  /** The kind of artwork. */
  readonly type: 'illustration';
  /** The whole illustration, from bottom to top. Where no floor covers it, it shows features such as eyes. */
  readonly shapes: readonly ColoredShape[];
  /** The areas that hold cells, in the illustration's colors. */
  readonly floors: readonly ColoredShape[];
  /** The width of the gap between the cells on the two sides of a line of the illustration. */
  readonly gapWidth: number;
}

/** The tones of a photograph, from which the wall widths of its maze are computed. */
export interface PhotoArtwork {
  /** The kind of artwork. */
  readonly type: 'photo';
  /** For each point of `Mesh.points`, the darkness of the photograph: an integer from 0 (white) to 99 (black). */
  readonly tones: readonly number[];
  /** The x and y of the subject, which the default solution crosses, in the unit of `Mesh.points`. */
  readonly subject: readonly [x: number, y: number];
}

/** The value of black in `PhotoArtwork.tones`. */
export const MAX_PHOTO_TONE = 99;

/** The image that a mesh was built from, with all that is needed to draw it. */
export type MeshArtwork = IllustrationArtwork | PhotoArtwork;
