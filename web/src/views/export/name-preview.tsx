import type { NameColumn, NameListOptions } from 'mazewright/formats';
import type { JSX } from 'preact';
import { formatErrorMessage } from '../../i18n/error-messages';
import { catalog, formatList, interpolateMessage } from '../../i18n/language';
import { SelectField } from '../../shell/fields';
import type { ListKind, NameErrors, NameListPreview } from './worker';

type ColumnOption = NameListOptions['column'];

/** The maximum number of names, and of skipped rows, to render. Bounds the DOM size for a very large file. */
const MAX_PREVIEW_ROWS = 1000;

/** Encodes `column` as a `<select>` value. JSON distinguishes a column number from a header string. */
const encodeColumn = (column: ColumnOption): string => JSON.stringify(column ?? null);

export function NameColumnSelect(props: {
  label: string;
  /** If set, the label of a choice that selects no column. */
  emptyLabel?: string;
  columns: readonly NameColumn[];
  column: ColumnOption;
  onChange: (column: ColumnOption) => void;
}): JSX.Element | null {
  const messages = catalog.value.classSet;
  const { columns, column } = props;
  const headers = new Set(columns.flatMap(({ possibleHeader }) => possibleHeader ?? []));
  if (typeof column === 'string') headers.add(column);
  const options: [column: ColumnOption, label: string][] = [];
  if (column === undefined || props.emptyLabel) options.push([undefined, props.emptyLabel ?? messages.chooseColumn]);
  for (const { number, header, examples } of columns)
    options.push([
      number,
      `${header ?? interpolateMessage(messages.numberedColumn, { number })}: ${formatList(examples)}`,
    ]);
  for (const header of headers) options.push([header, interpolateMessage(messages.belowHeader, { header })]);
  if (options.length < 2) return null;
  return (
    <SelectField
      label={props.label}
      value={encodeColumn(column)}
      options={options.map(([option, label]) => [encodeColumn(option), label])}
      onChange={(value) => props.onChange(JSON.parse(value) ?? undefined)}
    />
  );
}

export function NamePreview(props: { preview: NameListPreview; kind: ListKind; nameErrors?: NameErrors }): JSX.Element {
  const messages = catalog.value.classSet;
  const { nameList, error } = props.preview;
  return (
    <div class="name-preview">
      {error && <p role="alert">{formatErrorMessage(error)}</p>}
      {nameList && (
        <>
          <p role="status">
            {interpolateMessage(props.kind === 'names' ? messages.nameCount : messages.wordCount, {
              count: nameList.names.length,
            })}
          </p>
          <ul>
            {nameList.names.slice(0, MAX_PREVIEW_ROWS).map((name, index) => {
              const nameError = props.nameErrors?.get(index);
              return (
                <li key={index} class={nameError && 'invalid-name'}>
                  <bdi>{name}</bdi>
                  {nameList.words && (
                    <>
                      {' '}
                      (<bdi>{nameList.words[index]}</bdi>)
                    </>
                  )}
                  {nameError && <p class="hint">{formatErrorMessage(nameError)}</p>}
                </li>
              );
            })}
          </ul>
          {nameList.skippedRows.slice(0, MAX_PREVIEW_ROWS).map(({ line, kind, text }) => (
            <p key={line} class="hint">
              {interpolateMessage(messages.skippedRow, { line, kind: messages.rowKinds[kind] })} <bdi>{text}</bdi>
            </p>
          ))}
        </>
      )}
    </div>
  );
}
