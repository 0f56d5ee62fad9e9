export { readPhoto } from 'mazewright/formats';
export { readIllustrationPixels } from 'mazewright/internal';
