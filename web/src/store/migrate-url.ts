import { isMenuView, type ViewName } from '../shell/view-names';

/** The value of the parameter `v` in every URL that this release writes. */
export const URL_VERSION = '1';

/** The parameters with which a URL of 2.0.0 implied `algorithm=puzzle`. */
const PUZZLE_PARAMETERS = ['reveal', 'spell', 'count-by', 'labels'];

/** The parameters that apply only to the exported file, and that a PDF ignores or lays out differently from an SVG. */
const SVG_PARAMETERS = ['passage', 'wall', 'margin', 'outline', 'parts', 'kerf'];

/**
 * Converts the parameters of an unversioned URL (releases 1.0.0 and 2.0.0) to version 1, in which an absent parameter has
 * the library's default. Returns a copy. Parameters that already have a version are not changed.
 */
export function migrateUrlParameters(parameters: URLSearchParams): URLSearchParams {
  const migrated = new URLSearchParams(parameters);
  if (migrated.has('v')) return migrated;
  const view = migrated.get('view');

  // With `view=rows`, `closed` was the row count. That view never wrote the closed-border flag, so `closed=1` is one row.
  const closed = migrated.get('closed') ?? '';
  if (view === 'rows' && Number(closed) > 0 && !migrated.has('closed-height')) {
    migrated.delete('closed');
    migrated.set('closed-height', closed);
  }

  // In 1.0.0 the default algorithm was `wilson`, also in a book and with a difficulty. It is now `puzzle` for both.
  if (view === 'book' && !migrated.has('book-algorithm')) {
    // A URL without a seed identifies no book, so it gets the current default.
    const isWilsonBook = migrated.has('seed') && migrated.get('algorithm') !== 'puzzle';
    migrated.set('book-algorithm', isWilsonBook ? 'wilson' : 'puzzle');
  }
  const impliesPuzzle = PUZZLE_PARAMETERS.some((name) => migrated.get(name));
  if (migrated.has('difficulty') && !impliesPuzzle && !migrated.has('algorithm')) migrated.set('algorithm', 'wilson');

  // Designed puzzles had decoys that head for the goal. Without a seed, the URL identifies no puzzle.
  if (migrated.has('seed')) {
    const algorithm = migrated.get('algorithm') ?? (impliesPuzzle ? 'puzzle' : undefined);
    if (algorithm === 'puzzle' && !migrated.has('decoy-bias')) migrated.set('decoy-bias', 'goal');
    if (migrated.get('book-algorithm') === 'puzzle' && !migrated.has('book-decoy-bias'))
      migrated.set('book-decoy-bias', 'goal');
  }

  // A theme shaped its mazes as silhouettes. Without a seed, the URL identifies no book.
  if (migrated.has('seed') && migrated.has('theme') && !migrated.has('artwork')) migrated.set('artwork', 'silhouette');

  // The default format of the tabs was `svg`. It is now `pdf`. A shared link has the export options but no `view`.
  const hasSvgOptions = !isMenuView(view as ViewName) && SVG_PARAMETERS.some((name) => migrated.has(name));
  if ((view === 'keep' || hasSvgOptions) && !migrated.has('format')) migrated.set('format', 'svg');

  migrated.set('v', URL_VERSION);
  return migrated;
}
