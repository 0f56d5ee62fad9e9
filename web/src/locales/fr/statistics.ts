import type en from '../en/statistics';
import type { Translation } from '../types';

export default {
  cells: 'Cases',
  deadEnds: 'Impasses',
  loops: 'Boucles',
  meanCorridor: 'Couloir moyen',
  longestCorridor: 'Plus long couloir',
  longestRoute: 'Plus long chemin',
  steps: 'Longueur de la solution',
  turns: 'Virages',
  decisions: 'Carrefours du trajet',
  difficulty: 'Score de difficulté',
  cellsByDegree: 'Cases par nombre de passages',
  wasted: 'Exploré par erreur',
  traps: 'Pièges',
  modelDisclaimer:
    '« Exploré par erreur » est la part du labyrinthe que la meilleure de 32 règles empiriques parcourt sur de fausses pistes. Un piège est une longue fausse piste qui semble être la meilleure voie. Ces deux mesures et le score de difficulté proviennent de modèles qui n’ont pas été testés sur des personnes.',
} satisfies Translation<typeof en>;
