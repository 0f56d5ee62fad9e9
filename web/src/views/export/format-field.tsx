import type { GridName } from 'mazewright';
import { type FormatName, formats } from 'mazewright/formats';
import type { JSX } from 'preact';
import { catalog, findTranslation, interpolateMessage } from '../../i18n/language';
import type { Catalog } from '../../locales/types';
import { isFormatSupported } from '../../store/format-support';
import { draftOptions, setOptions } from '../../store/store';

/** The group of each format, in the order of the list. */
const GROUP_BY_FORMAT: Record<FormatName, keyof Catalog['export']['formatGroups']> = {
  pdf: 'print',
  svg: 'images',
  png: 'images',
  gif: 'images',
  pbm: 'images',
  dxf: 'fabrication',
  stl: 'fabrication',
  tmj: 'games',
  tmx: 'games',
  map: 'games',
  glb: 'games',
  text: 'data',
  blocks: 'data',
  json: 'data',
  edges: 'data',
};

/** A list of the formats that can represent the maze, grouped by purpose, with a hint if the option `format` is not one of them. */
export function FormatField({ grid, format }: { grid: GridName; format: FormatName }): JSX.Element {
  const messages = catalog.value.export;
  const supportedFormats = (Object.keys(GROUP_BY_FORMAT) as FormatName[]).filter((name) =>
    isFormatSupported(name, grid, draftOptions.value),
  );
  const groups = new Set(supportedFormats.map((name) => GROUP_BY_FORMAT[name]));
  const { format: requestedFormat = format } = draftOptions.value;
  return (
    <>
      <label class="field">
        <span>{messages.format}</span>
        <select
          aria-label={messages.format}
          value={format}
          onChange={(event) => setOptions({ format: event.currentTarget.value as FormatName })}
        >
          {[...groups].map((group) => (
            <optgroup key={group} label={messages.formatGroups[group]}>
              {supportedFormats
                .filter((name) => GROUP_BY_FORMAT[name] === group)
                .map((name) => (
                  <option key={name} value={name}>
                    {`${name.toUpperCase()} · ${findTranslation(messages.formatDescriptions, name) ?? formats[name].summary}`}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </label>
      {requestedFormat !== format && (
        <p class="hint" role="status">
          {interpolateMessage(messages.formatReplaced, {
            requested: requestedFormat.toUpperCase(),
            format: format.toUpperCase(),
          })}
        </p>
      )}
    </>
  );
}
