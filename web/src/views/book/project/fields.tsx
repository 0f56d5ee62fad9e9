// The fields of the project editor's side panel.

import { type Difficulty, difficulties, integerSetting, type Setting } from 'mazewright';
import { bookSettings, type ProjectEdit, type ProjectPage } from 'mazewright/formats';
import type { JSX } from 'preact';
import { FileButton } from '../../../features/files/file-button';
import { EmojiPicker, ILLUSTRATION_EMOJI } from '../../../features/mask/emoji-picker';
import { catalog, commonMessages, findTranslation, interpolateMessage } from '../../../i18n/language';
import { CollapsibleSection, RadioGroup } from '../../../shell/components';
import { InputField, SelectField } from '../../../shell/fields';
import { runAndReportErrors } from '../../../store/displayed-errors';
import { isFileName } from '../../../store/schema';
import { OptionControl } from '../../generator/option-field';
import { RemoveFileButton, readFileBytes } from '../file-fields';
import { getSelectedPage, movePage, runEdit } from './commands';
import { loadMazeFromMake } from './make-maze';
import { getPageTitle } from './page-grid';
import { PageTextField } from './page-text-field';
import type { ProjectSession } from './session';

type ProjectOptions = Extract<ProjectEdit, { type: 'setOptions' }>['options'];
type ProjectOptionName = keyof ProjectOptions;
type SessionProps = { readonly session: ProjectSession };
type RegenerateOptions = Omit<Extract<ProjectEdit, { type: 'regenerate' }>, 'type' | 'index'>;

/** Accepts any text, which the library then validates. */
const TEXT_SETTING: Setting<string | undefined> = { ...bookSettings.title, accept: (value) => String(value) };

function ArtworkFields({ session, illustration }: SessionProps & { illustration: string | undefined }): JSX.Element {
  const messages = catalog.value.artwork;
  const emoji = illustration && !isFileName(illustration) ? illustration : undefined;
  const setArtwork = (loadArtwork: () => Promise<RegenerateOptions['illustration']>): Promise<boolean> =>
    runEdit(session, 'regenerated', async (index) => ({
      type: 'regenerate',
      index,
      illustration: await loadArtwork(),
    }));
  const setEmoji = (text?: string): Promise<boolean> => setArtwork(async () => text?.trim() ?? null);
  const traceFile = async (file: File): Promise<RegenerateOptions['illustration']> => {
    const { readArtwork } = await import('../../../features/artwork/artwork-files');
    return { ...(await readArtwork('illustration', file)), name: file.name } as RegenerateOptions['illustration'];
  };
  return (
    <>
      <EmojiPicker label={messages.illustration} options={ILLUSTRATION_EMOJI} value={emoji} onChange={setEmoji} />
      <InputField label={messages.emoji} value={emoji ?? ''} setting={TEXT_SETTING} onChange={setEmoji} />
      <FileButton
        label={messages.chooseFile.illustration}
        accept="image/*"
        onFile={(file) => setArtwork(() => traceFile(file))}
      />
      {illustration && !emoji && (
        <p class="hint">
          <bdi>{illustration}</bdi>
        </p>
      )}
      <button type="button" aria-disabled={!illustration} onClick={() => illustration && setEmoji()}>
        {messages.remove}
      </button>
    </>
  );
}

/** The emoji at the start and the finish of a themed page, which another artwork does not change. */
function IconFields({ session, icons }: SessionProps & { icons: readonly string[] }): JSX.Element {
  const messages = catalog.value.icons;
  const setIcon = (endpointIndex: number, emoji = ''): Promise<boolean> =>
    runEdit(session, 'optionsChanged', (index) => ({
      type: 'update',
      index,
      icons: icons.with(endpointIndex, emoji.trim()) as [string, string],
    }));
  return (
    <fieldset class="field">
      <legend>{messages.title}</legend>
      <div class="row">
        {messages.endpointLabels.map(([label], endpointIndex) => (
          <InputField
            key={label}
            label={label}
            value={icons[endpointIndex]}
            setting={TEXT_SETTING}
            onChange={(emoji) => setIcon(endpointIndex, emoji)}
          />
        ))}
      </div>
    </fieldset>
  );
}

function PuzzleFields({
  session,
  page,
}: SessionProps & { page: Extract<ProjectPage, { type: 'puzzle' }> }): JSX.Element {
  const messages = commonMessages.value;
  return (
    <>
      <div class="difficulty-field">
        <RadioGroup<Difficulty>
          label={messages.difficulty}
          value={page.level}
          options={difficulties.map((level) => [level, messages.difficulties[level]])}
          onChange={(level) => runEdit(session, 'regenerated', (index) => ({ type: 'regenerate', index, level }))}
        />
      </div>
      <CollapsibleSection title={catalog.value.project.artwork}>
        <ArtworkFields session={session} illustration={page.illustration} />
        {page.icons?.every((icon) => typeof icon === 'string') && (
          <IconFields key={page.id} session={session} icons={page.icons as readonly string[]} />
        )}
      </CollapsibleSection>
    </>
  );
}

