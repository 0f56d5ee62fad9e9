import { parseSetting } from 'mazewright';
import type { AgeOption } from 'mazewright/formats';
import { ageSetting } from 'mazewright/internal';
import type { JSX } from 'preact';
import { commonMessages, formatNumber } from '../../i18n/language';
import { SelectField } from '../../shell/fields';
import { runAndReportErrors } from '../../store/displayed-errors';
import { draftOptions } from '../../store/store';

type Age = AgeOption['age'];

const AGE_CHOICES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];

export function AgeSelect({ age, onChange }: { age: Age; onChange: (age: Age) => unknown }): JSX.Element {
  const messages = commonMessages.value;
  const ages = [...new Set(typeof age === 'number' ? [...AGE_CHOICES, age] : AGE_CHOICES)];
  return (
    <SelectField
      label={messages.age}
      value={String(age ?? '')}
      options={[
        ['', messages.anyAge],
        ...ages.map((ageInYears) => [`${ageInYears}`, formatNumber(ageInYears)] as const),
        ['adult', messages.adult],
      ]}
      onChange={(text) => onChange(text ? parseSetting('age', ageSetting, text) : undefined)}
    />
  );
}

/** The age for which the current maze is sized. */
export function SheetAgeField(): JSX.Element {
  const setAge = (age: Age): unknown =>
    runAndReportErrors(async () => (await import('./sheet-age')).applySheetAge(age));
  return <AgeSelect age={draftOptions.value.sheetAge} onChange={setAge} />;
}
