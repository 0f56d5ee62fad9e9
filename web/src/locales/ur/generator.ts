import type en from '../en/generator';
import type { Translation } from '../types';

export default {
  labelsHint: 'ہر دوراہے پر درست حرف یا عدد راستہ دکھاتا ہے۔ یہیں کھیلیں یا PDF چھاپیں۔',
  questionsHint:
    'ہر سطر میں ایک سوال لکھیں: سوال، اس کا جواب، پھر غلط جواب، اور ان کے درمیان ; کا نشان۔ اسپریڈشیٹ کی سطریں بھی چسپاں کی جا سکتی ہیں۔',
  questionsExample: 'فرانس کا دارالحکومت؟;پیرس;لیون;روم',
  openQuestions: 'سوالوں کی فائل کھولیں',
  disabledByOption: '{name} کے ساتھ ممکن نہیں',
  optionGroups: {
    length: 'حل کی لمبائی',
    passages: 'پل، چکر اور دوراہے',
    surface: 'منزلیں اور جڑے کنارے',
    level: 'کمرے اور چابیاں',
  },
} satisfies Translation<typeof en>;
