import { markMaze } from '../../analysis/marks.js';
import type { Maze } from '../../core/maze.js';
import { gridOf } from '../../maze/accessors.js';
import { getLabelSequence } from '../../puzzle/labels/label-options.js';
import { hasQuestions } from '../../render/label-metrics.js';
import type { StyleName } from '../../render/options.js';
import { layOutQuestions } from '../../render/questions.js';
import type { sheetSettings } from './settings.js';

/** The built-in text of a worksheet in one language. */
interface SheetTranslations {
  readonly isRightToLeft?: boolean;
  readonly name: string;
  readonly answer: string;
  /** Explains keys and doors. */
  readonly keyRule: string;
  /** Appended to the instruction if the label sequence repeats along the solution. */
  readonly repeatHint: string;
  /** These three return the pupil's instruction for the options `spell`, `countBy` and `labels`. */
  formatSpellInstruction(word: string): string;
  formatCountInstruction(step: number, numbers: string): string;
  formatLabelsInstruction(list: string): string;
  /** `step` is the absolute value of a negative `countBy`. */
  formatCountDownInstruction(step: number, numbers: string): string;
  /** The instructions for questions in the cells, for numbered questions, and for the option `math`. */
  readonly questionInstruction: string;
  readonly listedQuestionInstruction: string;
  readonly mathInstruction: string;
}

export const sheetTranslations: Readonly<Record<typeof sheetSettings.lang.default, SheetTranslations>> = {
  en: {
    name: 'Name',
    answer: 'Answer',
    keyRule: 'To pass a lock, first fetch the key with its number.',
    repeatHint: 'again and again',
    formatSpellInstruction: (word) => `Find the way that spells ${word}.`,
    formatCountInstruction: (step, numbers) => `Count by ${step}s to find the way: ${numbers}`,
    formatLabelsInstruction: (list) => `Follow these in order: ${list}`,
    formatCountDownInstruction: (step, numbers) => `Count down by ${step}s to find the way: ${numbers}`,
    questionInstruction: 'Answer the question in each box, and follow the right answer.',
    listedQuestionInstruction: 'Each box has the number of a question. Follow the right answer.',
    mathInstruction: 'Work out the problem in each box, and follow the right answer.',
  },
  de: {
    name: 'Name',
    answer: 'Lösung',
    keyRule: 'Durch ein Schloss kommst du erst, wenn du den Schlüssel mit seiner Nummer geholt hast.',
    repeatHint: 'immer wieder',
    formatSpellInstruction: (word) => `Finde den Weg, dessen Buchstaben ${word} ergeben.`,
    formatCountInstruction: (step, numbers) => `Zähle in ${step}er-Schritten, um den Weg zu finden: ${numbers}`,
    formatLabelsInstruction: (list) => `Folge dieser Reihe: ${list}`,
    formatCountDownInstruction: (step, numbers) =>
      `Zähle in ${step}er-Schritten rückwärts, um den Weg zu finden: ${numbers}`,
    questionInstruction: 'Beantworte die Frage in jedem Kästchen und folge der richtigen Antwort.',
    listedQuestionInstruction: 'In jedem Kästchen steht die Nummer einer Frage. Folge der richtigen Antwort.',
    mathInstruction: 'Rechne die Aufgabe in jedem Kästchen aus und folge dem richtigen Ergebnis.',
  },
  tr: {
    name: 'Adı Soyadı',
    answer: 'Çözüm',
    keyRule: 'Bir kilitten geçmek için önce aynı numaralı anahtarı al.',
    repeatHint: 'tekrar tekrar',
    formatSpellInstruction: (word) => `Harfleri sırayla izleyerek yolu bul: ${word}`,
    formatCountInstruction: (_, numbers) => `Ritmik sayarak yolu bul: ${numbers}`,
    formatLabelsInstruction: (list) => `Bunları sırayla izle: ${list}`,
    formatCountDownInstruction: (_, numbers) => `Geriye doğru ritmik sayarak yolu bul: ${numbers}`,
    questionInstruction: 'Kutulardaki soruları yanıtla ve doğru yanıtı izle.',
    listedQuestionInstruction: 'Her kutuda bir sorunun numarası var. Doğru yanıtı izle.',
    mathInstruction: 'Kutulardaki işlemleri yap ve doğru sonucu izle.',
  },
  az: {
    name: 'Adı, soyadı',
    answer: 'Cavab',
    keyRule: 'Qıfıldan keçmək üçün əvvəlcə eyni nömrəli açarı götür.',
    repeatHint: 'təkrar-təkrar',
    formatSpellInstruction: (word) => `Hərfləri sıra ilə izləyərək yolu tap: ${word}`,
    formatCountInstruction: (step, numbers) => `${step}-${step} sayaraq yolu tap: ${numbers}`,
    formatLabelsInstruction: (list) => `Bunları sıra ilə izlə: ${list}`,
    formatCountDownInstruction: (step, numbers) => `${step}-${step} geriyə sayaraq yolu tap: ${numbers}`,
    questionInstruction: 'Qutulardakı suallara cavab ver və düzgün cavabı izlə.',
    listedQuestionInstruction: 'Hər qutuda bir sualın nömrəsi var. Düzgün cavabı izlə.',
    mathInstruction: 'Qutulardakı misalları həll et və düzgün cavabı izlə.',
  },
  ur: {
    isRightToLeft: true,
    name: 'نام',
    answer: 'جواب',
    keyRule: 'تالے سے گزرنے کے لیے پہلے اسی نمبر کی چابی لیں۔',
    repeatHint: 'بار بار',
    formatSpellInstruction: (word) => `وہ راستہ ڈھونڈیں جس کے حروف سے یہ لفظ بنے: ${word}`,
    formatCountInstruction: (step, numbers) => `${step} کے پہاڑے سے راستہ ڈھونڈیں: ${numbers}`,
    formatLabelsInstruction: (list) => `اس ترتیب سے چلیں: ${list}`,
    formatCountDownInstruction: (step, numbers) => `ہر بار ${step} کم کر کے راستہ ڈھونڈیں: ${numbers}`,
    questionInstruction: 'ہر خانے کے سوال کا جواب دیں اور درست جواب کی طرف چلیں۔',
    listedQuestionInstruction: 'ہر خانے میں ایک سوال کا نمبر ہے۔ درست جواب کی طرف چلیں۔',
    mathInstruction: 'ہر خانے کا سوال حل کریں اور درست جواب کی طرف چلیں۔',
  },
  es: {
    name: 'Nombre',
    answer: 'Solución',
    keyRule: 'Para pasar un candado, recoge antes la llave con su número.',
    repeatHint: 'una y otra vez',
    formatSpellInstruction: (word) => `Encuentra el camino cuyas letras forman ${word}.`,
    formatCountInstruction: (step, numbers) => `Cuenta de ${step} en ${step} para encontrar el camino: ${numbers}`,
    formatLabelsInstruction: (list) => `Sigue este orden: ${list}`,
    formatCountDownInstruction: (step, numbers) =>
      `Cuenta hacia atrás de ${step} en ${step} para encontrar el camino: ${numbers}`,
    questionInstruction: 'Responde a la pregunta de cada recuadro y sigue la respuesta correcta.',
    listedQuestionInstruction: 'Cada recuadro lleva el número de una pregunta. Sigue la respuesta correcta.',
    mathInstruction: 'Resuelve la operación de cada recuadro y sigue el resultado correcto.',
  },
  fr: {
    name: 'Nom',
    answer: 'Solution',
    keyRule: 'Pour passer un cadenas, va d’abord chercher la clé qui porte son numéro.',
    repeatHint: 'plusieurs fois',
    formatSpellInstruction: (word) => `Trouve le chemin dont les lettres forment ${word}.`,
    formatCountInstruction: (step, numbers) => `Compte de ${step} en ${step} pour trouver le chemin : ${numbers}`,
    formatLabelsInstruction: (list) => `Suis cet ordre : ${list}`,
    formatCountDownInstruction: (step, numbers) =>
      `Compte à rebours de ${step} en ${step} pour trouver le chemin : ${numbers}`,
    questionInstruction: 'Réponds à la question de chaque encadré et suis la bonne réponse.',
    listedQuestionInstruction: 'Chaque encadré porte le numéro d’une question. Suis la bonne réponse.',
    mathInstruction: 'Fais le calcul de chaque encadré et suis le bon résultat.',
  },
};

