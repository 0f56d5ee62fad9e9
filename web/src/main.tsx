import { render } from 'preact';
import './shell/base.css';
import './shell/layout.css';
import './shell/controls.css';
import './canvas/maze-canvas.css';
import './shell/sticky-canvas.css';
import './features/print/print.css';
import { registerIconValidator } from './features/icons/icon-store';
import { startLanguageSync, withCatalog } from './i18n/language';
import { App } from './shell/app';
import { startColorSchemeSync } from './shell/color-scheme';
import { addDropAndPasteListeners } from './shell/drop-and-paste';
import { prefetchPermission } from './shell/prefetch';
import { restoreSession } from './shell/restore-session';
import { runAndReportErrors } from './store/displayed-errors';
import { startMazeSync } from './store/maze/displayed-maze';
import { setDiscardPrompt } from './store/store';
import { startUrlSync } from './store/url-sync';

startUrlSync();
startMazeSync();
setDiscardPrompt(async () =>
  Boolean(
    await runAndReportErrors(async () =>
      (await withCatalog(import('./features/edited-maze/discard-dialog'))).confirmDiscard(),
    ),
  ),
);
registerIconValidator();
startColorSchemeSync();
addDropAndPasteListeners();
Promise.all([startLanguageSync(), restoreSession()]).then(() =>
  render(<App />, document.getElementById('app') as HTMLElement),
);

// Ignore registration errors, as in a private window: the web app also works without the offline cache.
if (import.meta.env.PROD) prefetchPermission.then(() => navigator.serviceWorker?.register('sw.js')).catch(() => {});
