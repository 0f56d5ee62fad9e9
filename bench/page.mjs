// Measures the built web app in Chromium: first load, time to render a large maze or a book, and frame times while
// panning and zooming. Also measures the embedded element.
// Usage: npm run build && npm run bench -- page

import { gzipSync } from 'node:zlib';
import {
  buildAppUrl,
  createBrowserPage,
  measureDownload,
  openEmbedPage,
  openWebApp,
  waitForRender,
  withBrowser,
} from './browser.mjs';
import { computeMedian, formatMeasurement, printTableHeader, printTableRow } from './report.mjs';

const MAZE_RUN_COUNT = 5;
const BOOK_RUN_COUNT = 3;
const LARGE_MAZES = [
  { query: 'size=2000' },
  { query: 'size=2000&algorithm=backtracker&solution=1&heat=1' },
  { query: 'size=2000&grid=hex' },
  { query: 'size=1000&grid=circle' },
  { query: 'size=2000', pixelRatio: 2 },
];
const BOOK_QUERIES = ['count=50', 'count=200&max-size=40x50', 'count=50&pictures=png'];
const EMBED_SIZES = [20, 160, 500];
const EMBED_ATTRIBUTES = ['', 'solution', 'mode=play', 'grid=hex', 'difficulty=hard'];
const ENDLESS_QUERIES = ['view=plane&at=1000000000000,-1000000000000', 'view=rows&columns=200'];

/**
 * Returns a table row with the count and gzipped size of the scripts fetched before the first render, workers included.
 */
async function measureFirstLoad(lang) {
  const page = await createBrowserPage();
  const scriptUrls = [];
  page.on('request', (request) => request.url().endsWith('.js') && scriptUrls.push(request.url()));
  await page.goto(buildAppUrl(`lang=${lang}`));
  await waitForRender(page);
  await page.close();
  let gzippedBytes = 0;
  for (const scriptUrl of scriptUrls) gzippedBytes += gzipSync(await (await fetch(scriptUrl)).arrayBuffer()).length;
  return [lang, scriptUrls.length, formatMeasurement(gzippedBytes / 1000)];
}

/** Runs in the browser. Returns the milliseconds from a click on "New maze" until the maze is fully rendered. */
async function measureNewMaze() {
  const waitForFrame = () => new Promise(requestAnimationFrame);
  const startTime = performance.now();
  document.querySelector('.toolbar .primary').click();
  do await waitForFrame();
  while (document.querySelector('.busy-indicator, [aria-busy=true]'));
  return performance.now() - startTime;
}

/** Runs in the browser. Appends the duration of each animation frame, in milliseconds, to `window.frameTimes`. */
function recordFrames() {
  window.frameTimes = [];
  let previousTime;
  requestAnimationFrame(function onFrame(now) {
    if (previousTime) window.frameTimes.push(now - previousTime);
    previousTime = now;
    requestAnimationFrame(onFrame);
  });
}

/** Zooms in from the whole maze to single cells, and pans at each zoom level. */
async function zoomInAndPan(page) {
  await page.mouse.move(850, 400);
  for (let zoomStep = 0; zoomStep < 8; zoomStep++) {
    for (let wheelStep = 0; wheelStep < 4; wheelStep++) await page.mouse.wheel(0, -120);
    await page.mouse.down();
    await page.mouse.move(zoomStep % 2 ? 850 : 700, zoomStep % 2 ? 400 : 300, { steps: 12 });
    await page.mouse.up();
  }
}

/** Runs `interact(page)`, then closes `page`. Returns the frame count and the median and maximum frame time in ms. */
async function measureFrames(page, interact) {
  await page.evaluate(recordFrames);
  await interact(page);
  const frameTimes = (await page.evaluate(() => window.frameTimes)).map(Math.round);
  await page.close();
  return [frameTimes.length, computeMedian(frameTimes), Math.max(...frameTimes)];
}

