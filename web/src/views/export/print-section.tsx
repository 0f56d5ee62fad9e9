import type { JSX } from 'preact';
import { SheetAgeField } from '../../features/print/age-select';
import { formatNoEndpointsWarning } from '../../features/print/no-endpoints-warning';
import { printSheet } from '../../features/print/print-sheet';
import { findAgeShortfall } from '../../features/print/sheet-age';
import { catalog, interpolateMessage } from '../../i18n/language';
import { Switch } from '../../shell/components';
import { hasRejectedRequest } from '../../store/displayed-errors';
import { displayedMaze } from '../../store/maze/displayed-maze';
import { committedOptions, draftOptions, getOptionsForFormat } from '../../store/store';
import { setSolutionShown } from '../generator/mark-switches';
import { OptionField } from '../generator/option-field';
import { DownloadButton } from './download-button';
import { type ExportInput, getMazeFileName, writeMazeFile } from './file-export';

function writePdfFile(): Promise<File> {
  const pdfOptions = getOptionsForFormat('pdf');
  return writeMazeFile('pdf', displayedMaze.peek() as ExportInput, pdfOptions, getMazeFileName('pdf', pdfOptions));
}

/** A note that is shown if the printed cells are smaller than suits the age. */
function SmallCellsNote(): JSX.Element | null {
  const shortfall = findAgeShortfall(committedOptions.value);
  if (!shortfall) return null;
  const [pitch, minPitch] = [shortfall.pitch, shortfall.minPitch].map((length) => Number(length.toFixed(1)));
  return <p class="hint">{interpolateMessage(catalog.value.export.smallCellsNote, { pitch, minPitch })}</p>;
}

/** The paper size, the answer page, and the buttons that download and print the PDF, whichever format is selected. */
export function PrintSection({
  isMazeReady,
  isPdfSelected,
}: {
  isMazeReady: boolean;
  isPdfSelected: boolean;
}): JSX.Element {
  const messages = catalog.value.export;
  const scene = displayedMaze.value;
  return (
    <div class="stack print-section">
      <div class="print-options">
        <OptionField name="paper" />
        <SheetAgeField />
        <Switch
          label={messages.includeAnswerPage}
          checked={Boolean(draftOptions.value.solution)}
          onChange={setSolutionShown}
        />
      </div>
      <div class="row">
        <DownloadButton
          label={messages.downloadPdf}
          isPrimary={isPdfSelected}
          createFile={isMazeReady ? writePdfFile : undefined}
        />
        <button type="button" disabled={hasRejectedRequest.value} onClick={printSheet}>
          {messages.print}
        </button>
      </div>
      <SmallCellsNote />
      {scene && scene.start === undefined && <p class="hint">{formatNoEndpointsWarning()}</p>}
    </div>
  );
}
