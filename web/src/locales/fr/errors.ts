import type en from '../en/errors';
import type { Translation } from '../types';

export default {
  expectedValues: {
    number: 'un nombre de {min} à {max}',
    integer: 'un nombre entier de {min} à {max}',
    choice: 'une valeur parmi {choices}',
    flag: '1 ou 0',
    size: 'des entiers à partir de 1, comme 30x20',
    position: 'deux entiers à partir de 0, comme 3,0',
    seed: 'un texte de 1 à {max} caractères',
    text: 'un texte de {max} caractères au plus',
    length: 'une longueur de {min} à {max}, comme 12 ou 8mm',
    color: 'une couleur comme #1a2b3c',
    mask: 'une valeur parmi {choices}, ou une forme créée sur cette page',
    paper: 'a4, a5, letter ou un format comme 6x9in ou 170x240mm',
    age: 'adult ou un nombre entier de {min} à {max}',
    ages: 'adult, un nombre entier de {min} à {max} ou une tranche croissante comme 4-6',
    list: 'all ou une liste de valeurs parmi {choices}',
    place: 'deux entiers de {min} à {max}',
    icons: 'un émoji ou une lettre par extrémité, comme 🐭,🧀',
    illustration: 'un seul emoji, comme 🐸',
    photo: 'une image choisie sur cette page',
    labels: 'une liste d’éléments de 1 à {max} caractères, séparés par des virgules',
    questions: 'de 1 à {max} lignes, chacune avec une question et sa réponse',
    mix: 'newest, oldest, random ou un mélange comme newest:3,random:1',
  },
  recoveryActions: {
    withoutShape: 'Continuer sans la forme',
    deviceFont: 'Utiliser les lettres de cet appareil',
    command: 'Cette commande le crée :',
  },
  causes: {
    'stray-character': 'Ce caractère n’a pas de sens à cet endroit.',
    tab: 'Une tabulation peut valoir n’importe quel nombre de cases : utilise des espaces.',
    'two-starts': 'Il y a un second départ : ne garde qu’un S.',
    'mark-outside': 'Un départ ou une arrivée est marqué hors du labyrinthe.',
    'blank-columns':
      'Une colonne sur deux est vide et peut être du sol ou un séparateur. Écris chaque tuile de sol avec un point.',
    'blank-line':
      'Une ligne vide peut être un couloir ou séparer deux labyrinthes : garde un seul labyrinthe, sans elle.',
    ragged: 'Les lignes n’ont pas la même longueur.',
    'out-of-line': 'Ce mur n’est pas aligné sur les autres.',
    'partial-wall': 'Un mur n’est tracé qu’en partie : complète-le ou efface-le.',
    'cut-off': 'Le fichier semble tronqué.',
    empty: 'Le fichier est vide.',
    'no-maze': 'Aucun labyrinthe n’y a été trouvé.',
    'painted-over': 'Un tracé masque peut-être un mur sur le chemin. Utilise l’image sans ce tracé.',
    'several-mazes': 'Il contient plusieurs labyrinthes : n’en garde qu’un.',
    pdf: 'C’est un PDF. Exporte sa page en image ou fais-en une capture d’écran.',
    'blank-image': 'Elle est vide, ou ses traits sont trop pâles. Utilise un stylo plus foncé ou plus de lumière.',
    'no-enclosed-area': 'Ses traits ne délimitent aucune zone. Ferme le contour et garde-le entier dans l’image.',
    photograph:
      'Elle ressemble à une photo, pas à des aplats de couleur ni à un dessin au trait. Fais-en plutôt un labyrinthe photo.',
    heic: 'C’est une photo HEIC. Exporte-la en JPEG.',
    metadata:
      'Un projet ne peut pas enregistrer cette image, car ses métadonnées peuvent contenir un lieu. Exporte-la en JPEG ou en PNG.',
    'unknown-kind':
      'Ce n’est ni une image d’un type connu ni du texte UTF-8. Enregistre le fichier en PNG ou en UTF-8.',
    'which-column': 'Plusieurs colonnes peuvent contenir les noms : choisis-en une.',
    'ambiguous-header': '« {value} » peut être un en-tête ou un nom : choisis les lignes à lire.',
    'ambiguous-total':
      '« {value} » peut être un total ou un nom : supprime la ligne, ou choisis la colonne pour le lire comme un nom.',
    'extra-cells':
      'La ligne a plus de cellules que l’en-tête : mets entre guillemets les noms qui contiennent une virgule, ou choisis une colonne.',
    'not-a-list': 'Enregistre la liste au format « CSV UTF-8 ».',
    'open-quote': 'Un guillemet n’est pas refermé.',
    'no-word': 'Il manque un mot.',
    'which-word-column': 'Plusieurs colonnes peuvent contenir les mots : choisis-en une.',
    'no-name': 'Il manque un nom.',
    'no-answer': 'Chaque ligne doit contenir une question et sa réponse.',
    'same-answer': 'La bonne réponse figure aussi parmi les mauvaises.',
    'too-many-answers': 'Une question peut avoir {limit} mauvaises réponses au plus.',
    'long-cell': 'Une cellule peut contenir {limit} caractères au plus.',
    'too-many-questions': 'Il peut y avoir {limit} questions au plus.',
    decorated: 'Il comporte des ponts, des étages avec escaliers ou des bords reliés, qui ne se lisent qu’en JSON.',
    locked: 'Il comporte des clés et des portes verrouillées, qui ne se lisent qu’en JSON.',
    'lower-value-fits': '{fits} tiendrait sur {paper}.',
    'larger-paper-fits': 'Cela tiendrait sur {paper}.',
    'no-floor': 'Il n’y a que des murs, et pas de sol.',
    'not-json': 'Son JSON est incorrect ou tronqué.',
    unsupported: 'Il utilise un format ou une fonction non pris en charge : {feature}.',
    'missing-file': 'La carte a besoin du fichier {path}. Choisis-le dans « Résoudre un fichier ».',
    'index-required':
      'Il contient {count, plural, one {# labyrinthe} many {# de labyrinthes} other {# labyrinthes}}. Saisis un indice de 0 à {maxIndex} dans « Résoudre un fichier ».',
    'sides-disagree': 'Deux cases se contredisent sur le passage qui les relie.',
    invalid: 'Une valeur est absente ou incorrecte.',
  },
  codes: {
    'bad-value': '« {setting} » ne peut pas valoir {value}. Il faut {expects}.',
    'too-big-for-page': '{value} est trop grand : la page est limitée à {limit} cases.',
    'needs-rectangle': '{name} exige un simple rectangle de carrés. Ceux-ci fonctionnent ici : {others}.',
    'not-for-algorithm': '« {setting} » concerne {owner}, et non {algorithm}.',
    'size-needs-one-number': 'La taille d’un cercle est un seul nombre, celui de ses anneaux, et non {value}.',
    'grid-falls-apart': 'Une seule colonne de triangles ({value}) n’est pas d’un seul tenant. Augmente la largeur.',
    'outside-maze': '« {setting} » en {value} se trouve hors du labyrinthe.',
    'not-whole': 'Dans ce format, « {setting} » doit être un nombre entier, et non {value}.',
    'picture-too-large': 'L’image serait trop grande. Rétrécis les couloirs.',
    'no-room-for-marker':
      'Ces couloirs sont trop étroits pour afficher le départ ou l’arrivée dans le labyrinthe. Élargis-les.',
    'no-room-for-route': 'Ces couloirs sont trop étroits pour afficher la solution. Élargis-les.',
    'reveal-too-fine':
      'L’image est trop fine pour que la solution la dessine à cette taille. Choisis une taille plus grande ou une forme plus épaisse.',
    'mask-too-intricate': 'La forme est trop complexe pour des cases organiques. Essaie une autre taille.',
    'empty-mask': 'La forme est vide : elle ne couvre aucune case.',
    'mask-needs-rows': 'Les formes ne fonctionnent pas sur la grille circulaire.',
    'size-differs-from-mask': 'La taille {value} diffère de celle de la forme, qui est {own}.',
    'impossible-length':
      'Aucune solution ne peut faire {value, plural, one {# pas} many {# de pas} other {# pas}} ici : le maximum est {most}.',
    'length-not-reached':
      'Aucune solution de {value, plural, one {# pas} many {# de pas} other {# pas}} n’a été trouvée. La meilleure sur {tries, plural, one {# labyrinthe} many {# de labyrinthes} other {# labyrinthes}} en faisait {best}.',
    'tab-in-mask': 'Le masque contient une tabulation à la ligne {line}, colonne {column}. Utilise des espaces.',
    'unreadable-mask': 'Ce fichier n’est ni une image lisible par le navigateur ni un masque texte.',
    'mask-too-detailed': 'La forme est trop détaillée pour un lien. Choisis une taille plus petite.',
    'too-many-cells': '{value} est trop grand pour ces réglages, limités à {limit} cases.',
    'too-many-for-maze':
      '« {setting} » : {value}, c’est trop pour ce labyrinthe, qui en accepte {most}. Choisis-en moins, ou une taille plus grande.',
    'too-small-for-labels':
      '{value} est trop petit pour placer {count, plural, one {# étiquette} many {# d’étiquettes} other {# étiquettes}} sur la solution. {fits} conviendrait.',
    'bad-questions': 'Impossible de lire les questions à la ligne {line}.',
    'no-wrong-answer': '« {value} » demande une mauvaise réponse différente de la bonne.',
    'needs-option': '« {setting} » demande une valeur pour « {other} ».',
    'label-in-both-lists': '« {value} » figure dans les deux listes. Retirez-le de l’une d’elles.',
    'bad-count-range': 'Le comptage doit donner de {least} à {most} nombres. Changez le début, la limite ou le pas.',
    'empty-range': '« {setting} » doit valoir au moins {least}.',
    'no-labels-in-format':
      '{format} ne peut pas afficher de lettres ni de nombres dans les cases. Choisis SVG, PNG, PDF ou JSON.',
    'too-many-sheets':
      '{value, plural, one {# fiche} many {# de fiches} other {# fiches}} de ce labyrinthe, c’est trop : un fichier est limité à {limit} cases en tout.',
    'too-few-sheets':
      'Ces réglages ne donnent que {found, plural, one {# labyrinthe} many {# de labyrinthes différents} other {# labyrinthes différents}}. Choisis une taille plus grande.',
    'bad-names': 'La liste est illisible à la ligne {line}.',
    'unusable-names':
      'Aucune fiche n’a été créée. Ces noms sont inutilisables : {names}. La liste en donne la raison pour chacun.',
    'no-keys-in-format':
      'Le format {format} ne peut pas afficher ces clés et ces portes. Choisis un autre format ou retire les clés.',
    'no-room-for-keys': 'Les clés exigent des couloirs d’au moins {least} pixels. Élargis-les.',
    'no-route': 'Aucun chemin ne relie le départ à l’arrivée.',
    'too-fine':
      '« {setting} » : {value} est trop dense pour être imprimé sur ce papier. {fits} tiendrait ; sinon, choisis un papier plus grand.',
    'too-thin': '« {setting} » doit valoir au moins {least} pour l’impression.',
    'no-room-for-labels':
      'Sur ce papier, les cases de la forme sont trop petites pour « {setting} ». Choisis un papier plus grand, un texte plus court ou une taille plus petite.',
    'no-room': '« {setting} » ne laisse pas de place pour un labyrinthe sur ce papier.',
    'bad-project': 'Ce projet est inutilisable.',
    'level-too-high': 'Avec cette largeur de couloir, la page manque de place pour cette difficulté.',
    'page-text-too-long': 'Ce texte ne tient pas sur une page. Raccourcis-le, ou continue sur une autre page de texte.',
    'not-for-book':
      'Un livre ne peut contenir ni labyrinthe photo, ni labyrinthe avec des étages, des lettres, des nombres ou des questions. Modifie d’abord le labyrinthe dans Créer.',
    'page-locked': 'Cette page est verrouillée. Déverrouille-la d’abord.',
    'bad-theme': 'Ce thème est inutilisable. L’erreur se trouve à « {value} ».',
    'picture-too-coarse':
      'Cette image fait {value} pixels, trop peu pour la couverture. Il en faut {least}, et idéalement {best}.',
    'too-many-pages':
      'Cela fait {pages, plural, one {# page} many {# de pages} other {# pages}}, mais un livre imprimé à la demande en compte {limit} au plus. Il y a de la place pour {fits, plural, one {# jeu} many {# de jeux} other {# jeux}}.',
    'trim-not-printed': '{value} ne peut pas être imprimé à la demande. Choisis un papier de {least} à {most}.',
    'farthest-not-found':
      'Trouver les deux cases les plus éloignées prend trop de temps dans ce labyrinthe. Choisis un autre départ et une autre arrivée.',
    'too-few-junctions': '« {setting} » laisse trop peu de carrefours pour un jeu. Choisis une taille plus grande.',
    'too-few-mazes':
      'Cette taille ne donne que {found, plural, one {# jeu} many {# de jeux différents} other {# jeux différents}}. Choisis-en moins, ou de plus grands.',
    'book-too-large': 'Un livre est limité à {limit} cases en tout. Choisis moins de jeux, ou de plus petits.',
    'sizes-reversed': 'Le premier jeu ne doit pas être plus grand que le dernier.',
    'not-on-grid': '« {setting} » ne fonctionne pas sur cette grille.',
    'seam-needs-width': '« {setting} » exige une largeur d’au moins {limit} sur cette grille, et non {value}.',
    'seam-needs-height': '« {setting} » exige une hauteur d’au moins {limit} sur cette grille, et non {value}.',
    'seam-needs-even-width':
      '« {setting} » exige une largeur paire d’au moins {limit} sur cette grille, et non {value}.',
    'seam-needs-even-height':
      '« {setting} » exige une hauteur paire d’au moins {limit} sur cette grille, et non {value}.',
    'needs-floors': 'Les escaliers exigent au moins deux étages.',
    'too-narrow': '« {setting} » exige une zone du labyrinthe de {limit} cases de large et de haut.',
    conflict: '« {setting} » est incompatible avec « {other} ».',
    'missing-character':
      'La police ne contient pas « {character} » ({code}). Choisis-en une qui le contient sous « {font} ».',
    'not-an-emoji': '{value} n’est pas un emoji unique. Saisis-en un, par exemple 🐸.',
    'emoji-not-loaded': 'L’illustration de {value} n’a pas pu être chargée. Vérifie ta connexion et réessaie.',
    'no-emoji-artwork': 'Il n’y a pas d’illustration pour {value}. Choisis un autre emoji.',
    'no-such-character':
      'Les polices ne contiennent pas « {character} » ({code}). Choisis-en une qui le contient sous « {font} ».',
    'text-too-small': 'En {value}, le texte est trop petit pour être lu. {fits} conviendrait.',
    'not-an-illustration': 'Impossible de décalquer cette image.',
    'not-a-picture': 'Ce fichier n’est pas une image. Choisis un SVG, un PNG ou un JPEG.',
    'icon-not-here': 'Un lien ne peut pas contenir l’image {value}. Choisis-la de nouveau sous « {lookSection} ».',
    'image-not-stored':
      'Un lien ne peut pas contenir l’image {value}. Choisis-la de nouveau sous « {artworkSection} ».',
    'image-too-detailed':
      'Cette image exige la taille {fits}, à laquelle les couloirs ne font que {passage} de large. Choisis un papier plus grand, un âge plus élevé ou une image plus simple.',
    'too-small-for-illustration': 'En {value}, cette image est trop petite pour un labyrinthe. {fits} conviendrait.',
    'too-small-for-photo': 'En {value}, cette image est trop petite pour un labyrinthe. {fits} conviendrait.',
    'illustration-too-intricate':
      'Cette image n’a aucune zone assez large pour un labyrinthe. Choisis-en une avec de grands aplats de couleur.',
    'unusable-photo':
      'Cette photo est vide, trop petite ou trop étroite. Choisis-en une plus carrée, avec des zones claires et sombres.',
    'storage-failed': 'Ce navigateur n’a pas pu enregistrer ton travail : il sera perdu si tu recharges la page.',
    'bad-edited-maze':
      'Le labyrinthe modifié de ce lien est abîmé ou tronqué : un labyrinthe non modifié est donc affiché. Demande le lien entier, ou le fichier JSON.',
    'edited-maze-version':
      'Le labyrinthe modifié de ce lien provient d’une version plus récente de Mazewright : un labyrinthe non modifié est donc affiché. Pour mettre à jour, ferme tous les onglets Mazewright et rouvre le lien.',
    'edited-maze-missing':
      'Ce labyrinthe modifié était trop grand pour un lien et n’est pas enregistré dans cet onglet : un labyrinthe non modifié est donc affiché. Ouvre plutôt son fichier JSON.',
    'unsupported-url-version':
      'Ce lien provient d’une version plus récente de Mazewright (v={value}) : son labyrinthe n’est donc pas affiché. Pour mettre à jour, ferme tous les onglets Mazewright et rouvre le lien.',
    'not-a-font': 'La police doit être un fichier TrueType ou OpenType complet.',
    'too-many-to-outline': 'Les contours et les solides sont limités à {limit} cases.',
    'gif-too-large': 'Ce GIF ferait {value} pixels, mais le maximum est {limit}.',
    'too-long-for-gif': 'Cette animation a trop d’étapes pour un GIF. Choisis un labyrinthe plus petit.',
    'needs-background': 'Un GIF exige une couleur de fond.',
    'unknown-making':
      'Ce labyrinthe n’indique pas comment il a été créé. Choisis une méthode de résolution pour montrer sa recherche.',
    'too-long-for-stl': 'Dans un solide, un côté est limité à {limit} cases.',
    'cylinder-needs-x':
      'Un STL peut être un cylindre dont la gauche et la droite sont reliées, mais pas le haut et le bas.',
    'overall-size-too-small':
      'Ce labyrinthe exige une taille totale d’au moins {limit} mm. Utilise moins de cases, des murs plus fins ou une marge plus petite.',
    'overall-size-too-large': 'Avec des murs aussi fins, la taille totale ne doit pas dépasser {limit} mm.',
    'base-too-thick': 'Dans un cylindre aussi étroit, l’épaisseur du socle est limitée à {limit} mm.',
    'too-many-nodes': 'Un niveau 3D est limité à {limit} escaliers et autres éléments.',
    'kerf-too-wide': 'La saignée ne doit pas dépasser la moitié de la largeur d’un couloir.',
    'wall-out-of-proportion': 'L’épaisseur d’un mur doit valoir de {least} à {most} fois la largeur d’un couloir.',
    'bad-file': 'Impossible de lire ce fichier comme un labyrinthe.',
    'unclear-text': 'Le labyrinthe est ambigu à la ligne {line}, colonne {column}.',
    'unclear-picture':
      'Aucun labyrinthe n’est reconnaissable dans cette image. Il faut des murs continus qui se détachent du sol, un bord et un chemin dégagé entre les extrémités.',
    'unclear-endpoints': 'L’image n’indique pas où le chemin commence et finit.',
    'no-grid': 'Aucune grille carrée n’a été trouvée dans cette image.',
    'two-readings': 'Le mur peut être {first} ou {second}. Indique les symboles dans « Résoudre un fichier ».',
    'unknown-symbol': 'Le symbole {value} est absent du labyrinthe ou indiqué deux fois.',
    'bad-picture':
      'Ce navigateur ne peut pas décoder l’image. Elle est peut-être incomplète, trop grande ou dans une variante de son format non prise en charge.',
    'index-out-of-range': 'Il n’y a pas de labyrinthe à l’indice {value}. Le dernier indice est {maxIndex}.',
    'too-many-squares': '{width} sur {height} dépasse la limite de {limit} pixels ou caractères.',
    'file-too-large': 'Le fichier dépasse la limite de {limit} octets.',
    'too-many-lines': 'Le texte dépasse la limite de {limit} lignes.',
    'graph-not-shown':
      'L’application web ne peut pas afficher un labyrinthe sur un graphe. Ouvre le fichier en ligne de commande : mazewright convert ou mazewright solve.',
    'later-version': 'Le fichier est en version {version}, issue d’un Mazewright plus récent.',
    'inside-wall': '« {setting} » en {value} se trouve dans un mur.',
    failed: 'Cela n’a pas fonctionné : {reason}',
  },
} satisfies Translation<typeof en>;
