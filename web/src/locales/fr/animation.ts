import type en from '../en/animation';
import type { Translation } from '../types';

export default {
  play: 'Lecture',
  pause: 'Pause',
  stepBack: 'Reculer d’une étape',
  stepForward: 'Avancer d’une étape',
  timelinePosition: 'Position dans l’animation',
  speed: 'Vitesse',
  stepsPerSecond: '{count, plural, one {# étape} many {# d’étapes} other {# étapes}} par seconde',
  tooLong: 'Cette animation est trop longue.',
  useSmallerMaze: 'Voir un labyrinthe plus petit',
  mazeOptions: 'Grille et taille',
  mode: 'À regarder',
  generationMode: 'Création',
  solvingMode: 'Résolution',
  downloadGif: 'Télécharger en GIF',
  encodingGif: 'Création du GIF…',
  loopsStep:
    'Le labyrinthe est maintenant parfait. Pour créer des boucles, ouvre un mur de plus dans certaines impasses.',
  perfectMazeDefinition:
    'Dans un labyrinthe parfait, un seul chemin relie deux cases quelconques. Il n’y a ni boucle ni case isolée : n’importe quelles cases peuvent donc servir de départ et d’arrivée. En mathématiques, c’est un arbre couvrant.',
  readArticle: 'Lire l’article sur cet algorithme',
  headings: {
    origin: 'Histoire',
    appearance: 'L’allure de ses labyrinthes',
    complexity: 'Temps et mémoire',
    perfect: 'Qu’est-ce qu’un labyrinthe parfait ?',
  },
  legend: {
    outside: 'Pas encore dans le labyrinthe',
    sets: 'Une couleur par ensemble',
    rooms: 'Salles à diviser',
    room: 'La salle choisie',
    weight: 'Le poids d’un mur',
    runs: 'Une couleur par tronçon',
    route: 'Le chemin',
    decoys: 'Une couleur par leurre',
    root: 'La première case',
    changed: 'Le dernier changement',
    active: 'Peut encore croître',
    frontier: 'Frontière',
    walk: 'Le parcours',
    erased: 'Une boucle effacée',
    kept: 'Un mur qui reste',
    hunt: 'La ligne où finit la chasse',
    untouched: 'L’origine n’est pas passée ici',
    origin: 'L’origine',
    pointer: 'Pointe vers l’origine',
    visited: 'Visitée',
    opposite: 'Visitée depuis l’arrivée',
    filled: 'Comblée',
    marks: 'Une marque par passage',
    trail: 'Le chemin depuis le départ',
    queue: 'Dans la file',
    candidate: 'Candidates',
  },
  algorithms: {
    eller: {
      steps: [
        'Donne à chaque case de la première ligne son propre ensemble.',
        'Relie des voisines au hasard, mais seulement si leurs ensembles diffèrent, sinon une boucle se formerait.',
        'Ouvre vers le bas au moins une case de chaque ensemble.',
        'Descends. Une case sous une ouverture garde son ensemble ; les autres en reçoivent un nouveau.',
        'Répète les étapes 2 à 4.',
        'À la dernière ligne, relie tous les ensembles encore séparés.',
      ],
      origin: 'On l’attribue généralement à Marlin Eller (1982), qui ne l’a pas publié.',
      appearance:
        'Réguliers et discrets, avec environ 30 % d’impasses. La dernière ligne le trahit par ses couloirs plus longs.',
      complexity:
        'Un temps proportionnel au nombre de cases, et la mémoire d’une seule ligne. Il pourrait continuer sans fin, mais le labyrinthe n’est complet qu’après la dernière étape.',
    },
    wilson: {
      steps: [
        'Commence avec tous les murs en place.',
        'Ajoute une case au labyrinthe, n’importe laquelle.',
        'Marche au hasard depuis une case extérieure. Si le parcours se recoupe, efface la boucle. Quand il atteint le labyrinthe, creuse le chemin restant.',
        'Répète jusqu’à inclure toutes les cases.',
      ],
      origin: 'David Bruce Wilson l’a publié en 1996.',
      appearance:
        'Aucun biais, car tous les labyrinthes possibles sont équiprobables. Sur une grille carrée, 29 % des cases sont des impasses.',
      complexity:
        'Le premier parcours est long, car il vise une seule case ; les suivants sont courts. Sur une forme étroite, le temps croît comme le carré de la longueur.',
    },
    'wilson-walls': {
      steps: [
        'Commence avec le bord seul, sans mur intérieur.',
        'Marche au hasard depuis un poteau qu’aucun mur ne touche. Si le parcours se recoupe, efface la boucle.',
        'Quand il atteint un mur, construis un mur le long du chemin restant.',
        'Répète jusqu’à ce que chaque poteau touche un mur.',
      ],
      origin:
        'C’est la méthode de David Bruce Wilson (1996) appliquée aux murs : ceux d’un labyrinthe parfait forment aussi un arbre.',
      appearance: 'Exactement comme ceux de Wilson : tous les labyrinthes sont équiprobables.',
      complexity:
        'Tout le bord sert de cible : les parcours finissent vite, même sur un rectangle long et étroit. Dans ce cas, Wilson passe de lui-même à cette méthode.',
    },
    kruskal: {
      steps: [
        'Fais de chaque case un ensemble et dresse la liste des murs.',
        'Mélange les murs.',
        'Prends-les un par un. Si les deux cases sont dans des ensembles différents, retire le mur et fusionne-les ; sinon, il reste.',
        'Arrête quand il ne reste qu’un ensemble.',
      ],
      origin:
        'Joseph Kruskal l’a publié en 1956 pour trouver le réseau le moins coûteux reliant un ensemble de points.',
      appearance:
        'Beaucoup d’impasses courtes, environ 31 % des cases. Aucune direction ne domine, mais les labyrinthes ne sont pas tous équiprobables.',
      complexity:
        'Il doit ordonner tous les murs et retenir tous les ensembles. Avec union-find, savoir si deux cases sont reliées est presque instantané.',
    },
    prim: {
      steps: [
        'Donne à chaque mur un poids aléatoire.',
        'Ajoute une case au labyrinthe.',
        'Note les murs entre la case la plus récente et les cases extérieures.',
        'Prends le mur le plus léger de la liste. Ouvre-le s’il donne sur l’extérieur ; sinon, il reste.',
        'Répète les étapes 3 et 4 jusqu’à inclure toutes les cases.',
      ],
      origin: 'Vojtěch Jarník l’a découvert en 1930, et Robert Prim l’a redécouvert en 1957.',
      appearance:
        'Ceux de Kruskal, au mur près : avec la même graine, tous deux aboutissent au même labyrinthe par des voies différentes.',
      complexity: 'Il garde les murs de la liste triés par poids, ce qui le rend plusieurs fois plus lent que Kruskal.',
    },
    'prim-frontier': {
      steps: [
        'Ajoute une case au hasard au labyrinthe.',
        'Ajoute à la frontière ses voisines hors du labyrinthe.',
        'Prends une case de la frontière au hasard et relie-la à une voisine intérieure, au hasard aussi.',
        'Répète les étapes 2 et 3 jusqu’à vider la frontière.',
      ],
      origin: 'C’est la simplification courante de l’algorithme de Robert Prim (1957), sans les poids.',
      appearance:
        'Des rayons partent de la première case, et environ 36 % des cases sont des impasses. Les solutions sont courtes et directes.',
      complexity: 'Un temps proportionnel au nombre de cases, et une liste pour la frontière.',
    },
    'aldous-broder': {
      steps: [
        'Pars d’une case au hasard.',
        'Passe à une voisine au hasard, visitée ou non.',
        'Si cette case est nouvelle, ouvre le mur que tu viens de franchir.',
        'Répète jusqu’à avoir visité toutes les cases.',
      ],
      origin: 'Andrei Broder (1989) et David Aldous (1990) l’ont découvert indépendamment.',
      appearance: 'Comme ceux de Wilson : tous les labyrinthes sont équiprobables.',
      complexity:
        'Il démarre vite et finit très lentement, car il doit tomber par hasard sur les dernières cases. Les formes étroites sont les plus lentes.',
    },
    'origin-shift': {
      steps: [
        'Pars d’un labyrinthe parfait quelconque. Fais pointer chaque case, le long de son chemin, vers une même case : l’origine.',
        'Fais pointer l’origine vers une voisine au hasard, qui devient l’origine.',
        'Retire l’ancienne flèche de cette voisine. Un mur se dresse partout où aucune flèche ne passe : le labyrinthe est de nouveau parfait.',
        'Répète jusqu’à ce que l’origine soit passée par toutes les cases.',
      ],
      origin:
        'CaptainLuma l’a présenté dans une vidéo en 2024. Les mathématiciens le connaissaient comme la marche d’Aldous-Broder à rebours.',
      appearance: 'Comme ceux de Wilson : une fois l’origine passée partout, tous les labyrinthes sont équiprobables.',
      complexity:
        'Aussi lent qu’Aldous-Broder. Mais une étape ne coûte presque rien : un jeu peut donc modifier son labyrinthe sans fin.',
    },
    'growing-tree': {
      steps: [
        'Ajoute une case au hasard au labyrinthe et à une liste.',
        'Choisis dans la liste la case la plus récente, la plus ancienne ou une au hasard. Ouvre un mur vers une voisine non visitée et ajoute-la aussi.',
        'Retire une case de la liste dès qu’elle n’a plus de voisine non visitée.',
        'Répète jusqu’à vider la liste.',
      ],
      origin: 'Walter Pullen le décrit sur son site Think Labyrinth.',
      appearance:
        'Tout dépend du choix. La case la plus récente donne des couloirs sinueux ; une case au hasard, des rayons courts ; la plus ancienne, de longues lignes droites.',
      complexity: 'Un temps proportionnel au nombre de cases, et une liste de celles qui peuvent encore croître.',
    },
    backtracker: {
      steps: [
        'Pars d’une case au hasard.',
        'Ouvre le mur vers une voisine non visitée, prise au hasard, et vas-y.',
        'S’il n’y en a pas, recule jusqu’à une case qui en a une.',
        'Arrête quand tu es de retour à la première case sans pouvoir avancer.',
      ],
      origin:
        'C’est le parcours en profondeur, que Charles Pierre Trémaux a décrit au XIXe siècle pour résoudre les labyrinthes.',
      appearance:
        'De longs couloirs sinueux et peu d’embranchements. Seule une case sur dix est une impasse, et les solutions sont très longues.',
      complexity:
        'Il entre une fois dans chaque case et en sort une fois. Il doit retenir le chemin du retour, qui peut être long.',
    },
    'hunt-and-kill': {
      steps: [
        'Pars de la première case.',
        'Ouvre le mur vers une voisine non visitée, prise au hasard, et vas-y.',
        'En cas de blocage, cherche ligne par ligne une case non visitée qui touche le labyrinthe. Relie-la et repars de là.',
        'Arrête quand la chasse ne trouve plus rien.',
      ],
      origin: 'Walter Pullen le décrit sur son site Think Labyrinth.',
      appearance: 'De longs couloirs sinueux, comme avec le retour arrière ; environ une case sur dix est une impasse.',
      complexity:
        'Il n’a pas besoin de chemin de retour. Chaque chasse reprend là où la précédente a fini : le temps reste proportionnel au nombre de cases.',
    },
    sidewinder: {
      steps: [
        'Fais de la ligne du haut un seul couloir.',
        'Découpe la ligne suivante en tronçons de longueur aléatoire.',
        'Dans chaque tronçon, ouvre une case au hasard vers le nord.',
        'Descends et répète jusqu’à la dernière ligne.',
      ],
      origin: 'Walter Pullen le décrit sur son site Think Labyrinth.',
      appearance:
        'Un couloir continu en haut, que l’on rejoint de toute case sans jamais descendre. Environ 28 % d’impasses.',
      complexity: 'Très rapide, sans autre mémoire qu’une ligne.',
    },
    'binary-tree': {
      steps: [
        'Avance ligne par ligne et tire à pile ou face pour chaque case. En haut et à droite, il n’y a qu’un choix.',
        'Face : ouvre la case vers l’est.',
        'Pile : ouvre-la vers le nord.',
        'Arrête après la dernière ligne.',
      ],
      origin:
        'Sans auteur connu, c’est la méthode la plus simple qui soit. Vus du coin supérieur droit, ses couloirs forment un arbre binaire.',
      appearance:
        'Un fort biais diagonal, avec des couloirs continus en haut et à droite. Un quart des cases sont des impasses.',
      complexity: 'Un bit aléatoire par case, et rien à retenir.',
    },
    division: {
      steps: [
        'Commence avec une salle vide.',
        'Prends une salle d’au moins deux cases de large et de haut.',
        'Coupe-la au hasard par un mur, en laissant une porte.',
        'Répète avec les deux moitiés, jusqu’à n’avoir que des couloirs.',
      ],
      origin:
        'Sans auteur connu, il s’appelle division récursive. Il construit des murs là où la plupart des autres creusent des couloirs.',
      appearance:
        'De longs murs droits et des boîtes imbriquées. Les premières portes sont des passages obligés qui trahissent le chemin.',
      complexity: 'Un temps proportionnel au nombre de cases, et une courte liste de salles.',
    },
    puzzle: {
      steps: [
        'Choisis un départ et une arrivée.',
        'Trace entre eux un chemin qui serpente sur toute la page.',
        'Ouvre des leurres le long du chemin. Plus le niveau est difficile, plus ils sont rares et longs.',
        'Prolonge les leurres à tour de rôle, jusqu’à ce qu’il ne reste aucune case libre.',
        'Déplace les culs-de-sac au hasard, des milliers de fois, jusqu’à ce que le chemin et les leurres se ressemblent.',
      ],
      origin:
        'Il a été écrit pour Mazewright. Ceux qui dessinent des labyrinthes à la main suivent souvent le même ordre : d’abord la solution, puis ce qui la cache.',
      appearance:
        'Le chemin et les fausses pistes se ressemblent. Au niveau facile, une fausse piste s’arrête vite ; au niveau expert, elle court sur des dizaines de cases. Les niveaux reposent sur un modèle de joueur et n’ont pas été testés sur des personnes.',
      complexity:
        'Un temps proportionnel au nombre de cases. Un petit labyrinthe est conçu plusieurs fois, et la version la mieux adaptée au niveau est conservée.',
    },
  },
} satisfies Translation<typeof en>;
