import type { SHEET_LANGUAGES } from '../formats/sheet/settings.js';
import { sheetTranslations } from '../formats/sheet/translations.js';
import type { Difficulty } from '../puzzle/difficulty.js';

/** The built-in text of a book in one language. */
export interface BookStrings {
  /** The native name of the language. */
  readonly summary: string;
  /**
   * Whether the language is written from right to left.
   *
   * @defaultValue false
   */
  readonly isRightToLeft?: boolean;
  /** The default book title. */
  readonly title: string;
  /**
   * Formats the default subtitle of a book whose puzzles range from easy to hard.
   *
   * @param count - Number of puzzles.
   * @returns The subtitle.
   */
  formatGradedSubtitle(count: number): string;
  /**
   * Formats the default subtitle of any other book.
   *
   * @param count - Number of puzzles.
   * @returns The subtitle.
   */
  formatSubtitle(count: number): string;
  /** The word before the number in a puzzle heading. */
  readonly maze: string;
  /** The name of each difficulty level. */
  readonly levels: Readonly<Record<Difficulty, string>>;
  /** The label of the start. */
  readonly start: string;
  /** The label of the finish. */
  readonly finish: string;
  /** The label of the line for the pupil's name. */
  readonly nameLabel: string;
  /** The heading above the rules. */
  readonly rulesHeading: string;
  /** The basic rules. */
  readonly rules: string;
  /** The heading of the table of contents. */
  readonly contents: string;
  /** The heading of the answer pages. */
  readonly answers: string;
  /** The heading of the dot grid pages that pad a short book. */
  readonly drawYourOwn: string;
  /** The sentence added to the rules if a maze has crossings. */
  readonly weaveRule: string;
  /** The sentence added to the rules if a maze wraps around. */
  readonly seamRule: string;
  /** The sentence added to the rules if a maze has locks. */
  readonly keyRule: string;
  /** The heading of the page for the owner's name. */
  readonly belongsTo: string;
  /** The default rights notice on the copyright page. */
  readonly rights: string;
  /** The credit line on the copyright page. */
  readonly credits: string;
  /**
   * Formats the age badge on the front cover.
   *
   * @param years - The minimum age.
   * @returns The badge text.
   */
  formatAgeBadge(years: number): string;
  /**
   * Formats the age badge of a book with an age range.
   *
   * @param youngestAge - The age of the first puzzle, in years.
   * @param oldestAge - The age of the last puzzle, in years.
   * @returns The badge text.
   */
  formatAgeRangeBadge(youngestAge: number, oldestAge: number): string;
  /** The heading on the back cover. */
  readonly backCoverHeading: string;
  /** The sentence before the default blurb if the puzzles increase in difficulty. */
  readonly difficultyBlurb: string;
  /** The default text on the back cover. */
  readonly blurb: string;
}

