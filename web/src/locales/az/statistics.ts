import type en from '../en/statistics';
import type { Translation } from '../types';

export default {
  cells: 'Xanalar',
  deadEnds: 'Dalanlar',
  loops: 'İlgəklər',
  meanCorridor: 'Orta dəhliz',
  longestCorridor: 'Ən uzun dəhliz',
  longestRoute: 'Ən uzun yol',
  steps: 'Həllin uzunluğu',
  turns: 'Döngələr',
  decisions: 'Yoldakı ayrıclar',
  difficulty: 'Çətinlik balı',
  cellsByDegree: 'Keçid sayına görə xanalar',
  wasted: 'Yanlış yol payı',
  traps: 'Tələlər',
  modelDisclaimer:
    'Yanlış yol payı 32 sadə qaydanın ən yaxşısı ilə həll edərkən labirintin yanlış yollarda gəzilən hissəsidir. Tələ düz yol kimi görünən uzun yanlış yoldur. Bu ikisi və çətinlik balı insanlar üzərində sınanmamış modellərə əsaslanır.',
} satisfies Translation<typeof en>;
