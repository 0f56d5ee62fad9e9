import type { Glyph, GlyphPosition } from 'fontkit';

/** The glyphs of a text in one font, from left to right. Lengths are in font units. */
export interface GlyphLayout {
  readonly glyphs: readonly Glyph[];
  readonly positions: readonly GlyphPosition[];
  readonly advanceWidth: number;
}

export type LayoutFunction = (text: string) => GlyphLayout;

const NUMBER_PATTERN = /^\d{3,}$/;

/**
 * Returns a function that lays out a text with `layOutText`, but assembles a number from the cached layouts of its digit
 * pairs. `countBy` yields thousands of distinct numbers, and each `font.layout` call applies all of the font's lookups.
 * A number is assembled only if the font does no more than kern each of its pairs.
 */
export function withNumberAssembly(layOutText: LayoutFunction): LayoutFunction {
  const pairLayouts = new Map<string, GlyphLayout | undefined>();

  function layOutKernedPair(pair: string): GlyphLayout | undefined {
    const layout = layOutText(pair);
    const { glyphs, positions } = layout;
    const isOnlyKerned =
      glyphs.length === 2 &&
      glyphs.every((glyph, index) => glyph.id === layOutText(pair[index]).glyphs[0].id) &&
      positions.every(({ xOffset, yOffset }) => xOffset === 0 && yOffset === 0) &&
      positions[1].xAdvance === glyphs[1].advanceWidth;
    return isOnlyKerned ? layout : undefined;
  }

  return (text) => {
    if (!NUMBER_PATTERN.test(text)) return layOutText(text);
    const glyphs: Glyph[] = [];
    const positions: GlyphPosition[] = [];
    for (let index = 0; index + 1 < text.length; index++) {
      const pair = text.slice(index, index + 2);
      if (!pairLayouts.has(pair)) pairLayouts.set(pair, layOutKernedPair(pair));
      const pairLayout = pairLayouts.get(pair);
      if (!pairLayout) return layOutText(text);
      // The next pair overwrites the second digit with its kerned position.
      for (let digit = 0; digit < 2; digit++) {
        glyphs[index + digit] = pairLayout.glyphs[digit];
        positions[index + digit] = pairLayout.positions[digit];
      }
    }
    return { glyphs, positions, advanceWidth: positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0) };
  };
}
