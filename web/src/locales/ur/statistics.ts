import type en from '../en/statistics';
import type { Translation } from '../types';

export default {
  cells: 'خانے',
  deadEnds: 'بند گلیاں',
  loops: 'چکر',
  meanCorridor: 'اوسط راہداری',
  longestCorridor: 'طویل ترین راہداری',
  longestRoute: 'طویل ترین راستہ',
  steps: 'حل کی لمبائی',
  turns: 'موڑ',
  decisions: 'راستے کے دوراہے',
  difficulty: 'دشواری کا اسکور',
  cellsByDegree: 'راستوں کی تعداد کے لحاظ سے خانے',
  wasted: 'غلط راستوں کا حصہ',
  traps: 'پھندے',
  modelDisclaimer:
    'غلط راستوں کا حصہ بتاتا ہے کہ 32 سادہ اصولوں میں سے بہترین پر چلنے والا کتنی بھول بھلیاں غلط راستوں میں طے کرے گا۔ پھندا وہ لمبا غلط راستہ ہے جو صحیح راستہ لگتا ہے۔ یہ دونوں اور دشواری کا اسکور ایسے ماڈلوں سے آتے ہیں جنہیں لوگوں پر نہیں آزمایا گیا۔',
} satisfies Translation<typeof en>;
