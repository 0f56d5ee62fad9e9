import type en from '../en/animation';
import type { Translation } from '../types';

export default {
  play: 'Oynat',
  pause: 'Duraklat',
  stepBack: 'Bir adım geri',
  stepForward: 'Bir adım ileri',
  timelinePosition: 'Akıştaki konum',
  speed: 'Hız',
  stepsPerSecond: 'Saniyede {count} adım',
  tooLong: 'Bu akış izlemek için çok uzun.',
  useSmallerMaze: 'Daha küçük bir labirent izle',
  mazeOptions: 'Izgara ve boyut',
  mode: 'Ne izlensin',
  generationMode: 'Yapılışı',
  solvingMode: 'Çözülüşü',
  downloadGif: 'GIF olarak indir',
  encodingGif: 'GIF hazırlanıyor…',
  loopsStep: 'Labirent artık kusursuz. Döngüler için bazı çıkmazlarda bir duvar daha açın.',
  perfectMazeDefinition:
    'Kusursuz bir labirentte herhangi iki hücreyi tam olarak bir yol bağlar. Döngü yoktur, hiçbir hücre de kopuk değildir; bu yüzden herhangi iki hücre başlangıç ve bitiş olabilir. Matematikte buna kapsayan ağaç denir.',
  readArticle: 'Bu algoritmayla ilgili yazıyı okuyun',
  headings: {
    origin: 'Tarihçe',
    appearance: 'Labirentleri nasıl görünür',
    complexity: 'Süre ve bellek',
    perfect: 'Kusursuz labirent nedir?',
  },
  legend: {
    outside: 'Henüz labirentte değil',
    sets: 'Her kümeye bir renk',
    rooms: 'Bölünecek odalar',
    room: 'Seçilen oda',
    weight: 'Duvarın ağırlığı',
    runs: 'Her diziye bir renk',
    route: 'Çözüm yolu',
    decoys: 'Her yanıltıcı yola bir renk',
    root: 'İlk hücre',
    changed: 'Son değişiklik',
    active: 'Hâlâ büyüyebilir',
    frontier: 'Sınır',
    walk: 'Yürüyüş',
    erased: 'Silinen döngü',
    kept: 'Yerinde kalan duvar',
    hunt: 'Aramanın bittiği satır',
    untouched: 'Köken henüz uğramadı',
    origin: 'Köken',
    pointer: 'Kökene doğru gösterir',
    visited: 'Ziyaret edildi',
    opposite: 'Bitişten ziyaret edildi',
    filled: 'Dolduruldu',
    marks: 'Her geçişe bir işaret',
    trail: 'Başlangıçtan gelen yol',
    queue: 'Kuyrukta',
    candidate: 'Adaylar',
  },
  algorithms: {
    eller: {
      steps: [
        'İlk satırın her hücresine ayrı bir küme verin.',
        'Bazı komşuları rastgele birleştirin; ama yalnızca farklı kümelerdekileri, yoksa döngü oluşur.',
        'Her kümeden en az bir hücreyi aşağı açın.',
        'Aşağı inin. Açıklığın altındaki hücre kümesini korur, diğerleri yeni küme alır.',
        '2 ile 4 arasındaki adımları yineleyin.',
        'Son satırda hâlâ ayrı olan bütün kümeleri birleştirin.',
      ],
      origin: 'Genellikle, onu yayımlamamış olan Marlin Eller’e (1982) atfedilir.',
      appearance: 'Dengeli ve sadedir; yaklaşık %30’u çıkmazdır. Son satır, uzun koridorlarıyla onu ele verir.',
      complexity:
        'Süre hücre sayısıyla orantılıdır, bellekte tek satır tutmak yeter. Sonsuza dek sürebilir, ama ancak son adımla tamamlanır.',
    },
    wilson: {
      steps: [
        'Bütün duvarlar ayaktayken başlayın.',
        'Herhangi bir hücreyi labirente katın.',
        'Dışarıdaki bir hücreden rastgele yürüyün. Yürüyüş kendini keserse döngüyü silin. Labirente ulaşınca kalan yolu kazın.',
        'Her hücre katılana dek yineleyin.',
      ],
      origin: 'David Bruce Wilson 1996’da yayımladı.',
      appearance:
        'Hiçbir yön eğilimi yoktur, çünkü olası her labirent eşit olasılıklıdır. Karelerde hücrelerin %29’u çıkmazdır.',
      complexity:
        'İlk yürüyüş uzundur, çünkü hedefi tek hücredir; sonrakiler kısadır. İnce şekillerde süre, uzunluğun karesiyle artar.',
    },
    'wilson-walls': {
      steps: [
        'İç duvar olmadan, yalnızca kenarla başlayın.',
        'Hiçbir duvara değmeyen bir direkten rastgele yürüyün. Yürüyüş kendini keserse döngüyü silin.',
        'Bir duvara ulaşınca kalan yol boyunca duvar örün.',
        'Her direğe bir duvar değene dek yineleyin.',
      ],
      origin:
        'David Bruce Wilson’ın 1996 tarihli yönteminin duvarlara uygulanmasıdır: kusursuz labirentin duvarları da bir ağaç oluşturur.',
      appearance: 'Tıpkı Wilson gibi: her labirent eşit olasılıklıdır.',
      complexity:
        'Hedef bütün kenar olduğundan yürüyüşler uzun, ince bir dikdörtgende bile çabuk biter. Wilson orada kendiliğinden buna geçer.',
    },
    kruskal: {
      steps: [
        'Her hücreyi ayrı bir küme yapın ve duvarları listeleyin.',
        'Duvarları rastgele sıraya koyun.',
        'Hepsini sırayla alın. İki hücresi farklı kümelerdeyse duvarı kaldırıp kümeleri birleştirin; değilse duvar kalır.',
        'Tek küme kalınca durun.',
      ],
      origin: 'Joseph Kruskal, noktaları bağlayan en ucuz ağı bulmak için 1956’da yayımladı.',
      appearance:
        'Çok sayıda kısa çıkmaz: hücrelerin yaklaşık %31’i. Yön eğilimi yoktur, ama her labirent eşit olasılıklı değildir.',
      complexity:
        'Bütün duvarları sıralaması ve bütün kümeleri hatırlaması gerekir. Birleştir-bul yapısıyla iki hücrenin bağlı olup olmadığı hemen anlaşılır.',
    },
    prim: {
      steps: [
        'Her duvara rastgele bir ağırlık verin.',
        'Bir hücreyi labirente katın.',
        'En yeni hücreyle dışarıdaki hücreler arasındaki duvarları listeleyin.',
        'Listedeki en hafif duvarı alın. Dışarı çıkıyorsa açın; çıkmıyorsa duvar kalır.',
        'Her hücre katılana dek 3. ve 4. adımları yineleyin.',
      ],
      origin: '1930’da Vojtěch Jarník, 1957’de de yeniden Robert Prim buldu.',
      appearance: 'Son duvarına dek Kruskal’ınki: aynı tohumla ikisi farklı yollardan aynı labirente varır.',
      complexity: 'Listelenen duvarları ağırlık sırasıyla tutar; bu yüzden Kruskal’dan birkaç kat yavaştır.',
    },
    'prim-frontier': {
      steps: [
        'Rastgele bir hücreyi labirente katın.',
        'Labirent dışındaki komşularını sınıra ekleyin.',
        'Sınırdan rastgele bir hücre alıp içerideki rastgele bir komşusuna bağlayın.',
        'Sınır boşalana dek 2. ve 3. adımları yineleyin.',
      ],
      origin: 'Robert Prim’in 1957 tarihli algoritmasının ağırlıksız, yaygın sadeleştirmesidir.',
      appearance:
        'İlk hücreden dışarı kollar uzanır; hücrelerin yaklaşık %36’sı çıkmazdır. Çözümler kısa ve dolaysızdır.',
      complexity: 'Süre hücre sayısıyla orantılıdır; bir de sınır listesi gerekir.',
    },
    'aldous-broder': {
      steps: [
        'Rastgele bir hücreden başlayın.',
        'Ziyaret edilmiş olsun olmasın, rastgele bir komşuya geçin.',
        'Hücre yeniyse geçtiğiniz duvarı açın.',
        'Her hücre ziyaret edilene dek yineleyin.',
      ],
      origin: 'Andrei Broder (1989) ve David Aldous (1990) birbirinden bağımsız olarak buldu.',
      appearance: 'Wilson gibi: her labirent eşit olasılıklıdır.',
      complexity:
        'Hızlı başlar, çok yavaş biter; çünkü son birkaç hücreye şans eseri rastlaması gerekir. En yavaşı ince şekillerdir.',
    },
    'origin-shift': {
      steps: [
        'Herhangi bir kusursuz labirentle başlayın. Her hücre, köken denen hücreye giden yolunu bir okla göstersin.',
        'Köken rastgele bir komşuyu göstersin; o komşu yeni köken olur.',
        'O komşunun eski okunu silin. Ok geçmeyen her yerde duvar durur; böylece labirent yine kusursuzdur.',
        'Köken her hücreye uğrayana dek yineleyin.',
      ],
      origin:
        'CaptainLuma 2024’te bir videoda gösterdi. Matematikçiler onu Aldous-Broder yürüyüşünün tersi olarak biliyordu.',
      appearance: 'Wilson gibi: köken her yere uğradığında her labirent eşit olasılıklıdır.',
      complexity:
        'Aldous-Broder kadar yavaş. Ama tek adım neredeyse bedavadır; bir oyun labirentini sonsuza dek değiştirebilir.',
    },
    'growing-tree': {
      steps: [
        'Rastgele bir hücreyi labirente ve bir listeye katın.',
        'Listenin en yeni, en eski ya da rastgele bir hücresini seçin. Dokunulmamış bir komşuya duvar açıp onu da listeleyin.',
        'Dokunulmamış komşusu kalmayan hücreyi listeden çıkarın.',
        'Liste boşalana dek yineleyin.',
      ],
      origin: 'Walter Pullen, Think Labyrinth adlı sitesinde anlatır.',
      appearance:
        'Seçim belirler. En yeni hücre kıvrımlı koridorlar, rastgele hücre kısa kollar, en eski hücre uzun düz ışınlar verir.',
      complexity: 'Süre hücre sayısıyla orantılıdır; bir de hâlâ büyüyebilenlerin listesi gerekir.',
    },
    backtracker: {
      steps: [
        'Rastgele bir hücreden başlayın.',
        'Dokunulmamış rastgele bir komşuya duvarı açıp oraya geçin.',
        'Böyle bir komşu yoksa, olan bir hücreye dek geri dönün.',
        'İlk hücreye dönüp gidecek yer kalmayınca durun.',
      ],
      origin: 'Charles Pierre Trémaux’nun 19. yüzyılda labirent çözmek için tarif ettiği derinlik öncelikli aramadır.',
      appearance:
        'Az çatallı, uzun, kıvrımlı koridorlar. Hücrelerin yalnızca onda biri çıkmazdır ve çözümler çok uzundur.',
      complexity: 'Her hücreye bir kez girilir, bir kez çıkılır. Dönüş yolu hatırlanmalıdır ve uzun olabilir.',
    },
    'hunt-and-kill': {
      steps: [
        'İlk hücreden başlayın.',
        'Dokunulmamış rastgele bir komşuya duvarı açıp oraya geçin.',
        'Sıkışınca labirentin yanında dokunulmamış bir hücreyi satır satır arayın. Onu bağlayıp oradan yürüyün.',
        'Arama bir şey bulamayınca durun.',
      ],
      origin: 'Walter Pullen, Think Labyrinth adlı sitesinde anlatır.',
      appearance: 'Geri izlemedeki gibi uzun, kıvrımlı koridorlar; hücrelerin yaklaşık onda biri çıkmazdır.',
      complexity:
        'Dönüş yolu gerekmez. Her arama öncekinin bittiği yerden sürer; böylece süre hücre sayısıyla orantılı kalır.',
    },
    sidewinder: {
      steps: [
        'En üst satırı tek bir koridor yapın.',
        'Sonraki satırı rastgele uzunlukta dizilere bölün.',
        'Her diziden rastgele bir hücreyi kuzeye açın.',
        'Aşağı inip son satıra dek yineleyin.',
      ],
      origin: 'Walter Pullen, Think Labyrinth adlı sitesinde anlatır.',
      appearance: 'Üstte, her hücrenin aşağı hiç inmeden ulaştığı kesintisiz bir koridor. Yaklaşık %28’i çıkmazdır.',
      complexity: 'Çok hızlıdır; bir satırdan fazlasını hatırlamaz.',
    },
    'binary-tree': {
      steps: [
        'Satır satır her hücre için yazı tura atın. Üstte ve sağda tek seçenek vardır.',
        'Tura: hücreyi doğuya açın.',
        'Yazı: kuzeye açın.',
        'Son satırdan sonra durun.',
      ],
      origin: 'Kaynağı belirsizdir ve en basit yöntemdir. Sağ üst köşeden bakınca geçitleri bir ikili ağaç oluşturur.',
      appearance: 'Güçlü bir çapraz doku; üstte ve sağda kesintisiz koridorlar. Hücrelerin dörtte biri çıkmazdır.',
      complexity: 'Hücre başına bir rastgele bit; hatırlanacak hiçbir şey yok.',
    },
    division: {
      steps: [
        'Tek bir boş odayla başlayın.',
        'Eni ve boyu en az iki hücre olan bir oda alın.',
        'Rastgele bir yerinden duvar örün ve bir kapı bırakın.',
        'Yalnızca koridorlar kalana dek iki yarıda da yineleyin.',
      ],
      origin: 'Kaynağı belirsizdir; özyinelemeli bölme diye bilinir. Çoğu yöntem geçit kazarken o duvar örer.',
      appearance: 'Uzun düz duvarlar ve iç içe kutular. İlk kapılar, yolu ele veren darboğazlardır.',
      complexity: 'Süre hücre sayısıyla orantılıdır; bir de kısa bir oda listesi gerekir.',
    },
    puzzle: {
      steps: [
        'Bir başlangıç ve bir bitiş seçin.',
        'Aralarına, sayfanın her yanından dolaşan bir yol döşeyin.',
        'Yol boyunca yanıltıcı yollar açın. Düzey zorlaştıkça sayıları azalır, boyları uzar.',
        'Boş hücre kalmayana kadar yanıltıcı yolları sırayla büyütün.',
        'Doğru yol ile yanıltıcı yollar birbirine benzeyene kadar çıkmazları binlerce kez rastgele kaydırın.',
      ],
      origin:
        'Mazewright için yazıldı. Elle labirent çizenler de çoğu kez bu sırayla çalışır: önce çözüm, sonra onu gizleyenler.',
      appearance:
        'Çözüm yolu ile yanlış yollar birbirine benzer. Kolay düzeyde yanlış yol çabuk biter; en zor düzeyde onlarca hücre sürer. Düzeyler bir modele dayanır ve insanlarla denenmemiştir.',
      complexity:
        'Süre hücre sayısıyla orantılıdır. Küçük bir labirent birkaç kez tasarlanır ve düzeye en uygun tasarım kalır.',
    },
  },
} satisfies Translation<typeof en>;
