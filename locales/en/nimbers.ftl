### Nimbers.

introduction = Nimbers are Nim heaps that you can calculate with.
parts = Things to try
mex = Mex
build = Build
tables = Tables
calculator = Calculator
games = Games
mex-title = The mex is the smallest number that is missing
mex-set = Tap numbers to put them in the set or take them out
# $set (text), $mex (number)
mex-is = mex { $set } = **{ $mex }**
mex-task = Can you make the mex 5 with two taps? Can you make it 0 with one? Which numbers make no difference?
build-title = Build the nimbers from nothing
next-step = Next step
start-again = Start again
build-nothing = There are two tools: add two nimbers that you have, or, when no sum is new, take the mex of them all.
build-zero = You have nothing yet, and the mex of nothing is **0**.
# $nimber (number)
build-mex = No sum of what you had is new, so take the mex: **{ $nimber }**.
# $a (number), $b (number), $sum (number)
build-sum = { $a } ⊕ { $b } is new: it is **{ $sum }**.
# $a (number), $b (number), $sum (number)
build-last = { $a } ⊕ { $b } is **{ $sum }**. Which nimbers needed the mex? Which one will be next?
tables-title = Choose a cell, by tapping or with the arrow keys
table = Table
addition = Addition ⊕
multiplication = Multiplication ⊗
show = Show
one-cell = One cell
identity = The identity
inverses = Inverses
# $a (number), $b (number), $sum (number), $set (text)
sum-is-mex = **{ $a } ⊕ { $b } = { $sum }**, the mex of the marked cells above and to the left: { $set }. In binary, it is adding without carrying.
# $a (number), $b (number), $product (number)
product-is = **{ $a } ⊗ { $b } = { $product }**, the least value that keeps the usual laws of arithmetic true.
# $a (number), $b (number)
product-is-one = **{ $a } ⊗ { $b } = 1**, so dividing by { $a } is the same as multiplying by { $b }.
sum-identity = Adding **0** changes nothing, so its row and column repeat the headings.
sum-inverses = The diagonal is all 0: **each nimber plus itself is 0**, so minus is the same as plus. This is called characteristic 2.
product-identity = Multiplying by **1** changes nothing, so its row and column repeat the headings.
product-inverses = Every row except that of 0 has exactly one **1**. So you can divide by any nimber but 0, and never need a fraction.
calculator-title = Calculate with nimbers
expression = Use + - * / ^ ( ) sqrt( ) and mex( )
# $place (count), $cause (text)
mistake-at = At character { $place }: { $cause }
# $most (count)
too-long = the limit is { $most } characters.
# $most (count)
too-deep = the limit is { $most } brackets inside each other.
too-large = numbers must be below 2^128.
division-by-zero = this is 0, and nothing can be divided by zero.
expected-number = a whole number, a bracket, sqrt or mex must come here.
expected-operator = one of + - * / ^ must come here.
expected-opening = an opening bracket must come here.
expected-closing = a closing bracket is missing.
unopened-bracket = this bracket was never opened.
bad-exponent = an exponent must be one whole number, as in 2^5.
games-title = Every such game is a nimber
game = Amounts or octal code
last-heap = Up to heap
chosen-heap = Explain heap
# $amounts (text)
take-preset = Take { $amounts }
kayles = Kayles
dawson = Dawson’s chess
kayles-rules = Knock down one pin or two neighbours, which may split the row.
dawson-rules = Take one piece from a row, together with its neighbours.
# $period (text)
proven = { $period } This is proven, and one period is shaded.
# $heap (count)
unproven = The values up to heap { $heap } prove no period. Raise “Up to heap” to look further.
chart = Grundy value of each heap. Red marks show the losing heaps.
# $heaps (text)
leave = leave { $heaps }
# $heap (number), $value (number)
worth = Heap { $heap } is worth **{ $value }**: the smallest value that no move reaches. It plays like a Nim heap of { $value }.
# $heap (number)
worth-nothing = Heap { $heap } is worth **0**, since no move reaches a 0. The player to move loses.
# $heap (number)
worth-nothing-stuck = Heap { $heap } has no move, so it is worth **0**. The player to move loses.
# $allowed (text)
must-be = This must be { $allowed }.
# $amount (number), $digits (count)
allowed-games = amounts from 1 to { $amount }, such as 1,3,4, or an octal code of up to { $digits } digits from 0 to 7, such as .77 or 4.72
help =
    A **nimber** is a Nim heap, thought of as a number. Adding two means playing both heaps side by side. Two equal heaps are lost, like no heap at all, so 1 ⊕ 1 = 0.
    # Mex
    Short for “minimum excluded”: the smallest of 0, 1, 2, … that is not in a set. A position is worth the mex of the positions that one move can reach. That is its **Grundy value**, and 0 means that the player to move loses.
    # Multiplying
    a ⊗ b is the mex of all (x ⊗ b) ⊕ (a ⊗ y) ⊕ (x ⊗ y) with x below a and y below b. With it you can add, subtract, multiply and divide as usual: the nimbers are a **field**.
    # Octal codes
    Digit k after the point says what taking k pieces may leave. Add 1 for nothing, 2 for one heap and 4 for two heaps. Kayles is .77: take 1 or 2, and leave any of these.
    # Periods
    A pattern can break late, so a period is only given once enough values repeat for a theorem to prove that it goes on for ever.
play-game = Play this game
