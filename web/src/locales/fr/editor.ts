import type en from '../en/editor';
import type { Translation } from '../types';

export default {
  tools: {
    walls: 'Murs',
    route: 'Chemin',
    area: 'Zone',
  },
  toolHints: {
    walls: 'Touche un mur pour l’ouvrir, ou un passage pour le fermer. Fais glisser un repère pour le déplacer.',
    route:
      'Trace la solution du départ à l’arrivée, puis fais concevoir un casse-tête autour. Reviens sur le trait pour effacer. Deux doigts déplacent et zooment le labyrinthe.',
    area: 'Fais glisser sur la partie qui doit recevoir de nouveaux murs, ou touche deux coins. Deux doigts déplacent et zooment le labyrinthe.',
  },
  keyboardHints: {
    walls:
      'Éditeur de labyrinthe. Les flèches déplacent le curseur. Maj avec une flèche, ou le chiffre d’une case voisine, ouvre ou ferme ce mur.',
    route:
      'Éditeur de labyrinthe. Les flèches et les chiffres déplacent le curseur. Espace commence le chemin, Entrée conçoit le casse-tête et Échap efface le chemin.',
    area: 'Éditeur de labyrinthe. Les flèches et les chiffres déplacent le curseur. Espace fixe un coin, Entrée régénère la zone et Échap efface la sélection.',
  },
  apply: {
    route: 'Concevoir le casse-tête',
    area: 'Régénérer la zone',
  },
  clearDraft: 'Effacer',
  undo: 'Annuler',
  redo: 'Rétablir',
  undoHint: 'Ctrl+Z annule et Ctrl+Maj+Z rétablit.',
  keyboard: 'Clavier',
  keepPerfect: 'Garder le labyrinthe parfait',
  keepPerfectHint: 'Un second mur change avec le tien, pour qu’il n’y ait ni boucle ni partie isolée.',
  freeModeHint: 'Seul ton mur change. Les boucles et les cases inaccessibles sont mises en évidence.',
  showSolution: 'Afficher la solution',
  passageRequired:
    'Ce passage est le seul lien entre deux parties de la forme. Pour le fermer, désactive « Garder le labyrinthe parfait ».',
  noRoute: 'Aucun chemin ne relie le départ et l’arrivée.',
  done: 'Terminé',
  startOver: 'Recommencer',
  emptyGrid: 'Grille vide',
  openFile: 'Ouvrir un fichier de labyrinthe',
  editFile: 'Le modifier',
  editFileDescription: 'C’est un labyrinthe. Change ses murs à la main.',
  legend: {
    opened: 'Mur ouvert',
    closed: 'Mur fermé',
    loop: 'Cases sur une boucle',
    unreachable: 'Cases inaccessibles',
  },
  status: {
    opened: 'Mur ouvert entre {from} et {to}.',
    closed: 'Mur fermé entre {from} et {to}.',
    cursor: 'Case {position}. Côtés ouverts : {sides}.',
    designed: 'Casse-tête conçu autour du chemin.',
    regenerated: 'Zone régénérée.',
    cleared: 'Tous les murs sont fermés.',
    undone: 'Modification annulée.',
    redone: 'Modification rétablie.',
  },
  uneditable: {
    notFlat: 'Seul un labyrinthe plat peut être modifié. Celui-ci a des étages, des bords reliés ou des ponts.',
    dependsOnWalls:
      'Ce labyrinthe ne peut pas être modifié, car ses clés, ses lettres ou ses questions dépendent de ses murs.',
    tooLarge: 'Seul un labyrinthe d’au plus {limit} cases peut être modifié.',
    noGrid: 'Cette image ne peut pas être modifiée, car aucune grille de cases n’y a été trouvée.',
  },
  discardDialog: {
    title: 'Abandonner tes modifications ?',
    description: 'Ce changement remplace le labyrinthe que tu as modifié. Le bouton Précédent du navigateur le ramène.',
    keep: 'Garder mes modifications',
    discard: 'Abandonner les modifications',
  },
  uneditedNote:
    'Ces labyrinthes sont créés à partir des options, sans tes modifications. Ton labyrinthe modifié reste intact.',
  linkTooLong:
    'Ce labyrinthe modifié est trop grand pour un lien (plus de {limit} caractères). Il est conservé jusqu’à la fermeture de cet onglet. Pour le garder ou le partager, télécharge-le en JSON.',
  snippetNote: 'Aucune graine ne donne un labyrinthe modifié : la commande et le code le lisent donc dans {name}.',
  editedWalls: 'Des murs modifiés à la main',
} satisfies Translation<typeof en>;
