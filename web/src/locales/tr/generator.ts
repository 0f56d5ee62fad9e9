import type en from '../en/generator';
import type { Translation } from '../types';

export default {
  labelsHint: 'Her ayrımda doğru harf ya da sayı yolu gösterir. Burada oynayın veya PDF olarak yazdırın.',
  questionsHint:
    'Her satıra bir soru yazın: soru, yanıtı ve yanlış yanıtlar, aralarında noktalı virgülle. Bir tablodan satır yapıştırabilirsiniz.',
  questionsExample: 'Fransa’nın başkenti?;Paris;Lyon;Roma',
  openQuestions: 'Soru dosyası aç',
  disabledByOption: '“{name}” ile olmaz',
  optionGroups: {
    length: 'Çözümün uzunluğu',
    passages: 'Köprüler, döngüler ve ayrımlar',
    surface: 'Katlar ve birleşen kenarlar',
    level: 'Odalar ve anahtarlar',
  },
} satisfies Translation<typeof en>;
