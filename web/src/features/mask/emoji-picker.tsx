import type { JSX } from 'preact';
import './emoji-picker.css';

/** Emoji that stay recognizable as masks at a printable maze size, also on square and hexagonal grids. */
export const SILHOUETTE_EMOJI = `🦋 🦕 🦖 🐘 🐟 🐬 🐢 🐇 🐈 🐄 🐓 🦆 🦢 🐿️ 🐪 🦒 🦇 🦄 🐱 🐰 🐭
  🍎 🍐 🍄 🌲 🍁 🍀 🌙 ☂️ 🚀 ✈️ 🚗 ⛵ 🏠 🏰 🕌 👑 🔔 🎸 🧩 🏆 👕`.split(/\s+/);

/** Emoji whose artwork has large regions, so that they make good mazes at the default size. */
export const ILLUSTRATION_EMOJI = '🐸 🐻 🐼 🦊 🐱 🐶 🦁 🐷 🐘 🐳 🐢 🦋 🐧 🦖 🍄 🍓 🍉 🧁 🚀 🚗 🏠'.split(' ');

interface EmojiPickerProps {
  readonly label: string;
  readonly options: readonly string[];
  readonly value: string | undefined;
  readonly onChange: (option: string) => void;
}

/** A radio group of emoji. They need no labels, because screen readers announce emoji in the user's language. */
export function EmojiPicker({ label, options, value, onChange }: EmojiPickerProps): JSX.Element {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="emoji-picker" dir="ltr">
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={label} checked={option === value} onChange={() => onChange(option)} />
            {option.replace(',', '')}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
