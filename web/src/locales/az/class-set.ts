import type en from '../en/class-set';
import type { Translation } from '../types';

export default {
  title: 'Sinif üçün iş vərəqləri',
  hint: 'Bu ayarlarla fərqli labirintlər, bir PDF-də. “{solution}” açıqdırsa, cavablar sona əlavə olunur.',
  sheetCount: 'Vərəq sayı',
  download: 'Vərəqləri endir',
  uploadNames: 'Ad siyahısından (.txt və ya .csv)',
  namesHint: 'Hər vərəq bir adın formasını alır.',
  uploadWords: 'Söz siyahısından (.txt və ya .csv)',
  wordsHint: 'Hər vərəqdəki yol bir söz əmələ gətirir.',
  wordColumn: 'Yazılacaq sözlərin sütunu',
  noWords: 'Söz yoxdur',
  wordCount: 'Oxunan sözlər: {count}',
  removeList: 'Siyahını sil',
  nameColumn: 'Adların olduğu sütun',
  chooseColumn: 'Sütun seçin',
  numberedColumn: 'Sütun {number}',
  belowHeader: '“{header}” başlığının altı',
  nameCount: 'Oxunan adların sayı: {count}',
  skippedRow: '{line} nömrəli sətir ötürüldü ({kind}):',
  rowKinds: { title: 'siyahı başlığı', header: 'sütun başlığı', total: 'cəm', separator: 'ayırıcı' },
} satisfies Translation<typeof en>;
