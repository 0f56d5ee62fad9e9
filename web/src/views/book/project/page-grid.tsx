import type { ProjectPage } from 'mazewright/formats';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { catalog, formatNumber, interpolateMessage } from '../../../i18n/language';
import { scrollToItem } from '../../../shell/scroll';
import { getShortcutKey } from '../../../shell/undo';
import { type CommandName, movePage, runCommand } from './commands';
import type { ProjectVersion } from './project-worker';
import type { ProjectSession } from './session';
import { PageThumbnail, type ThumbnailProps } from './thumbnail';
import { CommandIcon } from './toolbar';

const DRAG_DATA_TYPE = 'application/x-mazewright-page';

const COMMAND_BY_KEY: Readonly<Record<string, CommandName>> = {
  r: 'regenerate',
  l: 'lock',
  d: 'duplicate',
  delete: 'delete',
  backspace: 'delete',
};

const objectIds = new WeakMap<object, number>();
let objectCount = 0;

function getObjectId(value: object): number {
  if (!objectIds.has(value)) objectIds.set(value, objectCount++);
  return objectIds.get(value) as number;
}

/** Returns the number of each page among the puzzles, from 1. Other pages repeat the previous number. */
function listPuzzleNumbers(pages: readonly ProjectPage[]): number[] {
  let puzzleCount = 0;
  return pages.map(({ type }) => (type === 'puzzle' ? ++puzzleCount : puzzleCount));
}

/** Returns, by page number, a key of everything that the printed page shows. It may hold several puzzles. */
function getContentKeys({ project, layout }: ProjectVersion, puzzleNumbers: readonly number[]): string[] {
  // A children's book shows levels only if a puzzle is above `easy`.
  const hasLevels = project.pages.some((page) => page.type === 'puzzle' && page.level !== 'easy');
  const contentKeys: string[] = [];
  for (const [index, page] of project.pages.entries()) {
    const pageNumber = layout.pageNumbers[index];
    contentKeys[pageNumber] ??= `${getObjectId(project.options)} ${hasLevels} ${pageNumber}`;
    contentKeys[pageNumber] +=
      ` ${getObjectId(page)}:${puzzleNumbers[page.type === 'puzzle' ? index : project.pages.length - 1]}`;
  }
  return contentKeys;
}

const formatPageTitle = ({ type }: ProjectPage, number: number): string =>
  interpolateMessage(catalog.value.project.pageTypes[type], { number });

export const getPageTitle = (pages: readonly ProjectPage[], index: number): string =>
  formatPageTitle(pages[index], listPuzzleNumbers(pages)[index]);

/** Returns the change of the page index for the navigation key `key`, or undefined for any other key. */
function getIndexOffset(key: string, grid: HTMLElement): number | undefined {
  const { direction, gridTemplateColumns } = getComputedStyle(grid);
  const [rightOffset, columnCount] = [direction === 'rtl' ? -1 : 1, gridTemplateColumns.split(' ').length];
  const offsetsByKey: Record<string, number> = {
    ArrowLeft: -rightOffset,
    ArrowRight: rightOffset,
    ArrowUp: -columnCount,
    ArrowDown: columnCount,
    Home: -Infinity,
    End: Infinity,
  };
  return offsetsByKey[key];
}

function handleGridKey(session: ProjectSession, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const offset = getIndexOffset(event.key, event.currentTarget as HTMLElement);
  const commandName = COMMAND_BY_KEY[getShortcutKey(event)];
  if (offset && event.shiftKey) movePage(session, (index) => index + offset);
  else if (offset) session.selectPage(session.history.peek().selectedIndex + offset);
  else if (commandName && !event.repeat) runCommand(session, commandName);
  else if (event.key === 'Enter') document.querySelector<HTMLElement>('.page-fields :is(input, textarea)')?.focus();
  else return;
  event.preventDefault();
}

/** Returns whether `event` drags a page. If so, allows the drop. */
function acceptDrag(event: DragEvent): boolean {
  const isPageDrag = Boolean(event.dataTransfer?.types.includes(DRAG_DATA_TYPE));
  if (isPageDrag) event.preventDefault();
  return isPageDrag;
}

interface PageTileProps extends ThumbnailProps {
  readonly index: number;
  readonly pageNumber: number;
  readonly puzzleNumber: number;
}

/** One option of the list box. Preact skips a component that reads a signal while its props are the same. */
function PageTile({ index, pageNumber, puzzleNumber, ...thumbnailProps }: PageTileProps): JSX.Element {
  const messages = catalog.value.project;
  const { session, page, isSelected } = thumbnailProps;
  const title = formatPageTitle(page, puzzleNumber);
  const labelParts = [
    interpolateMessage(messages.pageNumber, { page: pageNumber }),
    title,
    'caption' in page ? page.caption : page.heading,
    page.locked && messages.locked,
  ];
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the list box handles the keys
    <div
      class="page-tile"
      role="option"
      aria-selected={isSelected}
      aria-label={labelParts.filter(Boolean).join(', ')}
      tabIndex={isSelected ? 0 : -1}
      draggable
      onClick={() => session.selectPage(index)}
      onDragStart={(event) => {
        event.dataTransfer?.setData(DRAG_DATA_TYPE, page.id);
        session.selectPage(index);
      }}
      onDrop={(event) => acceptDrag(event) && movePage(session, () => index)}
    >
      <PageThumbnail {...thumbnailProps} />
      <span class="page-badge">
        {formatNumber(pageNumber)}
        {page.locked && <CommandIcon name="lock" />}
      </span>
      <p class="page-tile-label">{title}</p>
    </div>
  );
}

/** The thumbnails of the project's pages, as a list box in which the selected page has the focus. */
export function PageGrid({ session }: { session: ProjectSession }): JSX.Element {
  const messages = catalog.value.project;
  const { version, selectedIndex } = session.history.value;
  const { project, layout } = version;
  const puzzleNumbers = useMemo(() => listPuzzleNumbers(project.pages), [project]);
  const contentKeys = useMemo(() => getContentKeys(version, puzzleNumbers), [version]);

  const gridRef = useRef<HTMLDivElement>(null);
  // Read before the DOM changes: moving or removing the focused tile moves the focus to the body.
  const hadFocus = gridRef.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const grid = gridRef.current as HTMLElement;
    const tile = grid.children[selectedIndex] as HTMLElement;
    if (hadFocus) tile.focus({ preventScroll: true });
    scrollToItem(grid, tile);
  }, [project, selectedIndex]);

  return (
    <div
      ref={gridRef}
      class="page-grid"
      role="listbox"
      aria-label={messages.pages}
      aria-describedby="page-grid-keys"
      onKeyDown={(event) => handleGridKey(session, event)}
      onDragOver={acceptDrag}
    >
      {project.pages.map((page, index) => (
        <PageTile
          key={page.id}
          {...{ session, page, index }}
          pageNumber={layout.pageNumbers[index]}
          puzzleNumber={puzzleNumbers[index]}
          contentKey={contentKeys[layout.pageNumbers[index]]}
          isSelected={index === selectedIndex}
        />
      ))}
    </div>
  );
}
