import type { FormatName } from 'mazewright/formats';
import type { JSX } from 'preact';
import type { MazeScene } from '../../canvas/scene';
import { UneditedOptionsNote } from '../../features/edited-maze/unedited-options-note';
import { MenuEntry } from '../../features/menu/menu';
import { catalog } from '../../i18n/language';
import { CollapsibleSection, LazyComponent, ViewLayout } from '../../shell/components';
import { Icon } from '../../shell/icons';
import { resolveFormat } from '../../store/format-support';
import { displayedMaze, displayedMazeKey, isGeneratingMaze } from '../../store/maze/displayed-maze';
import { pickSchemaValues } from '../../store/options';
import { cliOptionSchema } from '../../store/schema';
import { draftOptions } from '../../store/store';
import { encodeOptions } from '../../store/url-codec';
import { EndpointCanvas } from '../generator/endpoint-canvas';
import { MarkSwitches } from '../generator/mark-switches';
import { ArtworkFileButton, LinkSnippet } from './artwork-sharing';
import { DownloadForm } from './download-form';
import { EditedMazeFileButton, NoRouteWarning } from './edited-maze-sharing';
import { EmbedSnippet } from './embed-snippet';
import { getMazeFileName, saveFile } from './file-export';
import { ExportPreview } from './preview';
import { PrintSection } from './print-section';
import { CopyableSnippet } from './snippet';
import { formatCliSnippet, formatCodeSnippet, formatMaskRows, MASK_FILE_NAME, needsMaskFile } from './snippet-text';

const loadClassSetForm = () => import('./class-set');

/** Maximum side length, in cells, for an SVG preview. A larger maze is shown on the zoomable canvas. */
const MAX_PREVIEW_SIDE = 150;

/**
 * Returns whether the maze is small enough to preview. For PDF the limit applies to the area, because the page layout
 * of a long, narrow maze, such as a name, is still worth showing.
 */
function hasPreview({ grid }: MazeScene, format: FormatName): boolean {
  const sideLength = format === 'pdf' ? Math.sqrt(grid.cellCount) : Math.max(...grid.extent);
  return sideLength <= MAX_PREVIEW_SIDE;
}

export default function ExportView(): JSX.Element {
  const messages = catalog.value.export;
  const scene = displayedMaze.value;
  const appOptions = draftOptions.value;
  const { grid = 'square', mask, edited } = appOptions;
  const format = resolveFormat(grid, appOptions);
  const linkOptions = {
    ...pickSchemaValues(appOptions, cliOptionSchema),
    lang: appOptions.lang,
    scheme: appOptions.scheme,
    edited,
  };
  const exportInput =
    isGeneratingMaze.value || !scene ? undefined : { ...scene, recipe: edited ? undefined : displayedMazeKey.value };
  const canvas =
    scene && (hasPreview(scene, format) ? <ExportPreview scene={scene} format={format} /> : <EndpointCanvas />);
  return (
    <ViewLayout canvas={canvas} toolbar={<MarkSwitches />}>
      {edited && scene && <NoRouteWarning scene={scene} />}
      <PrintSection isMazeReady={Boolean(exportInput)} isPdfSelected={format === 'pdf'} />
      <DownloadForm
        grid={grid}
        exportInput={exportInput}
        appOptions={appOptions}
        fileName={getMazeFileName(format, appOptions)}
        hasPrintSection
      />
      <CollapsibleSection title={catalog.value.classSet.title}>
        <UneditedOptionsNote />
        <LazyComponent loadModule={loadClassSetForm} />
      </CollapsibleSection>
      <MenuEntry view="book" />
      <LinkSnippet url={new URL(encodeOptions(linkOptions), location.href).href} />
      {scene && <EmbedSnippet cellCount={scene.maze.cells.length} />}
      <CopyableSnippet title={messages.commandTitle} text={formatCliSnippet(format, appOptions)} />
      {edited && exportInput && <EditedMazeFileButton exportInput={exportInput} />}
      {!edited && needsMaskFile(mask) && (
        <button
          type="button"
          onClick={() => saveFile(new File([`${formatMaskRows(mask).join('\n')}\n`], MASK_FILE_NAME))}
        >
          <Icon name="keep" />
          {MASK_FILE_NAME}
        </button>
      )}
      {!edited && <ArtworkFileButton />}
      <CopyableSnippet title={messages.codeTitle} text={formatCodeSnippet(format, appOptions)} />
    </ViewLayout>
  );
}
