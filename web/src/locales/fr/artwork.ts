import type en from '../en/artwork';
import type { Translation } from '../types';

export default {
  illustration: 'Illustration',
  photo: 'Photo',
  emoji: 'N’importe quel emoji',
  chooseFile: { illustration: 'Choisis ou dépose un dessin', photo: 'Choisis ou dépose une photo' },
  useFile: { illustration: 'L’utiliser comme illustration', photo: 'L’utiliser comme photo' },
  fileHints: {
    illustration: 'Des aplats de couleur ou un dessin au trait. Le labyrinthe en remplit les zones.',
    photo: 'Les murs en rendent les ombres et les lumières. Un visage donne le meilleur résultat.',
  },
  reading: 'Lecture de l’image',
  remove: 'Retirer l’image',
  sampleCredit: 'L’astronaute Eileen Collins. Photo : NASA, domaine public.',
  notShareable:
    'Un lien ne peut pas contenir ton image {name}, qui reste sur ton appareil. Pour partager le labyrinthe, télécharge-le en PDF, en image ou en JSON.',
} satisfies Translation<typeof en>;
