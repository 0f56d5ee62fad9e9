import type en from '../en/generator';
import type { Translation } from '../types';

export default {
  labelsHint: 'Hər ayrıcda düzgün hərf və ya ədəd yolu göstərir. Burada oynayın və ya PDF kimi çap edin.',
  questionsHint:
    'Hər sətirdə bir sual yazın: sual, cavabı və səhv cavablar, aralarında nöqtəli vergüllə. Cədvəldən sətirləri yapışdıra bilərsiniz.',
  questionsExample: 'Fransanın paytaxtı?;Paris;Lion;Roma',
  openQuestions: 'Sual faylını aç',
  disabledByOption: '“{name}” ilə olmur',
  optionGroups: {
    length: 'Həllin uzunluğu',
    passages: 'Körpülər, dövrələr və ayrıclar',
    surface: 'Mərtəbələr və birləşən kənarlar',
    level: 'Otaqlar və açarlar',
  },
} satisfies Translation<typeof en>;
