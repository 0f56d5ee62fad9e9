import type en from '../en/class-set';
import type { Translation } from '../types';

export default {
  title: 'Blätter für eine Klasse',
  hint: 'Verschiedene Labyrinthe mit diesen Einstellungen in einem PDF. Mit „{solution}“ folgen die Lösungen.',
  sheetCount: 'Blätter',
  download: 'Blätter herunterladen',
  uploadNames: 'Aus einer Namensliste (.txt oder .csv)',
  namesHint: 'Jedes Blatt hat die Form eines Namens.',
  uploadWords: 'Aus einer Wortliste (.txt oder .csv)',
  wordsHint: 'Der Weg auf jedem Blatt ergibt ein Wort.',
  wordColumn: 'Spalte mit den Lernwörtern',
  noWords: 'Keine Wörter',
  wordCount: 'Gelesene Wörter: {count}',
  removeList: 'Liste entfernen',
  nameColumn: 'Spalte mit den Namen',
  chooseColumn: 'Spalte wählen',
  numberedColumn: 'Spalte {number}',
  belowHeader: 'Unter der Überschrift „{header}“',
  nameCount: 'Gelesene Namen: {count}',
  skippedRow: 'Zeile {line} übersprungen ({kind}):',
  rowKinds: { title: 'Titel', header: 'Kopfzeile', total: 'Summe', separator: 'Trennlinie' },
} satisfies Translation<typeof en>;
