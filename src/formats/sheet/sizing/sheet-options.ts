import type { GenerateOptions } from '../../../options/generate-options.js';
import type { WriteOptionValues } from '../../writer-input.js';

/** The `age` option of a sheet. */
export interface AgeOption {
  /**
   * The reader's age: an integer from 3 to 120, or `adult`. It supplies the size, endpoints, difficulty, style, wall
   * thickness and the grid of a shape, except those that are set.
   *
   * @defaultValue none
   */
  age?: number | 'adult';
}

/** The options of one sheet: those of `generate` and of a format. */
export type SheetOptions = GenerateOptions & Partial<WriteOptionValues>;

/** The options of `fitToAge` and `generateImageMaze`: the named options, and those that determine the default size. */
export type FitOptions = GenerateOptions & AgeOption & Partial<Pick<WriteOptionValues, 'paper' | 'margin' | 'passage'>>;
