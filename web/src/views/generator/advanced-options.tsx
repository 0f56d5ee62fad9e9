import { algorithms } from 'mazewright';
import { labelSettings } from 'mazewright/internal';
import type { JSX } from 'preact';
import { catalog } from '../../i18n/language';
import { CollapsibleSection } from '../../shell/components';
import { type AppOptions, getOptionNames, type OptionName } from '../../store/options';
import { mazeSchema } from '../../store/schema';
import { draftOptions, setOptions } from '../../store/store';
import { getSelectedAlgorithm } from './algorithm-field';
import { isOptionVisible } from './option-conflicts';
import { OptionField, setFloorCount } from './option-field';

const OPTIONS_WITH_DEDICATED_CONTROLS = [
  'algorithm',
  'difficulty',
  'grid',
  'size',
  'seed',
  'mask',
  'maskText',
  'illustration',
  'photo',
  ...Object.keys(labelSettings),
  'reveal',
  'invert',
];

/**
 * The options of each collapsible section. A section is open if one of its options is set. Ungrouped options appear
 * above the sections.
 */
const OPTION_GROUPS = {
  length: ['minLength', 'maxLength'],
  passages: ['weave', 'braid', 'percolation', 'unicursal'],
  surface: ['floors', 'stairs', 'wrap'],
  level: ['rooms', 'keys', 'prune'],
} satisfies Record<string, OptionName[]>;

/** Sets the `endpoints` option to `rule`, and clears the explicit `start` and `finish` that would override it. */
function setEndpointRule(rule: AppOptions['endpoints']): void {
  setOptions({ endpoints: rule ?? true, start: undefined, finish: undefined });
}

const isOptionSet = (name: OptionName): boolean => draftOptions.value[name] !== undefined;

function renderOptionField(name: OptionName): JSX.Element {
  if (name === 'floors') return <OptionField key={name} name={name} onChange={setFloorCount} />;
  return <OptionField key={name} name={name} />;
}

/** Renders a field for each applicable generation option that has no dedicated control. */
export default function AdvancedOptions(): JSX.Element {
  const algorithmOptionNames = Object.values(algorithms).flatMap(({ settings }) => Object.keys(settings));
  const assignedNames = [
    ...OPTIONS_WITH_DEDICATED_CONTROLS,
    ...algorithmOptionNames,
    ...Object.values(OPTION_GROUPS).flat(),
  ];
  const ungroupedNames = getOptionNames(mazeSchema).filter(
    (name) => !assignedNames.includes(name) && isOptionVisible(name),
  );
  return (
    <>
      {[...ungroupedNames, ...getOptionNames(algorithms[getSelectedAlgorithm()].settings)].map(renderOptionField)}
      <OptionField name="endpoints" onChange={setEndpointRule} />
      <div>
        {Object.entries(OPTION_GROUPS).map(([group, groupOptionNames]) => {
          const visibleNames = groupOptionNames.filter(isOptionVisible);
          return (
            visibleNames.length > 0 && (
              <CollapsibleSection
                key={group}
                title={catalog.value.generator.optionGroups[group as keyof typeof OPTION_GROUPS]}
                open={visibleNames.some(isOptionSet)}
              >
                {visibleNames.map(renderOptionField)}
              </CollapsibleSection>
            )
          );
        })}
      </div>
    </>
  );
}
