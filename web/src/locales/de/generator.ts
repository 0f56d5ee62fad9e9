import type en from '../en/generator';
import type { Translation } from '../types';

export default {
  labelsHint:
    'An jeder Gabelung zeigt der richtige Buchstabe oder die richtige Zahl den Weg. Spiele hier oder drucke ein PDF.',
  questionsHint:
    'Eine Frage pro Zeile: die Frage, ihre Antwort und dann falsche Antworten, getrennt durch Semikolons. Zeilen aus einer Tabelle lassen sich einfügen.',
  questionsExample: 'Hauptstadt von Frankreich?;Paris;Lyon;Rom',
  openQuestions: 'Datei mit Fragen öffnen',
  disabledByOption: 'Nicht möglich mit „{name}“',
  optionGroups: {
    length: 'Länge der Lösung',
    passages: 'Brücken, Schleifen und Gabelungen',
    surface: 'Etagen und verbundene Ränder',
    level: 'Räume und Schlüssel',
  },
} satisfies Translation<typeof en>;
