introduction = Nim sayıları, işlem yapabildiğin Nim yığınlarıdır.
parts = Denenecekler
mex = Mex
build = Oluştur
tables = Tablolar
calculator = Hesapla
games = Oyunlar
mex-title = Mex, eksik olan en küçük sayıdır
mex-set = Kümeye eklemek ya da çıkarmak için sayılara dokun
mex-is = mex { $set } = **{ $mex }**
mex-task = İki dokunuşla mex’i 5 yapabilir misin? Peki tek dokunuşla 0? Hangi sayılar hiçbir şeyi değiştirmiyor?
build-title = Nim sayılarını yoktan oluştur
next-step = Sonraki adım
start-again = Baştan başla
build-nothing = İki aracın var: elindeki iki Nim sayısını topla ya da yeni toplam çıkmıyorsa hepsinin mex’ini al.
build-zero = Henüz hiçbir şeyin yok, boş kümenin mex’i de **0**.
build-mex = Elindekilerden yeni bir toplam çıkmıyor, o zaman mex’i al: **{ $nimber }**.
build-sum = { $a } ⊕ { $b } yeni bir sayı: **{ $sum }**.
build-last = { $a } ⊕ { $b } işleminin sonucu **{ $sum }**. Hangi Nim sayıları için mex gerekti? Sıradaki hangisi olacak?
tables-title = Dokunarak ya da ok tuşlarıyla bir hücre seç
table = Tablo
addition = Toplama ⊕
multiplication = Çarpma ⊗
show = Göster
one-cell = Tek hücre
identity = Etkisiz eleman
inverses = Tersler
sum-is-mex = **{ $a } ⊕ { $b } = { $sum }**, yani üstteki ve soldaki işaretli hücrelerin mex’i: { $set }. İkilik sistemde bu, eldesiz toplamadır.
product-is = **{ $a } ⊗ { $b } = { $product }**, yani bildiğimiz işlem kurallarını bozmayan en küçük değer.
product-is-one = **{ $a } ⊗ { $b } = 1**, yani { $a } ile bölmek, { $b } ile çarpmakla aynı şey.
sum-identity = **0** eklemek hiçbir şeyi değiştirmez, o yüzden satırı ve sütunu başlıkların aynısı.
sum-inverses = Köşegen hep 0: **her Nim sayısının kendisiyle toplamı 0**, yani eksi ile artı aynı. Buna karakteristik 2 denir.
product-identity = **1** ile çarpmak hiçbir şeyi değiştirmez, o yüzden satırı ve sütunu başlıkların aynısı.
product-inverses = 0’ın satırı dışında her satırda tam bir tane **1** var. Yani 0 dışındaki her Nim sayısına bölebilirsin, kesir hiç gerekmez.
calculator-title = Nim sayılarıyla hesapla
expression = + - * / ^ ( ) sqrt( ) ve mex( ) kullan
mistake-at = { $place }. karakterde: { $cause }
too-long = sınır { $most } karakter.
too-deep = iç içe en çok { $most } parantez olabilir.
too-large = sayılar 2^128 değerinden küçük olmalı.
division-by-zero = bu 0 ediyor ve hiçbir şey sıfıra bölünemez.
expected-number = buraya bir tam sayı, parantez, sqrt ya da mex gelmeli.
expected-operator = buraya + - * / ^ işaretlerinden biri gelmeli.
expected-opening = burada parantez açılmalı.
expected-closing = bir parantez kapatılmamış.
unopened-bracket = bu parantez hiç açılmamış.
bad-exponent = üs yalnızca bir tam sayı olmalı, örneğin 2^5.
games-title = Böyle her oyun bir Nim sayısıdır
game = Miktarlar ya da sekizlik kod
last-heap = En büyük yığın
chosen-heap = Açıklanan yığın
take-preset = { $amounts } al
kayles = Kayles
dawson = Dawson satrancı
kayles-rules = Bir lobut ya da yan yana iki lobut devir. Sıra ikiye bölünebilir.
dawson-rules = Bir sıradan bir taşı komşularıyla birlikte al.
proven = { $period } Bu kanıtlandı. Bir periyot gölgeli gösteriliyor.
unproven = { $heap } taşlık yığına kadarki değerler bir periyot kanıtlamıyor. İlerisine bakmak için “En büyük yığın” değerini artır.
chart = Her yığının Grundy değeri. Kırmızı işaretler kaybettiren yığınları gösterir.
leave = { $heaps } bırak
worth = { $heap } taşlık yığının değeri **{ $value }**: hiçbir hamlenin ulaşmadığı en küçük değer. { $value } taşlık bir Nim yığını gibi oynanır.
worth-nothing = { $heap } taşlık yığının değeri **0**, çünkü hiçbir hamle 0’a ulaşmıyor. Sırası gelen kaybeder.
worth-nothing-stuck = { $heap } taşlık yığında hamle yok, o yüzden değeri **0**. Sırası gelen kaybeder.
must-be = Şöyle olmalı: { $allowed }.
allowed-games = 1 ile { $amount } arasında miktarlar (örneğin 1,3,4) ya da 0 ile 7 arasındaki rakamlardan, en çok { $digits } basamaklı sekizlik bir kod (örneğin .77 veya 4.72)
help =
    Bir **Nim sayısı**, sayı gibi düşünülen bir Nim yığınıdır. İkisini toplamak, iki yığını yan yana oynamak demektir. İki eşit yığın, tıpkı hiç yığın yokmuş gibi kaybettirir, yani 1 ⊕ 1 = 0.
    # Mex
    İngilizce “minimum excluded” (dışarıda kalan en küçük) sözünün kısaltması: 0, 1, 2, … sayılarından kümede olmayan en küçüğü. Bir konumun değeri, tek hamlede ulaşılan konumların mex’idir. Buna konumun **Grundy değeri** denir. 0, sırası gelen kaybeder demektir.
    # Çarpma
    a ⊗ b, x sayısı a’dan ve y sayısı b’den küçükken bütün (x ⊗ b) ⊕ (a ⊗ y) ⊕ (x ⊗ y) değerlerinin mex’idir. Böylece her zamanki gibi toplayabilir, çıkarabilir, çarpabilir ve bölebilirsin: Nim sayıları bir **cisimdir**.
    # Sekizlik kodlar
    Noktadan sonraki k. rakam, k taş alınınca geriye ne kalabileceğini söyler. Hiçbir şey için 1, bir yığın için 2, iki yığın için 4 ekle. Kayles’in kodu .77: 1 ya da 2 al, geriye bunlardan herhangi biri kalabilir.
    # Periyotlar
    Bir örüntü çok sonra bozulabilir. Bu yüzden periyot, ancak sonsuza dek sürdüğü bir teoremle kanıtlanacak kadar değer tekrarlanınca verilir.
play-game = Bu oyunu oyna
