import { type AlgorithmName, algorithms, generateSettings } from 'mazewright';
import type { JSX } from 'preact';
import { commonMessages } from '../../i18n/language';
import { SelectField } from '../../shell/fields';
import { type AppOptions, createResetChanges, getOptionNames } from '../../store/options';
import { draftOptions, setOptions } from '../../store/store';
import { findDraftConflict, useConflictFormatter } from './option-conflicts';

export function getSelectedAlgorithm(): AlgorithmName {
  return draftOptions.value.algorithm ?? (generateSettings.algorithm.default as AlgorithmName);
}

/**
 * Returns the option changes that select `algorithm` and reset the current algorithm's options that `algorithm` does
 * not support. `undefined` selects the default algorithm, which has no options.
 */
export function createAlgorithmChanges(algorithm: AlgorithmName | undefined): AppOptions {
  const unsupportedOptionNames = getOptionNames(algorithms[getSelectedAlgorithm()].settings).filter(
    (name) => !algorithm || !algorithms[algorithm].settings[name],
  );
  return { ...createResetChanges(unsupportedOptionNames), algorithm };
}

export function AlgorithmField(): JSX.Element {
  const messages = commonMessages.value;
  const algorithm = getSelectedAlgorithm();
  const names = Object.keys(algorithms) as AlgorithmName[];
  const conflictingOptions = names.map((name) =>
    name === algorithm ? undefined : findDraftConflict({ algorithm: name }),
  );
  const formatConflict = useConflictFormatter(conflictingOptions.some(Boolean));
  return (
    <div class="algorithm-field">
      <SelectField
        label={messages.algorithm}
        value={algorithm}
        options={names.map((name, index) => [
          name,
          messages.algorithms[name][0],
          conflictingOptions[index] && formatConflict(conflictingOptions[index]),
        ])}
        onChange={(name) => setOptions(createAlgorithmChanges(name as AlgorithmName))}
      />
      <p class="hint">{messages.algorithms[algorithm][1]}</p>
    </div>
  );
}
