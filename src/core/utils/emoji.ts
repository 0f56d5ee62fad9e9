const PICTOGRAPH = String.raw`[\p{Extended_Pictographic}\p{Emoji_Modifier}][\p{Emoji_Modifier}\uFE0E\uFE0F\u{E0020}-\u{E007F}]*`;

/**
 * Matches one emoji: a flag, a keycap, or pictographs with their skin tones and selectors, joined by zero-width
 * joiners.
 */
export const EMOJI_PATTERN = new RegExp(
  String.raw`\p{RI}{1,2}|[#*0-9]\uFE0F?\u20E3|${PICTOGRAPH}(?:\u200D${PICTOGRAPH})*`,
  'gu',
);

export const isSingleEmoji = (text: string): boolean => text.match(EMOJI_PATTERN)?.[0] === text;

/** Whether `text` appears to be an emoji rather than a name or a file path. The test needs no font. */
export const isEmojiLike = (text: string): boolean =>
  /^[\p{Extended_Pictographic}\p{RI}][^\p{ASCII}\p{L}]*$/u.test(text);
