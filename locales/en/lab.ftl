### The lab.

questions = Questions
charts = Charts
ask-rules = Does punishing or rewarding teach faster?
ask-trainers = Does a better opponent teach faster?
ask-mirror = What does mirroring save?
ask-boards = What does a bigger board cost?
setup = Set-up
setups = Set-ups
# $letter (text)
setup-named = Set-up { $letter }
add = + Compare
change = Change
undo-question = Back to my set-ups
remove = Remove this set-up
# $pieces (count)
cups = Cups with { $pieces } pieces
# $amounts (text)
takes = Take { $amounts }
# $board (text)
hexapawn = Hexapawn { $board }
# $rule (text)
punish = Punish: { $rule }
# $start (count), $win (count)
reward-alone = Reward only ({ $start }, +{ $win })
# $start (count), $win (count), $loss (count)
reward = Reward and punish ({ $start }, +{ $win }, −{ $loss })
# $trainer (text)
against = vs. { $trainer }
# $machines (count), $games (count)
size =
    { $machines ->
        [one]
            { $games ->
                [one] { $machines } machine × { $games } game
               *[other] { $machines } machine × { $games } games
            }
       *[other]
            { $games ->
                [one] { $machines } machines × { $games } game
               *[other] { $machines } machines × { $games } games
            }
    }
size-title = Size of the experiment
machines = Machines
games = Games
games-each = Games for each machine
# $games (count)
game-count =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
seed = Seed
limits = The same seed gives the same numbers on every device. A set-up can have 10,000 machines with 10,000 games each. Hexapawn allows 1,000 machines on 3×4 and 4×3, and 100 on 4×4.
no-results = No machine has finished yet.
# $games (count)
half-after =
    { $games ->
        [one] Half are perfect after **{ $games } game**
       *[other] Half are perfect after **{ $games } games**
    }
# $games (count)
half-never =
    { $games ->
        [one] Most are **not perfect** after { $games } game
       *[other] Most are **not perfect** after { $games } games
    }
# $share (text)
perfect-at-end = { $share } perfect in the end
# $count (count)
cup-count =
    { $count ->
        [one] { $count } cup
       *[other] { $count } cups
    }
# $count (count)
box-count =
    { $count ->
        [one] { $count } box
       *[other] { $count } boxes
    }
# $machines (count)
capped = limited to { $machines } machines
cannot-win = its side cannot force a win
# $machines (count)
training =
    { $machines ->
        [one] Training { $machines } machine …
       *[other] Training { $machines } machines …
    }
# $finished (count), $planned (count)
stopped =
    { $planned ->
        [one] Stopped after { $finished } of { $planned } machine.
       *[other] Stopped after { $finished } of { $planned } machines.
    }
nothing-to-learn = There is nothing to learn: these machines can’t make a mistake.
# $games (count)
only-machine =
    { $games ->
        [one] The machine was perfect after **{ $games } game**.
       *[other] The machine was perfect after **{ $games } games**.
    }
# $least (count), $most (count)
all-perfect =
    { $least ->
        [one] Same rules, different luck: the fastest machine was perfect after **{ $least } game**, the slowest after **{ $most }**.
       *[other] Same rules, different luck: the fastest machine was perfect after **{ $least } games**, the slowest after **{ $most }**.
    }
# $least (count), $others (count), $games (count)
some-perfect =
    { $least ->
        [one]
            { $others ->
                [one] Same rules, different luck: the fastest machine was perfect after **{ $least } game**, but **{ $others }** was still not perfect after { $games }.
               *[other] Same rules, different luck: the fastest machine was perfect after **{ $least } game**, but **{ $others }** were still not perfect after { $games }.
            }
       *[other]
            { $others ->
                [one] Same rules, different luck: the fastest machine was perfect after **{ $least } games**, but **{ $others }** was still not perfect after { $games }.
               *[other] Same rules, different luck: the fastest machine was perfect after **{ $least } games**, but **{ $others }** were still not perfect after { $games }.
            }
    }
# $games (count)
too-few-games =
    { $games ->
        [one] After { $games } game, most machines still make mistakes. Try more games, another rule or another opponent.
       *[other] After { $games } games, most machines still make mistakes. Try more games, another rule or another opponent.
    }
# $letter (text), $name (text), $games (count)
fastest =
    { $games ->
        [one] **{ $letter }** ({ $name }) learns fastest: half of its machines are perfect after **{ $games } game**.
       *[other] **{ $letter }** ({ $name }) learns fastest: half of its machines are perfect after **{ $games } games**.
    }
# $letters (text)
tie = **{ $letters }** learn about equally fast.
nobody-can-win = Their side cannot force a win, so “perfect” only means that no mistakes are left.
progress = Machines trained
go-on = Go on
run-again = Run again
chance-title = How often do they win?
chance-caption = Against random moves. The line is a typical machine, and 8 in 10 lie in the band.
share-title = How many are perfect?
share-caption = A perfect machine can’t be led into a mistake, whatever you play.
needed-title = How long did they take?
needed-caption = A bar counts the machines that became perfect after that many games.
not-yet = not yet
perfect-share = Share that is perfect
# $share (text)
games-until = Games until { $share } are perfect
chance-low = Win chance, 10th percentile
chance-median = Win chance, median
chance-high = Win chance, 90th percentile
needed-from = Games needed, from
needed-to = Games needed, to
or-never = more, or never perfect
help =
    One machine may just be lucky. The lab trains many machines in the same way, each with its own luck, and shows what is typical.
    Pick a question, or change a set-up and compare it with another. Guess first! For a fair test, change only one thing.
    # What is measured
    - The **win chance** is how often a machine would beat someone who moves at random. It is worked out from the beads, to 0.1%. It can dip, because a bead that loses to good play may have beaten a careless player.
    - A machine is **perfect** when no opponent can lead it into a mistake. A search of every possible game decides that.
    - The **middle machine** (the median) has half of the others above it and half below. The band leaves out the best tenth and the worst tenth.
    # The opponents
    - The **random** one picks any move.
    - The **perfect** one never misses a win. But it avoids some paths, so it may leave mistakes unfound.
    - The **coach** sees the beads and steers toward the bad ones.
    - The **second machine** learns too. It soon sticks to a few moves, so much stays untested.
    “Run again” repeats the experiment with new luck. The link to this page repeats it exactly.
