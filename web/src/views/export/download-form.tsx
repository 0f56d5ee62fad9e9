import { type GridName, pictureSettings } from 'mazewright';
import { type FormatName, formats } from 'mazewright/formats';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { getMazeStyle } from '../../canvas/scene';
import { catalog } from '../../i18n/language';
import { CollapsibleSection, Switch } from '../../shell/components';
import { useAsyncResult } from '../../shell/hooks';
import { addDisplayedError, displayedErrors } from '../../store/displayed-errors';
import { resolveFormat } from '../../store/format-support';
import type { AppOptions } from '../../store/options';
import { draftOptions, setOptions } from '../../store/store';
import { OptionField } from '../generator/option-field';
import { customFont } from './custom-font';
import { DownloadButton } from './download-button';
import { type ExportInput, findWriteError, hasSidecarFiles, writeMazeFile } from './file-export';
import { FontField } from './font-field';
import { FormatField } from './format-field';
import './export.css';
import { registerValidationTarget } from './export-validator';
import { OmissionHints } from './omission-hints';
import { StlDimensionsHint } from './stl-dimensions';

type ImageOptionName = (typeof formats.png.settings)[number];

/**
 * Returns whether `name` is an option of all image formats. These go in a collapsible section; format-specific options
 * are always visible.
 */
function isCommonImageOption(format: FormatName, name: ImageOptionName): boolean {
  // A PDF prints its title on the page, so there `title` counts as format-specific.
  return formats.png.settings.includes(name) && !(format === 'pdf' && name === 'title');
}

/** Options that are set elsewhere in the web app. */
const OPTIONS_WITHOUT_FIELD = ['heat', 'icons', 'lang'];
/** Options for laser cutting. They require the `walls` style. */
const CUTTING_OPTIONS: readonly ImageOptionName[] = ['outline', 'parts', 'kerf'];

/**
 * Splits the options of `format` that have a field into main options and laser-cutting options. Only image formats,
 * which are rarely laser-cut, list the latter separately. They are omitted unless `allowsCutting` is true.
 */
function partitionFormatOptions(
  format: FormatName,
  allowsCutting: boolean,
): [main: ImageOptionName[], cutting: ImageOptionName[]] {
  const { settings } = formats[format];
  const names = settings.filter(
    (name) => !OPTIONS_WITHOUT_FIELD.includes(name) && (allowsCutting || !CUTTING_OPTIONS.includes(name)),
  );
  const isInCuttingSection = (name: ImageOptionName): boolean =>
    settings.includes('heat') && CUTTING_OPTIONS.includes(name);
  return [names.filter((name) => !isInCuttingSection(name)), names.filter(isInCuttingSection)];
}

/**
 * Toggles `caption` between undefined, which prints the instructions for labels and keys, and an empty string, which omits
 * them. A blank text field cannot represent both values.
 */
function InstructionsSwitch(): JSX.Element | null {
  const { caption } = draftOptions.value;
  if (caption) return null;
  return (
    <Switch
      label={catalog.value.export.includeInstructions}
      checked={caption === undefined}
      onChange={(isIncluded) => setOptions({ caption: isIncluded ? undefined : '' })}
    />
  );
}

interface DownloadFormProps {
  readonly grid: GridName;
  readonly exportInput: ExportInput | undefined;
  readonly appOptions: AppOptions;
  readonly fileName: string;
  /** Whether a `PrintSection` is also shown, which has the PDF's `paper` field and download button. */
  readonly hasPrintSection?: boolean;
}

/** Shows the format selector, the fields for the format's options, and the download button. */
export function DownloadForm({
  grid,
  exportInput,
  appOptions,
  fileName,
  hasPrintSection,
}: DownloadFormProps): JSX.Element {
  const messages = catalog.value.export;
  const format = resolveFormat(grid, draftOptions.value);
  const isPdfInPrintSection = hasPrintSection && format === 'pdf';
  const hasCuttingOptions = CUTTING_OPTIONS.some((name) => appOptions[name] !== undefined);
  const [mainOptions, cuttingOptions] = partitionFormatOptions(
    format,
    hasCuttingOptions || (appOptions.style ?? 'walls') === 'walls',
  );
  const hasMissingGlyph = displayedErrors.value.some(
    ({ code }) => code === 'missing-character' || code === 'unusable-names',
  );
  const showsFontField = hasMissingGlyph || Boolean(format === 'pdf' && customFont.value);
  const isCommonOption = (name: ImageOptionName): boolean => isCommonImageOption(format, name);
  // `OptionField` omits the schema's default, `walls`, which an illustration must store to override its own.
  const hasOwnDefaultStyle = exportInput && getMazeStyle(exportInput.maze) !== pictureSettings.style.default;
  const renderFields = (names: readonly ImageOptionName[]): JSX.Element | false =>
    names.length > 0 && (
      <div class="field-grid">
        {names.map((name) =>
          name === 'style' && hasOwnDefaultStyle ? (
            <OptionField key={name} name={name} onChange={(style) => setOptions({ style })} />
          ) : (
            <OptionField key={name} name={name} />
          ),
        )}
      </div>
    );
  useLayoutEffect(() => exportInput && registerValidationTarget(grid, exportInput));
  // The preview falls back to system fonts but a PDF cannot, so report a missing glyph before the download.
  const pdfText =
    format === 'pdf'
      ? [
          appOptions.title,
          appOptions.caption,
          appOptions.spell,
          appOptions.labels,
          appOptions.decoyLabels,
          JSON.stringify(appOptions.questions),
        ].join('')
      : '';
  const textError = useAsyncResult(
    () => (exportInput && pdfText ? findWriteError(format, exportInput, appOptions) : undefined),
    [pdfText, exportInput?.maze, customFont.value],
  );
  useEffect(() => {
    if (textError?.code === 'missing-character') addDisplayedError(textError);
  }, [textError]);
  return (
    <>
      <FormatField grid={grid} format={format} />
      {renderFields(mainOptions.filter((name) => !isCommonOption(name) && !(isPdfInPrintSection && name === 'paper')))}
      {format === 'pdf' && (exportInput?.maze.labels || exportInput?.maze.locks) && <InstructionsSwitch />}
      {showsFontField && <FontField />}
      <OmissionHints format={format} appOptions={appOptions} exportInput={exportInput} />
      {format === 'stl' && exportInput && <StlDimensionsHint exportInput={exportInput} appOptions={appOptions} />}
      {hasSidecarFiles(format, appOptions) && <p class="hint">{messages.zipHint}</p>}
      {!isPdfInPrintSection && (
        <DownloadButton
          label={messages.download}
          isPrimary
          createFile={exportInput && (() => writeMazeFile(format, exportInput, appOptions, fileName))}
        />
      )}
      {mainOptions.some(isCommonOption) && (
        <CollapsibleSection title={messages.appearanceSection}>
          {formats[format].grids.length > 1 && <p class="hint">{messages.unitsHint}</p>}
          {renderFields(mainOptions.filter(isCommonOption))}
          {format === 'pdf' && !showsFontField && <FontField />}
        </CollapsibleSection>
      )}
      {cuttingOptions.length > 0 && (
        <CollapsibleSection title={messages.cuttingSection} open={hasCuttingOptions}>
          {renderFields(cuttingOptions)}
        </CollapsibleSection>
      )}
    </>
  );
}
