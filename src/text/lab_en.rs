messages!(LAB: Lab {
    questions = "Questions",
    charts = "Charts",
    ask_rules = "Does punishing or rewarding teach faster?",
    ask_trainers = "Does a better opponent teach faster?",
    ask_mirror = "What does mirroring save?",
    ask_boards = "What does a bigger board cost?",
    setup = "Set-up",
    setups = "Set-ups",
    setup_named(letter) = "Set-up {letter}",
    add = "+ Compare",
    change = "Change",
    remove = "Remove this set-up",
    cups(pieces) = "Cups with {pieces} pieces",
    takes(amounts) = "Take {amounts}",
    machine_second = "Opponent starts",
    hexapawn(board) = "Hexapawn {board}",
    punish(rule) = "Punish: {rule}",
    reward_alone(start, win) = "Reward only ({start}, +{win})",
    reward(start, win, loss) = "Reward and punish ({start}, +{win}, −{loss})",
    against(trainer) = "vs. {trainer}",
    size(machines, games) = "{machines} {machines|machine|machines} × {games} {games|game|games} …",
    size_title = "Size of the experiment",
    machines = "Machines",
    games = "Games",
    games_each = "Games for each machine",
    seed = "Seed",
    limits = "The same seed gives the same numbers on every device. A set-up can have 10,000 machines with 10,000 games each. Hexapawn allows 1,000 machines on 3×4 and 4×3, and 100 on 4×4.",
    no_results = "No machine has finished yet.",
    half_after(games) = "Half are perfect after **{games} {games|game|games}**",
    half_never(games) = "Most are **not perfect** after {games} {games|game|games}",
    perfect_at_end(share) = "{share} perfect in the end",
    cup_count(count) = "{count} {count|cup|cups}",
    box_count(count) = "{count} {count|box|boxes}",
    capped(machines) = "limited to {machines} machines",
    cannot_win = "its side cannot force a win",
    training(machines) = "Training {machines} {machines|machine|machines} …",
    stopped(finished, planned) = "Stopped after {finished} of {planned} {planned|machine|machines}.",
    nothing_to_learn = "There is nothing to learn: these machines can’t make a mistake.",
    only_machine(games) = "The machine was perfect after **{games} {games|game|games}**.",
    all_perfect(least, most) = "Same rules, different luck: the fastest machine was perfect after **{least} {least|game|games}**, the slowest after **{most}**.",
    some_perfect(least, others, games) = "Same rules, different luck: the fastest machine was perfect after **{least} {least|game|games}**, but **{others}** still {others|isn’t|aren’t} after {games}.",
    too_few_games(games) = "After {games} {games|game|games}, most machines still make mistakes. Try more games, another rule or another opponent.",
    fastest(letter, name, games) = "**{letter}** ({name}) learns fastest: half of its machines are perfect after **{games} {games|game|games}**.",
    tie(letters) = "**{letters}** learn about equally fast.",
    nobody_can_win = "Their side cannot force a win, so “perfect” only means that no mistakes are left.",
    progress = "Machines trained",
    go_on = "Go on",
    run_again = "Run again",
    chance_title = "How often do they win?",
    chance_caption = "Against random moves. Thick line: the middle machine. Band: 8 in 10.",
    share_title = "How many are perfect?",
    share_caption = "A perfect machine can’t be led into a mistake, whatever you play.",
    needed_title = "How long did they need?",
    needed_caption = "A bar counts the machines that became perfect after that many games.",
    not_yet = "not yet",
    perfect_share = "Share that is perfect",
    games_until(share) = "Games until {share} are perfect",
    chance_low = "Win chance, 10th percentile",
    chance_median = "Win chance, median",
    chance_high = "Win chance, 90th percentile",
    needed_from = "Games needed, from",
    needed_to = "Games needed, to",
    or_never = "more, or never perfect",
    help = "One machine may just be lucky. The lab trains many machines in the same way, each with its own luck, and shows what is typical.\n\
        Pick a question, or change a set-up and compare it with another. Guess first! For a fair test, change only one thing.\n\
        # What is measured\n\
        - The **win chance** is how often a machine would beat someone who moves at random. It is worked out from the beads, to 0.1%. It can dip, because a bead that loses to good play may have beaten a careless player.\n\
        - A machine is **perfect** when no opponent can lead it into a mistake. A search of every possible game decides that.\n\
        - The **middle machine** (the median) has half of the others above it and half below. The band leaves out the best tenth and the worst tenth.\n\
        # The opponents\n\
        - The **random** one picks any move.\n\
        - The **perfect** one never misses a win. But it avoids some paths, so it may leave mistakes unfound.\n\
        - The **coach** sees the beads and steers toward the bad ones.\n\
        - The **second machine** learns too. It soon sticks to a few moves, so much stays untested.\n\
        “Run again” repeats the experiment with new luck. The link to this page repeats it exactly.",
});

