import type en from '../en/artwork';
import type { Translation } from '../types';

export default {
  illustration: 'Çizim',
  photo: 'Fotoğraf',
  emoji: 'Herhangi bir emoji',
  chooseFile: { illustration: 'Çizim seçin ya da bırakın', photo: 'Fotoğraf seçin ya da bırakın' },
  useFile: { illustration: 'Çizim olarak kullan', photo: 'Fotoğraf olarak kullan' },
  fileHints: {
    illustration: 'Düz renkler ya da çizgi resim. Labirent, alanların içini doldurur.',
    photo: 'Duvarlar ışığı ve gölgeyi gösterir. En iyi sonucu bir yüz verir.',
  },
  reading: 'Resim okunuyor',
  remove: 'Resmi kaldır',
  sampleCredit: 'Astronot Eileen Collins. Fotoğraf: NASA, kamu malı.',
  notShareable:
    'Bağlantı {name} resminizi taşıyamaz; resim cihazınızda kalır. Labirenti paylaşmak için PDF, resim ya da JSON olarak indirin.',
} satisfies Translation<typeof en>;
