import type { GridName, OutlineName } from 'mazewright';
import { parseSetting } from 'mazewright';
import { bookLanguages } from 'mazewright/formats';
import type { ComponentChildren, JSX } from 'preact';
import IconFields from '../../features/icons/icon-fields';
import { catalog, commonMessages, language } from '../../i18n/language';
import { CollapsibleSection, RadioGroup } from '../../shell/components';
import { InputField, SelectField } from '../../shell/fields';
import { displayedErrors } from '../../store/displayed-errors';
import { type ViewSettings, viewSchemas } from '../../store/schema';
import { dispatch, draftOptions, getViewSettings, setOptions, setViewSettings } from '../../store/store';
import { FontField } from '../export/font-field';
import AppearanceFields from '../generator/appearance-fields';
import { OptionField, ViewOptionField } from '../generator/option-field';
import { SeedField } from '../generator/seed-controls';
import { AgeFields } from './age-fields';
import { CoverImageField, ShapeFilesField, ThemeFileField } from './file-fields';
import { bookUploads } from './uploads';

type BookFieldName = keyof typeof catalog.value.book.labels;

type BookSettings = ViewSettings['book'];

function BookField({ name }: { name: BookFieldName & keyof BookSettings }): JSX.Element {
  return <ViewOptionField view="book" name={name} label={catalog.value.book.labels[name]} />;
}

/**
 * Returns the value of the list option `name`. It holds only strings, because uploaded shapes are stored in
 * `bookUploads`.
 */
const getStringList = (name: 'grids' | 'shapes'): readonly string[] | undefined =>
  getViewSettings('book')[name] as readonly string[] | undefined;

const hasTheme = (): boolean => Boolean(getViewSettings('book').theme ?? bookUploads.value.theme);

/**
 * Returns whether an age or a theme is set. Either one supplies defaults for the options that the user leaves unset.
 */
const hasAgeOrTheme = (): boolean => Boolean(getViewSettings('book').age) || hasTheme();

/**
 * Checkboxes for the grids or shapes that the puzzles cycle through. The first choice is the default. At least one must
 * stay checked, unless an age, a theme or an uploaded shape supplies the values.
 */
