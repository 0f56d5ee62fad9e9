import { pictureSettings } from 'mazewright';
import { type FormatName, formats } from 'mazewright/formats';
import { hasIllustration } from 'mazewright/internal';
import type { JSX } from 'preact';
import { catalog, commonMessages, formatList, interpolateMessage } from '../../i18n/language';
import { useAsyncResult } from '../../shell/hooks';
import { type AppOptions, pickSchemaValues } from '../../store/options';
import { getOptionLabel } from '../generator/option-label';
import { type ExportInput, isMapLayoutAmbiguous } from './file-export';

/** Render options that the canvas displays but that some formats do not support. */
export const CANVAS_RENDER_OPTIONS = ['style', 'floorColor', 'blackAndWhite', 'icons', 'heat'] as const;

/** Lists the features of the displayed maze that the exported file will omit. */
export function OmissionHints(props: {
  format: FormatName;
  appOptions: AppOptions;
  exportInput: ExportInput | undefined;
}): JSX.Element {
  const { format, appOptions, exportInput } = props;
  const messages = catalog.value.export;
  const { settings, showsSolution } = formats[format];
  const omittedLabels = CANVAS_RENDER_OPTIONS.filter((name) => appOptions[name] && !settings.includes(name)).map(
    (name) => getOptionLabel(name) ?? name,
  );
  if (exportInput && hasIllustration(exportInput.maze) && format !== 'json' && !settings.includes('blackAndWhite'))
    omittedLabels.push(catalog.value.artwork.illustration);
  // A MovingAI map stores its endpoints only in its scenario file.
  if (settings.includes('scenarios') && !appOptions.scenarios && exportInput?.start !== undefined)
    omittedLabels.push(commonMessages.value.endpoints);
  const isLayoutAmbiguous = useAsyncResult(
    () => (format === 'map' && exportInput ? isMapLayoutAmbiguous(exportInput, appOptions) : undefined),
    [
      format,
      exportInput?.maze,
      exportInput?.start,
      exportInput?.finish,
      JSON.stringify(pickSchemaValues(appOptions, pictureSettings)),
    ],
  );
  return (
    <>
      {appOptions.solution && !showsSolution && <p class="hint">{messages.solutionUnsupported}</p>}
      {omittedLabels.length > 0 && (
        <p class="hint">{interpolateMessage(messages.omittedFeatures, { names: formatList(omittedLabels) })}</p>
      )}
      {isLayoutAmbiguous && <p class="hint">{messages.cellLayoutOmitted}</p>}
    </>
  );
}
