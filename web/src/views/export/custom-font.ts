import { signal } from '@preact/signals';
import { persistFile } from '../../store/uploads';

/** The font file that the user uploaded for PDF text, and for words that the bundled fonts lack. */
export const customFont = signal<File | undefined>(undefined);
export const restoreFont = persistFile('font', customFont);
