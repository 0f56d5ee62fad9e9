import type { GenerateOptions } from 'mazewright';
import { findLabelOption, getDefaultSizeForLabels, labelSettings } from 'mazewright/internal';
import type { JSX } from 'preact';
import { catalog } from '../../i18n/language';
import { displayedMaze } from '../../store/maze/displayed-maze';
import {
  type AppOptions,
  containsLetter,
  createResetChanges,
  getOptionNames,
  pickSchemaValues,
} from '../../store/options';
import { committedOptions, draftOptions, setOptions } from '../../store/store';
import { createAlgorithmChanges } from '../../views/generator/algorithm-field';
import { isOptionVisible } from '../../views/generator/option-conflicts';
import { OptionField } from '../../views/generator/option-field';
import { QuestionField } from './question-field';
import { QuestionList } from './question-list';

type LabelOptionName = keyof typeof labelSettings;

/** The options that have a standard field: each that requests labels, followed by those that depend on it. */
const FIELD_GROUPS: readonly (readonly LabelOptionName[])[] = [
  ['spell'],
  ['countBy', 'countFrom', 'countTo'],
  ['labels', 'decoyLabels'],
  ['math', 'timesTable', 'minNumber', 'maxNumber'],
];

/** A negative step needs a start, whose field appears only once the step is set. The start is this many steps. */
const DEFAULT_COUNT_DOWN_STEPS = 10;

const hasTimesTables = ({ math }: AppOptions): boolean => math === 'multiplication' || math === 'division';

/** Returns the label options after `name` changes to `value`. Those that no longer apply are undefined. */
function getLabelChanges(name: LabelOptionName, value: unknown, previousOptions: AppOptions): AppOptions {
  const previousName = findLabelOption(previousOptions);
  const isMainOption = findLabelOption({ [name]: true });
  const keepsOthers = !isMainOption || (name === previousName && value !== undefined);
  const changes: AppOptions = {
    ...createResetChanges(getOptionNames(labelSettings)),
    ...(keepsOthers && pickSchemaValues(previousOptions, labelSettings)),
    [name]: value,
  };
  const { countBy = 0 } = changes;
  // The limits of counting in one direction are invalid in the other.
  const isReversed = name === 'countBy' && countBy < 0 !== Number(previousOptions.countBy) < 0;
  return {
    ...changes,
    ...(!hasTimesTables(changes) && { timesTable: undefined }),
    ...(isReversed && { countFrom: countBy < 0 ? -DEFAULT_COUNT_DOWN_STEPS * countBy : undefined, countTo: undefined }),
  };
}

/**
 * Sets one label option and resets those that conflict with it. Enabling labels selects the `puzzle` algorithm. Also
 * sets a size that fits the labels, unless the maze has a mask; a word mask is reset to its automatic size.
 */
function setLabelOption(name: LabelOptionName, value: unknown): Promise<boolean> {
  const previousOptions = draftOptions.peek();
  const previousName = findLabelOption(previousOptions);
  if (value === undefined && previousOptions[name] === undefined) return setOptions(createResetChanges([name]));
  const labelChanges = getLabelChanges(name, value, previousOptions);
  const getDefaultSize = (labelOptions: AppOptions): { width: number; height: number } =>
    getDefaultSizeForLabels({ ...labelOptions, grid: previousOptions.grid, mask: undefined } as GenerateOptions);
  const size = getDefaultSize(labelChanges);
  // Other arithmetic keeps the user's size, unless its questions need cells of another size.
  const isSimilarMath =
    previousOptions.math && labelChanges.math && size.width === getDefaultSize(previousOptions).width;
  if (name === 'decoyLabels' || isSimilarMath || !findLabelOption(labelChanges)) return setOptions(labelChanges);
  const shouldResize = containsLetter(previousOptions.maskText) || !(previousOptions.mask || previousOptions.maskText);
  return setOptions({
    ...labelChanges,
    ...(!previousName && createAlgorithmChanges('puzzle')),
    ...(shouldResize && { size: previousOptions.maskText ? undefined : size, start: undefined, finish: undefined }),
  });
}

export default function LabelFields(): JSX.Element {
  const options = draftOptions.value;
  const scene = displayedMaze.value;
  const visibleNames = FIELD_GROUPS.flatMap(([mainName, ...dependentNames]) => [
    mainName,
    ...dependentNames.filter((name) => isOptionVisible(name) && (name !== 'timesTable' || hasTimesTables(options))),
  ]);
  return (
    <>
      <p class="hint">{catalog.value.generator.labelsHint}</p>
      {visibleNames.map((name) => (
        <OptionField key={name} name={name} onChange={(value) => setLabelOption(name, value)} />
      ))}
      <QuestionField
        questions={committedOptions.value.questions}
        onChange={(questions) => setLabelOption('questions', questions)}
      />
      {scene && <QuestionList scene={scene} />}
    </>
  );
}
