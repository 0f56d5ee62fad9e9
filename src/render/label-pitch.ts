import { SINGLE_LETTER_LENGTH } from './labels.js';

/** The cell width that each label character needs, and the extra width for the walls, in millimetres. */
const LABEL_CHARACTER_WIDTH_MM = 1.92;
const LABEL_PADDING_MM = 0.6;

/** Returns the pitch, in millimetres, at which a label of `labelLength` characters has the minimum printable size. */
export function getPitchForLabels(labelLength: number): number {
  return LABEL_PADDING_MM + LABEL_CHARACTER_WIDTH_MM * Math.max(SINGLE_LETTER_LENGTH, labelLength);
}