function CheckboxListField({
  name,
  getLabel,
}: {
  name: 'grids' | 'shapes';
  getLabel: (choice: string) => string;
}): JSX.Element {
  const choices = viewSchemas.book[name].choices as readonly string[];
  const canBeEmpty = hasAgeOrTheme() || (name === 'shapes' && bookUploads.value.shapes.length > 0);
  const selectedChoices = getStringList(name) ?? (canBeEmpty ? [] : [choices[0]]);
  const toggleChoice = (input: HTMLInputElement, choice: string): void => {
    const nextSelection = [
      ...choices.filter((item) => selectedChoices.includes(item) !== (item === choice)),
      ...selectedChoices.filter((item) => !choices.includes(item)),
    ];
    if (nextSelection.length === 0 && !canBeEmpty) input.checked = true;
    else
      dispatch({
        type: 'setViewSettings',
        view: 'book',
        changes: { [name]: String(nextSelection) === (canBeEmpty ? '' : choices[0]) ? undefined : nextSelection },
      });
  };
  return (
    <fieldset class="field">
      <legend>{catalog.value.book.labels[name]}</legend>
      <div class={`option-group ${name}`}>
        {choices.map((choice) => (
          <label key={choice}>
            <input
              type="checkbox"
              checked={selectedChoices.includes(choice)}
              onChange={(event) => toggleChoice(event.currentTarget, choice)}
            />
            {getLabel(choice)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/**
 * Text field for emoji that are used as shapes in addition to the checked ones. Separators between emoji are optional.
 */
function EmojiShapesField(): JSX.Element {
  const { shapes } = viewSchemas.book;
  const isBuiltInShape = (shape: string): boolean => Boolean(shapes.choices?.includes(shape));
  const selectedShapes = getStringList('shapes') ?? [];
  const fromText = (text: string): string[] =>
    Array.from(new Intl.Segmenter().segment(text.replace(/[\s,]/g, '')), ({ segment }) => segment);
  const setEmojiShapes = (emoji: unknown = []): Promise<boolean> => {
    const nextSelection = [...selectedShapes.filter(isBuiltInShape), ...(emoji as string[])];
    return setViewSettings('book', { shapes: nextSelection.length > 0 ? nextSelection : undefined });
  };
  const value = selectedShapes.filter((shape) => !isBuiltInShape(shape)).join(' ');
  return (
    <InputField
      label={catalog.value.book.emojiShapes}
      value={value}
      setting={{ ...shapes, type: 'icons', fromText }}
      placeholder="🐢 🍎 🚀"
      onChange={setEmojiShapes}
    />
  );
}

function AgeAndThemeFields(): JSX.Element {
  const messages = catalog.value.book;
  const { theme } = getViewSettings('book');
  return (
    <div class="field-grid">
      <AgeFields />
      {!bookUploads.value.theme && (
        <SelectField
          label={messages.labels.theme}
          value={String(theme ?? '')}
          options={[['', messages.noTheme], ...Object.entries(messages.themes)]}
          onChange={(text) =>
            setViewSettings('book', { theme: text ? parseSetting('theme', viewSchemas.book.theme, text) : undefined })
          }
        />
      )}
    </div>
  );
}

/** Selects how a theme shapes its mazes. The default is stored as unset, which allows other grids and shapes. */
function ArtworkField(): JSX.Element {
  const { labels, artworkKinds, artworkConflictHint } = catalog.value.book;
  const { artwork, grids, shapes } = getViewSettings('book');
  const isSilhouette = artwork === 'silhouette';
  const hasConflict = shapes || bookUploads.value.shapes.length > 0 || (grids && String(grids) !== 'organic');
  return (
    <>
      <RadioGroup<BookSettings['artwork']>
        label={labels.artwork}
        value={isSilhouette ? artwork : undefined}
        options={[
          [undefined, artworkKinds.illustration],
          ['silhouette', artworkKinds.silhouette],
        ]}
        onChange={(selectedArtwork) => setViewSettings('book', { artwork: selectedArtwork })}
      />
      {hasConflict && !isSilhouette && <p class="hint">{artworkConflictHint}</p>}
    </>
  );
}

export function BasicBookFields(): JSX.Element {
  return (
    <>
      <AgeAndThemeFields />
      {hasTheme() && <ArtworkField />}
      <div class="field-grid basic-fields">
        <OptionField name="title" />
        <BookField name="count" />
        <OptionField name="paper" />
      </div>
      <OptionField name="blackAndWhite" />
      <BookField name="largePrint" />
    </>
  );
}

/** The names of the options that have a field in each collapsible section. */
const OPTION_NAMES_BY_SECTION = {
  puzzles: ['minSize', 'maxSize', 'grids', 'shapes', 'style', 'floorColor', 'closed', 'bookDecoyBias', 'seed'],
  pages: [
    'perPage',
    'answersPerPage',
    'bookPassage',
    'bookWall',
    'bookMargin',
    'nameLine',
    'belongsTo',
    'blankBacks',
    'printOnDemand',
  ],
  cover: ['stock', 'coverColor', 'blurb', 'coverPicture'],
  text: ['subtitle', 'author', 'copyright', 'bookLang', 'font'],
};

/** A collapsible section that opens when a displayed error refers to one of its options. */
function BookFormSection({
  name,
  children,
}: {
  name: keyof typeof OPTION_NAMES_BY_SECTION;
  children: ComponentChildren;
}): JSX.Element {
  const sectionError = displayedErrors.value.findLast(({ details }) =>
    OPTION_NAMES_BY_SECTION[name].includes(String(details.setting)),
  );
  return (
    <CollapsibleSection title={catalog.value.book[name]} openTrigger={sectionError}>
      {children}
    </CollapsibleSection>
  );
}

export function AdvancedBookFields(): JSX.Element {
  const messages = catalog.value.book;
  const { outlines } = catalog.value.mask;
  return (
    <div>
      <BookFormSection name="puzzles">
        <div class="field-grid">
          <BookField name="minSize" />
          <BookField name="maxSize" />
        </div>
        <p class="hint">{messages.sizeHint}</p>
        <CheckboxListField name="grids" getLabel={(grid) => commonMessages.value.grids[grid as GridName]} />
        <CheckboxListField name="shapes" getLabel={(shape) => outlines[shape as OutlineName] ?? outlines.none} />
        <EmojiShapesField />
        <ShapeFilesField />
        <ThemeFileField />
        {hasAgeOrTheme() ? (
          <>
            <OptionField name="style" onChange={(style) => setOptions({ style })} />
            <OptionField name="floorColor" />
            <OptionField name="closed" />
            {draftOptions.value.icons !== undefined && <IconFields />}
          </>
        ) : (
          <AppearanceFields />
        )}
        <ViewOptionField view="book" name="bookDecoyBias" label={catalog.value.options.labels.decoyBias} />
        <SeedField />
      </BookFormSection>
      <BookFormSection name="pages">
        <div class="field-grid">
          <BookField name="perPage" />
          <BookField name="answersPerPage" />
          <BookField name="bookPassage" />
          <BookField name="bookWall" />
          <BookField name="bookMargin" />
        </div>
        <p class="hint">{catalog.value.export.unitsHint}</p>
        <div>
          <OptionField name="nameLine" label={messages.labels.nameLine} />
          <BookField name="belongsTo" />
          <BookField name="blankBacks" />
          <BookField name="printOnDemand" />
        </div>
      </BookFormSection>
      <BookFormSection name="cover">
        <div class="field-grid">
          <SelectField
            label={messages.labels.stock}
            value={String(getViewSettings('book').stock ?? 'white')}
            options={Object.entries(messages.paperStocks)}
            onChange={(stock) =>
              setViewSettings('book', { stock: stock === 'white' ? undefined : (stock as BookSettings['stock']) })
            }
          />
          <InputField
            label={messages.labels.coverColor}
            value={String(getViewSettings('book').coverColor ?? '')}
            setting={viewSchemas.book.coverColor}
            placeholder="#2f7fe0"
            onChange={(coverColor) => setViewSettings('book', { coverColor })}
          />
        </div>
        <BookField name="blurb" />
        <CoverImageField />
      </BookFormSection>
      <BookFormSection name="text">
        <BookField name="subtitle" />
        <BookField name="author" />
        <BookField name="copyright" />
        <SelectField
          label={messages.labels.bookLang}
          value={String(getViewSettings('book').bookLang ?? language.value)}
          options={Object.entries(bookLanguages).map(([code, { summary }]) => [code, summary])}
          onChange={(bookLang) => setViewSettings('book', { bookLang: bookLang as BookSettings['bookLang'] })}
        />
        <FontField />
      </BookFormSection>
    </div>
  );
}
