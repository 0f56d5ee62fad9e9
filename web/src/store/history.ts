// Writes the settings to the browser's history: one entry per gesture, however many changes the gesture makes.

import { isInIframe } from '../shell/iframe';
import type { HistoryAdapter } from './create-store';
import { sessionId } from './session';
import type { SettingsState } from './state';
import { encodeUrl } from './url-codec';

/** The debounce delay for the later history writes of one gesture. Safari throws after 100 history writes in 30 s. */
const DEBOUNCE_MS = 400;

/** The event of the key or pointer that is currently pressed. */
let activeGesture: object | undefined;
let lastEntryGesture: object | undefined;
let pendingWrite: { settings: SettingsState; isNewEntry: boolean } | undefined;
let debounceTimer: ReturnType<typeof setTimeout> | undefined;

function scheduleFlush(): void {
  clearTimeout(debounceTimer);
  debounceTimer = setTimeout(flushWrite, DEBOUNCE_MS);
}

function flushWrite(): void {
  if (!pendingWrite) return;
  const { settings, isNewEntry } = pendingWrite;
  // `mask` and `edited` can be very long, and the URL already holds them.
  const state = {
    settings: { ...settings, maze: { ...settings.maze, mask: undefined, edited: undefined } },
    sessionId,
  };
  try {
    // An iframe shares its host's history, so a new entry would take over the host's Back button.
    history[isNewEntry && !isInIframe ? 'pushState' : 'replaceState'](state, '', encodeUrl(settings));
    pendingWrite = undefined;
  } catch {
    // Separate gestures in quick succession can also exceed Safari's rate limit, so retry later.
    scheduleFlush();
  }
}

export const browserHistory: HistoryAdapter = {
  getGesture: () => activeGesture,
  replaceEntry(settings) {
    pendingWrite = { settings, isNewEntry: Boolean(pendingWrite?.isNewEntry) };
    flushWrite();
  },
  pushEntry(settings, gesture) {
    if (gesture && gesture === lastEntryGesture) {
      pendingWrite = { settings, isNewEntry: Boolean(pendingWrite?.isNewEntry) };
      scheduleFlush();
      return;
    }
    flushWrite();
    lastEntryGesture = gesture;
    pendingWrite = { settings, isNewEntry: true };
    flushWrite();
  },
};

/** Returns the settings stored in the current history entry, or undefined if the entry was opened from a link. */
export const readSavedSettings = (): SettingsState | undefined => history.state?.settings;

/** Calls `onNavigate` immediately, and after each Back or Forward. */
export function subscribeToHistory(onNavigate: () => void): void {
  const startGesture = (event: Event): void => {
    if (!(event as KeyboardEvent).repeat) activeGesture = event;
  };
  const endGesture = (): void => {
    activeGesture = undefined;
    flushWrite();
  };
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, startGesture, true);
  for (const type of ['keyup', 'pointerup', 'pointercancel']) addEventListener(type, endGesture, true);
  addEventListener('popstate', () => {
    pendingWrite = lastEntryGesture = undefined;
    onNavigate();
  });
  onNavigate();
}
