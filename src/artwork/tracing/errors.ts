import { RelatedSettingError } from '../../core/errors.js';

/** A stable identifier of the reason why an image cannot be traced. Callers use it to translate the message. */
export type FailureCause = 'blank-image' | 'no-enclosed-area' | 'photograph';

export function throwUntraceable(cause: FailureCause): never {
  const buildReason = (formatName: (option: string) => string): string =>
    ({
      'blank-image': 'is blank, or its lines are too faint; use a darker pen or more light',
      'no-enclosed-area': `has lines that enclose no large area; close the outline and keep all of it in the image, or use ${formatName('photo')} for a photograph`,
      photograph: `looks like a photograph, not like flat colors or a line drawing; use ${formatName('photo')} instead`,
    })[cause];
  throw new RelatedSettingError('not-an-illustration', 'illustration', buildReason, { cause });
}
