// Measures scaling cases in the web app with its scripts cached: from navigation to the rendered maze, or from a click
// to the saved file.

import { buildAppUrl, createBrowserPage, measureDownload, waitForRender, withBrowser } from '../browser.mjs';
import { collectResults, toOptionEntries } from './shapes.mjs';

/**
 * Returns `[urlOptions, measureClick]` for a case; `measureClick` is absent if only rendering is timed. Returns `[]`
 * for router, dataset and solver cases: the web app has no router or datasets, and only animates a search.
 */
function planInteraction({ job, routes, count, ...options }) {
  const { format, solver } = options;
  if (job === 'book') return [{ view: 'book', ...options, format: undefined, count }, measureDownload];
  if (job)
    return format === 'pdf' ? [{ view: 'keep', ...options }, (page) => measureClassSetDownload(page, count)] : [];
  if (format) return [{ view: 'keep', ...options }, measureDownload];
  return routes || solver ? [] : [options];
}

async function measureClassSetDownload(page, count) {
  await page.getByText('Sheets for a class').click();
  await page.locator('details[open] input[type=number]').fill(String(count));
  return measureDownload(page, 'details[open] button');
}

async function measureCase(page, options) {
  const [urlOptions, measureClick] = planInteraction(options);
  if (!urlOptions) return undefined;
  const startTime = performance.now();
  await page.goto(buildAppUrl(new URLSearchParams(toOptionEntries({ v: 1, ...urlOptions, seed: 1 }))));
  const rejectionResult = page.waitForSelector('[role=alert]', { timeout: 0 }).then(() => ({ rejection: 'rejected' }));
  const pageReady = urlOptions.view === 'keep' ? page.waitForSelector('.panel .primary:enabled') : waitForRender(page);
  const timingResult = pageReady.then(async () => ({
    ms: measureClick ? await measureClick(page) : performance.now() - startTime,
  }));
  return Promise.race([rejectionResult, timingResult]);
}

export function measureWebAppCases(cases) {
  return withBrowser(async () => {
    const page = await createBrowserPage();
    await measureCase(page, {});
    return collectResults(cases, (options) => measureCase(page, options));
  });
}
