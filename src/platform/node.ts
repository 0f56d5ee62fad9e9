import type { PlatformAdapter } from './adapter.js';

/** The platform adapter for Node. Each service is imported on first use, to keep startup fast. */
export const nodeAdapter = {
  async *deflate(...args) {
    yield* (await import('./deflate-node.js')).deflate(...args);
  },
  decodePicture: async (...args) => (await import('./decode-node.js')).decodeWithSharp(...args),
  font: async (weight) => (await import('./font-node.js')).readTextFont(weight),
  shippedFont: async (file) => (await import('./font-node.js')).readShippedFont(file),
  shippedEmoji: async (file) => (await import('./emoji-node.js')).readShippedEmoji(file),
} satisfies PlatformAdapter;
