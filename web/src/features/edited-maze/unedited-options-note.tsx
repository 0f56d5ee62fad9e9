import type { JSX } from 'preact';
import { catalog } from '../../i18n/language';
import { committedOptions } from '../../store/store';

/** If the maze is edited, states that the surrounding view generates its own mazes from the options. */
export function UneditedOptionsNote(): JSX.Element | null {
  return committedOptions.value.edited ? <p role="note">{catalog.value.editor.uneditedNote}</p> : null;
}
