import type { JSX } from 'preact';
import { FileButton } from '../../features/files/file-button';
import { catalog } from '../../i18n/language';
import { Icon } from '../../shell/icons';
import { displayedErrors } from '../../store/displayed-errors';
import { customFont } from './custom-font';

/** `onChange` is called after a font was opened or removed. */
export function FontField({ onChange }: { onChange?: () => unknown }): JSX.Element {
  const messages = catalog.value.export;
  const setCustomFont = (file?: File): void => {
    customFont.value = file;
    displayedErrors.value = [];
    onChange?.();
  };
  if (!customFont.value) return <FileButton label={messages.font} accept=".ttf,.otf,.ttc" onFile={setCustomFont} />;
  return (
    <button type="button" class="file-button" onClick={() => setCustomFont()} title={messages.useDefaultFont}>
      <bdi>{customFont.value.name}</bdi>
      <span class="visually-hidden">{messages.useDefaultFont}</span>
      <Icon name="close" />
    </button>
  );
}
