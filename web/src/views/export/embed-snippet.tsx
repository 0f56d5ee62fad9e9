import type { JSX } from 'preact';
import { getCellLimit } from '../../embed/scene';
import { catalog, formatList, interpolateMessage } from '../../i18n/language';
import { reduceSettings } from '../../store/reducer';
import { selectOptions } from '../../store/state';
import { draftSettings } from '../../store/store';
import { getOptionLabel } from '../generator/option-label';
import { findUnsupportedOptions, formatEmbedCode } from './embed-code';
import { CopyableSnippet } from './snippet';

/** The URL of the element's script, relative to the web app. */
const SCRIPT_PATH = 'embed/mazewright.js';

/** Shows the embed code of the current maze, which has `cellCount` cells, or the reason that there is none. */
export function EmbedSnippet({ cellCount }: { cellCount: number }): JSX.Element {
  const messages = catalog.value.export;
  // The element measures lengths as an SVG does.
  const svgOptions = selectOptions(
    reduceSettings(draftSettings.value, { type: 'setOptions', changes: { format: 'svg' } }),
  );
  const specialLabels: Record<string, string> = {
    mask: messages.customShape,
    edited: catalog.value.editor.editedWalls,
  };
  const unsupportedLabels = findUnsupportedOptions(svgOptions).map(
    (name) => specialLabels[name] ?? getOptionLabel(name) ?? name,
  );
  if (unsupportedLabels.length === 0 && cellCount <= getCellLimit(false))
    return (
      <CopyableSnippet
        title={messages.embedTitle}
        text={formatEmbedCode(svgOptions, new URL(SCRIPT_PATH, location.href).href)}
      />
    );
  return (
    <section class="snippet" aria-label={messages.embedTitle}>
      <h2>{messages.embedTitle}</h2>
      <p class="hint">
        {unsupportedLabels.length > 0
          ? interpolateMessage(messages.embedUnsupported, { names: formatList(unsupportedLabels) })
          : interpolateMessage(messages.embedTooLarge, { limit: getCellLimit(false) })}
      </p>
    </section>
  );
}