/**
 * The maximum length of the word or label list in an instruction, in characters. A longer one would leave too little
 * space for the maze.
 */
const MAX_LIST_LENGTH = 200;

function hasRepeatedLabels(maze: Maze): boolean {
  const route = new Set(markMaze(maze, { solution: true }).solution);
  const routeLabels = maze.labels?.filter(({ cell }) => route.has(cell)) ?? [];
  return routeLabels.length > (getLabelSequence(Object(maze.settings))?.length ?? routeLabels.length);
}

/** Returns the instruction for a maze with labels, or undefined if it has no labels or their list is too long. */
export function getLabelInstruction(
  maze: Maze,
  lang: keyof typeof sheetTranslations,
  style: StyleName = 'walls',
): string | undefined {
  const translations = sheetTranslations[lang];
  const { spell, countBy, countFrom = countBy, labels, math } = maze.settings ?? {};
  const formatList = (items: unknown[]): string => items.join(translations.isRightToLeft ? '، ' : ', ');
  if (!maze.labels) return undefined;
  if (hasQuestions(maze)) {
    if (math) return translations.mathInstruction;
    const { list } = layOutQuestions({ maze, grid: gridOf(maze), renderOptions: { style } });
    return list.length > 0 ? translations.listedQuestionInstruction : translations.questionInstruction;
  }
  const repeatSuffix = hasRepeatedLabels(maze) ? ` (${translations.repeatHint})` : '';
  if (typeof countBy === 'number') {
    const sequence = getLabelSequence(Object(maze.settings));
    const firstThree = formatList([0, 1, 2].map((index) => Number(countFrom) + index * countBy));
    const numbers = sequence?.length === 3 ? firstThree : `${firstThree} …${sequence ? ` ${sequence.at(-1)}` : ''}`;
    return countBy < 0
      ? translations.formatCountDownInstruction(-countBy, numbers + repeatSuffix)
      : translations.formatCountInstruction(countBy, numbers + repeatSuffix);
  }
  if (typeof spell === 'string' && spell.length <= MAX_LIST_LENGTH)
    return translations.formatSpellInstruction(spell + repeatSuffix);
  return Array.isArray(labels) && formatList(labels).length <= MAX_LIST_LENGTH
    ? translations.formatLabelsInstruction(formatList(labels) + repeatSuffix)
    : undefined;
}
