import type en from '../en/class-set';
import type { Translation } from '../types';

export default {
  title: 'جماعت کے لیے ورق',
  hint: 'انہی ترتیبات کے ساتھ الگ الگ بھول بھلیاں، ایک PDF میں۔ {solution} چالو ہو تو جوابات آخر میں آتے ہیں۔',
  sheetCount: 'ورقوں کی تعداد',
  download: 'ورق ڈاؤن لوڈ کریں',
  uploadNames: 'ناموں کی فہرست سے (txt یا csv)',
  namesHint: 'ہر ورق ایک نام کی شکل کا ہوتا ہے۔',
  uploadWords: 'الفاظ کی فہرست سے (txt یا csv)',
  wordsHint: 'ہر ورق کے راستے سے ایک لفظ بنتا ہے۔',
  wordColumn: 'ہجے کے الفاظ والا کالم',
  noWords: 'کوئی لفظ نہیں',
  wordCount: 'پڑھے گئے الفاظ: {count}',
  removeList: 'فہرست ہٹائیں',
  nameColumn: 'ناموں والا کالم',
  chooseColumn: 'کالم چنیں',
  numberedColumn: 'کالم {number}',
  belowHeader: 'سرخی ”{header}“ کے نیچے',
  nameCount: 'پڑھے گئے نام: {count}',
  skippedRow: 'سطر {line} چھوڑ دی گئی ({kind}):',
  rowKinds: { title: 'عنوان', header: 'کالم کی سرخی', total: 'میزان', separator: 'لکیر' },
} satisfies Translation<typeof en>;
