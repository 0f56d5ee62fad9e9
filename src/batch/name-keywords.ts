// Classifies one cell of a name list by its words: column header, title, total or possible name.

/** Splits `text` into lower-case words without diacritics. `#` and each run of digits count as a word. */
function splitWords(text: string): string[] {
  const normalized = text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('ı', 'i');
  return normalized.match(/\p{L}+|\p{N}+|#/gu) ?? [];
}

const createWordSet = (words: string): ReadonlySet<string> => new Set(splitWords(words));

const GIVEN_NAME_WORDS =
  createWordSet(`first given christian firstname firstnames givenname givennames forename forenames
  fname vorname vornamen rufname prénom prénoms pila voornaam förnamn fornavn etunimi imię keresztnév prenume имя`);
const PREFERRED_NAME_WORDS = createWordSet('preferred preferredname preferrednames');
const NAME_WORDS =
  createWordSet(`name names fullname studentname pupilname childname namen nombre nombres nom noms nome nomi
  nomes naam namn navn nimi nama név nume jméno ad adı adlar adları adsoyad adısoyadı isim ismi isimler نام اسم الاسم фио`);
const SURNAME_WORDS = createWordSet(`surname surnames lastname familyname lname nachname familienname apellido apellidos
  cognome sobrenome achternaam efternamn nazwisko soyad soyadı soyisim фамилия`);
const SURNAME_MODIFIERS = createWordSet('last family famille');
const PERSON_WORDS =
  createWordSet(`student students pupil pupils child childs children kid kids learner learners participant
  participants schüler schülerin schülerinnen schülers kind kinder kindes teilnehmer alumno alumna alumnos alumnas
  alumnado estudiante estudiantes niño niños élève élèves enfant enfants étudiant étudiants aluno aluna alunos alunno
  alunni studente leerling leerlingen elev uczeń öğrenci öğrenciler öğrencinin şagird şagirdlər şagirdin طالب طالبعلم طلبہ
  طلباء ученик`);
const STOP_WORDS =
  createWordSet(`full legal complete completo complet of the s and my our in innen der des und de del du
  la l d et y e a as ve və کا کے علم`);
const OTHER_COLUMN_WORDS =
  createWordSet(`# no nr num number numero nummer id index roll age grade gender sex email mail phone
  birthday birth dob score scores points note notes comment comments parent guardian middle nickname username
  alter geburtsdatum punkte edad nota sıra numara numarası yaş yaşı نمبر عمر`);
const TITLE_WORDS =
  createWordSet(`class classes classroom list roster register group room year term school teacher grade page
  date exported printed generated created report klasse klassenliste liste namensliste schülerliste teilnehmerliste
  gruppe schule lehrer lehrerin
  seite datum clase curso grupo lista escuela colegio fecha classe groupe école sınıf sınıfı listesi okul okulu sinif
  sinfi siyahı siyahısı məktəb جماعت کلاس فہرست`);
const TOTAL_WORDS = createWordSet(`total totals subtotal average avg count sum mean summe gesamt insgesamt gesamtsumme
  gesamtergebnis anzahl durchschnitt mittelwert totales suma promedio totaux somme moyenne effectif totale totaal toplam
  ortalama cəmi yekun کل میزان ٹوٹل итого`);
const TOTAL_MODIFIERS = createWordSet('grand overall general genel sayısı sayı تعداد');

const WORD_WORDS =
  createWordSet(`word words spelling spellings vocabulary wort wörter lernwort lernwörter palabra palabras
  mot mots kelime kelimeler sözcük söz sözlər لفظ الفاظ`);

/** Keywords that are also personal names. One of these alone does not rule out that a row contains a name. */
const HOMONYMS = createWordSet(`ad adi christian given first last child kind kinder kid nino nimi nomi nama ismi pila
  nev imie alter roll no sıra page list room sum suma mean count میزان طالب عمر`);

/** The kinds of column from which names are read, in order of preference. */
export const NAME_COLUMN_KINDS = ['given-name', 'preferred-name', 'name', 'person'] as const;

export type HeaderKind = (typeof NAME_COLUMN_KINDS)[number] | 'surname' | 'other';

const NAME_HEADER_WORDS = [
  GIVEN_NAME_WORDS,
  PREFERRED_NAME_WORDS,
  NAME_WORDS,
  SURNAME_WORDS,
  SURNAME_MODIFIERS,
  PERSON_WORDS,
  STOP_WORDS,
];

const isInAnySet = (word: string, sets: readonly ReadonlySet<string>[]): boolean => sets.some((set) => set.has(word));
const isNumber = (word: string): boolean => /^\p{N}+$/u.test(word);

/** Replaces a final capital letter with a number, so that "Group B" and "Student A" are classified like "Group 1". */
const replaceLetterIndex = (cell: string): string => cell.replace(/ [A-Z]$/, ' 1');

/** Returns the kind of column that `cell` is the header of, or undefined if it is not a known header. */
export function classifyHeader(cell: string): HeaderKind | undefined {
  // Ignore a parenthesized suffix, as in "Name (optional)", unless it contains "first" or "last".
  const words = splitWords(
    replaceLetterIndex(cell).replace(/(?<=.)\([^()]*\)$/, (suffix) => (/first|last/i.test(suffix) ? suffix : '')),
  );
  const hasWord = (set: ReadonlySet<string>): boolean => words.some((word) => set.has(word));
  // Cells such as "Christian Child" and "Adi S" are personal names, although all their words are keywords.
  if (words.length > 1 && words.every((word) => isInAnySet(word, [HOMONYMS, STOP_WORDS]))) return undefined;
  if (!words.every((word) => isInAnySet(word, NAME_HEADER_WORDS))) {
    const isUnambiguousWord = (word: string): boolean => !HOMONYMS.has(word) || words.length === 1;
    const hasKeyword = words.some(
      (word) =>
        isInAnySet(word, [OTHER_COLUMN_WORDS, TITLE_WORDS, NAME_WORDS, PERSON_WORDS]) && isUnambiguousWord(word),
    );
    return hasKeyword && !words.some(isNumber) ? 'other' : undefined;
  }
  const hasSurname = hasWord(SURNAME_WORDS) || hasWord(SURNAME_MODIFIERS);
  if (hasWord(GIVEN_NAME_WORDS)) return hasSurname ? 'name' : 'given-name';
  if (hasWord(PREFERRED_NAME_WORDS)) return 'preferred-name';
  if (hasWord(NAME_WORDS) && !hasWord(SURNAME_MODIFIERS)) return 'name';
  if (hasSurname) return 'surname';
  return hasWord(PERSON_WORDS) ? 'person' : undefined;
}

/** Returns whether `cell` is the header of a column of one of the `NAME_COLUMN_KINDS`. */
export function isNameHeader(cell = ''): boolean {
  const kind = classifyHeader(cell);
  return NAME_COLUMN_KINDS.some((nameKind) => nameKind === kind);
}

/** Returns whether `cell` is the header of a column of words: "Word", "Spelling words", "Word list". */
export function isWordHeader(cell: string): boolean {
  const words = splitWords(cell);
  return (
    words.some((word) => WORD_WORDS.has(word)) &&
    words.every((word) => isInAnySet(word, [WORD_WORDS, TITLE_WORDS, STOP_WORDS]))
  );
}

/** Returns whether `cell` is a single keyword that is also a personal name, such as "Adi" or "Sum". */
export function isHomonym(cell: string): boolean {
  const words = splitWords(cell);
  // The dotless ı occurs only in the Turkish and Azerbaijani keywords.
  return words.length === 1 && HOMONYMS.has(words[0]) && !cell.includes('ı');
}

/**
 * Returns whether `cell` is a homonym that, in this exact spelling, is far more often a personal name than a header.
 */
export function isCommonName(cell: string): boolean {
  return isHomonym(cell) && !/^(Ad|AD|ad|ADI|First|Child|Kind|Kinder|Niño|Imię|Név|Nama|Nimi|List)$/.test(cell);
}

/** Returns whether `cell` contains a word that is typical of titles, such as "class". */
export function hasTitleKeyword(cell: string): boolean {
  return splitWords(cell).some(
    (word) => isInAnySet(word, [TITLE_WORDS, PERSON_WORDS, NAME_WORDS]) && !HOMONYMS.has(word),
  );
}

/** Returns whether `cell` is a title and cannot be a name: "Class 3B", "Class list", "Teacher: Ms Lee". */
export function isTitle(cell: string): boolean {
  const words = splitWords(replaceLetterIndex(cell));
  if (/^(# |\/\/|page \d)/i.test(cell) || (cell.endsWith(':') && hasLetters(cell))) return true;
  if (!hasTitleKeyword(cell)) return false;
  if (words.every((word) => isInAnySet(word, [TITLE_WORDS, PERSON_WORDS, NAME_WORDS, STOP_WORDS]))) return true;
  // The keyword must come first: "Olivia (Class 3B)" is a name.
  const firstWord = words.find((word) => word.length > 1 && !isNumber(word)) ?? '';
  return TITLE_WORDS.has(firstWord) && !HOMONYMS.has(firstWord) && (words.some(isNumber) || cell.includes(':'));
}

/** Returns whether `cell` labels a total or another aggregate: "Total", "Total: 22", "Class average", "22 pupils". */
export function isTotalLabel(cell: string): boolean {
  const words = splitWords(cell);
  const isHeadcount =
    (isNumber(words[0] ?? '') || words[0] === 'number') && words.some((word) => PERSON_WORDS.has(word));
  const hasLabel = isHeadcount || words.some((word) => TOTAL_WORDS.has(word));
  const allowedWords = [TOTAL_WORDS, TOTAL_MODIFIERS, PERSON_WORDS, TITLE_WORDS, OTHER_COLUMN_WORDS, STOP_WORDS];
  if (words.length > 1 && words.every((word) => isInAnySet(word, [HOMONYMS, STOP_WORDS]))) return false;
  return hasLabel && words.every((word) => isNumber(word) || isInAnySet(word, allowedWords));
}

/** Returns whether `cell` contains a letter or an emoji. */
export function hasLetters(cell = ''): boolean {
  return /[\p{L}\p{Extended_Pictographic}\p{RI}]/u.test(cell);
}

/**
 * Returns whether `cell` could be a name: it has letters and no digits, and is not an e-mail address or a spreadsheet
 * error.
 */
export function isNameLike(cell = ''): boolean {
  return hasLetters(cell) && !/[\p{N}@]|^#/u.test(cell);
}

/** Returns a key by which headers compare equal regardless of case, diacritics, spacing and punctuation. */
export function getHeaderKey(cell: string): string {
  return splitWords(cell).join('') || cell;
}
