messages!(CLASS: Class {
    give_code = "Read this code out to your teacher, or copy it into your class’s chat or form.",
    paste_code = "This code is too long to read out. Copy it into your class’s chat or form.",
    your_code = "Your team’s code",
    code_holds(games) = "It tells how your machine did in {games} {games|game|games}, and nothing about you. If you play on, you can hand in again.",
    no_games_yet = "Your machine has not finished a game yet. Play a few first, so that the class can learn from it.",
    collect = "Collect the codes",
    codes = "Type a code, or paste any text with codes",
    add = "Add",
    reading = "Reading …",
    read(count) = "{count} {count|code|codes} read.",
    damaged(count) = "{count} could not be read: mistyped or cut short.",
    newer(count) = "{count} {count|comes|come} from a newer Nimlab.",
    no_room(count, most) = "{count} left out: the limit is {most} codes.",
    other_rules(count) = "{count} for other rules: choose those above the chart.",
    repeats(count) = "{count} {count|repeat|repeats}, not counted again.",
    updated(count) = "{count} replaced the same team’s earlier code.",
    no_code(count) = "{count} {count|line|lines} without a code.",
    line(number, text) = "Line {number}: {text}",
    more_lines(count) = "… and {count} more",
    too_long(megabytes) = "That text is larger than the limit of {megabytes} MB. Nothing was added.",
    not_text = "That is a workbook or an archive, not text. Unpack it or save it as CSV, or copy its cells and paste them here.",
    set_aside = "The saved class list is damaged or from a newer Nimlab. It has been set aside, and any codes that could be read in it are shown.",
    try_simulation = "Try with a simulated class",
    simulation = "This class is simulated",
    about_simulation = "The computer played for 15 pairs of modest skill, 10 games each. None of it is saved, and your real list is untouched.",
    simulated(title) = "{title} (simulated)",
    simulated_pair(number) = "Simulated {number}",
    simulate_round = "Simulate another round",
    end_simulation = "End the simulation",
    chart_title = "Games won by each team’s machine",
    no_codes_yet = "No codes yet",
    one_team = "One team",
    average = "Class average",
    later_average = "Average after merging",
    share_won = "Machines that won it",
    average_wins = "Average wins so far",
    rules = "Rules",
    list_of(teams, rules) = "{teams} {teams|team|teams} · {rules}",
    no_teams = "Each team presses **Hand in** on its machine and gets a code. Collect the codes here.",
    played(teams, games, wins) = "**{teams} {teams|team|teams}** played {games} {games|game|games}, and the machines won {wins}.",
    reward_not_merged = "These cannot be merged: under “Reward”, bad luck can take out a good move, so what one team removed proves nothing.",
    merge = "Merge the machines",
    merged_title = "The class’s machine",
    merged_coins(count, most) = "Out goes every coin that any team threw out: **{count} in all**. No single machine has lost more than {most}.",
    merged_beads(count, most) = "Out goes every bead that any team took out: **{count} in all**. No single machine has lost more than {most}.",
    key_coins = "Under each cup: how many teams threw out which coin.",
    key_beads = "Under each box: how many teams took out which bead.",
    spared_coin = "A cup keeps its last coin, so the framed one stays.",
    spared_bead = "A box keeps its last bead, so the framed one stays.",
    some_boxes(shown, all) = "Of its {all} boxes, {shown} that changed {shown|is|are} shown.",
    found_by(label, teams) = "{label} found by {teams} {teams|team|teams}",
    is_it_perfect = "Is it perfect?",
    none_alone = "No team’s own machine was free of mistakes.",
    some_alone(teams) = "{teams} of the teams’ own machines {teams|was|were} free of mistakes.",
    play_against = "Play against it",
    share_back = "Share with the class",
    back = "Back to the codes",
    teams = "Teams",
    team = "Team",
    code = "Code",
    round = "Machine at the start",
    first_round = "new",
    later_round = "merged",
    games = "Games",
    results = "Results (W won, L lost)",
    won_mark = "W",
    lost_mark = "L",
    name_of(team) = "Name of team {team}",
    remove = "Remove",
    remove_team(team) = "Remove {team}",
    remove_all = "Remove all",
    removed(count) = "{count} {count|team|teams} removed.",
    help = "# Collect\n\
        Each team presses “Hand in” on Cups or Hexapawn. Type its code and press Enter, paste a whole chat or spreadsheet column, or open the CSV export of a Google or Microsoft form. A name beside a code is kept. Capitals, spaces and hyphens do not matter, and a mistyped code is refused.\n\
        # Merge\n\
        One team plays too few games to find every mistake, but different teams find different ones. Merging takes out every coin or bead that any team removed.\n\
        # Another round\n\
        Share the merged machine. The teams open the link, play on and hand in again. Add the new codes to the same list and merge once more.\n\
        # Privacy\n\
        The list stays in this browser. A code holds no name.",
});