export function PageFields({ session }: SessionProps): JSX.Element {
  const messages = catalog.value.project;
  const [page, { pages }, { selectedIndex }] = [getSelectedPage(session), session.project.value, session.history.value];
  const updateText = (name: 'caption' | 'heading', text = ''): Promise<boolean> =>
    // A field also commits when another selection removes it, so the edit names its own page.
    runEdit(session, 'changed', (_, project) => ({
      type: 'update',
      index: project.pages.findIndex(({ id }) => id === page.id),
      [name]: text,
    }));
  const titleName = 'caption' in page ? 'caption' : 'heading';
  return (
    <section class="stack page-fields">
      <h2>{getPageTitle(pages, selectedIndex)}</h2>
      {page.locked && <p class="hint">{messages.lockedHint}</p>}
      <fieldset class="stack" disabled={page.locked}>
        <InputField
          key={page.id}
          label={messages[titleName]}
          value={'caption' in page ? page.caption : page.heading}
          setting={bookSettings.title}
          onChange={(text) => updateText(titleName, text)}
        />
        {'text' in page && <PageTextField key={`${page.id} text`} session={session} page={page} />}
        {page.type === 'certificate' && <p class="hint">{messages.certificateHint}</p>}
        {page.type === 'puzzle' && <PuzzleFields session={session} page={page} />}
      </fieldset>
      <InputField
        type="number"
        label={interpolateMessage(messages.position, { count: pages.length })}
        value={String(selectedIndex + 1)}
        setting={integerSetting('the position of the page', 1, pages.length, undefined)}
        onChange={(position) => position && movePage(session, () => position - 1)}
      />
    </section>
  );
}

/** The buttons that insert a page after the selected one. */
export function InsertButtons({ session }: SessionProps): JSX.Element {
  const messages = catalog.value.project;

  const insertPage = async (createEdit: (index: number) => ProjectEdit | Promise<ProjectEdit>): Promise<void> => {
    // On a small screen, the thumbnails are above the viewport while these buttons are in it.
    if (await runEdit(session, 'inserted', (index) => createEdit(index + 1)))
      document.querySelector('.page-grid')?.scrollIntoView({ block: 'nearest' });
  };
  const insertMaze = async (): Promise<void> => {
    const maze = await loadMazeFromMake();
    await insertPage((index) => ({ type: 'insertMaze', index, maze }));
  };
  return (
    <fieldset class="field">
      <legend>{messages.insertPage}</legend>
      <div class="insert-buttons">
        <button type="button" onClick={() => runAndReportErrors(insertMaze)}>
          {messages.insertMaze}
        </button>
        <button type="button" onClick={() => insertPage((index) => ({ type: 'insertText', index }))}>
          {messages.pageTypes.text}
        </button>
        <FileButton
          label={messages.pageTypes.image}
          accept=".png,.jpg,.jpeg,.webp"
          onFile={(file) =>
            insertPage(async (index) => ({ type: 'insertImage', index, image: await readFileBytes(file) }))
          }
        />
        <button type="button" onClick={() => insertPage((index) => ({ type: 'insertCertificate', index }))}>
          {messages.pageTypes.certificate}
        </button>
      </div>
    </fieldset>
  );
}

/** Chooses or removes the project's font or cover image. */
function ProjectFileField({
  session,
  name,
  label,
  accept,
}: SessionProps & { name: 'font' | 'coverPicture'; label: string; accept: string }): JSX.Element {
  const setFile = (file?: File): Promise<boolean> =>
    runEdit(session, 'optionsChanged', async () => ({
      type: 'setFiles',
      [name]: file ? await readFileBytes(file) : null,
    }));
  if (session.project.value[name]) return <RemoveFileButton name={label} onRemove={() => setFile()} />;
  return <FileButton label={label} accept={accept} onFile={setFile} />;
}

export function ProjectOptionFields({ session }: SessionProps): JSX.Element {
  const messages = catalog.value.book;
  const options = session.project.value.options as ProjectOptions;
  const setOption = (name: ProjectOptionName, value: unknown): Promise<boolean> =>
    runEdit(session, 'optionsChanged', () => ({ type: 'setOptions', options: { [name]: value } }));
  const renderField = (name: ProjectOptionName): JSX.Element => (
    <OptionControl
      key={name}
      name={name}
      label={findTranslation(messages.labels, name)}
      setting={bookSettings[name]}
      storedValue={options[name]}
      onChange={(value) => setOption(name, value)}
    />
  );
  return (
    <div>
      <CollapsibleSection title={catalog.value.project.titleAndAuthor}>
        {(['title', 'subtitle', 'author', 'copyright'] as const).map(renderField)}
        <ProjectFileField session={session} name="font" label={catalog.value.export.font} accept=".ttf,.otf,.ttc" />
      </CollapsibleSection>
      <CollapsibleSection title={messages.pages}>
        {(['paper', 'answersPerPage'] as const).map(renderField)}
        <div>
          {(['blackAndWhite', 'nameLine', 'belongsTo', 'blankBacks', 'printOnDemand'] as const).map(renderField)}
        </div>
      </CollapsibleSection>
      <CollapsibleSection title={messages.cover}>
        <SelectField
          label={messages.labels.stock}
          value={options.stock ?? 'white'}
          options={Object.entries(messages.paperStocks)}
          onChange={(stock) => setOption('stock', stock)}
        />
        <InputField
          label={messages.labels.coverColor}
          value={options.coverColor ?? ''}
          setting={bookSettings.coverColor}
          placeholder="#2f7fe0"
          onChange={(color) => setOption('coverColor', color)}
        />
        {renderField('blurb')}
        <ProjectFileField
          session={session}
          name="coverPicture"
          label={messages.labels.coverPicture}
          accept=".png,.jpg,.jpeg,.webp"
        />
      </CollapsibleSection>
    </div>
  );
}
