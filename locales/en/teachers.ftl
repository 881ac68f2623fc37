### For teachers.

title = Three lessons, ready to teach
intro =
    You need a projector and one device for each pair. Nobody needs an account.
    - **Links for pupils** fix the rules and the language, and most hide the answers. Open one and press “Share” for its QR code.
    - **On the projector,** choose “View”, then “Projector”. This page holds the answers, so open its links before the class looks.
    - **Afterwards,** “View”, then “Clear for the next class” resets a shared device.
hidden = This page gives answers away, and this link hides them.
goals = Goals
steps = Steps
questions = Questions to ask
misconceptions = Common misconceptions
before = Before
# $from (count), $to (count)
minutes = { $from }–{ $to } min
# $screen (text)
for-pupils = For pupils: { $screen }
# $screen (text)
for-you = For you: { $screen }
cups-title = How does a machine learn? 45 minutes, ages 11 and up
cups-goals =
    - Explain how chance and feedback turn a machine that knows nothing into one that wins.
    - Read a learning curve, and see that more experience makes a better machine.
    - Tell “it keeps winning” from “it is proven perfect”.
cups-prepare = **Prepare.** Rehearse with a simulated class, print the worksheet, and choose how codes reach you: aloud, by chat or in a form.
cups-play = **Join and play.** Ten pieces, take 1, 2 or 3, and whoever takes the last one loses. Pairs hunt for a strategy. Collect guesses, and confirm none.
cups-show = **Show the cups.** Let the class play the machine, one step for each click. When it loses, ask which coin should go before you click on.
cups-train = **Train.** Pupils choose “Machines” in the top bar, then “Cups”. Each pair beats its own machine as often as it can, for about ten games, then presses “Hand in”.
cups-merge = **Compare and merge.** Collect the codes. Why do the lines differ? Take a vote on whether the merged machine will be perfect. If it is not, share it for a short second round.
cups-prove = **Find the trick.** Open the merged machine with “Play against it”, and press “Show the theory”: it should always leave 9, 5 or 1. Pairs check their own machine, which this link keeps, and fill in the worksheet.
cups-transfer = **Same idea, new game.** What are the cups here, and what are the coins?
cups-close = **Close.** Pairs download their result page under “Hand in”, and finish its last sentence: “The machine learns by …”.
cups-questions =
    - **Where is the machine’s knowledge?** In the coins that are left, and nowhere else.
    - **Who is the better teacher, a weak player or a strong one?** One who finds its mistakes: it only learns when it loses.
    - **It won five games in a row. Is it perfect?** Not necessarily. Only checking every possible game proves it.
cups-misconceptions =
    - **“It thinks ahead.”** It draws blindly. Real cups work just as well.
    - **“Someone programmed the trick.”** It got the legal moves and a rule for learning, no more.
    - **“All AI works like this.”** Learning from feedback is common, but large systems adjust numbers and generalise to situations that they have never seen.
pawns-title = Matchboxes that play Hexapawn: 30 minutes, ages 11 and up
pawns-goals =
    - Carry out a learning rule by hand, and predict what it will change.
    - Explain why a table of all positions works for a tiny game, but not for chess.
pawns-prepare = **Prepare.** To play without devices, print the board and the move diagrams.
pawns-show = **Learn the game.** Play two games together. Show the three ways to win, how the machine finds its box, and which bead goes after a loss.
pawns-train = **Train.** One pupil moves, and the other predicts what the machine will cross off. They swap after each game, and hand in at the end.
pawns-merge = **Merge.** Which beads did many teams find, and which only one? Let a volunteer try to beat the class’s machine.
pawns-scale = **Think bigger.** Have the class guess how many boxes a 4×4 board needs, then look.
pawns-questions =
    - **Why does only the last bead go?** It certainly led to the loss. The earlier ones may have been good.
    - **What does an empty box mean?** Every move there loses, so the mistake came earlier.
    - **Why do 19 boxes do for 37 positions?** Mirror images share a box.
pawns-misconceptions =
    - **“Whoever starts has the advantage.”** On this board, the second player can always win.
    - **“It learns from winning.”** Under this rule, a win changes nothing.
    - **“Chess would just take longer.”** Chess has far too many positions for any table.
sum-title = The nim-sum: 45 minutes, ages 13 and up
sum-goals =
    - Sort positions into winning and losing by working backwards.
    - Use binary numbers to find a winning move, and argue why that always works.
sum-two = **Two heaps.** Take any number from one heap, and the last piece wins. Pairs discover: make the heaps equal, then copy.
sum-three = **Three heaps.** Pairs challenge the perfect player and note what it leaves them. List those on the board: 1, 2, 3 and 1, 4, 5 and so on.
sum-binary = **Find the pattern.** Split each heap into groups of 1, 2 and 4. In a losing position, every group has a partner. What is left unpaired is the nim-sum.
sum-prove = **Use it, then prove it.** Pairs beat the perfect player. Together, argue that every move spoils a nim-sum of 0, and that any other can be brought back to 0.
sum-twist = **A twist.** Now the last piece loses. What is the winning move from 1, 1, 4?
sum-questions =
    - **Which move wins from 3, 4, 5?** Only taking 2 from the heap of 3.
    - **Which heap can you always use?** One that holds the largest unpaired group.
    - **What does the proof give that the cups cannot?** A reason, and an answer for heaps of any size.
sum-misconceptions =
    - **“It is ordinary adding.”** Nothing is carried: 3, 4 and 5 give 2.
    - **“Always take from the largest heap.”** From 3, 4, 5, that loses.
    - **“If the last piece loses, do the opposite.”** Play the same until just one heap has more than one piece. Then leave an odd number of single pieces.
credits-title = Where the ideas come from
credits =
    - **Charles Bouton** published the complete theory of Nim in 1901.
    - **Roland Sprague** (1935) and **Patrick Grundy** (1939) extended it to all games of its kind.
    - **Donald Michie** built MENACE in 1961: matchboxes that learned noughts and crosses.
    - **Martin Gardner** invented Hexapawn and its matchbox machine for Scientific American, March 1962.
    - The cups machine follows the activity described at **ffritze.de**.