messages!(PRINT: Print {
    choose = "Sheets to print",
    new_puzzles = "Other puzzles",
    print = "Print or save as PDF",
    page_count(count) = "{count} {count|page|pages} for A4 or Letter. Print on one side; black and white is fine.",
    allowed_sheets(names) = "a list from {names}, with commas between",
    rules = "Rules and materials",
    mat = "Play mat",
    board = "Board",
    coins = "Coins and pieces",
    pawns = "Pawns and letters",
    diagrams = "Move diagrams",
    score = "Score sheet",
    cups_worksheet = "Worksheet: the cups",
    hexapawn_worksheet = "Worksheet: Hexapawn",
    nim_worksheet = "Worksheet: the nim-sum",
    puzzles = "Nim puzzles",
    answers = "Answer keys",
    key_to(sheet) = "Answer key · {sheet}",
    part(sheet, number, count) = "{sheet} ({number} of {count})",
    name = "Name:",
    set(seed) = "Puzzle set {seed}",
    choking = "**Warning:** small parts are a choking hazard. Keep coins, beads and pieces away from young children.",
    cups_materials(cups, coins, pieces) = "# Each pair needs\n\
        - the play mat and a score sheet\n\
        - {cups} {cups|cup|cups}, up to 58 mm wide at the bottom\n\
        - {coins} {coins|coin|coins} and {pieces} pieces, cut out or real\n\
        - scissors, tape and a pencil",
    cups_rules(rules, starter, learning) = "# Get ready\n\
        Put a piece on each outline and a cup on each large circle. Fill each cup with the coins that its picture shows. One of you plays. The other works the machine, and must not think for it!\n\
        # The game\n\
        Take turns to take pieces, starting from the highest number. **{rules}** {starter}\n\
        # The machine’s turn\n\
        - Count the pieces that are left, and go to the cup with that number.\n\
        - Draw a coin without looking, and lay it in front of that cup.\n\
        - Take as many pieces as the coin says.\n\
        # How it learns\n\
        {learning}\n\
        Put the other coins back into their own cups, fill in the score sheet, and play again. Can you still beat it after 20 games?",
    machine_begins = "The machine goes first.",
    you_begin = "You go first.",
    mat_note = "Cut out the strips and tape them into one row, with the highest number on the left.",
    strip(first, last) = "Places {first} to {last}",
    coin_spot_above = "drawn",
    coin_spot_below = "coin",
    no_cup = "No cup",
    forced = "The machine must take it.",
    no_move = "No move is possible here.",
    cut = "Cut along the straight lines. Thick paper works best.",
    cut_copies(count) = "Print {count} {count|copy|copies} to fill the cups, and more for the rewards. Cut along the straight lines.",
    hexapawn_materials(pawns, chooser) = "# Each pair needs\n\
        - the board, the move diagrams and a score sheet\n\
        - {pawns} light and {pawns} dark pawns, cut out or real\n\
        - {chooser}\n\
        - scissors and a pencil",
    need_bag = "the letters, cut out, in a cup or a bag",
    need_boxes(count) = "{count} matchboxes, one for each diagram, and plenty of beads for each letter",
    hexapawn_rules(mirror, draw, learning) = "# The game\n\
        You have the light pawns and go first. Your partner works the machine, which has the dark ones. A pawn steps **straight ahead** to an empty square, or captures one square **diagonally ahead**.\n\
        You win by reaching the far side, by capturing every pawn, or by leaving the other side no move. So does the machine.\n\
        # The machine’s turn\n\
        - Find the diagram that shows the board. Your first move is turn 1, so the machine starts at turn 2. {mirror}\n\
        - {draw}\n\
        - Make that arrow’s move, and note the box and the letter.\n\
        # How it learns\n\
        Each diagram is a box of the machine, and each letter under it is a bead. {learning}\n\
        Fill in the score sheet, and play again. Can you still beat it after 20 games?",
    mirror_note = "If you find only its **mirror image**, swap left and right in the arrows too.",
    draw_letter = "Draw a letter without looking. If the diagram has no such arrow, or it is crossed off, draw again.",
    draw_bead = "Draw a bead from that diagram’s box without looking, and find its arrow.",
    machine_side = "The machine: dark pawns",
    human_side = "You: light pawns",
    diagrams_note = "When the machine loses a bead for good, cross off its letter and its arrow.",
    too_many_diagrams(boxes, pages) = "This board needs **{boxes} diagrams** on {pages} pages or more, which is too many to print. Choose a smaller board, or play this one on the screen.",
    what_changed = "What did it learn?",
    curve_note = "**The machine’s wins so far.** Start at 0. After each game, draw one step to the right, and also one step up if the machine won. Does the line get steeper?",
    blank_curve = "An empty chart",
    ask_table(rules) = "{rules} It is your turn. Can you win for sure? Start with 1 piece and work your way up.",
    pieces_left = "Pieces left",
    can_win = "Sure win?",
    take = "Then take",
    yes = "yes",
    no = "no",
    ask_losing = "How many pieces would you like to leave for your opponent? Is there a pattern?",
    losing(numbers) = "{numbers}. Whoever must move there loses against good play.",
    none_losing = "There is no such number in the table: whoever moves can always win.",
    ask_starter(pieces) = "The game starts with {pieces} pieces. Would you rather go first or second? Why?",
    go_first = "**First.** Whoever starts can force a win.",
    go_second = "**Second.** Every first move has an answer that wins.",
    ask_chance(pieces) = "A new machine draws from cup {pieces}. What is its chance of a coin that leads to a sure win?",
    chance(good, all) = "{good} in {all}.",
    ask_understanding = "The machine gets better. Does it understand the game? Where is what it has learned?",
    understanding = "For example: No, it only draws at random. What it has learned is in the moves that it has left to draw from, since those that led to a loss become rarer or disappear.",
    ask_arrows = "The dark pawns move next, down the page. Under each diagram, tick every letter whose move lets them win for sure.",
    ask_pawn_starter = "If nobody makes a mistake, would you rather go first or second?",
    ask_chess(boxes) = "This machine has {boxes} boxes. Could one like it learn chess?",
    chess = "Not in practice. It needs a box for every position, and chess has far more positions than there are grains of sand on Earth.",
    nim_rules = "Each row is a heap. Take as many pieces as you like from one heap. Whoever takes the last piece wins.",
    heaps(sizes) = "Heaps of {sizes}",
    ask_pairs(rules) = "{rules} Play these games. In which would you rather go second, and what is your trick?",
    pairs(letters) = "In {letters}, where the heaps are equal. Copy each move in the other heap.",
    ask_bundles = "Now there are heaps of 3, 4 and 5. Split each into bundles of 4, 2 and 1, with no size twice. Then count the bundles in each column.",
    heap = "Heap",
    bundles_of(size) = "Bundles of {size}",
    parity = "Even or odd?",
    even = "even",
    odd = "odd",
    ask_balance = "Add up the bundle sizes of the odd columns: that is the **nim-sum**. What is it here? Which move makes every column even?",
    ask_why = "You always leave every column even. Why can your opponent never take the last piece?",
    why = "A move changes just one heap, so it makes at least one column odd. On an empty table every column is even, so only you can leave it empty.",
    ask_puzzles(rules) = "{rules} It is your turn: find a move that wins for sure. Careful, two of the puzzles have none!",
    take_from(amount, heap) = "{amount} from the heap of {heap}",
    winning(sum, moves) = "Nim-sum {sum}. Take {moves}.",
    lost = "Nim-sum 0. No move wins.",
});
