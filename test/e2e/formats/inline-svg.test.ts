import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createGraphGrid, createMaze, generate, kruskal, toSvg } from '../../../src/index.js';
import { chromiumPath } from '../../support/browser.js';

describe.skipIf(!chromiumPath)('an inline SVG in Chromium', () => {
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: chromiumPath });
    page = await browser.newPage();
  });
  afterAll(() => browser?.close());

  /** Returns the computed `property` of the first path in the layer `layerName`, as 8-bit RGB channels. */
  function getPaint(layerName: string, property: 'fill' | 'stroke'): Promise<number[]> {
    return page
      .locator(`.${layerName} path`)
      .first()
      .evaluate((element, name) => {
        const context = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
        context.fillStyle = getComputedStyle(element)[name];
        context.fillRect(0, 0, 1, 1);
        return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
      }, property);
  }

  test.each([
    'currentColor',
    'rgb(255 0 0)',
    'hsl(0 100% 50%)',
    'hwb(0 0% 0%)',
    'lab(54.29 80.8 69.89)',
    'oklch(0.62796 0.25768 29.234)',
    'color(srgb 1 0 0)',
    'color-mix(in srgb, currentColor, red)',
    'light-dark(blue, red)',
    'var(--Accent)',
    'var(--undefined, red)',
  ])('resolves %s in strokes and fills', async (color) => {
    const svg = toSvg(generate({ seed: 1, endpoints: true }), {
      wallColor: color,
      floorColor: color,
      startColor: color,
    });
    await page.setContent(`<div style="color: red; color-scheme: dark; --Accent: red">${svg}</div>`);
    const paints = [
      await getPaint('walls', 'stroke'),
      await getPaint('floor', 'fill'),
      await getPaint('start', 'fill'),
    ];
    expect(paints).toEqual(Array(3).fill([255, 0, 0]));
  });

  test.each([
    { color: 'black', tint: [255, 235, 175], band: [255, 175, 175], graphFloor: [255, 255, 255] },
    { color: 'white', tint: [80, 59, 0], band: [80, 0, 0], graphFloor: [0, 0, 0] },
  ])('derives colors that contrast with a currentColor of $color', async ({ color, tint, band, graphFloor }) => {
    const options = { wallColor: 'currentColor', background: 'transparent', solutionColor: 'red' };
    const showSvg = (svg: string) => page.setContent(`<div style="color: ${color}">${svg}</div>`);
    await showSvg(toSvg(generate({ seed: 1, weave: 0.5 }), options));
    expect(await getPaint('floor', 'fill')).toEqual(tint);
    await showSvg(toSvg(generate({ seed: 1, spell: 'maze', solution: true }), options));
    expect(await getPaint('solution', 'stroke')).toEqual(band);
    const grid = createGraphGrid({
      positions: [
        [0, 0],
        [1, 0],
      ],
      edges: [[0, 1]],
    });
    await showSvg(toSvg(createMaze({ grid, algorithm: kruskal, seed: 1 }), { ...options, floorColor: 'transparent' }));
    expect(await getPaint('floor', 'stroke')).toEqual(graphFloor);
  });
});
