import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { catalog } from '../../i18n/language';
import { RadioGroup } from '../../shell/components';
import { Icon } from '../../shell/icons';
import { hasRejectedRequest, runAndReportErrors } from '../../store/displayed-errors';
import { draftSettings, getViewSettings, setViewSettings } from '../../store/store';
import { currentProgress } from './progress';
import type { BookImageFormat } from './worker-api';

/** The output format, and the buttons that download the book and its cover. */
export function DownloadButtons({ downloadFile }: { downloadFile: (isCover: boolean) => Promise<void> }): JSX.Element {
  const messages = catalog.value.book;
  const { pictures: imageFormat } = getViewSettings('book');
  const [isDownloadPending, setDownloadPending] = useState(false);
  const startDownload = async (isCover: boolean): Promise<void> => {
    setDownloadPending(true);
    await runAndReportErrors(() => downloadFile(isCover));
    setDownloadPending(false);
  };
  // A settings change cancels the download, whose promise then never settles, so reset the pending flag here.
  useLayoutEffect(() => setDownloadPending(false), [draftSettings.value]);
  const isWriting = isDownloadPending && Boolean(currentProgress.value);

  return (
    <>
      <RadioGroup<BookImageFormat | undefined>
        label={messages.outputFormat}
        value={imageFormat}
        options={[
          [undefined, messages.pdf],
          ['png', messages.png],
          ['svg', messages.svg],
        ]}
        onChange={(imageFormat) => setViewSettings('book', { pictures: imageFormat })}
      />
      <button
        type="button"
        class="primary"
        disabled={isWriting || hasRejectedRequest.value}
        onClick={() => startDownload(false)}
      >
        <Icon name="keep" />
        {catalog.value.export[isWriting ? 'writing' : 'download']}
      </button>
      <button
        type="button"
        disabled={isDownloadPending || hasRejectedRequest.value}
        onClick={() => startDownload(true)}
      >
        <Icon name="keep" />
        {messages.saveCover}
      </button>
    </>
  );
}
