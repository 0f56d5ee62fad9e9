import type en from '../en/artwork';
import type { Translation } from '../types';

export default {
  illustration: 'Illustration',
  photo: 'Foto',
  emoji: 'Beliebiges Emoji',
  chooseFile: { illustration: 'Zeichnung wählen oder ablegen', photo: 'Foto wählen oder ablegen' },
  useFile: { illustration: 'Als Illustration verwenden', photo: 'Als Foto verwenden' },
  fileHints: {
    illustration: 'Einfarbige Flächen oder eine Strichzeichnung. Das Labyrinth füllt die Flächen.',
    photo: 'Die Wände geben Licht und Schatten wieder. Ein Gesicht eignet sich am besten.',
  },
  reading: 'Das Bild wird gelesen',
  remove: 'Bild entfernen',
  sampleCredit: 'Astronautin Eileen Collins. Foto: NASA, gemeinfrei.',
  notShareable:
    'Ein Link kann dein Bild {name} nicht enthalten; es bleibt auf deinem Gerät. Lade das Labyrinth zum Teilen als PDF, Bild oder JSON herunter.',
} satisfies Translation<typeof en>;
