import { parseSetting, pictureSettings } from 'mazewright';
import type { JSX } from 'preact';
import IconFields from '../../features/icons/icon-fields';
import { catalog, findTranslation } from '../../i18n/language';
import { RadioGroup } from '../../shell/components';
import { getDefaultStyle } from '../../store/options';
import { draftOptions, setOptions } from '../../store/store';
import { hasEndpoints } from './mark-switches';
import { OptionField } from './option-field';

const { style: styleSetting } = pictureSettings;

/**
 * Controls for the render options that apply both on screen and in print: style, floor color, closed border and icons.
 */
export default function AppearanceFields(): JSX.Element {
  const { labels, values } = catalog.value.options;
  const defaultStyle = getDefaultStyle(draftOptions.value);
  return (
    <>
      <RadioGroup<string>
        label={labels.style}
        value={String(draftOptions.value.style ?? defaultStyle)}
        options={(styleSetting.choices ?? []).map((name) => [name, findTranslation(values, name) ?? name])}
        onChange={(name) =>
          setOptions({ style: name === defaultStyle ? undefined : parseSetting('style', styleSetting, name) })
        }
      />
      <OptionField name="floorColor" />
      {draftOptions.value.floorColor !== undefined && (
        <button type="button" onClick={() => setOptions({ floorColor: undefined })}>
          {labels.noFloorColor}
        </button>
      )}
      {(hasEndpoints() || Boolean(draftOptions.value.closed)) && <OptionField name="closed" />}
      <IconFields />
    </>
  );
}
