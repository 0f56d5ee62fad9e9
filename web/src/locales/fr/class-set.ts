import type en from '../en/class-set';
import type { Translation } from '../types';

export default {
  title: 'Fiches pour une classe',
  hint: 'Des labyrinthes différents avec ces réglages, dans un seul PDF. Si « {solution} » est activé, les solutions suivent.',
  sheetCount: 'Fiches',
  download: 'Télécharger les fiches',
  uploadNames: 'Depuis une liste de noms (.txt ou .csv)',
  namesHint: 'Chaque fiche prend la forme d’un nom.',
  uploadWords: 'À partir d’une liste de mots (.txt ou .csv)',
  wordsHint: 'Le chemin de chaque fiche forme un mot.',
  wordColumn: 'Colonne des mots à épeler',
  noWords: 'Aucun mot',
  wordCount: 'Mots lus : {count}',
  removeList: 'Retirer la liste',
  nameColumn: 'Colonne des noms',
  chooseColumn: 'Choisis une colonne',
  numberedColumn: 'Colonne {number}',
  belowHeader: 'Sous l’en-tête « {header} »',
  nameCount: 'Noms lus : {count}',
  skippedRow: 'Ligne {line} ignorée ({kind}) :',
  rowKinds: { title: 'titre', header: 'en-tête', total: 'total', separator: 'séparateur' },
} satisfies Translation<typeof en>;