messages!(TEACHERS: Teachers {
    title = "Three lessons, ready to teach",
    intro = "You need a projector and one device for each pair. Nobody needs an account.\n\
        - **Links for pupils** fix the rules and the language, and most hide the answers. Open one and press “Share” for its QR code.\n\
        - **On the projector,** choose “View”, then “Projector”.\n\
        - **Afterwards,** “View”, then “Clear for the next class” resets a shared device.",
    hidden = "This page gives answers away, and this link hides them.",
    goals = "Goals",
    steps = "Steps",
    questions = "Questions to ask",
    misconceptions = "Common misconceptions",
    before = "Before",
    minutes(from, to) = "{from}–{to} min",
    for_pupils(screen) = "For pupils: {screen}",
    for_you(screen) = "For you: {screen}",
    cups_title = "How does a machine learn? 45 minutes, ages 11 and up",
    cups_goals = "- Explain how chance and feedback turn a machine that knows nothing into one that wins.\n\
        - Read a learning curve, and see that more experience makes a better machine.\n\
        - Tell “it keeps winning” from “it is proven perfect”.",
    cups_prepare = "**Prepare.** Rehearse with a simulated class, print the worksheet, and choose how codes reach you: aloud, by chat or in a form.",
    cups_play = "**Join and play.** Ten pieces, take 1, 2 or 3, and whoever takes the last one loses. Pairs hunt for a strategy. Collect guesses, and confirm none.",
    cups_show = "**Show the cups.** Let the class play the machine, one step for each click. When it loses, ask which coin should go before you click on.",
    cups_train = "**Train.** Each pair beats its own machine as often as it can, for about ten games, then presses “Hand in”.",
    cups_merge = "**Compare and merge.** Collect the codes. Why do the lines differ? Take a vote on whether the merged machine will be perfect. If it is not, share it for a short second round.",
    cups_prove = "**Find the trick.** Read it off the coins: the machine always leaves 9, 5 or 1. This link reveals the theory and keeps each pair’s machine.",
    cups_transfer = "**Same idea, new game.** What are the cups here, and what are the coins?",
    cups_close = "**Close.** Pairs download their one-page result under “Save”, and finish the sentence “The machine learns by …”.",
    cups_questions = "- **Where is the machine’s knowledge?** In the coins that are left, and nowhere else.\n\
        - **Who is the better teacher, a weak player or a strong one?** One who finds its mistakes: it only learns when it loses.\n\
        - **It won five games in a row. Is it perfect?** Not necessarily. Only checking every possible game proves it.",
    cups_misconceptions = "- **“It thinks ahead.”** It draws blindly. Real cups work just as well.\n\
        - **“Someone programmed the trick.”** It got the legal moves and a rule for learning, no more.\n\
        - **“All AI works like this.”** Learning from feedback is common, but large systems adjust numbers and generalise to situations that they have never seen.",
    pawns_title = "Matchboxes that play Hexapawn: 30 minutes, ages 11 and up",
    pawns_goals = "- Carry out a learning rule by hand, and predict what it will change.\n\
        - Explain why a table of all positions works for a tiny game, but not for chess.",
    pawns_prepare = "**Prepare.** To play without devices, print the board and the move diagrams.",
    pawns_show = "**Learn the game.** Play two games together. Show the three ways to win, how the machine finds its box, and which bead goes after a loss.",
    pawns_train = "**Train.** One pupil moves, and the other predicts what the machine will cross off. They swap after each game, and hand in at the end.",
    pawns_merge = "**Merge.** Which beads did many teams find, and which only one? Let a volunteer try to beat the class’s machine.",
    pawns_scale = "**Think bigger.** Have the class guess how many boxes a 4×4 board needs, then look.",
    pawns_questions = "- **Why does only the last bead go?** It certainly led to the loss. The earlier ones may have been good.\n\
        - **What does an empty box mean?** Every move there loses, so the mistake came earlier.\n\
        - **Why do 19 boxes do for 37 positions?** Mirror images share a box.",
    pawns_misconceptions = "- **“Whoever starts has the advantage.”** On this board, the second player can always win.\n\
        - **“It learns from winning.”** Under this rule, a win changes nothing.\n\
        - **“Chess would just take longer.”** Chess has far too many positions for any table.",
    sum_title = "The nim-sum: 45 minutes, ages 13 and up",
    sum_goals = "- Sort positions into winning and losing by working backwards.\n\
        - Use binary numbers to find a winning move, and argue why that always works.",
    sum_two = "**Two heaps.** Take any number from one heap, and the last piece wins. Pairs discover: make the heaps equal, then copy.",
    sum_three = "**Three heaps.** Pairs challenge the perfect player and note what it leaves them. List those on the board: 1, 2, 3 and 1, 4, 5 and so on.",
    sum_binary = "**Find the pattern.** Split each heap into groups of 1, 2 and 4. In a losing position, every group has a partner. What is left unpaired is the nim-sum.",
    sum_prove = "**Use it, then prove it.** Pairs beat the perfect player. Together, argue that every move spoils a nim-sum of 0, and that any other can be brought back to 0.",
    sum_twist = "**A twist.** Now the last piece loses. What is the winning move from 1, 1, 4?",
    sum_questions = "- **Which move wins from 3, 4, 5?** Only taking 2 from the heap of 3.\n\
        - **Which heap can you always use?** One that holds the largest unpaired group.\n\
        - **What does the proof give that the cups cannot?** A reason, and an answer for heaps of any size.",
    sum_misconceptions = "- **“It is ordinary adding.”** Nothing is carried: 3, 4 and 5 give 2.\n\
        - **“Always take from the largest heap.”** From 3, 4, 5, that loses.\n\
        - **“If the last piece loses, do the opposite.”** Play the same until just one heap has more than one piece. Then leave an odd number of single pieces.",
    credits_title = "Where the ideas come from",
    credits = "- **Charles Bouton** published the complete theory of Nim in 1901.\n\
        - **Roland Sprague** (1935) and **Patrick Grundy** (1939) extended it to all games of its kind.\n\
        - **Donald Michie** built MENACE in 1961: matchboxes that learned noughts and crosses.\n\
        - **Martin Gardner** invented Hexapawn and its matchbox machine for Scientific American, March 1962.\n\
        - The cups machine follows the activity described at **ffritze.de**.",
});
