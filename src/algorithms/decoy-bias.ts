// The option that only the `puzzle` algorithm takes. The registry lists it, so it cannot be in src/puzzle.

import { createChoiceSchema } from '../core/schema/factories.js';

/** The values of the `decoyBias` option. */
const decoyBiases = ['none', 'goal'] as const;

/** A value of the `decoyBias` option. */
export type DecoyBias = (typeof decoyBiases)[number];

export const decoyBiasSettings = {
  /**
   * How the `puzzle` algorithm directs wrong branches. With `none`, they look like the solution. With `goal`, they head
   * for the finish and the start, which misleads only a solver who does the same.
   *
   * @defaultValue `none`
   */
  decoyBias: createChoiceSchema(decoyBiases, 'none'),
} as const;