async function measureLargeMaze({ query, pixelRatio = 1 }) {
  const page = await openWebApp(query, pixelRatio);
  const times = [];
  for (let runIndex = 0; runIndex < MAZE_RUN_COUNT; runIndex++)
    times.push(Math.round(await page.evaluate(measureNewMaze)));
  return [query, pixelRatio, computeMedian(times), Math.max(...times), ...(await measureFrames(page, zoomInAndPan))];
}

/** Pans across the viewport at each zoom level, from the initial level to the minimum. */
async function panAndZoomOut(page) {
  for (let zoomStep = 0; zoomStep < 6; zoomStep++) {
    await page.mouse.move(1200, 700);
    await page.mouse.down();
    await page.mouse.move(500, 100, { steps: 30 });
    await page.mouse.up();
    await page.keyboard.press('-');
  }
}

async function measureEndlessView(query) {
  return [query, ...(await measureFrames(await openWebApp(query), panAndZoomOut))];
}

/**
 * Returns a table row with the median ms from navigation to preview and from click to download. Each run uses a new
 * tab.
 */
async function measureBook(query) {
  const [previewTimes, downloadTimes] = [[], []];
  for (let runIndex = 0; runIndex < BOOK_RUN_COUNT; runIndex++) {
    const startTime = performance.now();
    const page = await openWebApp(`view=book&${query}`);
    const previewReadyTime = performance.now();
    downloadTimes.push(await measureDownload(page));
    previewTimes.push(previewReadyTime - startTime);
    await page.close();
  }
  return [query, formatMeasurement(computeMedian(previewTimes)), formatMeasurement(computeMedian(downloadTimes))];
}

/** Runs in the browser. Returns the milliseconds from setting an attribute of the element to its `maze-change`. */
function measureAttributeChange([name, value]) {
  const element = document.querySelector('maze-generator');
  const startTime = performance.now();
  element.setAttribute(name, value);
  return new Promise((resolve) =>
    element.addEventListener('maze-change', () => resolve(performance.now() - startTime), { once: true }),
  );
}

/** Returns a table row with the median ms of a change of `seed`, for each of `EMBED_SIZES`. */
async function measureEmbeddedElement(attributes) {
  const page = await openEmbedPage(`<maze-generator size="5" ${attributes}></maze-generator>`);
  const medians = [];
  for (const size of EMBED_SIZES) {
    await page.evaluate(measureAttributeChange, ['size', size]);
    const times = [];
    for (let seed = 0; seed < MAZE_RUN_COUNT; seed++)
      times.push(await page.evaluate(measureAttributeChange, ['seed', seed]));
    medians.push(formatMeasurement(computeMedian(times)));
  }
  await page.close();
  return [attributes || 'no attribute', ...medians];
}

const TABLES = [
  [['first load', 'scripts', 'gzipped kB'], ['en', 'ur'], measureFirstLoad],
  [
    ['large maze', 'pixel ratio', 'median ms', 'max ms', 'frames', 'median frame ms', 'max frame ms'],
    LARGE_MAZES,
    measureLargeMaze,
  ],
  [['endless', 'frames', 'median frame ms', 'max frame ms'], ENDLESS_QUERIES, measureEndlessView],
  [['book', 'preview ms', 'download ms'], BOOK_QUERIES, measureBook],
  [
    ['embedded element', ...EMBED_SIZES.map((size) => `ms at ${size}x${size}`)],
    EMBED_ATTRIBUTES,
    measureEmbeddedElement,
  ],
];

/** Prints the tables whose first column heading contains `only`. */
export function runSuite({ only }) {
  return withBrowser(async () => {
    for (const [headings, cases, measureRow] of TABLES.filter(([[name]]) => name.includes(only))) {
      printTableHeader(...headings);
      for (const benchmarkCase of cases) printTableRow(...(await measureRow(benchmarkCase)));
      console.log();
    }
  });
}
