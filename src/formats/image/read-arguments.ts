import { throwInvalidArgument } from '../../core/errors.js';
import { validateOptionsObject } from '../../core/schema/setting.js';
import { isBytes } from '../../core/utils/bytes.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { checkFileSize } from '../shared/file-errors.js';

/** Validates the arguments of a function that reads an image file, such as `readMask`, and the file's size. */
export function assertReadArguments(bytes: Uint8Array, host: PlatformAdapter): void {
  if (!isBytes(bytes)) throwInvalidArgument('bytes', 'a Uint8Array', bytes);
  validateOptionsObject(host);
  checkFileSize(bytes.length);
}
