import type en from '../en/animation';
import type { Translation } from '../types';

export default {
  play: 'Abspielen',
  pause: 'Anhalten',
  stepBack: 'Einen Schritt zurück',
  stepForward: 'Einen Schritt weiter',
  timelinePosition: 'Stelle im Ablauf',
  speed: 'Tempo',
  stepsPerSecond: '{count, plural, one {# Schritt} other {# Schritte}} pro Sekunde',
  tooLong: 'Dieser Ablauf ist zu lang zum Zusehen.',
  useSmallerMaze: 'Kleineres Labyrinth ansehen',
  mazeOptions: 'Raster und Größe',
  mode: 'Was du siehst',
  generationMode: 'Erzeugen',
  solvingMode: 'Lösen',
  downloadGif: 'Als GIF herunterladen',
  encodingGif: 'Das GIF entsteht …',
  loopsStep: 'Das Labyrinth ist nun perfekt. Öffne für Schleifen an einigen Sackgassen eine weitere Wand.',
  perfectMazeDefinition:
    'In einem perfekten Labyrinth verbindet genau ein Weg je zwei Zellen. Es gibt keine Schleife, und keine Zelle ist abgeschnitten; daher taugen zwei beliebige Zellen als Start und Ziel. In der Mathematik heißt das Spannbaum.',
  readArticle: 'Artikel zu diesem Algorithmus lesen',
  headings: {
    origin: 'Geschichte',
    appearance: 'Wie seine Labyrinthe aussehen',
    complexity: 'Zeit und Speicher',
    perfect: 'Was ist ein perfektes Labyrinth?',
  },
  legend: {
    outside: 'Noch nicht im Labyrinth',
    sets: 'Eine Farbe je Menge',
    rooms: 'Noch zu teilende Räume',
    room: 'Der gewählte Raum',
    weight: 'Das Gewicht einer Wand',
    runs: 'Eine Farbe je Abschnitt',
    route: 'Der Lösungsweg',
    decoys: 'Eine Farbe je Irrweg',
    root: 'Die erste Zelle',
    changed: 'Die letzte Änderung',
    active: 'Kann noch wachsen',
    frontier: 'Randzellen',
    walk: 'Die Irrfahrt',
    erased: 'Gelöschte Schleife',
    kept: 'Wand, die bleibt',
    hunt: 'Zeile, in der die Suche endet',
    untouched: 'Hier war der Ursprung noch nicht',
    origin: 'Der Ursprung',
    pointer: 'Zeigt zum Ursprung',
    visited: 'Besucht',
    opposite: 'Vom Ziel aus besucht',
    filled: 'Aufgefüllt',
    marks: 'Eine Marke je Durchgang',
    trail: 'Der Weg vom Start',
    queue: 'In der Warteschlange',
    candidate: 'Kandidaten',
  },
  algorithms: {
    eller: {
      steps: [
        'Gib jeder Zelle der ersten Zeile eine eigene Menge.',
        'Verbinde zufällig einige Nachbarn, aber nur aus verschiedenen Mengen, sonst entsteht eine Schleife.',
        'Öffne aus jeder Menge mindestens eine Zelle nach unten.',
        'Geh eine Zeile tiefer. Eine Zelle unter einer Öffnung behält die Menge, jede andere bekommt eine neue.',
        'Wiederhole die Schritte 2 bis 4.',
        'Verbinde in der letzten Zeile alle noch getrennten Mengen.',
      ],
      origin: 'Er wird meist Marlin Eller (1982) zugeschrieben, der ihn nicht veröffentlicht hat.',
      appearance:
        'Gleichmäßig und unauffällig, mit etwa 30 % Sackgassen. Die letzte Zeile verrät ihn durch längere Gänge.',
      complexity:
        'Die Zeit wächst mit der Zahl der Zellen, Speicher braucht er nur für eine Zeile. Er könnte endlos laufen, doch das Labyrinth ist erst nach dem letzten Schritt vollständig.',
    },
    wilson: {
      steps: [
        'Zu Beginn stehen alle Wände.',
        'Nimm eine beliebige Zelle ins Labyrinth auf.',
        'Lauf von einer Zelle außerhalb zufällig los. Kreuzt sich der Weg, lösche die Schleife. Trifft er das Labyrinth, grabe den übrigen Pfad.',
        'Wiederhole das, bis jede Zelle dazugehört.',
      ],
      origin: 'David Bruce Wilson hat ihn 1996 veröffentlicht.',
      appearance:
        'Ohne bevorzugte Richtung, denn jedes mögliche Labyrinth ist gleich wahrscheinlich. Bei Quadraten sind 29 % der Zellen Sackgassen.',
      complexity:
        'Die erste Irrfahrt ist lang, weil ihr Ziel eine einzige Zelle ist; die späteren sind kurz. Bei schmalen Formen wächst die Zeit mit dem Quadrat der Länge.',
    },
    'wilson-walls': {
      steps: [
        'Beginne nur mit dem Rand, ohne innere Wand.',
        'Lauf von einem freien Pfosten zufällig los. Kreuzt sich der Weg, lösche die Schleife.',
        'Trifft er eine Wand, baue entlang des übrigen Pfads eine Wand.',
        'Wiederhole das, bis jeder Pfosten eine Wand berührt.',
      ],
      origin:
        'Es ist David Bruce Wilsons Verfahren von 1996, angewandt auf die Wände: Auch sie bilden im perfekten Labyrinth einen Baum.',
      appearance: 'Genau wie bei Wilson: Jedes Labyrinth ist gleich wahrscheinlich.',
      complexity:
        'Der ganze Rand ist das Ziel, also enden die Irrfahrten bald, selbst im langen, schmalen Rechteck. Dort wechselt Wilson von selbst hierher.',
    },
    kruskal: {
      steps: [
        'Mach jede Zelle zu einer eigenen Menge und liste die Wände auf.',
        'Bring die Wände in eine zufällige Reihenfolge.',
        'Nimm eine nach der anderen. Liegen ihre Zellen in verschiedenen Mengen, entferne sie und vereinige die Mengen; sonst bleibt sie.',
        'Hör auf, wenn nur eine Menge übrig ist.',
      ],
      origin: 'Joseph Kruskal hat ihn 1956 veröffentlicht, um das billigste Netz zwischen gegebenen Punkten zu finden.',
      appearance:
        'Viele kurze Sackgassen, etwa 31 % der Zellen. Keine Richtung wird bevorzugt, aber nicht jedes Labyrinth ist gleich wahrscheinlich.',
      complexity:
        'Er muss alle Wände ordnen und sich alle Mengen merken. Mit Union-Find kostet die Frage, ob zwei Zellen verbunden sind, fast nichts.',
    },
    prim: {
      steps: [
        'Gib jeder Wand ein zufälliges Gewicht.',
        'Nimm eine Zelle ins Labyrinth auf.',
        'Liste die Wände zwischen der neuesten Zelle und den Zellen außerhalb auf.',
        'Nimm die leichteste Wand der Liste. Führt sie nach außen, öffne sie; sonst bleibt sie.',
        'Wiederhole die Schritte 3 und 4, bis jede Zelle dazugehört.',
      ],
      origin: 'Vojtěch Jarník fand ihn 1930, Robert Prim 1957 erneut.',
      appearance:
        'Wie bei Kruskal, bis zur letzten Wand: Mit demselben Startwert kommen beide auf verschiedenen Wegen zum selben Labyrinth.',
      complexity:
        'Er hält die gelisteten Wände nach Gewicht geordnet und ist daher um ein Mehrfaches langsamer als Kruskal.',
    },
    'prim-frontier': {
      steps: [
        'Nimm eine zufällige Zelle ins Labyrinth auf.',
        'Mach ihre Nachbarn außerhalb zu Randzellen.',
        'Verbinde eine zufällige Randzelle mit einem zufälligen Nachbarn im Labyrinth.',
        'Wiederhole die Schritte 2 und 3, bis keine Randzelle übrig ist.',
      ],
      origin: 'Es ist die übliche Vereinfachung von Robert Prims Algorithmus von 1957, ohne die Gewichte.',
      appearance:
        'Speichen laufen von der ersten Zelle aus, und etwa 36 % der Zellen sind Sackgassen. Die Lösungen sind kurz und direkt.',
      complexity: 'Die Zeit wächst mit der Zahl der Zellen; dazu kommt eine Liste der Randzellen.',
    },
    'aldous-broder': {
      steps: [
        'Beginne in einer zufälligen Zelle.',
        'Geh zu einem zufälligen Nachbarn, ob schon besucht oder nicht.',
        'Ist die Zelle neu, öffne die Wand, durch die du gekommen bist.',
        'Wiederhole das, bis jede Zelle besucht ist.',
      ],
      origin: 'Andrei Broder (1989) und David Aldous (1990) fanden ihn unabhängig voneinander.',
      appearance: 'Wie bei Wilson: Jedes Labyrinth ist gleich wahrscheinlich.',
      complexity:
        'Er beginnt schnell und endet sehr langsam, weil er die letzten Zellen durch Zufall finden muss. Schmale Formen dauern am längsten.',
    },
    'origin-shift': {
      steps: [
        'Beginne mit einem beliebigen perfekten Labyrinth. Jede Zelle zeigt entlang ihres Weges zu einer Zelle, dem Ursprung.',
        'Lass den Ursprung auf einen zufälligen Nachbarn zeigen. Dieser wird zum Ursprung.',
        'Nimm diesem Nachbarn seinen alten Zeiger. Wo kein Zeiger hindurchführt, steht eine Wand; so ist das Labyrinth wieder perfekt.',
        'Wiederhole das, bis der Ursprung in jeder Zelle war.',
      ],
      origin:
        'CaptainLuma zeigte ihn 2024 in einem Video. In der Mathematik war er als umgekehrte Irrfahrt von Aldous und Broder bekannt.',
      appearance: 'Wie bei Wilson: War der Ursprung überall, ist jedes Labyrinth gleich wahrscheinlich.',
      complexity:
        'So langsam wie Aldous-Broder. Ein Schritt kostet aber fast nichts, daher kann ein Spiel sein Labyrinth endlos umbauen.',
    },
    'growing-tree': {
      steps: [
        'Nimm eine zufällige Zelle ins Labyrinth und in eine Liste auf.',
        'Wähle die neueste, die älteste oder eine zufällige Zelle der Liste. Öffne eine Wand zu einem unberührten Nachbarn und liste auch ihn.',
        'Streiche eine Zelle, sobald sie keinen unberührten Nachbarn mehr hat.',
        'Wiederhole das, bis die Liste leer ist.',
      ],
      origin: 'Walter Pullen beschreibt ihn auf seiner Website Think Labyrinth.',
      appearance:
        'Die Wahl entscheidet. Die neueste Zelle ergibt gewundene Gänge, eine zufällige kurze Speichen, die älteste lange gerade Strahlen.',
      complexity: 'Die Zeit wächst mit der Zahl der Zellen; dazu kommt eine Liste derer, die noch wachsen können.',
    },
    backtracker: {
      steps: [
        'Beginne in einer zufälligen Zelle.',
        'Öffne die Wand zu einem zufälligen unberührten Nachbarn und geh dorthin.',
        'Gibt es keinen, geh zurück, bis eine Zelle einen hat.',
        'Hör auf, wenn du wieder am Anfang stehst und es nicht weitergeht.',
      ],
      origin:
        'Es ist die Tiefensuche, die Charles Pierre Trémaux im 19. Jahrhundert zum Lösen von Labyrinthen beschrieb.',
      appearance:
        'Lange, gewundene Gänge mit wenigen Abzweigungen. Nur ein Zehntel der Zellen sind Sackgassen, und die Lösungen sind sehr lang.',
      complexity:
        'Jede Zelle wird einmal betreten und einmal verlassen. Der Rückweg muss gespeichert werden und kann lang sein.',
    },
    'hunt-and-kill': {
      steps: [
        'Beginne in der ersten Zelle.',
        'Öffne die Wand zu einem zufälligen unberührten Nachbarn und geh dorthin.',
        'Steckst du fest, suche Zeile für Zeile eine unberührte Zelle neben dem Labyrinth. Verbinde sie und lauf von dort weiter.',
        'Hör auf, wenn die Suche nichts findet.',
      ],
      origin: 'Walter Pullen beschreibt ihn auf seiner Website Think Labyrinth.',
      appearance: 'Lange, gewundene Gänge wie bei der Tiefensuche; etwa ein Zehntel der Zellen sind Sackgassen.',
      complexity:
        'Er braucht keinen Rückweg. Jede Suche setzt fort, wo die letzte endete, daher wächst die Zeit nur mit der Zahl der Zellen.',
    },
    sidewinder: {
      steps: [
        'Mach die oberste Zeile zu einem einzigen Gang.',
        'Teile die nächste Zeile in Abschnitte zufälliger Länge.',
        'Öffne aus jedem Abschnitt eine zufällige Zelle nach Norden.',
        'Geh eine Zeile tiefer und wiederhole das bis zur letzten.',
      ],
      origin: 'Walter Pullen beschreibt ihn auf seiner Website Think Labyrinth.',
      appearance:
        'Oben ein durchgehender Gang, den jede Zelle ohne einen Schritt nach unten erreicht. Etwa 28 % sind Sackgassen.',
      complexity: 'Sehr schnell, und er merkt sich nicht mehr als eine Zeile.',
    },
    'binary-tree': {
      steps: [
        'Wirf Zeile für Zeile für jede Zelle eine Münze. Oben und rechts gibt es nur eine Wahl.',
        'Kopf: Öffne die Zelle nach Osten.',
        'Zahl: Öffne sie nach Norden.',
        'Hör nach der letzten Zeile auf.',
      ],
      origin:
        'Er hat keinen bekannten Urheber und ist das einfachste Verfahren überhaupt. Von der Ecke oben rechts aus bilden seine Gänge einen Binärbaum.',
      appearance:
        'Ein starkes diagonales Muster mit durchgehenden Gängen oben und rechts. Ein Viertel der Zellen sind Sackgassen.',
      complexity: 'Ein Zufallsbit je Zelle, und nichts zu merken.',
    },
    division: {
      steps: [
        'Beginne mit einem leeren Raum.',
        'Nimm einen Raum, der mindestens zwei Zellen breit und hoch ist.',
        'Zieh an zufälliger Stelle eine Wand hindurch und lass eine Tür.',
        'Wiederhole das mit beiden Hälften, bis nur Gänge übrig sind.',
      ],
      origin:
        'Er hat keinen bekannten Urheber und heißt auch rekursive Teilung. Er baut Wände, wo die meisten anderen Gänge graben.',
      appearance: 'Lange gerade Wände und Kästen in Kästen. Die ersten Türen sind Engstellen, die den Weg verraten.',
      complexity: 'Die Zeit wächst mit der Zahl der Zellen; dazu kommt eine kurze Liste von Räumen.',
    },
    puzzle: {
      steps: [
        'Wähle Start und Ziel.',
        'Lege dazwischen einen Weg, der sich durch alle Teile der Seite windet.',
        'Öffne Irrwege entlang des Wegs. Je höher die Stufe, desto weniger und längere sind es.',
        'Lass die Irrwege reihum wachsen, bis keine Zelle mehr frei ist.',
        'Verschiebe die Sackgassen tausendfach zufällig, bis Weg und Irrwege gleich aussehen.',
      ],
      origin:
        'Das Verfahren wurde für Mazewright geschrieben. Wer Labyrinthe von Hand zeichnet, geht oft ebenso vor: erst die Lösung, dann das, was sie verbirgt.',
      appearance:
        'Lösungsweg und Irrwege sehen gleich aus. Auf der leichten Stufe endet ein Irrweg bald, auf der schwersten läuft er Dutzende Zellen weit. Die Stufen beruhen auf einem Modell und wurden nicht mit Menschen erprobt.',
      complexity:
        'Die Zeit wächst mit der Zahl der Zellen. Ein kleines Labyrinth wird mehrmals entworfen; es bleibt der Entwurf, der am besten zur Stufe passt.',
    },
  },
} satisfies Translation<typeof en>;
