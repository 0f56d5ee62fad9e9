// The options of `textMask`.

import { integerSetting } from '../core/schema/factories.js';
import type { OptionInputs, Setting } from '../core/schema/setting.js';
import { gridSettings } from '../grids/size.js';
import { maskSettings } from '../masks/mask-options.js';
import { ageSetting } from '../render/age-profiles.js';
import { paperSetting } from '../render/paper-size.js';
import { unicursalSettings } from '../transforms/unicursal/unicursal.js';

export const textMaskSettings: typeof gridSettings &
  typeof unicursalSettings & {
    /**
     * The paper that determines the maze size if no size is passed: `a1` to `a5`, `letter`, `legal`, or a trim size
     * such as `6x9in`.
     *
     * @defaultValue `a4`
     */
    readonly paper: Setting<string>;
    /**
     * Whether the maze surrounds the text instead of filling it.
     *
     * @defaultValue `false`
     */
    readonly invert: typeof maskSettings.invert;
    /**
     * The length, in characters, of the labels that the cells must fit: an integer from 0 to 100.
     *
     * @defaultValue 0
     */
    readonly labelLength: Setting<number>;
    /**
     * The reader's age: an integer from 3 to 120, or `adult`. Long words are then split and letters stretched, so that
     * the text fills the paper or the size, with cells as near to those of the age as legible letters allow.
     *
     * @defaultValue none
     */
    readonly age: typeof ageSetting;
  } = {
  ...gridSettings,
  ...unicursalSettings,
  paper: paperSetting,
  age: ageSetting,
  invert: maskSettings.invert,
  labelLength: integerSetting('the label length, in characters, that the cells must fit', 0, 100, 0),
};

/** Options of `textMask`, which describe the maze that uses the mask. Without a size, one is chosen to fit `paper`. */
export type TextMaskOptions = OptionInputs<typeof textMaskSettings>;
