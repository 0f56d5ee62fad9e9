// Starts the next volume of a project: the book form, with the project's options and without its mazes.

import { drawSeed } from 'mazewright';
import { bookSettings } from 'mazewright/formats';
import type { JSX } from 'preact';
import { catalog, interpolateMessage } from '../../../i18n/language';
import { findOwningView } from '../../../store/schema';
import { dispatch, getViewSettings, setViewSettings } from '../../../store/store';
import { RemoveFileButton } from '../file-fields';
import { bookUrlKeys, listExcludedProjectIds, toUrlKey } from '../settings';
import type { ProjectSession } from './session';

/** The options that a project stores as they were resolved, which would override the defaults of an age or a paper. */
const RESOLVED_OPTIONS = ['style', 'answersPerPage'];

/**
 * Shows the form for the next volume. A project does not store the options that selected its mazes, such as `theme` and
 * `grids`, so these are known only for one that was made in this browser.
 */
export async function startNextVolume(session: ProjectSession): Promise<void> {
  const { options, pages } = await session.enqueueTask(() => session.project.peek());
  const { sourceSettings } = session;
  const values: Record<string, unknown> = { count: pages.filter(({ type }) => type === 'puzzle').length };
  for (const key of [...bookUrlKeys, 'bookAlgorithm', 'bookDecoyBias']) values[key] ??= Object(sourceSettings)[key];
  for (const [name, setting] of Object.entries(bookSettings)) {
    const isCleared = setting.type === 'text' && !(name in options);
    if ((name in options || isCleared) && !RESOLVED_OPTIONS.includes(name))
      values[toUrlKey(name)] = options[name] === setting.default && name !== 'lang' ? undefined : options[name];
  }
  const selectValues = (isViewSetting: boolean): object =>
    Object.fromEntries(
      Object.entries(values).filter(([key]) => Boolean(findOwningView(key, 'book')) === isViewSetting),
    );
  const excludeProject = [...listExcludedProjectIds(sourceSettings), session.id.peek()].join(',');
  await dispatch(
    { type: 'setOptions', changes: { ...selectValues(false), seed: drawSeed() } },
    { type: 'setViewSettings', view: 'book', changes: { ...selectValues(true), project: undefined, excludeProject } },
  );
}

/** Shows that the book excludes earlier volumes, as a button that removes the exclusion. */
export function ExcludedProjectsField(): JSX.Element | null {
  const count = listExcludedProjectIds(getViewSettings('book')).length;
  if (count === 0) return null;
  return (
    <RemoveFileButton
      name={interpolateMessage(catalog.value.project.laterVolume, { number: count + 1 })}
      onRemove={() => setViewSettings('book', { excludeProject: undefined })}
    />
  );
}
