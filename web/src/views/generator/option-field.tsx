import { parseSetting, pictureSettings, type Setting, type Settings } from 'mazewright';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { catalog, findTranslation, formatNumber } from '../../i18n/language';
import { Switch } from '../../shell/components';
import { DraggableField, InputField, SelectField } from '../../shell/fields';
import { type AppOptions, type OptionName, serializeOptionValue } from '../../store/options';
import { optionSchema, type ViewSettings, type ViewWithSettings, viewSchemas } from '../../store/schema';
import { dispatch, draftOptions, getViewSettings, setOptions } from '../../store/store';

const PAPER_LABELS = {
  a4: 'A4',
  a5: 'A5',
  a3: 'A3',
  a2: 'A2',
  a1: 'A1',
  letter: 'Letter',
  legal: 'Legal',
  '6x9in': '6×9 in',
  '8x10in': '8×10 in',
};

/** A list of standard paper sizes, with a text field for a custom size. */
function PaperField(props: { label: string; value: string; onChange: (paper?: string) => unknown }): JSX.Element {
  const messages = catalog.value.options;
  const [isCustomSelected, setCustomSelected] = useState(false);
  const isCustomSize = isCustomSelected || !findTranslation(PAPER_LABELS, props.value);
  const onSelectPaper = (paper: string): void => {
    setCustomSelected(paper === '');
    if (paper) props.onChange(paper);
  };
  const options = [...Object.entries(PAPER_LABELS), ['', messages.customPaper] as const];
  return (
    <>
      <SelectField
        label={props.label}
        value={isCustomSize ? '' : props.value}
        options={options}
        onChange={onSelectPaper}
      />
      {isCustomSize && (
        <InputField
          {...props}
          label={messages.customPaperSize}
          setting={pictureSettings.paper}
          value={/^\d/.test(props.value) ? props.value : ''}
          placeholder="170x240mm"
        />
      )}
    </>
  );
}

interface OptionControlProps {
  readonly name: string;
  readonly label?: string;
  readonly setting: Setting;
  /** The stored value, or undefined for the default. */
  readonly storedValue: unknown;
  readonly onChange: (value: unknown) => unknown;
}

const omitDefaultValue = (setting: Setting, value: unknown): unknown => (value === setting.default ? undefined : value);

/** The control for the option `name`. `onChange` replaces the default action, and receives the parsed value. */
export function OptionField<Name extends OptionName>(props: {
  name: Name;
  label?: string;
  onChange?: (value: AppOptions[Name]) => unknown;
}): JSX.Element {
  const { name, label, onChange } = props;
  const setting = optionSchema[name];
  const storeValue = (value: unknown): unknown =>
    onChange
      ? onChange(value as AppOptions[Name])
      : dispatch({ type: 'setOptions', changes: { [name]: omitDefaultValue(setting, value) } });
  return <OptionControl {...{ name, label, setting }} storedValue={draftOptions.value[name]} onChange={storeValue} />;
}

/** The control for the view-specific option `name` of `view`. */
export function ViewOptionField<View extends ViewWithSettings>(props: {
  view: View;
  name: keyof ViewSettings[View] & string;
  label?: string;
}): JSX.Element {
  const { view, name, label } = props;
  const setting = (viewSchemas[view] as Settings)[name];
  const storeValue = (value: unknown): unknown =>
    dispatch({ type: 'setViewSettings', view, changes: { [name]: omitDefaultValue(setting, value) } });
  return (
    <OptionControl {...{ name, label, setting }} storedValue={getViewSettings(view)[name]} onChange={storeValue} />
  );
}

/** Renders a switch, select, text input, slider or color picker, depending on the schema `setting`. */
export function OptionControl(props: OptionControlProps): JSX.Element {
  const { name, setting, storedValue, onChange } = props;
  const messages = catalog.value.options;
  const label = props.label ?? findTranslation(messages.labels, name) ?? setting.summary ?? name;
  const value = storedValue ?? setting.default;
  const onTextChange = (text: string): unknown => onChange(text === '' ? undefined : parseSetting(name, setting, text));

  if (setting.type === 'flag') return <Switch label={label} checked={Boolean(value)} onChange={onChange} />;
  if (setting.type === 'paper') return <PaperField label={label} value={String(value)} onChange={onChange} />;
  if (setting.choices) {
    const options = setting.choices.map(
      (choice) => [choice, findTranslation(messages.values, choice) ?? choice] as const,
    );
    return (
      <SelectField
        label={label}
        value={typeof storedValue === 'string' ? storedValue : ''}
        options={[['', name === 'wrap' || name === 'math' ? messages.values.noWrap : messages.automatic], ...options]}
        onChange={onTextChange}
      />
    );
  }
  // A slider cannot represent an unset value, so it is used only for an option with a maximum of 1 and a default.
  const isFraction = setting.type === 'number' && setting.max === 1 && setting.default !== undefined;
  if (!isFraction && setting.type !== 'color') {
    const placeholder =
      ['text', 'labels'].includes(setting.type) || ['countBy', 'countTo', 'timesTable'].includes(name)
        ? undefined
        : String(setting.default ?? messages.automatic);
    return (
      <InputField
        label={label}
        value={storedValue === undefined ? '' : serializeOptionValue(storedValue)}
        setting={setting}
        placeholder={placeholder}
        onChange={onChange}
      />
    );
  }
  const inputAttributes = isFraction ? ({ type: 'range', max: 1, step: 0.05 } as const) : ({ type: 'color' } as const);
  return (
    <DraggableField
      inputAttributes={inputAttributes}
      value={value === 'transparent' ? '#ffffff' : String(value)}
      formatLabel={(fraction) =>
        isFraction ? `${label}: ${formatNumber(Number(fraction), { style: 'percent' })}` : label
      }
      onChange={onTextChange}
    />
  );
}

/** Sets the `floors` option. With fewer than 2 floors, clears both `floors` and `stairs`. */
export function setFloorCount(floors: number | undefined): Promise<boolean> {
  return setOptions(Number(floors) > 1 ? { floors } : { floors: undefined, stairs: undefined });
}
