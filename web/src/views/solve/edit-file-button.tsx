import type { JSX } from 'preact';
import { commonMessages } from '../../i18n/language';
import { runAndReportErrors } from '../../store/displayed-errors';

/** Opens the maze of the open file in the editor. */
export function EditFileButton(): JSX.Element {
  const editOpenedFile = async (): Promise<void> => (await import('../editor/edit-file')).editOpenedFile();
  return (
    <button type="button" onClick={() => runAndReportErrors(editOpenedFile)}>
      {commonMessages.value.views.edit}
    </button>
  );
}