const translations = {
  en: {
    summary: 'English',
    title: 'Mazes',
    formatGradedSubtitle: (count) => `${count} puzzles from easy to hard, with answers`,
    formatSubtitle: (count) => (count === 1 ? 'A puzzle and its answer' : `${count} puzzles with answers`),
    maze: 'Maze',
    levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
    start: 'Start',
    finish: 'Finish',
    nameLabel: 'Name',
    rulesHeading: 'How to play',
    rules:
      'Draw a line from the dot to the star without crossing a wall. If you meet a dead end, go back and try another way.',
    contents: 'Contents',
    answers: 'Answers',
    drawYourOwn: 'Draw your own maze',
    weaveRule: 'A path may run under a bridge.',
    seamRule: 'A path that leaves by a grey arrow comes back on the opposite side.',
    keyRule: sheetTranslations.en.keyRule,
    belongsTo: 'This book belongs to',
    rights: 'All rights reserved.',
    credits: 'Made with Mazewright.',
    formatAgeBadge: (years) => `Ages ${years}+`,
    formatAgeRangeBadge: (youngestAge, oldestAge) => `Ages ${youngestAge}-${oldestAge}`,
    backCoverHeading: 'Can you find the way?',
    difficultyBlurb: 'Every maze is different, and they grow harder as you go.',
    blurb: 'Take a pencil and begin. If you get lost, the answers are at the back.',
  },
  de: {
    summary: 'Deutsch',
    title: 'Labyrinthe',
    formatGradedSubtitle: (count) => `${count} Rätsel von leicht bis schwer, mit Lösungen`,
    formatSubtitle: (count) => `${count} Rätsel mit ${count === 1 ? 'Lösung' : 'Lösungen'}`,
    maze: 'Labyrinth',
    levels: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', expert: 'Sehr schwer' },
    start: 'Start',
    finish: 'Ziel',
    nameLabel: 'Name',
    rulesHeading: 'So geht’s',
    rules:
      'Zeichne eine Linie vom Punkt zum Stern, ohne eine Wand zu kreuzen. In einer Sackgasse kehrst du um und versuchst einen anderen Weg.',
    contents: 'Inhalt',
    answers: 'Lösungen',
    drawYourOwn: 'Zeichne dein eigenes Labyrinth',
    weaveRule: 'Ein Weg kann unter einer Brücke hindurchführen.',
    seamRule: 'Ein Weg, der an einem grauen Pfeil hinausführt, kommt auf der Gegenseite wieder herein.',
    keyRule: sheetTranslations.de.keyRule,
    belongsTo: 'Dieses Buch gehört',
    rights: 'Alle Rechte vorbehalten.',
    credits: 'Erstellt mit Mazewright.',
    formatAgeBadge: (years) => `Ab ${years} Jahren`,
    formatAgeRangeBadge: (youngestAge, oldestAge) => `${youngestAge}-${oldestAge} Jahre`,
    backCoverHeading: 'Findest du den Weg?',
    difficultyBlurb: 'Jedes Labyrinth ist anders, und nach und nach werden sie schwerer.',
    blurb: 'Nimm einen Stift und leg los. Wenn du dich verirrst: Die Lösungen stehen hinten.',
  },
  tr: {
    summary: 'Türkçe',
    title: 'Labirentler',
    formatGradedSubtitle: (count) => `Kolaydan zora ${count} bulmaca ve çözümleri`,
    formatSubtitle: (count) => `${count} bulmaca ve ${count === 1 ? 'çözümü' : 'çözümleri'}`,
    maze: 'Labirent',
    levels: { easy: 'Kolay', medium: 'Orta', hard: 'Zor', expert: 'Çok zor' },
    start: 'Başlangıç',
    finish: 'Bitiş',
    nameLabel: 'Adı Soyadı',
    rulesHeading: 'Nasıl oynanır?',
    rules:
      'Duvarların üzerinden geçmeden noktadan yıldıza bir çizgi çiz. Çıkmaza girersen geri dön ve başka bir yol dene.',
    contents: 'İçindekiler',
    answers: 'Çözümler',
    drawYourOwn: 'Kendi labirentini çiz',
    weaveRule: 'Bir yol köprünün altından geçebilir.',
    seamRule: 'Gri bir oktan çıkan yol karşı kenardan geri girer.',
    keyRule: sheetTranslations.tr.keyRule,
    belongsTo: 'Bu kitabın sahibi',
    rights: 'Tüm hakları saklıdır.',
    credits: 'Mazewright ile hazırlanmıştır.',
    formatAgeBadge: (years) => `${years}+ yaş`,
    formatAgeRangeBadge: (youngestAge, oldestAge) => `${youngestAge}-${oldestAge} yaş`,
    backCoverHeading: 'Yolu bulabilir misin?',
    difficultyBlurb: 'Her labirent farklı ve ilerledikçe zorlaşıyor.',
    blurb: 'Kalemini al ve başla. Kaybolursan çözümler kitabın sonunda.',
  },
  az: {
    summary: 'Azərbaycanca',
    title: 'Labirintlər',
    formatGradedSubtitle: (count) => `Asandan çətinə ${count} tapmaca və cavabları`,
    formatSubtitle: (count) => `${count} tapmaca və ${count === 1 ? 'cavabı' : 'cavabları'}`,
    maze: 'Labirint',
    levels: { easy: 'Asan', medium: 'Orta', hard: 'Çətin', expert: 'Çox çətin' },
    start: 'Başlanğıc',
    finish: 'Son',
    nameLabel: 'Adı, soyadı',
    rulesHeading: 'Necə oynamalı?',
    rules: 'Divarların üstündən keçmədən nöqtədən ulduza xətt çək. Dalana dirənsən, geri qayıt və başqa yolu yoxla.',
    contents: 'Mündəricat',
    answers: 'Cavablar',
    drawYourOwn: 'Öz labirintini çək',
    weaveRule: 'Yol körpünün altından keçə bilər.',
    seamRule: 'Boz oxdan çıxan yol qarşı tərəfdən geri qayıdır.',
    keyRule: sheetTranslations.az.keyRule,
    belongsTo: 'Bu kitabın sahibi',
    rights: 'Bütün hüquqlar qorunur.',
    credits: 'Mazewright ilə hazırlanıb.',
    formatAgeBadge: (years) => `${years}+ yaş`,
    formatAgeRangeBadge: (youngestAge, oldestAge) => `${youngestAge}-${oldestAge} yaş`,
    backCoverHeading: 'Yolu tapa bilərsən?',
    difficultyBlurb: 'Hər labirint fərqlidir və getdikcə çətinləşir.',
    blurb: 'Qələmini götür və başla. Azsan, cavablar kitabın sonundadır.',
  },
  ur: {
    summary: 'اردو',
    isRightToLeft: true,
    title: 'بھول بھلیاں',
    formatGradedSubtitle: (count) => `آسان سے مشکل تک ${count} پہیلیاں، جوابات کے ساتھ`,
    formatSubtitle: (count) => (count === 1 ? 'ایک پہیلی، جواب کے ساتھ' : `${count} پہیلیاں، جوابات کے ساتھ`),
    maze: 'پہیلی',
    levels: { easy: 'آسان', medium: 'درمیانہ', hard: 'مشکل', expert: 'بہت مشکل' },
    start: 'آغاز',
    finish: 'منزل',
    nameLabel: 'نام',
    rulesHeading: 'کھیلنے کا طریقہ',
    rules:
      'کسی دیوار کو پار کیے بغیر نقطے سے ستارے تک لکیر کھینچیں۔ راستہ بند ملے تو واپس جائیں اور دوسرا راستہ آزمائیں۔',
    contents: 'فہرست',
    answers: 'جوابات',
    drawYourOwn: 'اپنی بھول بھلیاں بنائیں',
    weaveRule: 'راستہ پل کے نیچے سے بھی گزر سکتا ہے۔',
    seamRule: 'جو راستہ سرمئی تیر سے باہر جاتا ہے، وہ سامنے والی طرف سے واپس آتا ہے۔',
    keyRule: sheetTranslations.ur.keyRule,
    belongsTo: 'اس کتاب کے مالک کا نام',
    rights: 'جملہ حقوق محفوظ ہیں۔',
    credits: 'یہ کتاب Mazewright سے بنائی گئی ہے۔',
    formatAgeBadge: (years) => `${years} سال اور زیادہ`,
    formatAgeRangeBadge: (youngestAge, oldestAge) => `${youngestAge} سے ${oldestAge} سال`,
    backCoverHeading: 'کیا آپ راستہ ڈھونڈ سکتے ہیں؟',
    difficultyBlurb: 'ہر پہیلی الگ ہے، اور آگے چل کر مشکل ہوتی جاتی ہے۔',
    blurb: 'پنسل اٹھائیں اور شروع کریں۔ راستہ نہ ملے تو جوابات آخر میں ہیں۔',
  },
  es: {
    summary: 'Español',
    title: 'Laberintos',
    formatGradedSubtitle: (count) => `${count} retos de fácil a difícil, con soluciones`,
    formatSubtitle: (count) => (count === 1 ? 'Un reto y su solución' : `${count} retos con soluciones`),
    maze: 'Laberinto',
    levels: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil', expert: 'Experto' },
    start: 'Salida',
    finish: 'Meta',
    nameLabel: 'Nombre',
    rulesHeading: 'Cómo se juega',
    rules:
      'Traza una línea desde el punto hasta la estrella sin cruzar ninguna pared. Si llegas a un callejón sin salida, vuelve atrás y prueba otro camino.',
    contents: 'Índice',
    answers: 'Soluciones',
    drawYourOwn: 'Dibuja tu propio laberinto',
    weaveRule: 'Un camino puede pasar por debajo de un puente.',
    seamRule: 'Un camino que sale por una flecha gris vuelve por el lado opuesto.',
    keyRule: sheetTranslations.es.keyRule,
    belongsTo: 'Este libro es de',
    rights: 'Todos los derechos reservados.',
    credits: 'Hecho con Mazewright.',
    formatAgeBadge: (years) => `Desde ${years} años`,
    formatAgeRangeBadge: (youngestAge, oldestAge) => `${youngestAge}-${oldestAge} años`,
    backCoverHeading: '¿Encontrarás el camino?',
    difficultyBlurb: 'Cada laberinto es distinto, y poco a poco se vuelven más difíciles.',
    blurb: 'Toma un lápiz y empieza. Si te pierdes, las soluciones están al final.',
  },
  fr: {
    summary: 'Français',
    title: 'Labyrinthes',
    formatGradedSubtitle: (count) => `${count} jeux, du facile au difficile, avec solutions`,
    formatSubtitle: (count) => (count === 1 ? 'Un jeu et sa solution' : `${count} jeux avec leurs solutions`),
    maze: 'Labyrinthe',
    levels: { easy: 'Facile', medium: 'Moyen', hard: 'Difficile', expert: 'Expert' },
    start: 'Départ',
    finish: 'Arrivée',
    nameLabel: 'Nom',
    rulesHeading: 'Comment jouer',
    rules:
      'Trace une ligne du point à l’étoile sans traverser de mur. Si tu arrives dans une impasse, reviens en arrière et essaie un autre chemin.',
    contents: 'Sommaire',
    answers: 'Solutions',
    drawYourOwn: 'Dessine ton propre labyrinthe',
    weaveRule: 'Un chemin peut passer sous un pont.',
    seamRule: 'Un chemin qui sort par une flèche grise revient du côté opposé.',
    keyRule: sheetTranslations.fr.keyRule,
    belongsTo: 'Ce livre appartient à',
    rights: 'Tous droits réservés.',
    credits: 'Réalisé avec Mazewright.',
    formatAgeBadge: (years) => `Dès ${years} ans`,
    formatAgeRangeBadge: (youngestAge, oldestAge) => `${youngestAge}-${oldestAge} ans`,
    backCoverHeading: 'Trouveras-tu le chemin ?',
    difficultyBlurb: 'Chaque labyrinthe est différent, et ils se corsent au fil des pages.',
    blurb: 'Prends un crayon et lance-toi. Si tu te perds, les solutions sont à la fin.',
  },
} satisfies Record<(typeof SHEET_LANGUAGES)[number], BookStrings>;

/** The code of a language that books support. */
export type BookLanguage = keyof typeof translations;

/** The built-in text of a book, by language code. */
export const bookLanguages: Readonly<Record<BookLanguage, BookStrings>> = translations;
