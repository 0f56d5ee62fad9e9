// The shortcuts and the icons of undo and redo, which the maze editor and the page editor share.

/** These paths are not in icons.tsx, which is part of the initial load. */
export const UNDO_ICON_PATHS = {
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'm15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
};

/** Returns the Latin letter of a shortcut: that of the keyboard layout or, in another script, that of the physical key. */
export function getShortcutKey({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();
}

/**
 * Calls `onCommand` on Ctrl+Z, and on Ctrl+Shift+Z or Ctrl+Y, except in a dialog or in a text field, which has its own
 * undo history. The Command key is equivalent to Ctrl. Returns the function that stops listening.
 */
export function listenForUndoShortcuts(onCommand: (name: 'undo' | 'redo') => void): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = getShortcutKey(event);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !['y', 'z'].includes(key)) return;
    if (
      document.querySelector('dialog') ||
      (event.target as Element).matches('textarea, .field > input, input[type=number]')
    )
      return;
    event.preventDefault();
    onCommand(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  };
  addEventListener('keydown', onKeyDown);
  return () => removeEventListener('keydown', onKeyDown);
}
