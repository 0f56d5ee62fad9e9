import type en from '../en/errors';
import type { Translation } from '../types';

export default {
  expectedValues: {
    number: 'eine Zahl von {min} bis {max}',
    integer: 'eine ganze Zahl von {min} bis {max}',
    choice: 'einer der Werte {choices}',
    flag: '1 oder 0',
    size: 'eine Größe in ganzen Zahlen ab 1, etwa 30x20',
    position: 'ein Paar ganzer Zahlen ab 0, etwa 3,0',
    seed: 'Text mit 1 bis {max} Zeichen',
    text: 'Text mit höchstens {max} Zeichen',
    length: 'eine Länge von {min} bis {max}, etwa 12 oder 8mm',
    color: 'eine Farbe wie #1a2b3c',
    mask: 'einer der Werte {choices} oder eine auf dieser Seite erstellte Form',
    paper: 'a4, a5, letter oder ein Maß wie 6x9in oder 170x240mm',
    age: 'adult oder eine ganze Zahl von {min} bis {max}',
    ages: 'adult, eine ganze Zahl von {min} bis {max} oder eine aufsteigende Spanne wie 4-6',
    list: 'all oder eine Liste aus {choices}',
    place: 'ein Paar ganzer Zahlen von {min} bis {max}',
    icons: 'je ein Emoji oder Buchstabe, etwa 🐭,🧀',
    illustration: 'ein einzelnes Emoji wie 🐸',
    photo: 'ein auf dieser Seite gewähltes Bild',
    labels: 'eine Liste mit Kommas, jeder Eintrag mit 1 bis {max} Zeichen',
    questions: '1 bis {max} Zeilen mit je einer Frage und ihrer Antwort',
    mix: 'newest, oldest, random oder eine Mischung wie newest:3,random:1',
  },
  recoveryActions: {
    withoutShape: 'Ohne die Form weiter',
    deviceFont: 'Schrift dieses Geräts nehmen',
    command: 'Dieser Befehl schafft es:',
  },
  causes: {
    'stray-character': 'Dieses Zeichen hat dort keine Bedeutung.',
    tab: 'Ein Tabulator kann beliebig breit sein: Nimm Leerzeichen.',
    'two-starts': 'Es gibt einen zweiten Start: Behalte nur ein S.',
    'mark-outside': 'Start oder Ziel ist außerhalb des Labyrinths markiert.',
    'blank-columns':
      'Jede zweite Spalte ist leer und kann Boden oder Trennzeichen sein. Schreibe jedes Bodenfeld als Punkt.',
    'blank-line': 'Eine Leerzeile kann ein Gang sein oder zwei Labyrinthe trennen: Behalte eines, ohne sie.',
    ragged: 'Die Zeilen sind verschieden lang.',
    'out-of-line': 'Das fluchtet nicht mit den anderen Wänden.',
    'partial-wall': 'Eine Wand ist nur teils gezeichnet: Mach sie ganz oder leer.',
    'cut-off': 'Die Datei scheint abgeschnitten zu sein.',
    empty: 'Die Datei ist leer.',
    'no-maze': 'Darin wurde kein Labyrinth gefunden.',
    'painted-over': 'Farbe könnte eine Wand auf dem Weg verdecken. Nimm das Bild ohne sie.',
    'several-mazes': 'Darin ist mehr als ein Labyrinth: Behalte nur eines.',
    pdf: 'Das ist ein PDF. Exportiere die Seite als Bild oder mache ein Bildschirmfoto davon.',
    'blank-image': 'Es ist leer, oder seine Linien sind zu blass. Nimm einen dunkleren Stift oder mehr Licht.',
    'no-enclosed-area':
      'Seine Linien umschließen keine Fläche. Schließe den Umriss und achte darauf, dass er ganz im Bild ist.',
    photograph:
      'Es sieht aus wie ein Foto, nicht wie Farbflächen oder eine Strichzeichnung. Mach daraus ein Foto-Labyrinth.',
    heic: 'Das ist ein HEIC-Foto. Exportiere es als JPEG.',
    metadata:
      'Ein Projekt kann dieses Bild nicht speichern, weil seine Metadaten einen Ort enthalten können. Exportiere es als JPEG oder PNG.',
    'unknown-kind': 'Es ist weder ein Bild bekannter Art noch UTF-8-Text. Speichere es als PNG oder als UTF-8.',
    'which-column': 'Mehrere Spalten könnten die Namen enthalten: Wähle eine.',
    'ambiguous-header': '„{value}“ kann eine Überschrift oder ein Name sein: Wähle, welche Zeilen gelesen werden.',
    'ambiguous-total':
      '„{value}“ kann eine Summe oder ein Name sein: Lösche die Zeile, oder wähle die Spalte, um sie als Namen zu lesen.',
    'extra-cells':
      'Die Zeile hat mehr Zellen als die Kopfzeile: Setze Namen mit Komma in Anführungszeichen, oder wähle eine Spalte.',
    'not-a-list': 'Speichere die Liste als „CSV UTF-8“.',
    'open-quote': 'Einem Anführungszeichen fehlt das Gegenstück.',
    'no-word': 'Ein Wort fehlt.',
    'which-word-column': 'Mehrere Spalten könnten die Wörter enthalten: Wähle eine.',
    'no-name': 'Ein Name fehlt.',
    'no-answer': 'Jede Zeile braucht eine Frage und ihre Antwort.',
    'same-answer': 'Die richtige Antwort steht auch unter den falschen.',
    'too-many-answers': 'Eine Frage darf höchstens {limit} falsche Antworten haben.',
    'long-cell': 'Eine Zelle darf höchstens {limit} Zeichen haben.',
    'too-many-questions': 'Es sind höchstens {limit} Fragen möglich.',
    decorated: 'Sie hat Brücken, Treppen oder verbundene Ränder, die nur aus JSON gelesen werden.',
    locked: 'Sie hat Schlüssel und verschlossene Türen, die nur aus JSON gelesen werden.',
    'lower-value-fits': '{fits} würde auf {paper} passen.',
    'larger-paper-fits': 'Auf {paper} würde es passen.',
    'no-floor': 'Es besteht nur aus Wand, ohne Boden.',
    'not-json': 'Das JSON ist fehlerhaft oder abgeschnitten.',
    unsupported: 'Es verwendet ein nicht unterstütztes Format oder Merkmal: {feature}.',
    'missing-file': 'Die Karte braucht die Datei {path}. Wähle sie in der Ansicht „Lösen“ aus.',
    'index-required':
      'Es enthält {count, plural, one {# Labyrinth} other {# Labyrinthe}}. Gib in der Ansicht „Lösen“ einen Index von 0 bis {maxIndex} ein.',
    'sides-disagree': 'Zwei Zellen widersprechen sich beim Gang zwischen ihnen.',
    invalid: 'Ein Wert darin fehlt oder ist falsch.',
  },
  codes: {
    'bad-value': '„{setting}“ kann nicht {value} sein. Erlaubt ist {expects}.',
    'too-big-for-page': '{value} ist zu groß: Die Seite endet bei {limit} Zellen.',
    'needs-rectangle': '{name} braucht ein schlichtes Rechteck aus Quadraten. Hier funktionieren: {others}.',
    'not-for-algorithm': '„{setting}“ gehört zu {owner}, nicht zu {algorithm}.',
    'size-needs-one-number': 'Die Größe eines Kreises ist eine Zahl, die seiner Ringe, nicht {value}.',
    'grid-falls-apart': 'Eine einzelne Spalte aus Dreiecken ({value}) zerfällt. Mach sie breiter.',
    'outside-maze': '„{setting}“ bei {value} liegt außerhalb des Labyrinths.',
    'not-whole': 'In diesem Format muss „{setting}“ eine ganze Zahl sein, nicht {value}.',
    'picture-too-large': 'Das Bild würde zu groß. Mach die Gänge schmaler.',
    'no-room-for-marker':
      'Diese Gänge sind zu schmal, um einen Start oder ein Ziel im Inneren zu zeigen. Mach sie breiter.',
    'no-room-for-route': 'Die Gänge sind zu schmal für die Lösung. Mach sie breiter.',
    'reveal-too-fine':
      'Das Bild ist zu fein, als dass die Lösung es in dieser Größe zeichnen könnte. Wähle ein größeres Labyrinth oder eine kräftigere Form.',
    'mask-too-intricate': 'Die Form ist für organische Zellen zu verschlungen. Versuche eine andere Größe.',
    'empty-mask': 'Die Form ist leer: Keine Zelle liegt auf ihrer Farbe.',
    'mask-needs-rows': 'Auf dem Kreisraster gibt es keine Formen.',
    'size-differs-from-mask': 'Die Größe {value} weicht von der Größe der Form ab: {own}.',
    'impossible-length':
      'Keine Lösung kann hier {value, plural, one {# Schritt haben} other {# Schritte haben}}: {most} ist das Höchste.',
    'length-not-reached':
      'Keine Lösung mit {value, plural, one {# Schritt} other {# Schritten}} gefunden. Die beste aus {tries, plural, one {# Labyrinth} other {# Labyrinthen}} hatte {best}.',
    'tab-in-mask': 'Die Maske hat in Zeile {line}, Spalte {column} einen Tabulator. Nimm Leerzeichen.',
    'unreadable-mask': 'Diese Datei ist weder ein Bild, das der Browser lesen kann, noch eine Textmaske.',
    'mask-too-detailed': 'Die Form ist zu detailreich für eine Adresse. Wähle eine kleinere Größe.',
    'too-many-cells': '{value} ist zu groß für diese Einstellungen: Sie erlauben höchstens {limit} Zellen.',
    'too-many-for-maze':
      '„{setting}“: {value} sind zu viele für dieses Labyrinth, das Platz für {most} hat. Wähle weniger oder ein größeres.',
    'too-small-for-labels': '{value} ist zu klein für {count} Zeichen auf dem Lösungsweg. {fits} würde reichen.',
    'bad-questions': 'Die Fragen lassen sich in Zeile {line} nicht lesen.',
    'no-wrong-answer': '„{value}“ braucht eine falsche Antwort, die sich von der richtigen unterscheidet.',
    'needs-option': '„{setting}“ braucht einen Wert für „{other}“.',
    'label-in-both-lists': '„{value}“ steht in beiden Listen, darf aber nur in einer stehen.',
    'bad-count-range':
      'Das Zählen muss {least} bis {most} Zahlen ergeben. Anfang, Ende und Schrittweite passen nicht dazu.',
    'empty-range': '„{setting}“ muss mindestens {least} sein.',
    'no-labels-in-format':
      '{format} kann keine Buchstaben oder Zahlen in den Zellen zeigen. Wähle SVG, PNG, PDF oder JSON.',
    'too-many-sheets':
      '{value, plural, one {# Blatt dieses Labyrinths ist zu viel} other {# Blätter dieses Labyrinths sind zu viele}}: Eine Datei darf insgesamt {limit} Zellen haben.',
    'too-few-sheets':
      'Diese Einstellungen ergeben nur {found, plural, one {# Labyrinth} other {# verschiedene Labyrinthe}}. Wähle eine größere Größe.',
    'bad-names': 'Die Liste lässt sich in Zeile {line} nicht lesen.',
    'unusable-names':
      'Es wurden keine Blätter erstellt. Diese Namen sind nicht verwendbar: {names}. Die Liste nennt jeweils den Grund.',
    'no-keys-in-format':
      'Das Format {format} kann diese Schlüssel und Türen nicht zeigen. Wähle ein anderes Format oder entferne die Schlüssel.',
    'no-room-for-keys': 'Schlüssel brauchen Gänge von mindestens {least} Pixeln. Mach sie breiter.',
    'no-route': 'Kein Weg verbindet Start und Ziel.',
    'too-fine':
      '„{setting}“: {value} ist zu fein für dieses Papier. {fits} würde passen; oder wähle ein größeres Papier.',
    'too-thin': '„{setting}“ muss für den Druck mindestens {least} betragen.',
    'no-room-for-labels':
      'Auf diesem Papier sind die Zellen der Form zu klein für „{setting}“. Wähle ein größeres Papier, einen kürzeren Text oder weniger Zellen.',
    'no-room': '„{setting}“ lässt auf diesem Papier keinen Platz für ein Labyrinth.',
    'bad-project': 'Dieses Projekt lässt sich nicht verwenden.',
    'level-too-high': 'Für diese Schwierigkeit ist auf der Seite bei dieser Wegbreite zu wenig Platz.',
    'page-text-too-long':
      'Dieser Text passt nicht auf eine Seite. Kürze ihn, oder schreibe auf einer weiteren Textseite weiter.',
    'not-for-book':
      'Ein Buch kann kein Fotolabyrinth und kein Labyrinth mit Stockwerken, Buchstaben, Zahlen oder Fragen enthalten. Ändere zuerst das Labyrinth in „Bauen“.',
    'page-locked': 'Diese Seite ist gesperrt. Entsperre sie zuerst.',
    'bad-theme': 'Dieses Thema lässt sich nicht verwenden. Der Fehler liegt bei „{value}“.',
    'picture-too-coarse':
      'Das Bild hat {value} Pixel, zu wenige für den Umschlag. Nötig sind {least}, am besten {best}.',
    'too-many-pages':
      'Das ergibt {pages, plural, one {# Seite} other {# Seiten}}, doch Print-on-Demand erlaubt höchstens {limit}. {fits, plural, one {# Rätsel würde} other {# Rätsel würden}} passen.',
    'trim-not-printed': '{value} ist kein Format für Print-on-Demand. Wähle ein Papier von {least} bis {most}.',
    'farthest-not-found':
      'Die zwei am weitesten entfernten Zellen zu finden, dauert hier zu lange. Wähle Start und Ziel anders.',
    'too-few-junctions': '„{setting}“ lässt zu wenige Abzweigungen für ein Rätsel. Wähle eine größere Größe.',
    'too-few-mazes':
      'In dieser Größe gab es nur {found, plural, one {# Rätsel} other {# verschiedene Rätsel}}. Wähle weniger oder größere.',
    'book-too-large': 'Ein Buch darf insgesamt {limit} Zellen haben. Wähle weniger oder kleinere Rätsel.',
    'sizes-reversed': 'Das erste Rätsel darf nicht größer sein als das letzte.',
    'not-on-grid': '„{setting}“ geht auf diesem Gitter nicht.',
    'seam-needs-width': '„{setting}“ braucht auf diesem Raster eine Breite von mindestens {limit}, nicht {value}.',
    'seam-needs-height': '„{setting}“ braucht auf diesem Raster eine Höhe von mindestens {limit}, nicht {value}.',
    'seam-needs-even-width':
      '„{setting}“ braucht auf diesem Raster eine gerade Breite von mindestens {limit}, nicht {value}.',
    'seam-needs-even-height':
      '„{setting}“ braucht auf diesem Raster eine gerade Höhe von mindestens {limit}, nicht {value}.',
    'needs-floors': 'Treppen brauchen mindestens zwei Stockwerke.',
    'too-narrow': '„{setting}“ braucht einen Teil des Labyrinths, der {limit} Zellen breit und hoch ist.',
    conflict: '„{setting}“ lässt sich nicht mit „{other}“ verbinden.',
    'missing-character': 'Der Schrift fehlt „{character}“ ({code}). Wähle unter „{font}“ eine, die es hat.',
    'not-an-emoji': '{value} ist kein einzelnes Emoji. Gib eines ein, zum Beispiel 🐸.',
    'emoji-not-loaded':
      'Die Illustration für {value} konnte nicht geladen werden. Prüfe deine Verbindung und versuche es noch einmal.',
    'no-emoji-artwork': 'Für {value} gibt es keine Illustration. Wähle ein anderes Emoji.',
    'no-such-character': 'Den Schriften fehlt „{character}“ ({code}). Wähle unter „{font}“ eine, die es hat.',
    'text-too-small': 'Bei {value} ist der Text zu klein zum Lesen. {fits} würde reichen.',
    'not-an-illustration': 'Dieses Bild lässt sich nicht nachzeichnen.',
    'not-a-picture': 'Diese Datei ist kein Bild. Wähle ein SVG, PNG oder JPEG.',
    'icon-not-here': 'Ein Link kann das Bild {value} nicht enthalten. Wähle es unter „{lookSection}“ noch einmal.',
    'image-not-stored':
      'Ein Link kann das Bild {value} nicht enthalten. Wähle es unter „{artworkSection}“ noch einmal.',
    'image-too-detailed':
      'Dieses Bild braucht die Größe {fits}, bei der die Gänge nur {passage} breit sind. Wähle größeres Papier, ein höheres Alter oder ein einfacheres Bild.',
    'too-small-for-illustration': 'Bei {value} ist dieses Bild zu klein für ein Labyrinth. {fits} würde reichen.',
    'too-small-for-photo': 'Bei {value} ist dieses Bild zu klein für ein Labyrinth. {fits} würde reichen.',
    'illustration-too-intricate':
      'Dieses Bild hat keine Fläche, die breit genug für ein Labyrinth ist. Wähle eines mit großen einfarbigen Flächen.',
    'unusable-photo':
      'Dieses Foto ist leer, zu klein oder zu schmal. Wähle eines mit hellen und dunklen Bereichen, das eher quadratisch ist.',
    'storage-failed': 'Dieser Browser konnte deine Arbeit nicht speichern. Beim Neuladen geht sie verloren.',
    'bad-edited-maze':
      'Das bearbeitete Labyrinth in diesem Link ist beschädigt oder abgeschnitten, daher wird ein unbearbeitetes angezeigt. Bitte um den ganzen Link oder um die JSON-Datei.',
    'edited-maze-version':
      'Das bearbeitete Labyrinth in diesem Link stammt aus einer neueren Version von Mazewright, daher wird ein unbearbeitetes angezeigt. Schließe zum Aktualisieren alle Mazewright-Tabs und öffne den Link erneut.',
    'edited-maze-missing':
      'Dieses bearbeitete Labyrinth war zu groß für einen Link und ist in diesem Tab nicht gespeichert, daher wird ein unbearbeitetes angezeigt. Öffne stattdessen seine JSON-Datei.',
    'unsupported-url-version':
      'Dieser Link stammt aus einer neueren Version von Mazewright (v={value}), daher wird sein Labyrinth nicht angezeigt. Schließe zum Aktualisieren alle Mazewright-Tabs und öffne den Link erneut.',
    'not-a-font': 'Die Schrift muss eine vollständige TrueType- oder OpenType-Datei sein.',
    'too-many-to-outline': 'Umrisse und Körper dürfen höchstens {limit} Zellen haben.',
    'gif-too-large': 'Dieses GIF hätte {value} Pixel, darf aber höchstens so viele wie {limit} haben.',
    'too-long-for-gif': 'Dieser Ablauf hat zu viele Schritte für ein GIF. Wähle ein kleineres Labyrinth.',
    'needs-background': 'Ein GIF braucht eine Hintergrundfarbe.',
    'unknown-making':
      'Dieses Labyrinth verrät nicht, wie es entstand. Wähle ein Lösungsverfahren, um dessen Suche zu zeigen.',
    'too-long-for-stl': 'In einem Körper darf eine Seite höchstens {limit} Zellen lang sein.',
    'cylinder-needs-x':
      'Eine STL-Datei kann ein Zylinder sein, der links und rechts verbindet, aber nicht oben und unten.',
    'overall-size-too-small':
      'Dieses Labyrinth braucht eine Gesamtgröße von mindestens {limit} mm. Weniger Zellen, dünnere Wände oder ein kleinerer Rand helfen.',
    'overall-size-too-large': 'Bei so dünnen Wänden darf die Gesamtgröße höchstens {limit} mm betragen.',
    'base-too-thick': 'In einem so schmalen Zylinder darf der Boden höchstens {limit} mm dick sein.',
    'too-many-nodes': 'Ein 3D-Level darf höchstens {limit} Treppen und andere Teile haben.',
    'kerf-too-wide': 'Der Schnitt darf höchstens halb so breit sein wie ein Gang.',
    'wall-out-of-proportion': 'Die Wand muss {least}- bis {most}-mal so stark sein, wie ein Gang breit ist.',
    'bad-file': 'Das lässt sich nicht als Labyrinth lesen.',
    'unclear-text': 'Das Labyrinth ist in Zeile {line}, Spalte {column} unklar.',
    'unclear-picture':
      'In diesem Bild ist kein Labyrinth zu erkennen. Es braucht lückenlose Wände, die sich vom Boden abheben, einen Rand und einen freien Weg zwischen seinen Enden.',
    'unclear-endpoints': 'Das Bild verrät nicht, wo der Weg beginnt und endet.',
    'no-grid': 'In diesem Bild wurde kein Quadratraster gefunden.',
    'two-readings': 'Sowohl {first} als auch {second} könnte die Wand sein. Gib die Zeichen in der Ansicht „Lösen“ an.',
    'unknown-symbol': 'Das Zeichen {value} kommt im Labyrinth nicht vor oder ist doppelt angegeben.',
    'bad-picture':
      'Dieser Browser kann das Bild nicht dekodieren. Vielleicht ist es unvollständig, zu groß oder nutzt eine nicht unterstützte Variante seines Formats.',
    'index-out-of-range': 'Beim Index {value} gibt es kein Labyrinth. Der letzte Index ist {maxIndex}.',
    'too-many-squares': '{width} mal {height} ist mehr als die {limit} lesbaren Pixel oder Zeichen.',
    'file-too-large': 'Die Datei ist größer als die {limit} Bytes, die gelesen werden können.',
    'too-many-lines': 'Der Text hat mehr als die {limit} Zeilen, die gelesen werden können.',
    'graph-not-shown':
      'Die Web-App kann kein Labyrinth auf einem Graphen anzeigen. Die Datei lässt sich mit mazewright convert oder mazewright solve öffnen.',
    'later-version': 'Die Datei hat Version {version} und stammt aus einem neueren Mazewright.',
    'inside-wall': '„{setting}“ bei {value} liegt in einer Wand.',
    failed: 'Das hat nicht geklappt: {reason}',
  },
} satisfies Translation<typeof en>;
