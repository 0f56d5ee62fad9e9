import {
  generateSettings,
  grids,
  type MaskSource,
  type Maze,
  type OutlineName,
  outlines,
  type Setting,
  scaleMask,
} from 'mazewright';
import type { JSX } from 'preact';
import { catalog, interpolateMessage } from '../../i18n/language';
import { RadioGroup, Switch } from '../../shell/components';
import { InputField } from '../../shell/fields';
import { isEncodedMask } from '../../store/mask-codec';
import { displayedMaze } from '../../store/maze/displayed-maze';
import { toGenerateOptions } from '../../store/maze/generate-options';
import { type AppOptions, MASK_RESET_CHANGES, selectWallOptions } from '../../store/options';
import { committedOptions, draftOptions, setGeometry } from '../../store/store';
import { FontField } from '../../views/export/font-field';
import { createAlgorithmChanges } from '../../views/generator/algorithm-field';
import { ConflictHint, findDraftConflict } from '../../views/generator/option-conflicts';
import { FileButton } from '../files/file-button';
import { BrushControls } from './brush-controls';
import { EmojiPicker, SILHOUETTE_EMOJI } from './emoji-picker';
import { MAX_EDITABLE_CELLS } from './mask-draft';
import { closeMaskEditor, maskDraft, openMaskEditor } from './mask-editor';
import './mask-fields.css';
import {
  applyMaskChanges,
  applyWordMask,
  createFileChanges,
  createInvertChanges,
  createOutlineChanges,
  wordWithoutFont,
} from './mask-sources';

const maskTextSetting = generateSettings.maskText as Setting<string | undefined>;

/** Renders the outline `name` as an icon, from its right half and the mirrored left half. */
function OutlineIcon({ name }: { name: OutlineName }): JSX.Element {
  const { height, getSpan } = outlines[name];
  const yCoordinates = Array.from({ length: 41 }, (_, row) => (row * height) / 40);
  const createHalfPath = (sign: number): string =>
    `M${[...yCoordinates.map((y) => [sign * getSpan(y)[1], y]), ...yCoordinates.toReversed().map((y) => [sign * getSpan(y)[0], y])].join(' ')}z`;
  return (
    <svg class="outline-icon" viewBox={`-1 0 2 ${height}`} aria-hidden="true">
      <path d={createHalfPath(1) + createHalfPath(-1)} />
    </svg>
  );
}

/** Uses `file` as the mask. `extraChanges` are accepted or rejected together with it. */
export async function applyMaskFile(file: File, extraChanges: AppOptions = {}): Promise<void> {
  if (
    await applyMaskChanges(async () => ({
      ...extraChanges,
      ...(await createFileChanges(file, { ...draftOptions.peek(), ...extraChanges })),
    }))
  ) {
    closeMaskEditor();
  }
}

/** Returns the cells of the `reveal` mask, the shape that the maze's solution draws. */
function getRevealMask({ grid }: Maze): Uint8Array {
  const { reveal, invert } = toGenerateOptions(selectWallOptions(committedOptions.peek()));
  return scaleMask(reveal as MaskSource, grid, invert).cells;
}

export default function MaskFields(): JSX.Element {
  const messages = catalog.value.mask;
  const { mask, maskText, reveal = false, drawing, invert = false, grid = 'square' } = draftOptions.value;
  const maze = displayedMaze.value?.maze;

  if (maskDraft.value) return <BrushControls draft={maskDraft.value} />;
  if (!grids[grid].takesMasks) return <p class="hint">{messages.unsupportedGrid}</p>;
  const maskConflict = !mask && !maskText && findDraftConflict({ mask: 'disc' });
  if (maskConflict) return <ConflictHint conflictingOption={maskConflict} />;
  const revealConflict = !reveal && findDraftConflict({ ...MASK_RESET_CHANGES, algorithm: 'puzzle', reveal: true });
  const selectOutline = (name: string | undefined): unknown =>
    applyMaskChanges(() => createOutlineChanges(name, draftOptions.peek()));
  const word = maskText ?? (isEncodedMask(mask) ? drawing?.word : undefined);
  const pendingWord = wordWithoutFont.value;
  const onWordChange = (text?: string): unknown => (text ? applyWordMask(text) : word && selectOutline(undefined));
  const setReveal = (isEnabled: boolean): unknown => {
    const changes = isEnabled ? { ...createAlgorithmChanges('puzzle'), reveal: true } : { reveal: undefined };
    return word ? applyWordMask(word, changes) : setGeometry(changes);
  };
  const { bridges = 0, specks = 0 } = maze?.repairs ?? {};
  return (
    <div class="stack mask-fields">
      <RadioGroup<string | undefined>
        label={messages.outline}
        value={mask ?? (maskText && 'text')}
        options={[
          [undefined, messages.outlines.none, <span key="none" class="outline-icon" />],
          ...(Object.keys(outlines) as OutlineName[]).map(
            (name) => [name, messages.outlines[name], <OutlineIcon key={name} name={name} />] as const,
          ),
        ]}
        onChange={selectOutline}
      />
      <EmojiPicker label={messages.silhouettes} options={SILHOUETTE_EMOJI} value={word} onChange={onWordChange} />
      <InputField label={messages.maskText} value={word ?? ''} setting={maskTextSetting} onChange={onWordChange} />
      {pendingWord && <FontField onChange={() => applyWordMask(pendingWord)} />}
      <div>
        <FileButton label={messages.chooseImage} accept="image/*,.txt" onFile={applyMaskFile} />
        <p class="hint">{messages.imageHint}</p>
      </div>
      {maze && !maze.grid.mesh && maze.cells.length <= MAX_EDITABLE_CELLS && (
        <button type="button" onClick={() => openMaskEditor(reveal ? { ...maze, mask: getRevealMask(maze) } : maze)}>
          {messages.paint}
        </button>
      )}
      {(mask || word) && (
        <Switch
          label={messages.invert}
          checked={invert}
          onChange={(isEnabled) => setGeometry(createInvertChanges(draftOptions.peek(), isEnabled))}
        />
      )}
      {(mask || word) && (
        <div>
          <Switch label={messages.reveal} checked={reveal} disabled={Boolean(revealConflict)} onChange={setReveal} />
          {revealConflict && <ConflictHint conflictingOption={revealConflict} />}
        </div>
      )}
      <p class="hint" role="status">
        {[
          bridges > 0 && interpolateMessage(messages.bridgesAdded, { count: bridges }),
          specks > 0 && interpolateMessage(messages.specksRemoved, { count: specks }),
        ]
          .filter(Boolean)
          .join(' ')}
      </p>
    </div>
  );
}
