import type en from '../en/editor';
import type { Translation } from '../types';

export default {
  tools: {
    walls: 'Wände',
    route: 'Weg',
    area: 'Bereich',
  },
  toolHints: {
    walls:
      'Tippe auf eine Wand, um sie zu öffnen, oder auf eine Lücke, um sie zu schließen. Ziehe eine Markierung, um sie zu verschieben.',
    route:
      'Zeichne die Lösung vom Start zum Ziel und lass dann ein Rätsel darum entwerfen. Fahre die Linie zurück, um sie zu löschen. Zwei Finger verschieben und zoomen.',
    area: 'Ziehe über den Teil, der neue Wände bekommen soll, oder tippe auf zwei Ecken. Zwei Finger verschieben und zoomen.',
  },
  keyboardHints: {
    walls:
      'Labyrinth-Editor. Die Pfeiltasten bewegen den Cursor. Umschalt mit einer Pfeiltaste oder die Ziffer in einer Nachbarzelle öffnet oder schließt diese Wand.',
    route:
      'Labyrinth-Editor. Pfeiltasten und Ziffern bewegen den Cursor. Die Leertaste beginnt den Weg, die Eingabetaste entwirft das Rätsel, Esc löscht den Weg.',
    area: 'Labyrinth-Editor. Pfeiltasten und Ziffern bewegen den Cursor. Die Leertaste setzt eine Ecke, die Eingabetaste erzeugt den Bereich neu, Esc hebt die Auswahl auf.',
  },
  apply: {
    route: 'Rätsel entwerfen',
    area: 'Bereich neu erzeugen',
  },
  clearDraft: 'Löschen',
  undo: 'Rückgängig',
  redo: 'Wiederholen',
  undoHint: 'Strg+Z macht rückgängig, Strg+Umschalt+Z wiederholt.',
  keyboard: 'Tastatur',
  keepPerfect: 'Labyrinth perfekt halten',
  keepPerfectHint: 'Eine zweite Wand ändert sich mit, damit keine Schleife und kein abgetrennter Teil entsteht.',
  freeModeHint: 'Nur deine Wand ändert sich. Schleifen und unerreichbare Zellen werden hervorgehoben.',
  showSolution: 'Lösung zeigen',
  passageRequired:
    'Dieser Durchgang ist die einzige Verbindung zwischen zwei Teilen der Form. Schalte „Labyrinth perfekt halten“ aus, um ihn zu schließen.',
  noRoute: 'Kein Weg verbindet Start und Ziel.',
  done: 'Fertig',
  startOver: 'Neu anfangen',
  emptyGrid: 'Leeres Raster',
  openFile: 'Labyrinthdatei öffnen',
  editFile: 'Bearbeiten',
  editFileDescription: 'Es ist ein Labyrinth. Seine Wände von Hand ändern.',
  legend: {
    opened: 'Wand geöffnet',
    closed: 'Wand geschlossen',
    loop: 'Zellen auf einer Schleife',
    unreachable: 'Unerreichbare Zellen',
  },
  status: {
    opened: 'Wand zwischen {from} und {to} geöffnet.',
    closed: 'Wand zwischen {from} und {to} geschlossen.',
    cursor: 'Zelle {position}. Offene Seiten: {sides}.',
    designed: 'Rätsel um den Weg entworfen.',
    regenerated: 'Bereich neu erzeugt.',
    cleared: 'Alle Wände geschlossen.',
    undone: 'Rückgängig gemacht.',
    redone: 'Wiederholt.',
  },
  uneditable: {
    notFlat: 'Nur ein flaches Labyrinth lässt sich bearbeiten. Dieses hat Etagen, verbundene Ränder oder Brücken.',
    dependsOnWalls:
      'Dieses Labyrinth lässt sich nicht bearbeiten, weil seine Schlüssel, Buchstaben oder Fragen von den Wänden abhängen.',
    tooLarge: 'Nur ein Labyrinth mit höchstens {limit} Zellen lässt sich bearbeiten.',
    noGrid: 'Dieses Bild lässt sich nicht bearbeiten, weil darin kein Zellenraster gefunden wurde.',
  },
  discardDialog: {
    title: 'Änderungen verwerfen?',
    description:
      'Dadurch wird das Labyrinth ersetzt, das du bearbeitet hast. Die Zurück-Taste des Browsers holt es wieder.',
    keep: 'Änderungen behalten',
    discard: 'Änderungen verwerfen',
  },
  uneditedNote:
    'Diese Labyrinthe entstehen aus den Optionen, ohne deine Änderungen. Dein bearbeitetes Labyrinth bleibt erhalten.',
  linkTooLong:
    'Dieses bearbeitete Labyrinth ist zu groß für einen Link (über {limit} Zeichen). Es bleibt erhalten, bis dieser Tab geschlossen wird. Lade es als JSON herunter, um es zu behalten oder zu teilen.',
  snippetNote: 'Kein Startwert ergibt ein bearbeitetes Labyrinth, daher lesen Befehl und Code es aus {name}.',
  editedWalls: 'Von Hand bearbeitete Wände',
} satisfies Translation<typeof en>;
