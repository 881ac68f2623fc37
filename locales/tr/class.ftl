no-games-yet = Makinen henüz hiç oyun bitirmedi. Önce birkaç oyun oyna ki sınıf ondan öğrenebilsin.
collect = Kodları toplayın
codes = Takımların satırlarını yapıştırın ya da kod yazın
add = Ekle
reading = Okunuyor …
read = { $count } kod okundu.
damaged = { $count } tanesi okunamadı: yanlış yazılmış ya da eksik.
newer = { $count } tanesi daha yeni bir Nimlab’den.
no-room = { $count } tanesi dışarıda kaldı: sınır { $most } kod.
other-rules = { $count } tanesi başka bir ders ya da başka kurallar için: onları listeden seçin.
repeats = { $count } tekrar yeniden sayılmadı.
updated = { $count } tanesi aynı takımın önceki kodunun yerini aldı.
no-code = { $count } satırda kod yok.
line = Satır { $number }: { $text }
more-lines = … ve { $count } tane daha
too-long = Bu metin { $megabytes } MB sınırını aşıyor. Hiçbir şey eklenmedi.
set-aside = Kayıtlı sınıf listesi bozuk ya da daha yeni bir Nimlab’den. Bir kenara ayrıldı; içinden okunabilen kodlar gösteriliyor.
try-simulation = Sınıf simülasyonuyla dene
simulation = Bu sınıf bir simülasyon
about-simulation = Bilgisayar, orta düzeyde 15 ikilinin yerine 10’ar oyun oynadı. Hiçbiri kaydedilmez, gerçek listenize dokunulmaz.
simulated = { $title } (simülasyon)
simulated-pair = Sanal { $number }
simulate-round = Bir tur daha oynat
end-simulation = Simülasyonu bitir
chart-title = Her takımın makinesinin kazandığı oyunlar
no-codes-yet = Henüz kod yok
one-team = Bir takım
average = Sınıf ortalaması
later-average = Birleştirme sonrası ortalama
share-won = O oyunu kazanan makineler
average-wins = O ana dek ortalama galibiyet
rules = Kurallar
list-of = { $codes } kod · { $rules }
no-teams = Her takım kendi makinesinde **Menü, Teslim et** yolunu seçer. Satırlarını ya da kodlarını burada toplayın.
played =
    { $teams ->
        [one] **{ $teams } takım** { $games } oyun oynadı, makine { $wins } galibiyet aldı.
       *[other] **{ $teams } takım** { $games } oyun oynadı, makineler { $wins } galibiyet aldı.
    }
two-rounds = Başta: { $first } Birleştirme sonrası: { $later }
not-merged = Bunlar birleştirilemez: “{ $rule }” kuralında şanssızlık iyi bir hamleyi de çıkarabilir, yani bir takımın neyi çıkardığı kanıt sayılmaz. “Son kötü seçimi at” kuralıyla birleştirilebilirler.
merge = Makineleri birleştir
merged-title = Sınıfın makinesi
merged-coins = Takımlar birlikte **{ $count } pul** attı. En iyi takım tek başına { $most } tane buldu.
merged-beads = Takımlar birlikte **{ $count } boncuk** çıkardı. En iyi takım tek başına { $most } tane buldu.
key-coins = Her bardağın altında: hangi pulu kaç takım attı.
key-beads = Her kutunun altında: hangi boncuğu kaç takım çıkardı.
spared-coin = Bardağın son pulu atılmaz, o yüzden çerçeveli olan kalıyor.
spared-bead = Kutunun son boncuğu çıkarılmaz, o yüzden çerçeveli olan kalıyor.
some-boxes = { $all } kutudan, değişen { $shown } tanesi gösteriliyor.
found-by = { $label }: { $teams } takım buldu
team-count = { $teams } takım
is-it-perfect = Kusursuz mu?
none-alone = Hiçbir takımın kendi makinesi hatasız değildi.
some-alone = { $teams } takımın kendi makinesi hatasızdı.
play-against = Ona karşı oyna
share-back = Sınıfla paylaş
back = Kodlara dön
teams = Takımlar
team = Takım
code = Kod
round = Baştaki makine
first-round = yeni
later-round = birleşik
games = Oyun
results = Sonuçlar (G galibiyet, M mağlubiyet)
results-ties = Sonuçlar (G galibiyet, B beraberlik, M mağlubiyet)
won-mark = G
tied-mark = B
lost-mark = M
name-of = { $team } takımının adı
remove = Kaldır
remove-team = Kaldır: { $team }
remove-all = Hepsini kaldır
removed = { $count } kod kaldırıldı.
help =
    # Toplama
    “Teslim et”, her takıma adını, kodunu ve cümlesini içeren bir satır verir. Bütün bir sohbeti yapıştırın ya da bir Google veya Microsoft formundan dışa aktarılan dosyayı açın: satırlar nerede olursa olsun bulunur. Kod tek başına da yazılabilir; büyük harf, boşluk ve kısa çizgi fark etmez. Yanlış yazılan kod, siz düzeltene ya da yok sayana kadar listede kalır.
    # Birleştirme
    Bir takım her hatayı bulacak kadar oyun oynamaz, ama farklı takımlar farklı hatalar bulur. Birleştirme, herhangi bir takımın çıkardığı her pulu ya da boncuğu çıkarır.
    # Bir tur daha
    Birleşik makineyi paylaşın. Takımlar bağlantıyı açar, oynamayı sürdürür ve yeniden teslim eder. Yeni kodları aynı listeye ekleyip bir kez daha birleştirin.
    # Gizlilik
    Liste bu tarayıcıda kalır. Adlar ve cümleler yalnızca takımların yapıştırdığı satırlarda bulunur; kodda ya da bağlantıda asla yer almaz.
your-name = Takımının adı
your-line = Sınıf sohbeti ya da form için satırın
read-out = Ya da bu kodu sesli oku
line-holds = Kodda oyunların ve cevapların var. Adın ve cümlen yalnızca satırda durur ve ancak yapıştırdığın yere gider.
cut = { $count } tanesi kısaltıldı: ad en çok { $name }, cümle en çok { $sentence } karakter olabilir.
quoted = Okunmuş kodlardan { $count } kısaltılmış alıntı.
failures = { $count } kod sizi bekliyor
is-damaged = Yanlış yazılmış ya da eksik.
is-newer = Daha yeni bir Nimlab’den.
had-no-room = Liste doluydu.
correct = Düzelt
dismiss = Yok say
dismiss-all = Hepsini yok say
names-from = Adların alındığı sütun
no-names = Ad yok
column = Sütun { $number }
hide-names = Adları gizle
no-lines = Her ikili derste **kendi satırını kopyalar.** Satırları burada toplayın.
answers-title = İlk cevaplar
question-mark = S{ $number }
question-column = Soru { $number } (doğrusu { $right })
right-answers = Doğru cevaplar
sentence = Cümle
commonest-mistakes = En yaygın yanlış cevaplar
picked = { $teams } takım { $letter } dedi: “{ $option }”
say = Şöyle deyin: { $why }
no-mistakes = Yok: ilk cevapların hepsi doğruydu.
no-answers-yet = Henüz cevap yok.
