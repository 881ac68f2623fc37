### Nimbers.

introduction = Nim-Zahlen sind Nim-Haufen, mit denen du rechnen kannst.
parts = Zum Ausprobieren
mex = Mex
build = Aufbauen
tables = Tafeln
calculator = Rechner
games = Spiele
mex-title = Der Mex ist die kleinste Zahl, die fehlt
mex-set = Tippe auf Zahlen, um sie in die Menge zu legen oder herauszunehmen
mex-is = mex { $set } = **{ $mex }**
mex-task = Schaffst du mit zweimal Tippen den Mex 5? Und mit einmal Tippen 0? Welche Zahlen ändern gar nichts?
build-title = Bau die Nim-Zahlen aus dem Nichts
next-step = Nächster Schritt
start-again = Von vorn
build-nothing = Es gibt zwei Werkzeuge: Addiere zwei Nim-Zahlen, die du schon hast, oder nimm den Mex von allen, wenn keine Summe neu ist.
build-zero = Du hast noch nichts, und der Mex von nichts ist **0**.
build-mex = Keine Summe der bisherigen Zahlen ist neu, also nimm den Mex: **{ $nimber }**.
build-sum = { $a } ⊕ { $b } ist neu: Das ist **{ $sum }**.
build-last = { $a } ⊕ { $b } ist **{ $sum }**. Für welche Zahlen war der Mex nötig? Welche kommt als Nächstes?
tables-title = Wähl ein Feld, durch Tippen oder mit den Pfeiltasten
table = Tafel
addition = Addition ⊕
multiplication = Multiplikation ⊗
show = Zeige
one-cell = Ein Feld
identity = Neutrales Element
inverses = Inverse
sum-is-mex = **{ $a } ⊕ { $b } = { $sum }**, der Mex der markierten Felder darüber und links davon: { $set }. Im Zweiersystem ist das Addieren ohne Übertrag.
product-is = **{ $a } ⊗ { $b } = { $product }**, der kleinste Wert, mit dem die üblichen Rechengesetze stimmen.
product-is-one = **{ $a } ⊗ { $b } = 1**. Durch { $a } zu teilen ist also dasselbe, wie mit { $b } malzunehmen.
sum-identity = Plus **0** ändert nichts, darum wiederholen ihre Zeile und Spalte den Rand.
sum-inverses = Auf der Diagonale steht nur 0: **Jede Nim-Zahl plus sich selbst ist 0**, minus ist also dasselbe wie plus. Das heißt Charakteristik 2.
product-identity = Mal **1** ändert nichts, darum wiederholen ihre Zeile und Spalte den Rand.
product-inverses = In jeder Zeile außer der von 0 steht genau eine **1**. Du kannst also durch jede Nim-Zahl außer 0 teilen und brauchst nie einen Bruch.
calculator-title = Rechne mit Nim-Zahlen
expression = Erlaubt sind + - * / ^ ( ) sqrt( ) und mex( )
mistake-at = Bei Zeichen { $place }: { $cause }
too-long = Es gehen höchstens { $most } Zeichen.
too-deep = Es gehen höchstens { $most } Klammern ineinander.
too-large = Zahlen müssen kleiner als 2^128 sein.
division-by-zero = Das ist 0, und durch null kann man nicht teilen.
expected-number = Hier muss eine ganze Zahl, eine Klammer, sqrt oder mex stehen.
expected-operator = Hier muss eines der Zeichen + - * / ^ stehen.
expected-opening = Hier muss eine Klammer aufgehen.
expected-closing = Hier fehlt eine schließende Klammer.
unopened-bracket = Diese Klammer wurde nie geöffnet.
bad-exponent = Eine Hochzahl muss eine einzelne ganze Zahl sein, wie in 2^5.
games-title = Jedes solche Spiel ist eine Nim-Zahl
game = Mengen oder Oktalcode
last-heap = Bis Haufen
chosen-heap = Erkläre Haufen
take-preset = Nimm { $amounts }
kayles = Kayles
dawson = Dawsons Schach
kayles-rules = Wirf einen Kegel oder zwei benachbarte um. Die Reihe darf dabei zerfallen.
dawson-rules = Nimm einen Stein aus einer Reihe, zusammen mit seinen Nachbarn.
proven = { $period } Das ist bewiesen, und eine Periode ist hinterlegt.
unproven = Die Werte bis Haufen { $heap } beweisen keine Periode. Erhöhe „Bis Haufen“, um weiter zu suchen.
chart = Grundy-Wert jedes Haufens. Rote Zeichen markieren die Verlusthaufen.
leave = Rest { $heaps }
worth = Haufen { $heap } hat den Wert **{ $value }**: den kleinsten, den kein Zug erreicht. Er spielt sich wie ein Nim-Haufen der Größe { $value }.
worth-nothing = Haufen { $heap } hat den Wert **0**, denn kein Zug erreicht eine 0. Wer am Zug ist, verliert.
worth-nothing-stuck = Haufen { $heap } erlaubt keinen Zug und hat darum den Wert **0**. Wer am Zug ist, verliert.
must-be = Das muss { $allowed } sein.
allowed-games = eine Liste von Mengen von 1 bis { $amount } wie 1,3,4 oder ein Oktalcode mit bis zu { $digits } Ziffern von 0 bis 7 wie .77 oder 4.72
help =
    Eine **Nim-Zahl** ist ein Nim-Haufen, als Zahl betrachtet. Addieren heißt, beide Haufen nebeneinander zu spielen. Zwei gleiche Haufen sind verloren, genau wie gar kein Haufen, also ist 1 ⊕ 1 = 0.
    # Mex
    Kurz für „minimum excluded“: die kleinste der Zahlen 0, 1, 2, …, die in einer Menge fehlt. Der Wert einer Stellung ist der Mex aller Stellungen, die ein Zug erreicht. Das ist ihr **Grundy-Wert**, und 0 heißt: Wer am Zug ist, verliert.
    # Multiplizieren
    a ⊗ b ist der Mex aller (x ⊗ b) ⊕ (a ⊗ y) ⊕ (x ⊗ y) mit x kleiner als a und y kleiner als b. Damit kannst du wie gewohnt plus, minus, mal und geteilt rechnen: Die Nim-Zahlen sind ein **Körper**.
    # Oktalcodes
    Ziffer k nach dem Punkt sagt, was bleiben darf, wenn du k Steine nimmst. Zähl 1 für nichts, 2 für einen Haufen und 4 für zwei Haufen zusammen. Kayles ist .77: Nimm 1 oder 2, und alles davon darf bleiben.
    # Perioden
    Ein Muster kann spät noch abbrechen. Darum steht eine Periode erst da, wenn sich so viele Werte wiederholen, dass ein Satz beweist: Es geht für immer so weiter.
play-game = Dieses Spiel spielen
