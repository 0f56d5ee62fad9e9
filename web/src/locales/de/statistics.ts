import type en from '../en/statistics';
import type { Translation } from '../types';

export default {
  cells: 'Zellen',
  deadEnds: 'Sackgassen',
  loops: 'Schleifen',
  meanCorridor: 'Mittlere Ganglänge',
  longestCorridor: 'Längster Gang',
  longestRoute: 'Längster Weg',
  steps: 'Länge der Lösung',
  turns: 'Abbiegungen',
  decisions: 'Gabelungen am Weg',
  difficulty: 'Schwierigkeitswert',
  cellsByDegree: 'Zellen nach Zahl der Durchgänge',
  wasted: 'Anteil der Irrwege',
  traps: 'Fallen',
  modelDisclaimer:
    'Der Anteil der Irrwege ist der Teil des Labyrinths, den die beste von 32 Faustregeln in falschen Abzweigungen durchläuft. Eine Falle ist ein langer Irrweg, der wie der bessere Weg aussieht. Beides stammt wie der Schwierigkeitswert aus Modellen, die nicht an Menschen erprobt wurden.',
} satisfies Translation<typeof en>;
