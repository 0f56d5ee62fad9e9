import type en from '../en/artwork';
import type { Translation } from '../types';

export default {
  illustration: 'خاکہ',
  photo: 'فوٹو',
  emoji: 'کوئی بھی ایموجی',
  chooseFile: { illustration: 'خاکہ چنیں یا یہاں چھوڑیں', photo: 'فوٹو چنیں یا یہاں چھوڑیں' },
  useFile: { illustration: 'اسے خاکے کے طور پر استعمال کریں', photo: 'اسے فوٹو کے طور پر استعمال کریں' },
  fileHints: {
    illustration: 'سادہ رنگ یا لکیروں سے بنا خاکہ۔ بھول بھلیاں اس کے حصوں میں بنتی ہے۔',
    photo: 'دیواریں اس کی روشنی اور سائے دکھاتی ہیں۔ چہرہ سب سے اچھا بنتا ہے۔',
  },
  reading: 'تصویر پڑھی جا رہی ہے',
  remove: 'تصویر ہٹائیں',
  sampleCredit: 'خلا باز آئلین کولنز۔ فوٹو: ناسا، پبلک ڈومین۔',
  notShareable:
    'لنک میں آپ کی تصویر {name} نہیں آ سکتی، وہ آپ کے آلے پر ہی رہتی ہے۔ بھول بھلیاں کسی کو بھیجنی ہو تو اسے PDF، تصویر یا JSON کے طور پر ڈاؤن لوڈ کریں۔',
} satisfies Translation<typeof en>;
