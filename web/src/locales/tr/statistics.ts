import type en from '../en/statistics';
import type { Translation } from '../types';

export default {
  cells: 'Hücreler',
  deadEnds: 'Çıkmazlar',
  loops: 'Döngüler',
  meanCorridor: 'Ortalama koridor',
  longestCorridor: 'En uzun koridor',
  longestRoute: 'En uzun yol',
  steps: 'Çözüm uzunluğu',
  turns: 'Dönüşler',
  decisions: 'Yoldaki ayrımlar',
  difficulty: 'Zorluk puanı',
  cellsByDegree: 'Geçit sayısına göre hücreler',
  wasted: 'Yanlış yol payı',
  traps: 'Tuzaklar',
  modelDisclaimer:
    'Yanlış yol payı, 32 pratik kuralın en iyisiyle çözerken labirentin yanlış yollarda yürünen bölümüdür. Tuzak, doğru yol gibi görünen uzun bir yanlış yoldur. Bu ikisi ve zorluk puanı, insanlar üzerinde denenmemiş modellerden gelir.',
} satisfies Translation<typeof en>;
