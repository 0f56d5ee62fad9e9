import type { Setting } from 'mazewright';
import type { JSX } from 'preact';
import { catalog } from '../../i18n/language';
import { InputField } from '../../shell/fields';
import { mazeSchema } from '../../store/schema';
import { draftOptions } from '../../store/store';
import { OptionField } from '../../views/generator/option-field';
import { FileButton } from '../files/file-button';
import { EmojiPicker, ILLUSTRATION_EMOJI } from '../mask/emoji-picker';
import { applyArtwork, applyArtworkFile, removeArtwork } from './artwork-changes';
import { findArtworkFile, SAMPLE_PHOTO_NAME } from './artwork-store';

/** The controls that choose an emoji or a file as the illustration or the photograph. */
export default function ArtworkFields(): JSX.Element {
  const messages = catalog.value.artwork;
  const { illustration, photo } = draftOptions.value;
  const [, fileName] = findArtworkFile(draftOptions.value) ?? [];
  const emoji = fileName ? undefined : illustration;
  const onEmojiChange = (text?: string): unknown =>
    text ? applyArtwork('illustration', text) : emoji && removeArtwork();
  return (
    <div class="stack">
      <EmojiPicker label={messages.illustration} options={ILLUSTRATION_EMOJI} value={emoji} onChange={onEmojiChange} />
      <InputField
        label={messages.emoji}
        value={emoji ?? ''}
        setting={mazeSchema.illustration as Setting<string | undefined>}
        onChange={onEmojiChange}
      />
      {(['illustration', 'photo'] as const).map((optionName) => (
        <div key={optionName}>
          <FileButton
            label={messages.chooseFile[optionName]}
            accept="image/*"
            onFile={(file) => applyArtworkFile(optionName, file)}
          />
          <p class="hint">{messages.fileHints[optionName]}</p>
        </div>
      ))}
      {fileName && <p class="hint">{photo === SAMPLE_PHOTO_NAME ? messages.sampleCredit : <bdi>{fileName}</bdi>}</p>}
      {illustration && <OptionField name="blackAndWhite" />}
      {(illustration || photo) && (
        <button type="button" onClick={removeArtwork}>
          {messages.remove}
        </button>
      )}
    </div>
  );
}
