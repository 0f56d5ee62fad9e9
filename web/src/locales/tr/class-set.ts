import type en from '../en/class-set';
import type { Translation } from '../types';

export default {
  title: 'Sınıf için çalışma kâğıtları',
  hint: 'Bu ayarlarla farklı labirentler, tek bir PDF’te. “{solution}” açıksa çözümler sona eklenir.',
  sheetCount: 'Sayfa sayısı',
  download: 'Kâğıtları indir',
  uploadNames: 'Bir ad listesinden (.txt veya .csv)',
  namesHint: 'Her kâğıt bir adın şeklini alır.',
  uploadWords: 'Bir kelime listesinden (.txt veya .csv)',
  wordsHint: 'Her sayfadaki yol bir kelime oluşturur.',
  wordColumn: 'Hecelenecek kelimelerin sütunu',
  noWords: 'Kelime yok',
  wordCount: 'Okunan kelime: {count}',
  removeList: 'Listeyi kaldır',
  nameColumn: 'Adların bulunduğu sütun',
  chooseColumn: 'Bir sütun seçin',
  numberedColumn: 'Sütun {number}',
  belowHeader: '“{header}” başlığının altı',
  nameCount: 'Okunan ad sayısı: {count}',
  skippedRow: '{line}. satır atlandı ({kind}):',
  rowKinds: { title: 'liste başlığı', header: 'sütun başlığı', total: 'toplam', separator: 'ayırıcı' },
} satisfies Translation<typeof en>;
