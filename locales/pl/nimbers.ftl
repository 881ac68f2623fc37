introduction = Nimliczby to stosy Nim, na których można wykonywać działania.
parts = Do wypróbowania
mex = Mex
build = Budowa
tables = Tabliczki
calculator = Kalkulator
games = Gry
mex-title = Mex to najmniejsza liczba, której brakuje
mex-set = Klikaj liczby, aby dodać je do zbioru lub z niego wyjąć
mex-is = mex { $set } = **{ $mex }**
mex-task = Czy dwoma kliknięciami uzyskasz mex 5? A jednym mex 0? Które liczby nic nie zmieniają?
build-title = Zbuduj nimliczby z niczego
next-step = Następny krok
start-again = Od nowa
build-nothing = Masz dwa narzędzia: dodaj dwie nimliczby, które już masz, a gdy żadna suma nie jest nowa, weź mex ich wszystkich.
build-zero = Nie masz jeszcze nic, a mex z niczego to **0**.
build-mex = Żadna suma dotychczasowych liczb nie jest nowa, więc weź mex: **{ $nimber }**.
build-sum = { $a } ⊕ { $b } to coś nowego: **{ $sum }**.
build-last = { $a } ⊕ { $b } to **{ $sum }**. Do których nimliczb potrzebny był mex? Która będzie następna?
tables-title = Wybierz komórkę kliknięciem lub strzałkami
table = Tabliczka
addition = Dodawanie ⊕
multiplication = Mnożenie ⊗
show = Pokaż
one-cell = Komórkę
identity = Element neutralny
inverses = Odwrotności
sum-is-mex = **{ $a } ⊕ { $b } = { $sum }**, czyli mex zaznaczonych komórek powyżej i po lewej: { $set }. Dwójkowo to dodawanie bez przenoszenia.
product-is = **{ $a } ⊗ { $b } = { $product }**, czyli najmniejsza wartość, przy której działają zwykłe prawa arytmetyki.
product-is-one = **{ $a } ⊗ { $b } = 1**, więc dzielenie przez { $a } to to samo co mnożenie przez { $b }.
sum-identity = Dodanie **0** nic nie zmienia, więc jego wiersz i kolumna powtarzają nagłówki.
sum-inverses = Na przekątnej są same zera: **każda nimliczba dodana do siebie daje 0**, więc minus to to samo co plus. Nazywa się to charakterystyką 2.
product-identity = Mnożenie przez **1** nic nie zmienia, więc jej wiersz i kolumna powtarzają nagłówki.
product-inverses = W każdym wierszu poza wierszem 0 jest dokładnie jedna **1**. Można więc dzielić przez każdą nimliczbę oprócz 0, i to bez ułamków.
calculator-title = Licz na nimliczbach
expression = Używaj + - * / ^ ( ) sqrt( ) i mex( )
mistake-at = Przy znaku { $place }: { $cause }
too-long = limit znaków to { $most }.
too-deep = limit nawiasów jeden w drugim to { $most }.
too-large = liczby muszą być mniejsze niż 2^128.
division-by-zero = to jest 0, a przez zero nie można dzielić.
expected-number = tu musi być liczba całkowita, nawias, sqrt lub mex.
expected-operator = tu musi być jeden ze znaków + - * / ^.
expected-opening = tu musi być nawias otwierający.
expected-closing = brakuje nawiasu zamykającego.
unopened-bracket = ten nawias nie został otwarty.
bad-exponent = wykładnik musi być jedną liczbą całkowitą, jak w 2^5.
games-title = Każda taka gra to nimliczba
game = Ruchy lub kod ósemkowy
last-heap = Do stosu
chosen-heap = Wyjaśnij stos
take-preset = Weź { $amounts }
kayles = Kręgle
dawson = Szachy Dawsona
kayles-rules = Strąć jeden kręgiel albo dwa sąsiednie. Rząd może się przy tym podzielić.
dawson-rules = Weź z rzędu jeden pionek razem z jego sąsiadami.
proven = { $period } Jest to dowiedzione, a jeden okres zacieniowano.
unproven = Wartości do stosu { $heap } nie dowodzą okresu. Zwiększ „Do stosu”, aby szukać dalej.
chart = Wartość Grundy’ego każdego stosu. Czerwone znaki to stosy przegrane.
leave = zostaw { $heaps }
worth = Stos { $heap } ma wartość **{ $value }**: najmniejszą, do której nie prowadzi żaden ruch. Gra się nim jak stosem Nim o wielkości { $value }.
worth-nothing = Stos { $heap } ma wartość **0**, bo żaden ruch nie prowadzi do 0. Kto ma ruch, przegrywa.
worth-nothing-stuck = W stosie { $heap } nie ma ruchu, więc ma on wartość **0**. Przegrywa ten, na kogo przypada ruch.
must-be = Dozwolone: { $allowed }.
allowed-games = lista liczb od 1 do { $amount }, np. 1,3,4, albo kod ósemkowy z cyfr od 0 do 7 (najwyżej { $digits }), np. .77 lub 4.72
help =
    Stos Nim traktowany jak liczba to **nimliczba**. Dodać dwie znaczy grać na obu stosach naraz. Dwa równe stosy to przegrana, tak jak brak stosu, więc 1 ⊕ 1 = 0.
    # Mex
    Skrót od angielskiego „minimum excluded”: najmniejsza z liczb 0, 1, 2, …, której nie ma w zbiorze. Wartość pozycji to mex pozycji osiągalnych jednym ruchem. To jej **wartość Grundy’ego**, a 0 znaczy, że ten, kto ma ruch, przegrywa.
    # Mnożenie
    a ⊗ b to mex wszystkich (x ⊗ b) ⊕ (a ⊗ y) ⊕ (x ⊗ y), gdzie x jest mniejsze od a, a y mniejsze od b. Dzięki temu można dodawać, odejmować, mnożyć i dzielić jak zwykle: nimliczby tworzą **ciało**.
    # Kody ósemkowe
    Cyfra numer k po kropce mówi, co może zostać po wzięciu k pionków. Dodaj 1 za nic, 2 za jeden stos i 4 za dwa stosy. Kręgle to .77: weź 1 lub 2 i zostaw dowolną z tych możliwości.
    # Okresy
    Wzór może się załamać bardzo późno. Dlatego okres pojawia się dopiero wtedy, gdy powtórzy się tyle wartości, by z twierdzenia wynikało, że tak będzie bez końca.
play-game = Zagraj w tę grę
