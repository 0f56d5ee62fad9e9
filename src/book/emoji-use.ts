import { isEmojiLike } from '../core/utils/emoji.js';
import type { BookPlan } from './plan.js';
import type { LoadedTheme } from './themes/theme.js';

/** Returns whether a book or its cover may show the color artwork of an emoji, which requires a licence notice. */
export function hasEmojiArtwork({ settings, puzzles }: Pick<BookPlan, 'settings' | 'puzzles'>): boolean {
  const iconPairs = [
    ...((settings.theme as LoadedTheme | undefined)?.coverPages ?? []),
    ...puzzles.flatMap(({ scene }) => scene?.coverIcons ?? []),
  ];
  return [
    ...iconPairs.flatMap(({ start, finish }) => [start.emoji, finish.emoji]),
    ...puzzles.map(({ illustration }) => illustration),
  ].some((name) => name && isEmojiLike(name));
}
