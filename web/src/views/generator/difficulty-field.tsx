import { type Difficulty, difficulties } from 'mazewright';
import { isDesignedAlgorithm } from 'mazewright/internal';
import type { JSX } from 'preact';
import { commonMessages } from '../../i18n/language';
import { RadioGroup } from '../../shell/components';
import { draftOptions, setOptions } from '../../store/store';
import { createAlgorithmChanges } from './algorithm-field';
import { isOptionVisible } from './option-conflicts';

/**
 * Sets `difficulty` and selects the `puzzle` algorithm, unless `keepsAlgorithm` is true and an algorithm is set.
 * Clearing `difficulty` also resets the `puzzle` algorithm, unless the `reveal` option needs it.
 */
function setDifficulty(difficulty: Difficulty | undefined, keepsAlgorithm: boolean): void {
  const { algorithm, reveal } = draftOptions.peek();
  if (!difficulty && isDesignedAlgorithm(algorithm) && !reveal)
    setOptions({ ...createAlgorithmChanges(undefined), difficulty });
  else if (!difficulty || (keepsAlgorithm && algorithm)) setOptions({ difficulty });
  else setOptions({ ...createAlgorithmChanges('puzzle'), difficulty });
}

/** A row of radio buttons for `difficulty`. Set `keepsAlgorithm` in a view that also has the algorithm field. */
export function DifficultyField({ keepsAlgorithm = false }: { keepsAlgorithm?: boolean }): JSX.Element | null {
  const messages = commonMessages.value;
  if (!isOptionVisible('difficulty')) return null;
  return (
    <div class="difficulty-field">
      <RadioGroup
        label={messages.difficulty}
        value={draftOptions.value.difficulty as Difficulty | undefined}
        options={[
          [undefined, messages.anyDifficulty],
          ...difficulties.map((difficulty) => [difficulty, messages.difficulties[difficulty]] as const),
        ]}
        onChange={(difficulty) => setDifficulty(difficulty, keepsAlgorithm)}
      />
    </div>
  );
}
