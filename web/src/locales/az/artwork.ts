import type en from '../en/artwork';
import type { Translation } from '../types';

export default {
  illustration: 'İllüstrasiya',
  photo: 'Foto',
  emoji: 'İstənilən emoji',
  chooseFile: { illustration: 'Rəsm seçin və ya buraxın', photo: 'Foto seçin və ya buraxın' },
  useFile: { illustration: 'İllüstrasiya kimi işlət', photo: 'Foto kimi işlət' },
  fileHints: {
    illustration: 'Birtonlu rənglər və ya xətti rəsm. Labirint onun sahələrini doldurur.',
    photo: 'Divarlar işığı və kölgəni göstərir. Ən yaxşı nəticəni üz şəkli verir.',
  },
  reading: 'Şəkil oxunur',
  remove: 'Şəkli sil',
  sampleCredit: 'Astronavt Eileen Collins. Foto: NASA, ictimai mülkiyyət.',
  notShareable:
    'Keçid {name} şəklinizi saxlaya bilmir; şəkil cihazınızda qalır. Labirinti paylaşmaq üçün onu PDF, şəkil və ya JSON kimi endirin.',
} satisfies Translation<typeof en>;
