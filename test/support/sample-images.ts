import { join } from 'node:path';
import { PROJECT_ROOT } from './command.js';

/** The photograph of the web app's preset. */
export const SAMPLE_PHOTO_PATH = join(PROJECT_ROOT, 'web/src/features/artwork/eileen-collins.jpg');

/** An outline drawing: a fish with an eye and a tail. */
export const FISH_DRAWING_SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"><rect width="400" height="300" fill="#fff"/><g fill="none" stroke="#000" stroke-width="3"><ellipse cx="170" cy="150" rx="150" ry="110"/><path d="M315 130 390 60V240L315 170"/><circle cx="90" cy="120" r="12"/></g></svg>`;
