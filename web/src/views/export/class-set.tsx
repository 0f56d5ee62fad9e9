import { batch, signal } from '@preact/signals';
import { markSettings, pictureSettings } from 'mazewright';
import { type NameListOptions, type SheetsOptions, sheetsSettings } from 'mazewright/formats';
import { labelSettings, resolveAlgorithmName } from 'mazewright/internal';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withImage } from '../../features/artwork/artwork-store';
import { FileButton } from '../../features/files/file-button';
import { withIcons } from '../../features/icons/icon-store';
import { catalog, commonMessages, interpolateMessage } from '../../i18n/language';
import { InputField } from '../../shell/fields';
import { useAsyncResult, useLastDefined } from '../../shell/hooks';
import { Icon } from '../../shell/icons';
import { displayedErrors, hasRejectedRequest } from '../../store/displayed-errors';
import { toGenerateOptions } from '../../store/maze/generate-options';
import {
  type AppOptions,
  ARTWORK_RESET_CHANGES,
  createResetChanges,
  getDefaultStyle,
  getOptionNames,
  MASK_RESET_CHANGES,
  pickSchemaValues,
  selectWallOptions,
} from '../../store/options';
import { committedOptions, getOptionsForFormat } from '../../store/store';
import { filterOptionsForFormat, previewNameList, writeClassSet } from './file-export';
import { NameColumnSelect, NamePreview } from './name-preview';
import { useDownload } from './use-download';
import type { ListKind, NameErrors } from './worker';

const DEFAULT_SHEET_COUNT = 30;

/** Clears the shape, size and endpoints, because each name in a list determines them for its own maze. */
const NAME_LIST_OVERRIDES: AppOptions = {
  ...MASK_RESET_CHANGES,
  ...ARTWORK_RESET_CHANGES,
  size: undefined,
  start: undefined,
  finish: undefined,
};

function toSheetsOptions(appOptions: AppOptions): SheetsOptions {
  const pdfOptions = withIcons(filterOptionsForFormat('pdf', appOptions));
  return {
    ...toGenerateOptions(withImage(selectWallOptions(appOptions))),
    ...pickSchemaValues(pdfOptions, { ...markSettings, ...pictureSettings }),
  } as SheetsOptions;
}

/** Clears the labels, because each word in a list labels its own maze. */
const WORD_LIST_OVERRIDES = createResetChanges(getOptionNames(labelSettings));

/** Returns the options for the uploaded list, or for `sheetCount` sheets if there is none. */
function createClassSetOptions(sheetCount: number, names?: string[], words?: string[]): SheetsOptions {
  const pdfOptions = getOptionsForFormat('pdf');
  const { sheetAge: age, maskText, mask, wall, style = getDefaultStyle(pdfOptions) } = pdfOptions;
  const ageOptions = age && { age, style, algorithm: resolveAlgorithmName(Object(pdfOptions)) };
  if (!names && !words) return { ...toSheetsOptions(pdfOptions), ...(maskText && ageOptions), count: sheetCount };
  // Each word gets its own size, unless the maze has a shape.
  const sizeOverrides = names
    ? NAME_LIST_OVERRIDES
    : !mask && !maskText && { size: undefined, start: undefined, finish: undefined };
  const options = toSheetsOptions({ ...pdfOptions, ...sizeOverrides, ...(words && WORD_LIST_OVERRIDES) });
  // A word needs the puzzle designer, which the library selects unless another algorithm is set.
  return { ...options, ...ageOptions, ...(words && { algorithm: pdfOptions.algorithm }), wall, names, words };
}

/** The uploaded list and its selected columns. It is stored at module level, so that it persists across views. */
const uploadedList = signal<({ file: File; kind: ListKind } & NameListOptions) | undefined>(undefined);

function setUploadedList(list: typeof uploadedList.value): void {
  batch(() => {
    uploadedList.value = list;
    displayedErrors.value = [];
  });
}

/** A form that downloads a class set: one PDF with a given number of maze sheets, or one per uploaded name or word. */
export default function ClassSetForm(): JSX.Element {
  const messages = catalog.value.classSet;
  const [list, appOptions] = [uploadedList.value, committedOptions.value];
  const [sheetCount, setSheetCount] = useState(DEFAULT_SHEET_COUNT);
  const [isWriting, downloadFile] = useDownload();
  const preview = useAsyncResult(() => {
    if (!list) return undefined;
    const { file, kind, ...columnOptions } = list;
    return previewNameList(file, kind, columnOptions);
  }, [list]);
  const columns = useLastDefined(preview)?.columns ?? [];
  const names = preview?.nameList?.names;
  // The errors of the last download apply only to the names and options that it used.
  const [rejection, setRejection] = useState<{
    names?: string[];
    appOptions: AppOptions;
    nameErrors: NameErrors;
  }>();
  const isRejectionCurrent = rejection?.names === names && rejection?.appOptions === appOptions;
  const downloadClassSet = (): Promise<void> =>
    downloadFile(async () => {
      const appOptions = committedOptions.peek();
      const options =
        list?.kind === 'words'
          ? createClassSetOptions(sheetCount, undefined, names)
          : createClassSetOptions(sheetCount, names, preview?.nameList?.words);
      const result = await writeClassSet(options);
      if ('file' in result) return result.file;
      setRejection({ names, appOptions, nameErrors: result.nameErrors });
      throw result.error;
    });
  return (
    <>
      <p class="hint">{interpolateMessage(messages.hint, { solution: commonMessages.value.solution })}</p>
      {list ? (
        <>
          <button
            type="button"
            class="file-button"
            onClick={() => setUploadedList(undefined)}
            title={messages.removeList}
          >
            <bdi>{list.file.name}</bdi>
            <span class="visually-hidden">{messages.removeList}</span>
            <Icon name="close" />
          </button>
          <NameColumnSelect
            label={list.kind === 'names' ? messages.nameColumn : messages.wordColumn}
            columns={columns}
            column={list.column ?? preview?.nameList?.column}
            onChange={(column) => setUploadedList({ ...list, column })}
          />
          {list.kind === 'names' && columns.length > 1 && (
            <NameColumnSelect
              label={messages.wordColumn}
              emptyLabel={messages.noWords}
              columns={columns}
              column={list.wordColumn}
              onChange={(wordColumn) => setUploadedList({ ...list, wordColumn })}
            />
          )}
          {preview && (
            <NamePreview
              preview={preview}
              kind={list.kind}
              nameErrors={isRejectionCurrent ? rejection?.nameErrors : undefined}
            />
          )}
        </>
      ) : (
        <InputField
          label={messages.sheetCount}
          type="number"
          value={String(sheetCount)}
          setting={sheetsSettings.count}
          onChange={(enteredCount) => {
            displayedErrors.value = [];
            setSheetCount(enteredCount ?? DEFAULT_SHEET_COUNT);
          }}
        />
      )}
      <button
        type="button"
        disabled={isWriting || hasRejectedRequest.value || (list && !names)}
        onClick={downloadClassSet}
      >
        <Icon name="keep" />
        {isWriting ? catalog.value.export.writing : messages.download}
      </button>
      <FileButton
        label={messages.uploadNames}
        accept=".txt,.csv,.tsv"
        onFile={(file) => setUploadedList({ file, kind: 'names' })}
      />
      <p class="hint">{messages.namesHint}</p>
      <FileButton
        label={messages.uploadWords}
        accept=".txt,.csv,.tsv"
        onFile={(file) => setUploadedList({ file, kind: 'words' })}
      />
      <p class="hint">{messages.wordsHint}</p>
    </>
  );
}
