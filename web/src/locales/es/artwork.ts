import type en from '../en/artwork';
import type { Translation } from '../types';

export default {
  illustration: 'Ilustración',
  photo: 'Foto',
  emoji: 'Cualquier emoji',
  chooseFile: { illustration: 'Elige o suelta un dibujo', photo: 'Elige o suelta una foto' },
  useFile: { illustration: 'Usarlo como ilustración', photo: 'Usarlo como foto' },
  fileHints: {
    illustration: 'Colores planos o un dibujo de líneas. El laberinto rellena sus zonas.',
    photo: 'Las paredes reproducen sus luces y sombras. Lo que mejor queda es una cara.',
  },
  reading: 'Leyendo la imagen',
  remove: 'Quitar la imagen',
  sampleCredit: 'La astronauta Eileen Collins. Foto: NASA, dominio público.',
  notShareable:
    'Un enlace no puede contener tu imagen {name}, que no sale de tu dispositivo. Para compartir el laberinto, descárgalo como PDF, imagen o JSON.',
} satisfies Translation<typeof en>;
