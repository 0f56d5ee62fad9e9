import type en from '../en/editor';
import type { Translation } from '../types';

export default {
  tools: {
    walls: 'Duvarlar',
    route: 'Yol çiz',
    area: 'Alan',
  },
  toolHints: {
    walls: 'Açmak için bir duvara, kapatmak için bir boşluğa dokunun. Bir işareti taşımak için sürükleyin.',
    route:
      'Çözümü başlangıçtan bitişe çizin, sonra çevresinde bir bulmaca tasarlatın. Silmek için çizgi üzerinde geri gidin. İki parmak labirenti kaydırır ve yakınlaştırır.',
    area: 'Yeni duvarlar alacak bölümün üzerinde sürükleyin ya da iki köşeye dokunun. İki parmak labirenti kaydırır ve yakınlaştırır.',
  },
  keyboardHints: {
    walls:
      'Labirent düzenleyici. Ok tuşları imleci taşır. Shift ile bir ok tuşu ya da komşu hücredeki rakam o duvarı açar veya kapatır.',
    route:
      'Labirent düzenleyici. Ok tuşları ve rakamlar imleci taşır. Boşluk yolu başlatır, Enter bulmacayı tasarlar, Esc yolu siler.',
    area: 'Labirent düzenleyici. Ok tuşları ve rakamlar imleci taşır. Boşluk bir köşe belirler, Enter alanı yeniden oluşturur, Esc seçimi kaldırır.',
  },
  apply: {
    route: 'Bulmaca tasarla',
    area: 'Alanı yenile',
  },
  clearDraft: 'Temizle',
  undo: 'Geri al',
  redo: 'Yinele',
  undoHint: 'Ctrl+Z geri alır, Ctrl+Shift+Z yineler.',
  keyboard: 'Klavye',
  keepPerfect: 'Labirent kusursuz kalsın',
  keepPerfectHint: 'Döngü ya da kapalı bölüm oluşmasın diye sizinkiyle birlikte ikinci bir duvar da değişir.',
  freeModeHint: 'Yalnızca sizin duvarınız değişir. Döngüler ve ulaşılamayan hücreler vurgulanır.',
  showSolution: 'Çözümü göster',
  passageRequired:
    'Bu geçit, şeklin iki bölümü arasındaki tek bağlantı. Kapatmak için “Labirent kusursuz kalsın” seçeneğini kapatın.',
  noRoute: 'Başlangıç ile bitişi bağlayan bir yol yok.',
  done: 'Bitti',
  startOver: 'Baştan başla',
  emptyGrid: 'Boş ızgara',
  openFile: 'Labirent dosyası aç',
  editFile: 'Düzenle',
  editFileDescription: 'Bu bir labirent. Duvarlarını elle değiştirin.',
  legend: {
    opened: 'Duvar açıldı',
    closed: 'Duvar kapandı',
    loop: 'Döngüdeki hücreler',
    unreachable: 'Ulaşılamayan hücreler',
  },
  status: {
    opened: '{from} ile {to} arasındaki duvar açıldı.',
    closed: '{from} ile {to} arasındaki duvar kapandı.',
    cursor: 'Hücre {position}. Açık kenarlar: {sides}.',
    designed: 'Yolun çevresinde bir bulmaca tasarlandı.',
    regenerated: 'Alan yeniden oluşturuldu.',
    cleared: 'Tüm duvarlar kapandı.',
    undone: 'Geri alındı.',
    redone: 'Yinelendi.',
  },
  uneditable: {
    notFlat: 'Yalnızca düz bir labirent düzenlenebilir. Bu labirentte katlar, birleşik kenarlar ya da köprüler var.',
    dependsOnWalls: 'Anahtarları, harfleri ya da soruları duvarlarına bağlı olduğu için bu labirent düzenlenemez.',
    tooLarge: 'Yalnızca en çok {limit} hücreli bir labirent düzenlenebilir.',
    noGrid: 'İçinde hücre ızgarası bulunamadığı için bu resim düzenlenemez.',
  },
  discardDialog: {
    title: 'Düzenlemeleriniz silinsin mi?',
    description:
      'Bu değişiklik, düzenlediğiniz labirentin yerine yenisini koyar. Tarayıcının Geri düğmesi onu geri getirir.',
    keep: 'Düzenlemelerim kalsın',
    discard: 'Düzenlemeleri sil',
  },
  uneditedNote: 'Bu labirentler düzenlemeleriniz olmadan, seçeneklerden oluşturulur. Düzenlediğiniz labirent değişmez.',
  linkTooLong:
    'Bu düzenlenmiş labirent bir bağlantı için çok büyük ({limit} karakterden fazla). Bu sekme kapanana kadar saklanır. Saklamak ya da paylaşmak için JSON olarak indirin.',
  snippetNote: 'Hiçbir tohum düzenlenmiş bir labirenti vermez; bu yüzden komut ve kod onu {name} dosyasından okur.',
  editedWalls: 'Elle düzenlenmiş duvarlar',
} satisfies Translation<typeof en>;
