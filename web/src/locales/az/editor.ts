import type en from '../en/editor';
import type { Translation } from '../types';

export default {
  tools: {
    walls: 'Divarlar',
    route: 'Yol çək',
    area: 'Sahə',
  },
  toolHints: {
    walls: 'Açmaq üçün divara, bağlamaq üçün boşluğa toxunun. Nişanın yerini dəyişmək üçün onu sürüşdürün.',
    route:
      'Həlli başlanğıcdan sona qədər çəkin, sonra onun ətrafında tapmaca qurun. Silmək üçün xətt boyunca geri qayıdın. İki barmaq labirinti sürüşdürür və böyüdür.',
    area: 'Yeni divarlar alacaq hissənin üzərindən sürüşdürün və ya iki küncə toxunun. İki barmaq labirinti sürüşdürür və böyüdür.',
  },
  keyboardHints: {
    walls:
      'Labirint redaktoru. Ox düymələri kursoru hərəkət etdirir. Shift ilə ox düyməsi və ya qonşu xanadakı rəqəm həmin divarı açır və ya bağlayır.',
    route:
      'Labirint redaktoru. Ox düymələri və rəqəmlər kursoru hərəkət etdirir. Boşluq yolu başladır, Enter tapmacanı qurur, Esc yolu silir.',
    area: 'Labirint redaktoru. Ox düymələri və rəqəmlər kursoru hərəkət etdirir. Boşluq küncü təyin edir, Enter sahəni yenidən yaradır, Esc seçimi ləğv edir.',
  },
  apply: {
    route: 'Tapmaca qur',
    area: 'Sahəni yenilə',
  },
  clearDraft: 'Təmizlə',
  undo: 'Geri al',
  redo: 'Təkrar et',
  undoHint: 'Ctrl+Z geri alır, Ctrl+Shift+Z təkrar edir.',
  keyboard: 'Klaviatura',
  keepPerfect: 'Labirint mükəmməl qalsın',
  keepPerfectHint: 'İlgək və ya qapalı hissə yaranmasın deyə sizinki ilə birlikdə ikinci divar da dəyişir.',
  freeModeHint: 'Yalnız sizin divarınız dəyişir. İlgəklər və əlçatmaz xanalar vurğulanır.',
  showSolution: 'Həlli göstər',
  passageRequired:
    'Bu keçid formanın iki hissəsi arasındakı yeganə yoldur. Onu bağlamaq üçün “Labirint mükəmməl qalsın” seçimini söndürün.',
  noRoute: 'Başlanğıcla sonu birləşdirən yol yoxdur.',
  done: 'Hazırdır',
  startOver: 'Yenidən başla',
  emptyGrid: 'Boş tor',
  openFile: 'Labirint faylı aç',
  editFile: 'Redaktə et',
  editFileDescription: 'Bu, labirintdir. Divarlarını əl ilə dəyişin.',
  legend: {
    opened: 'Divar açıldı',
    closed: 'Divar bağlandı',
    loop: 'İlgəkdəki xanalar',
    unreachable: 'Əlçatmaz xanalar',
  },
  status: {
    opened: '{from} ilə {to} arasındakı divar açıldı.',
    closed: '{from} ilə {to} arasındakı divar bağlandı.',
    cursor: 'Xana {position}. Açıq tərəflər: {sides}.',
    designed: 'Yolun ətrafında tapmaca quruldu.',
    regenerated: 'Sahə yenidən yaradıldı.',
    cleared: 'Bütün divarlar bağlandı.',
    undone: 'Geri alındı.',
    redone: 'Təkrar edildi.',
  },
  uneditable: {
    notFlat:
      'Yalnız müstəvi labirinti redaktə etmək olar. Bu labirintdə mərtəbələr, birləşmiş kənarlar və ya körpülər var.',
    dependsOnWalls:
      'Açarları, hərfləri və ya sualları divarlarından asılı olduğu üçün bu labirinti redaktə etmək olmur.',
    tooLarge: 'Yalnız ən çoxu {limit} xanalı labirinti redaktə etmək olar.',
    noGrid: 'İçində xana toru tapılmadığı üçün bu şəkli redaktə etmək olmur.',
  },
  discardDialog: {
    title: 'Düzəlişləriniz silinsin?',
    description: 'Bu dəyişiklik redaktə etdiyiniz labirinti əvəz edir. Brauzerin Geri düyməsi onu qaytarır.',
    keep: 'Düzəlişlərim qalsın',
    discard: 'Düzəlişləri sil',
  },
  uneditedNote: 'Bu labirintlər düzəlişləriniz olmadan, seçimlərdən yaradılır. Redaktə etdiyiniz labirint dəyişmir.',
  linkTooLong:
    'Bu redaktə edilmiş labirint keçid üçün çox böyükdür ({limit} simvoldan çox). Bu vərəq bağlanana qədər saxlanır. Saxlamaq və ya paylaşmaq üçün onu JSON kimi endirin.',
  snippetNote: 'Heç bir toxum redaktə edilmiş labirinti vermir, ona görə əmr və kod onu {name} faylından oxuyur.',
  editedWalls: 'Əl ilə redaktə edilmiş divarlar',
} satisfies Translation<typeof en>;
