import type en from '../en/animation';
import type { Translation } from '../types';

export default {
  play: 'Başlat',
  pause: 'Dayandır',
  stepBack: 'Bir addım geri',
  stepForward: 'Bir addım irəli',
  timelinePosition: 'Gedişatdakı yer',
  speed: 'Sürət',
  stepsPerSecond: 'Saniyədə {count} addım',
  tooLong: 'Bu gedişat izləmək üçün çox uzundur.',
  useSmallerMaze: 'Daha kiçik labirint izlə',
  mazeOptions: 'Tor və ölçü',
  mode: 'Nə izlənsin',
  generationMode: 'Yaradılması',
  solvingMode: 'Həlli',
  downloadGif: 'GIF kimi endir',
  encodingGif: 'GIF hazırlanır…',
  loopsStep: 'Labirint artıq mükəmməldir. İlgəklər üçün bəzi dalanlarda daha bir divar açın.',
  perfectMazeDefinition:
    'Mükəmməl labirintdə istənilən iki xananı yalnız bir yol birləşdirir. İlgək yoxdur, heç bir xana da təcrid olunmayıb; ona görə istənilən iki xana başlanğıc və son ola bilər. Riyaziyyatda buna örtən ağac deyilir.',
  readArticle: 'Bu alqoritm haqqında məqaləni oxuyun',
  headings: {
    origin: 'Tarixçə',
    appearance: 'Labirintləri necə görünür',
    complexity: 'Vaxt və yaddaş',
    perfect: 'Mükəmməl labirint nədir?',
  },
  legend: {
    outside: 'Hələ labirintdə deyil',
    sets: 'Hər çoxluğa bir rəng',
    rooms: 'Bölünəcək otaqlar',
    room: 'Seçilmiş otaq',
    weight: 'Divarın çəkisi',
    runs: 'Hər zolağa bir rəng',
    route: 'Həll yolu',
    decoys: 'Hər aldadıcı yola bir rəng',
    root: 'İlk xana',
    changed: 'Son dəyişiklik',
    active: 'Hələ böyüyə bilər',
    frontier: 'Sərhəd',
    walk: 'Gəzişmə',
    erased: 'Silinmiş ilgək',
    kept: 'Yerində qalan divar',
    hunt: 'Axtarışın bitdiyi sətir',
    untouched: 'Mənşə hələ burada olmayıb',
    origin: 'Mənşə',
    pointer: 'Mənşəyə doğru göstərir',
    visited: 'Baş çəkilib',
    opposite: 'Sondan baş çəkilib',
    filled: 'Doldurulub',
    marks: 'Hər keçişə bir işarə',
    trail: 'Başlanğıcdan gələn yol',
    queue: 'Növbədə',
    candidate: 'Namizədlər',
  },
  algorithms: {
    eller: {
      steps: [
        'Birinci sətrin hər xanasına ayrıca çoxluq verin.',
        'Bəzi qonşuları təsadüfi birləşdirin, amma yalnız müxtəlif çoxluqlarda olanları, yoxsa ilgək yaranar.',
        'Hər çoxluqdan ən azı bir xananı aşağı açın.',
        'Aşağı enin. Açıq yerin altındakı xana çoxluğunu saxlayır, qalanları yeni çoxluq alır.',
        '2–4-cü addımları təkrarlayın.',
        'Son sətirdə hələ ayrı olan bütün çoxluqları birləşdirin.',
      ],
      origin: 'Adətən onu dərc etdirməmiş Marlin Ellerə (1982) aid edilir.',
      appearance: 'Hamar və sadədir, təxminən 30%-i dalandır. Son sətir uzun dəhlizləri ilə onu ələ verir.',
      complexity:
        'Vaxt xanaların sayına mütənasibdir, yaddaş bir sətrə bəs edir. Sonsuz davam edə bilər, amma yalnız son addımla tamamlanır.',
    },
    wilson: {
      steps: [
        'Bütün divarlar yerində ikən başlayın.',
        'İstənilən bir xananı labirintə daxil edin.',
        'Kənardakı xanadan təsadüfi gəzişin. Yol özünü kəsəndə ilgəyi silin. Labirintə çatanda qalan yolu qazın.',
        'Hər xana daxil olana qədər təkrarlayın.',
      ],
      origin: 'Devid Brüs Vilson onu 1996-cı ildə dərc etdirib.',
      appearance:
        'Heç bir istiqamətə meyli yoxdur, çünki hər mümkün labirint eyni ehtimallıdır. Kvadratlarda xanaların 29%-i dalandır.',
      complexity:
        'İlk gəzişmə uzundur, çünki hədəfi bir xanadır; sonrakılar qısadır. Nazik formada vaxt uzunluğun kvadratı ilə artır.',
    },
    'wilson-walls': {
      steps: [
        'Daxili divarsız, yalnız kənarla başlayın.',
        'Heç bir divara toxunmayan dirəkdən təsadüfi gəzişin. Yol özünü kəsəndə ilgəyi silin.',
        'Divara çatanda qalan yol boyunca divar hörün.',
        'Hər dirəyə divar toxunana qədər təkrarlayın.',
      ],
      origin:
        'Devid Brüs Vilsonun 1996-cı il üsulunun divarlara tətbiqidir: mükəmməl labirintin divarları da ağac əmələ gətirir.',
      appearance: 'Eynilə Vilsondakı kimi: hər labirint eyni ehtimallıdır.',
      complexity:
        'Hədəf bütün kənar olduğundan gəzişmələr uzun, nazik düzbucaqlıda da tez bitir. Orada Vilson özü bu üsula keçir.',
    },
    kruskal: {
      steps: [
        'Hər xananı ayrıca çoxluq edin və divarları siyahıya alın.',
        'Divarları təsadüfi sıraya düzün.',
        'Hər birini növbə ilə götürün. İki xanası müxtəlif çoxluqlardadırsa, divarı söküb onları birləşdirin; yoxsa divar qalır.',
        'Bir çoxluq qalanda dayanın.',
      ],
      origin: 'Cozef Kruskal onu nöqtələri birləşdirən ən ucuz şəbəkəni tapmaq üçün 1956-cı ildə dərc etdirib.',
      appearance:
        'Çoxlu qısa dalan: xanaların təxminən 31%-i. İstiqamət meyli yoxdur, amma hər labirint eyni ehtimallı deyil.',
      complexity:
        'Bütün divarları sıralamalı və bütün çoxluqları yadda saxlamalıdır. Birləşdir-tap quruluşu ilə iki xananın bağlı olduğu dərhal bilinir.',
    },
    prim: {
      steps: [
        'Hər divara təsadüfi çəki verin.',
        'Bir xananı labirintə daxil edin.',
        'Ən yeni xana ilə kənardakı xanalar arasındakı divarları siyahıya alın.',
        'Siyahıdakı ən yüngül divarı götürün. Kənara aparırsa, açın; yoxsa divar qalır.',
        'Hər xana daxil olana qədər 3-cü və 4-cü addımları təkrarlayın.',
      ],
      origin: 'Onu 1930-cu ildə Voytex Yarnik, 1957-ci ildə isə yenidən Robert Prim tapıb.',
      appearance: 'Son divarına qədər Kruskaldakı kimi: eyni toxumla hər ikisi müxtəlif yollarla eyni labirintə gəlir.',
      complexity: 'Siyahıdakı divarları çəki sırası ilə saxlayır, ona görə Kruskaldan bir neçə dəfə ləngdir.',
    },
    'prim-frontier': {
      steps: [
        'Təsadüfi bir xananı labirintə daxil edin.',
        'Onun labirintdən kənar qonşularını sərhədə əlavə edin.',
        'Sərhəddən təsadüfi xana götürüb içəridəki təsadüfi qonşusuna birləşdirin.',
        'Sərhəd boşalana qədər 2-ci və 3-cü addımları təkrarlayın.',
      ],
      origin: 'Robert Primin 1957-ci il alqoritminin çəkisiz, geniş yayılmış sadələşdirilməsidir.',
      appearance: 'İlk xanadan kənara qollar uzanır; xanaların təxminən 36%-i dalandır. Həllər qısa və birbaşadır.',
      complexity: 'Vaxt xanaların sayına mütənasibdir; bir də sərhəd siyahısı lazımdır.',
    },
    'aldous-broder': {
      steps: [
        'Təsadüfi xanadan başlayın.',
        'Baş çəkilib-çəkilməməsindən asılı olmayaraq təsadüfi qonşuya keçin.',
        'Xana yenidirsə, keçdiyiniz divarı açın.',
        'Hər xanaya baş çəkilənə qədər təkrarlayın.',
      ],
      origin: 'Andrey Broder (1989) və Devid Aldous (1990) onu bir-birindən asılı olmadan tapıblar.',
      appearance: 'Vilsondakı kimi: hər labirint eyni ehtimallıdır.',
      complexity:
        'Sürətlə başlayır, çox ləng bitir, çünki son xanalara təsadüfən rast gəlməlidir. Ən ləngi nazik formalardır.',
    },
    'origin-shift': {
      steps: [
        'İstənilən mükəmməl labirintlə başlayın. Hər xana mənşə adlanan xanaya gedən yolunu oxla göstərsin.',
        'Mənşə təsadüfi qonşunu göstərsin; həmin qonşu yeni mənşə olur.',
        'O qonşunun köhnə oxunu silin. Ox keçməyən hər yerdə divar durur; beləcə labirint yenə mükəmməldir.',
        'Mənşə hər xanada olana qədər təkrarlayın.',
      ],
      origin:
        'CaptainLuma onu 2024-cü ildə bir videoda göstərib. Riyaziyyatçılar onu Aldous-Broder gəzişməsinin tərsi kimi tanıyırdılar.',
      appearance: 'Vilsondakı kimi: mənşə hər yerdə olandan sonra hər labirint eyni ehtimallıdır.',
      complexity:
        'Aldous-Broder qədər ləngdir. Amma bir addım demək olar ki, heç nəyə başa gəlmir; oyun öz labirintini sonsuzadək dəyişə bilər.',
    },
    'growing-tree': {
      steps: [
        'Təsadüfi bir xananı labirintə və siyahıya daxil edin.',
        'Siyahının ən yeni, ən köhnə və ya təsadüfi xanasını seçin. Toxunulmamış qonşuya divar açıb onu da siyahıya alın.',
        'Toxunulmamış qonşusu qalmayan xananı siyahıdan çıxarın.',
        'Siyahı boşalana qədər təkrarlayın.',
      ],
      origin: 'Uolter Pullen onu Think Labyrinth saytında təsvir edir.',
      appearance:
        'Seçim həll edir. Ən yeni xana dolama dəhlizlər, təsadüfi xana qısa qollar, ən köhnəsi uzun düz şüalar verir.',
      complexity: 'Vaxt xanaların sayına mütənasibdir; bir də hələ böyüyə bilənlərin siyahısı lazımdır.',
    },
    backtracker: {
      steps: [
        'Təsadüfi xanadan başlayın.',
        'Toxunulmamış təsadüfi qonşuya divarı açıb oraya keçin.',
        'Belə qonşu yoxdursa, olan xanaya qədər geri qayıdın.',
        'İlk xanaya qayıdıb getməyə yer qalmayanda dayanın.',
      ],
      origin: 'Şarl Pyer Tremonun XIX əsrdə labirint həll etmək üçün təsvir etdiyi dərininə axtarışdır.',
      appearance: 'Az ayrıclı, uzun, dolama dəhlizlər. Xanaların yalnız onda biri dalandır, həllər isə çox uzundur.',
      complexity: 'Hər xanaya bir dəfə girilir, bir dəfə çıxılır. Geri yol yadda saxlanmalıdır və uzun ola bilər.',
    },
    'hunt-and-kill': {
      steps: [
        'İlk xanadan başlayın.',
        'Toxunulmamış təsadüfi qonşuya divarı açıb oraya keçin.',
        'Dirənəndə labirintin yanında toxunulmamış xananı sətir-sətir axtarın. Onu birləşdirib oradan davam edin.',
        'Axtarış heç nə tapmayanda dayanın.',
      ],
      origin: 'Uolter Pullen onu Think Labyrinth saytında təsvir edir.',
      appearance: 'Geri izləmədəki kimi uzun, dolama dəhlizlər; xanaların təxminən onda biri dalandır.',
      complexity:
        'Geri yol lazım deyil. Hər axtarış əvvəlkinin bitdiyi yerdən davam edir, ona görə vaxt xanaların sayına mütənasib qalır.',
    },
    sidewinder: {
      steps: [
        'Üst sətri bir dəhliz edin.',
        'Növbəti sətri təsadüfi uzunluqlu zolaqlara bölün.',
        'Hər zolaqdan təsadüfi bir xananı şimala açın.',
        'Aşağı enib son sətrə qədər təkrarlayın.',
      ],
      origin: 'Uolter Pullen onu Think Labyrinth saytında təsvir edir.',
      appearance: 'Yuxarıda hər xananın aşağı enmədən çatdığı fasiləsiz dəhliz. Təxminən 28%-i dalandır.',
      complexity: 'Çox sürətlidir və bir sətirdən artığını yadda saxlamır.',
    },
    'binary-tree': {
      steps: [
        'Sətir-sətir hər xana üçün sikkə atın. Yuxarıda və sağda yalnız bir seçim var.',
        'Gerb: xananı şərqə açın.',
        'Rəqəm: onu şimala açın.',
        'Son sətirdən sonra dayanın.',
      ],
      origin: 'Müəllifi məlum deyil və ən sadə üsuldur. Yuxarı sağ küncdən baxanda keçidləri ikili ağac əmələ gətirir.',
      appearance: 'Güclü diaqonal naxış; yuxarıda və sağda fasiləsiz dəhlizlər. Xanaların dörddə biri dalandır.',
      complexity: 'Hər xanaya bir təsadüfi bit; yadda saxlanası heç nə yoxdur.',
    },
    division: {
      steps: [
        'Bir boş otaqla başlayın.',
        'Eni və hündürlüyü ən azı iki xana olan otaq götürün.',
        'Təsadüfi yerindən divar hörün və bir qapı saxlayın.',
        'Yalnız dəhlizlər qalana qədər hər iki yarıda təkrarlayın.',
      ],
      origin: 'Müəllifi məlum deyil; rekursiv bölmə kimi tanınır. Əksər üsullar keçid qazdığı halda, o divar hörür.',
      appearance: 'Uzun düz divarlar və iç-içə qutular. İlk qapılar yolu ələ verən dar keçidlərdir.',
      complexity: 'Vaxt xanaların sayına mütənasibdir; bir də qısa otaq siyahısı lazımdır.',
    },
    puzzle: {
      steps: [
        'Başlanğıcı və sonu seçin.',
        'Onların arasında səhifənin hər yerindən dolanan yol çəkin.',
        'Yol boyunca aldadıcı yollar açın. Səviyyə çətinləşdikcə onlar azalır və uzanır.',
        'Boş xana qalmayana qədər aldadıcı yolları növbə ilə böyüdün.',
        'Düz yol ilə aldadıcı yollar bir-birinə oxşayana qədər dalanları minlərlə dəfə təsadüfi yerə köçürün.',
      ],
      origin:
        'Mazewright üçün yazılıb. Labirinti əllə çəkənlər də çox vaxt bu ardıcıllıqla işləyir: əvvəl həll, sonra onu gizlədənlər.',
      appearance:
        'Həll yolu ilə yanlış yollar bir-birinə bənzəyir. Asan səviyyədə yanlış yol tez bitir, ən çətin səviyyədə isə onlarla xana uzanır. Səviyyələr modelə əsaslanır və insanlarla sınanmayıb.',
      complexity:
        'Vaxt xanaların sayı ilə mütənasibdir. Kiçik labirint bir neçə dəfə qurulur və səviyyəyə ən uyğun olanı saxlanır.',
    },
  },
} satisfies Translation<typeof en>;
