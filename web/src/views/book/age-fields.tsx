import { parseAgeRange } from 'mazewright/internal';
import type { JSX } from 'preact';
import { AgeSelect } from '../../features/print/age-select';
import { catalog, formatNumber } from '../../i18n/language';
import { SelectField } from '../../shell/fields';
import { getViewSettings, setViewSettings } from '../../store/store';

type SingleAge = Parameters<typeof AgeSelect>[0]['age'];

const OLDEST_AGE_CHOICES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18];

/** Stores a range if `oldestAge` exceeds `youngestAge`, and otherwise `youngestAge` alone. */
function setAges(youngestAge: SingleAge, oldestAge = 0): Promise<boolean> {
  const isRange = typeof youngestAge === 'number' && oldestAge > youngestAge;
  return setViewSettings('book', { age: isRange ? `${youngestAge}-${oldestAge}` : youngestAge });
}

/** Selects the reader's age and, once that is a number, an optional oldest age. */
export function AgeFields(): JSX.Element {
  const { age } = getViewSettings('book');
  const [youngestAge, oldestAge] = parseAgeRange(age) ?? [age as SingleAge];
  const choices = [...new Set([...OLDEST_AGE_CHOICES, oldestAge ?? 0])];
  return (
    <>
      <AgeSelect age={youngestAge} onChange={(selectedAge) => setAges(selectedAge, oldestAge)} />
      {typeof youngestAge === 'number' && (
        <SelectField
          label={catalog.value.book.oldestAge}
          value={String(oldestAge ?? '')}
          options={[
            ['', '–'],
            ...choices
              .filter((years) => years > youngestAge)
              .map((years) => [`${years}`, formatNumber(years)] as const),
          ]}
          onChange={(text) => setAges(youngestAge, Number(text))}
        />
      )}
    </>
  );
}
