import type en from '../en/generator';
import type { Translation } from '../types';

export default {
  labelsHint:
    'La bonne lettre ou le bon nombre indique le chemin à chaque embranchement. Joue ici ou imprime-le en PDF.',
  questionsHint:
    'Une question par ligne : la question, sa réponse, puis les mauvaises réponses, séparées par des points-virgules. Vous pouvez coller des lignes d’un tableur.',
  questionsExample: 'Capitale de la France ?;Paris;Lyon;Rome',
  openQuestions: 'Ouvrir un fichier de questions',
  disabledByOption: 'Incompatible avec « {name} »',
  optionGroups: {
    length: 'Longueur de la solution',
    passages: 'Ponts, boucles et embranchements',
    surface: 'Étages et bords reliés',
    level: 'Salles et clés',
  },
} satisfies Translation<typeof en>;
