use super::lab_en::*;

wordings!(LAB: Lab, super::de::LOCALE, {
    questions = "Fragen",
    charts = "Diagramme",
    ask_rules = "Was wirkt schneller: Strafe oder Belohnung?",
    ask_trainers = "Lernt man von besseren Gegnern schneller?",
    ask_mirror = "Was spart das Spiegeln?",
    ask_boards = "Was kostet ein größeres Brett?",
    setup = "Aufbau",
    setups = "Aufbauten",
    setup_named = "Aufbau {letter}",
    add = "+ Vergleichen",
    change = "Ändern",
    remove = "Diesen Aufbau entfernen",
    cups = "Becher mit {pieces} Steinen",
    takes = "Nimm {amounts}",
    machine_second = "Gegner beginnt",
    hexapawn = "Hexapawn {board}",
    punish = "Bestrafen: {rule}",
    reward_alone = "Nur belohnen ({start}, +{win})",
    reward = "Belohnen und bestrafen ({start}, +{win}, −{loss})",
    against = "vs. {trainer}",
    size = "{machines} {machines|Maschine|Maschinen} × {games} {games|Spiel|Spiele} …",
    size_title = "Größe des Experiments",
    machines = "Maschinen",
    games = "Spiele",
    games_each = "Spiele pro Maschine",
    seed = "Startwert",
    limits = "Derselbe Startwert ergibt auf jedem Gerät dieselben Zahlen. Ein Aufbau kann 10.000 Maschinen mit je 10.000 Spielen haben. Bei Hexapawn sind auf 3×4 und 4×3 höchstens 1.000 Maschinen möglich, auf 4×4 höchstens 100.",
    no_results = "Noch ist keine Maschine fertig.",
    half_after = "Die Hälfte ist nach **{games} {games|Spiel|Spielen}** perfekt",
    half_never = "Die meisten sind nach {games} {games|Spiel|Spielen} **nicht perfekt**",
    perfect_at_end = "am Ende {share} perfekt",
    cup_count = "{count} Becher",
    box_count = "{count} {count|Schachtel|Schachteln}",
    capped = "auf {machines} Maschinen begrenzt",
    cannot_win = "ihre Seite kann keinen Sieg erzwingen",
    training = "{machines} {machines|Maschine trainiert|Maschinen trainieren} …",
    stopped = "Nach {finished} von {planned} {planned|Maschine|Maschinen} angehalten.",
    nothing_to_learn = "Hier gibt es nichts zu lernen: Diese Maschinen können keinen Fehler machen.",
    only_machine = "Die Maschine war nach **{games} {games|Spiel|Spielen}** perfekt.",
    all_perfect = "Gleiche Regeln, anderes Glück: Die schnellste Maschine war nach **{least} {least|Spiel|Spielen}** perfekt, die langsamste nach **{most}**.",
    some_perfect = "Gleiche Regeln, anderes Glück: Die schnellste Maschine war nach **{least} {least|Spiel|Spielen}** perfekt, aber **{others}** {others|ist|sind} es nach {games} noch nicht.",
    too_few_games = "Nach {games} {games|Spiel|Spielen} machen die meisten Maschinen noch Fehler. Versuch es mit mehr Spielen, einer anderen Regel oder einem anderen Gegner.",
    fastest = "**{letter}** ({name}) lernt am schnellsten: Die Hälfte ist nach **{games} {games|Spiel|Spielen}** perfekt.",
    tie = "**{letters}** lernen etwa gleich schnell.",
    nobody_can_win = "Ihre Seite kann keinen Sieg erzwingen. „Perfekt“ heißt hier nur, dass kein Fehler übrig ist.",
    progress = "Trainierte Maschinen",
    go_on = "Weiter",
    run_again = "Noch einmal",
    chance_title = "Wie oft gewinnen sie?",
    chance_caption = "Gegen Zufallszüge. Dicke Linie: die mittlere Maschine. Band: 8 von 10.",
    share_title = "Wie viele sind perfekt?",
    share_caption = "Eine perfekte Maschine macht keinen Fehler, egal wie du spielst.",
    needed_title = "Wie lange brauchten sie?",
    needed_caption = "Ein Balken zählt die Maschinen, die nach so vielen Spielen perfekt wurden.",
    not_yet = "noch nicht",
    perfect_share = "Anteil perfekter Maschinen",
    games_until = "Spiele, bis {share} perfekt sind",
    chance_low = "Gewinnchance, 10. Perzentil",
    chance_median = "Gewinnchance, Median",
    chance_high = "Gewinnchance, 90. Perzentil",
    needed_from = "Benötigte Spiele, von",
    needed_to = "Benötigte Spiele, bis",
    or_never = "mehr, oder nie perfekt",
    help = "Eine einzelne Maschine hat vielleicht nur Glück. Das Labor trainiert viele Maschinen auf dieselbe Art, jede mit ihrem eigenen Zufall, und zeigt, was typisch ist.\n\
        Wähle eine Frage, oder ändere einen Aufbau und vergleiche ihn mit einem anderen. Rate vorher! Für einen fairen Vergleich änderst du immer nur eine Sache.\n\
        # Was gemessen wird\n\
        - Die **Gewinnchance** sagt, wie oft eine Maschine jemanden schlagen würde, der zufällig zieht. Sie wird auf 0,1 % genau aus den Perlen berechnet. Sie kann auch sinken, denn eine Perle, die gegen gutes Spiel verliert, hat vielleicht gegen unachtsames gewonnen.\n\
        - Eine Maschine ist **perfekt**, wenn kein Gegner sie zu einem Fehler bringen kann. Dafür werden alle möglichen Spiele durchsucht.\n\
        - Die **mittlere Maschine** (der Median) hat die Hälfte der anderen über sich und die Hälfte unter sich. Das Band lässt das beste und das schlechteste Zehntel weg.\n\
        # Die Gegner\n\
        - Der **zufällige** wählt irgendeinen Zug.\n\
        - Der **perfekte** lässt keinen Sieg aus. Er meidet aber manche Wege und deckt deshalb nicht immer jeden Fehler auf.\n\
        - Der **Coach** sieht die Perlen und steuert auf die schlechten zu.\n\
        - Die **zweite Maschine** lernt selbst mit. Sie bleibt bald bei wenigen Zügen, sodass vieles ungeprüft bleibt.\n\
        „Noch einmal“ wiederholt das Experiment mit neuem Zufall. Der Link zu dieser Seite wiederholt es genau.",
});

