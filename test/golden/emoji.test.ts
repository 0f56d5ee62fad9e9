// The artwork determines the maze of an emoji and a seed. A failure here is a breaking change: do not update the hash.

import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { emojiIllustration } from '../../src/formats/node.js';
import { SOURCE_IMAGES } from '../support/emoji.js';
import golden from './hashes.json' with { type: 'json' };

test('the polygons of all emoji match their golden hash', async () => {
  const hash = createHash('sha256');
  for (const emoji of SOURCE_IMAGES.map(([key]) => key).sort())
    hash.update(emoji + JSON.stringify(await emojiIllustration(emoji)));
  expect(hash.digest('hex')).toBe(golden.emojiArtwork);
});
