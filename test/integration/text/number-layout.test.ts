import { create, type Font } from 'fontkit';
import { expect, test, vi } from 'vitest';
import { readShippedFont } from '../../../src/platform/font-node.js';
import { type GlyphLayout, withNumberAssembly } from '../../../src/text/number-layout.js';

const NUMBERS = Array.from({ length: 1000 }, (_, index) => `${index}`.padStart(3, '0')).concat('1117111', '9876543210');

const loadFont = async (fileName: string): Promise<Font> =>
  create(Buffer.from(await readShippedFont(fileName))) as Font;

const summarizeLayout = ({ glyphs, positions, advanceWidth }: GlyphLayout) => ({
  glyphIds: glyphs.map(({ id }) => id),
  positions,
  advanceWidth,
});

test.each(['Vazirmatn_400Regular.ttf', 'Vazirmatn_700Bold.ttf', 'NotoSans_700Bold.ttf'])(
  'withNumberAssembly matches font.layout in %s, and lays out only digits and pairs',
  async (fileName) => {
    const font = await loadFont(fileName);
    const layOutText = vi.fn((text: string) => font.layout(text));
    expect(NUMBERS.map(withNumberAssembly(layOutText)).map(summarizeLayout)).toEqual(
      NUMBERS.map((text) => summarizeLayout(font.layout(text))),
    );
    expect(Math.max(...layOutText.mock.calls.map(([text]) => text.length))).toBe(2);
  },
);

test('withNumberAssembly applies the kerning of each pair', async () => {
  const font = await loadFont('Vazirmatn_700Bold.ttf');
  const layOutKerned = (text: string): GlyphLayout => {
    const layout = font.layout(text);
    for (const { index } of text.matchAll(/17/g)) layout.positions[index].xAdvance -= 50;
    return layout;
  };
  expect(summarizeLayout(withNumberAssembly(layOutKerned)('21717'))).toEqual(summarizeLayout(layOutKerned('21717')));
});

test('withNumberAssembly lays out the whole number if a pair is a ligature', async () => {
  const font = await loadFont('Vazirmatn_700Bold.ttf');
  const layOutWithLigature = (text: string): GlyphLayout => font.layout(text.replace('00', '%'));
  expect(summarizeLayout(withNumberAssembly(layOutWithLigature)('1005'))).toEqual(summarizeLayout(font.layout('1%5')));
});