wordings!(PRINT: Print, super::de::LOCALE, {
    choose = "Blätter zum Drucken",
    new_puzzles = "Andere Rätsel",
    print = "Drucken oder als PDF speichern",
    page_count = "{count} {count|Seite|Seiten} für A4 oder Letter. Einseitig drucken, Schwarz-Weiß genügt.",
    allowed_sheets = "eine Auswahl aus {names}, durch Kommas getrennt",
    rules = "Regeln und Material",
    mat = "Spielplan",
    board = "Spielbrett",
    coins = "Münzen und Steine",
    pawns = "Bauern und Buchstaben",
    diagrams = "Zugdiagramme",
    score = "Spielprotokoll",
    cups_worksheet = "Arbeitsblatt: Becher",
    hexapawn_worksheet = "Arbeitsblatt: Hexapawn",
    nim_worksheet = "Arbeitsblatt: Nim-Summe",
    puzzles = "Nim-Rätsel",
    answers = "Lösungen",
    key_to = "Lösungen · {sheet}",
    part = "{sheet} ({number} von {count})",
    name = "Name:",
    set = "Rätselsatz {seed}",
    choking = "**Achtung:** Erstickungsgefahr durch Kleinteile. Münzen, Perlen und Spielsteine von kleinen Kindern fernhalten.",
    cups_materials = "# Jedes Paar braucht\n\
        - den Spielplan und ein Spielprotokoll\n\
        - {cups} Becher, unten höchstens 58 mm breit\n\
        - {coins} {coins|Münze|Münzen} und {pieces} Steine, ausgeschnitten oder echt\n\
        - Schere, Klebeband und Bleistift",
    cups_rules = "# Vorbereitung\n\
        Stell auf jeden Umriss einen Stein und auf jeden großen Kreis einen Becher. Füll jeden Becher mit den Münzen aus seinem Bild. Eine Person spielt. Die andere bedient die Maschine und darf nicht für sie denken!\n\
        # Das Spiel\n\
        Ihr nehmt abwechselnd Steine weg, von der höchsten Zahl an. **{rules}** {starter}\n\
        # Die Maschine ist am Zug\n\
        - Zähl die übrigen Steine und geh zum Becher mit dieser Zahl.\n\
        - Zieh blind eine Münze und leg sie vor diesen Becher.\n\
        - Nimm so viele Steine weg, wie auf der Münze steht.\n\
        # So lernt sie\n\
        {learning}\n\
        Leg die anderen Münzen in ihre Becher zurück, trag das Spiel ins Protokoll ein und spiel noch einmal. Kannst du sie nach 20 Spielen noch schlagen?",
    machine_begins = "Die Maschine beginnt.",
    you_begin = "Du beginnst.",
    mat_note = "Schneide die Streifen aus und kleb sie zu einer Reihe zusammen, die höchste Zahl links.",
    strip = "Plätze {first} bis {last}",
    coin_spot_above = "gezogene",
    coin_spot_below = "Münze",
    no_cup = "Kein Becher",
    forced = "Die Maschine muss ihn nehmen.",
    no_move = "Hier ist kein Zug möglich.",
    cut = "Schneide an den geraden Linien. Am besten eignet sich festes Papier.",
    cut_copies = "Zum Füllen {count}-mal drucken, dazu Vorrat für Belohnungen. An den Linien schneiden.",
    hexapawn_materials = "# Jedes Paar braucht\n\
        - das Spielbrett, die Zugdiagramme und ein Spielprotokoll\n\
        - {pawns} helle und {pawns} dunkle Bauern, ausgeschnitten oder echt\n\
        - {chooser}\n\
        - Schere und Bleistift",
    need_bag = "die ausgeschnittenen Buchstaben in einem Becher oder Beutel",
    need_boxes = "{count} Schachteln, eine pro Diagramm, und reichlich Perlen für jeden Buchstaben",
    hexapawn_rules = "# Das Spiel\n\
        Du hast die hellen Bauern und beginnst. Die andere Person bedient die Maschine mit den dunklen. Ein Bauer zieht ein Feld **geradeaus**, wenn es frei ist, oder schlägt ein Feld **schräg nach vorn**.\n\
        Du gewinnst, wenn du die andere Seite erreichst, alle Bauern schlägst oder der Gegenseite keinen Zug lässt. Für die Maschine gilt dasselbe.\n\
        # Die Maschine ist am Zug\n\
        - Such das Diagramm, das das Brett zeigt. Dein erster Zug ist Zug 1, die Maschine beginnt also mit Zug 2. {mirror}\n\
        - {draw}\n\
        - Zieh wie dieser Pfeil, und notiere Schachtel und Buchstaben.\n\
        # So lernt sie\n\
        Jedes Diagramm ist eine Schachtel der Maschine, und jeder Buchstabe darunter ist eine Perle. {learning}\n\
        Trag das Spiel ins Protokoll ein und spiel noch einmal. Kannst du sie nach 20 Spielen noch schlagen?",
    mirror_note = "Findest du nur das **Spiegelbild**, vertausche auch bei den Pfeilen links und rechts.",
    draw_letter = "Zieh blind einen Buchstaben. Fehlt dieser Pfeil oder ist er durchgestrichen, zieh noch einmal.",
    draw_bead = "Zieh blind eine Perle aus der Schachtel dieses Diagramms und such ihren Pfeil.",
    machine_side = "Die Maschine: dunkle Bauern",
    human_side = "Du: helle Bauern",
    diagrams_note = "Verliert die Maschine eine Perle ganz, streich den Buchstaben und den Pfeil durch.",
    too_many_diagrams = "Dieses Brett braucht **{boxes} Diagramme** auf mindestens {pages} Seiten. Das ist zu viel zum Drucken. Wähle ein kleineres Brett oder spiel dieses am Bildschirm.",
    what_changed = "Was hat sie gelernt?",
    curve_note = "**Bisherige Siege der Maschine.** Beginne bei 0. Zeichne nach jedem Spiel einen Schritt nach rechts, bei einem Sieg der Maschine zugleich einen nach oben. Wird die Linie steiler?",
    blank_curve = "Ein leeres Diagramm",
    ask_table = "{rules} Du bist am Zug. Kannst du sicher gewinnen? Fang mit einem Stein an und arbeite dich hoch.",
    pieces_left = "Steine übrig",
    can_win = "Sicherer Sieg?",
    take = "Dann nimm",
    yes = "ja",
    no = "nein",
    ask_losing = "Wie viele Steine möchtest du der Gegenseite übrig lassen? Gibt es ein Muster?",
    losing = "{numbers}. Wer dort am Zug ist, verliert gegen gutes Spiel.",
    none_losing = "In der Tabelle gibt es keine solche Zahl: Wer am Zug ist, kann immer gewinnen.",
    ask_starter = "Das Spiel beginnt mit {pieces} Steinen. Möchtest du lieber anfangen oder nicht? Warum?",
    go_first = "**Anfangen.** Wer beginnt, kann den Sieg erzwingen.",
    go_second = "**Nicht anfangen.** Auf jeden ersten Zug gibt es eine Antwort, die gewinnt.",
    ask_chance = "Eine neue Maschine zieht aus Becher {pieces}. Wie groß ist ihre Chance auf eine Münze, mit der sich sicher gewinnen lässt?",
    chance = "{good} von {all}.",
    ask_understanding = "Die Maschine wird besser. Versteht sie das Spiel? Wo steckt das, was sie gelernt hat?",
    understanding = "Zum Beispiel: Nein, sie zieht nur zufällig. Das Gelernte steckt darin, welche Züge sie noch ziehen kann. Züge, die zu Niederlagen geführt haben, werden seltener oder verschwinden.",
    ask_arrows = "Die dunklen Bauern sind am Zug und ziehen nach unten. Hake unter jedem Diagramm alle Buchstaben ab, mit deren Zug sie sicher gewinnen können.",
    ask_pawn_starter = "Wenn niemand einen Fehler macht: Möchtest du lieber anfangen oder nicht?",
    ask_chess = "Diese Maschine hat {boxes} Schachteln. Könnte so eine Maschine Schach lernen?",
    chess = "Praktisch nicht. Sie braucht für jede Stellung eine Schachtel, und im Schach gibt es viel mehr Stellungen als Sandkörner auf der Erde.",
    nim_rules = "Jede Reihe ist ein Haufen. Nimm von einem Haufen so viele Steine, wie du willst. Wer den letzten Stein nimmt, gewinnt.",
    heaps = "Haufen mit {sizes} Steinen",
    ask_pairs = "{rules} Spiel diese Stellungen. Wo möchtest du lieber nicht anfangen, und was ist dein Trick?",
    pairs = "Bei {letters}, wo die Haufen gleich groß sind. Mach jeden Zug im anderen Haufen nach.",
    ask_bundles = "Jetzt gibt es Haufen mit 3, 4 und 5 Steinen. Zerlege jeden in Bündel zu 4, 2 und 1, keine Größe doppelt. Zähl dann die Bündel in jeder Spalte.",
    heap = "Haufen",
    bundles_of = "{size}er-Bündel",
    parity = "Gerade oder ungerade?",
    even = "gerade",
    odd = "ungerade",
    ask_balance = "Addiere die Bündelgrößen der ungeraden Spalten: Das ist die **Nim-Summe**. Wie groß ist sie hier? Welcher Zug macht alle Spalten gerade?",
    ask_why = "Nach deinem Zug sind immer alle Spalten gerade. Warum kann die Gegenseite nie den letzten Stein nehmen?",
    why = "Ein Zug ändert nur einen Haufen und macht deshalb mindestens eine Spalte ungerade. Auf dem leeren Tisch sind alle Spalten gerade, also kannst nur du ihn leeren.",
    ask_puzzles = "{rules} Du bist am Zug: Finde einen Zug, mit dem du sicher gewinnst. Vorsicht, bei zwei Rätseln gibt es keinen!",
    take_from = "{amount} vom {heap}er-Haufen",
    winning = "Nim-Summe {sum}. Nimm {moves}.",
    lost = "Nim-Summe 0. Kein Zug gewinnt.",
});
