use super::class_en::*;

wordings!(CLASS: Class, super::de::LOCALE, {
    give_code = "Lies diesen Code deiner Lehrkraft vor oder kopiere ihn in euren Chat oder euer Formular.",
    paste_code = "Dieser Code ist zu lang zum Vorlesen. Kopiere ihn in euren Chat oder euer Formular.",
    your_code = "Euer Team-Code",
    code_holds = "Er verrät, wie deine Maschine in {games} {games|Spiel|Spielen} abgeschnitten hat, aber nichts über dich. Wenn du weiterspielst, kannst du noch einmal abgeben.",
    no_games_yet = "Deine Maschine hat noch kein Spiel beendet. Spiel erst ein paar, damit die Klasse etwas von ihr lernen kann.",
    collect = "Codes sammeln",
    codes = "Code eintippen oder Text mit Codes einfügen",
    add = "Hinzufügen",
    reading = "Wird gelesen …",
    read = "{count} {count|Code|Codes} gelesen.",
    damaged = "{count} nicht lesbar: vertippt oder unvollständig.",
    newer = "{count} {count|stammt|stammen} aus einem neueren Nimlab.",
    no_room = "{count} nicht übernommen: Mehr als {most} Codes gehen nicht.",
    other_rules = "{count} für andere Regeln: über dem Diagramm wählbar.",
    repeats = "{count} doppelt, nicht noch einmal gezählt.",
    updated = "{count} {count|ersetzt|ersetzen} einen früheren Code desselben Teams.",
    no_code = "{count} {count|Zeile|Zeilen} ohne Code.",
    line = "Zeile {number}: {text}",
    more_lines = "… und {count} weitere",
    too_long = "Dieser Text ist größer als die erlaubten {megabytes} MB. Es wurde nichts hinzugefügt.",
    not_text = "Das ist eine Arbeitsmappe oder ein Archiv, kein Text. Bitte entpacken, als CSV speichern oder die Zellen kopieren und hier einfügen.",
    set_aside = "Die gespeicherte Klassenliste ist beschädigt oder stammt aus einem neueren Nimlab. Sie wurde beiseitegelegt. Alle lesbaren Codes daraus werden angezeigt.",
    try_simulation = "Mit einer simulierten Klasse ausprobieren",
    simulation = "Diese Klasse ist simuliert",
    about_simulation = "Der Computer hat für 15 mittelgute Paare je 10 Spiele gespielt. Nichts davon wird gespeichert, und die echte Liste bleibt unberührt.",
    simulated = "{title} (simuliert)",
    simulated_pair = "Simuliert {number}",
    simulate_round = "Weitere Runde simulieren",
    end_simulation = "Simulation beenden",
    chart_title = "Siege der Maschinen aller Teams",
    no_codes_yet = "Noch keine Codes",
    one_team = "Ein Team",
    average = "Klassenschnitt",
    later_average = "Schnitt nach dem Vereinen",
    share_won = "Siegreiche Maschinen",
    average_wins = "Bisherige Siege im Schnitt",
    rules = "Regeln",
    list_of = "{teams} {teams|Team|Teams} · {rules}",
    no_teams = "Jedes Team drückt bei seiner Maschine auf **Abgeben** und bekommt einen Code. Hier werden die Codes gesammelt.",
    played = "**{teams} {teams|Team|Teams}** {teams|hat|haben} {games} {games|Spiel|Spiele} gespielt, {wins} davon gewannen die Maschinen.",
    reward_not_merged = "Vereinen geht hier nicht: Bei „Belohnen“ kann Pech auch einen guten Zug entfernen. Was ein Team entfernt hat, beweist also nichts.",
    merge = "Maschinen vereinen",
    merged_title = "Die Maschine der Klasse",
    merged_coins = "Jede Münze, die irgendein Team hinausgeworfen hat, fliegt hinaus: **zusammen {count}**. Keiner einzelnen Maschine fehlen mehr als {most}.",
    merged_beads = "Jede Perle, die irgendein Team entfernt hat, kommt heraus: **zusammen {count}**. Keiner einzelnen Maschine fehlen mehr als {most}.",
    key_coins = "Unter jedem Becher steht, wie viele Teams welche Münze hinausgeworfen haben.",
    key_beads = "Unter jeder Schachtel steht, wie viele Teams welche Perle entfernt haben.",
    spared_coin = "Ein Becher behält seine letzte Münze, darum bleibt die umrahmte.",
    spared_bead = "Eine Schachtel behält ihre letzte Perle, darum bleibt die umrahmte.",
    some_boxes = "Von ihren {all} Schachteln {shown|ist|sind} {shown} veränderte zu sehen.",
    found_by = "{label} von {teams} {teams|Team|Teams} gefunden",
    is_it_perfect = "Ist sie perfekt?",
    none_alone = "Keine einzelne Maschine war fehlerfrei.",
    some_alone = "Von den einzelnen Maschinen {teams|war|waren} {teams} fehlerfrei.",
    play_against = "Gegen sie spielen",
    share_back = "Mit der Klasse teilen",
    back = "Zurück zu den Codes",
    teams = "Teams",
    team = "Team",
    code = "Code",
    round = "Maschine am Anfang",
    first_round = "neu",
    later_round = "vereint",
    games = "Spiele",
    results = "Verlauf (S Sieg, N Niederlage)",
    won_mark = "S",
    lost_mark = "N",
    name_of = "Name von Team {team}",
    remove = "Entfernen",
    remove_team = "{team} entfernen",
    remove_all = "Alle entfernen",
    removed = "{count} {count|Team|Teams} entfernt.",
    help = "# Sammeln\n\
        Jedes Team drückt bei den Bechern oder bei Hexapawn auf „Abgeben“. Den Code eintippen und Enter drücken, einen ganzen Chat oder eine Tabellenspalte einfügen oder den CSV-Export eines Google- oder Microsoft-Formulars öffnen. Ein Name neben dem Code wird übernommen. Großschreibung, Leerzeichen und Bindestriche sind egal, ein vertippter Code wird abgelehnt.\n\
        # Vereinen\n\
        Ein Team allein spielt zu wenig, um alle Fehler zu finden, aber jedes Team findet andere. Beim Vereinen kommt jede Münze oder Perle heraus, die irgendein Team entfernt hat.\n\
        # Noch eine Runde\n\
        Die vereinte Maschine lässt sich teilen. Die Teams öffnen den Link, spielen weiter und geben noch einmal ab. Die neuen Codes kommen in dieselbe Liste, dann wird wieder vereint.\n\
        # Datenschutz\n\
        Die Liste bleibt in diesem Browser. Ein Code enthält keinen Namen.",
});

wordings!(TEACHERS: Teachers, super::de::LOCALE, {
    title = "Drei fertige Unterrichtsstunden",
    intro = "Sie brauchen einen Beamer und ein Gerät pro Paar. Niemand braucht ein Konto.\n\
        - **Links für die Klasse** legen Regeln und Sprache fest, die meisten verbergen die Lösungen. Öffnen Sie einen Link, und „Teilen“ zeigt seinen QR-Code.\n\
        - **Für den Beamer** gibt es unter „Ansicht“ eigene Farben.\n\
        - **Nach der Stunde** lässt sich ein Gerät unter „Ansicht“ für die nächste Klasse leeren.",
    hidden = "Diese Seite verrät Lösungen, und dieser Link verbirgt sie.",
    goals = "Ziele",
    steps = "Ablauf",
    questions = "Fragen an die Klasse",
    misconceptions = "Häufige Fehlvorstellungen",
    before = "Vorher",
    minutes = "{from}–{to} Min.",
    for_pupils = "Für die Klasse: {screen}",
    for_you = "Für Sie: {screen}",
    cups_title = "Wie lernt eine Maschine? 45 Minuten, ab 11 Jahren",
    cups_goals = "- Erklären, wie Zufall und Rückmeldung aus einer ahnungslosen Maschine eine siegreiche machen.\n\
        - Eine Lernkurve lesen und erkennen, dass mehr Erfahrung eine bessere Maschine ergibt.\n\
        - „Sie gewinnt dauernd“ von „sie ist nachweislich perfekt“ unterscheiden.",
    cups_prepare = "**Vorbereiten.** Proben Sie mit einer simulierten Klasse, drucken Sie das Arbeitsblatt und legen Sie fest, wie die Codes zu Ihnen kommen: mündlich, per Chat oder im Formular.",
    cups_play = "**Ankommen und spielen.** Zehn Steine, man nimmt 1, 2 oder 3, und wer den letzten nimmt, verliert. Die Paare suchen eine Strategie. Sammeln Sie Vermutungen, ohne sie zu bestätigen.",
    cups_show = "**Die Becher zeigen.** Die Klasse spielt gegen die Maschine, Klick für Klick. Wenn sie verliert, fragen Sie vor dem nächsten Klick, welche Münze hinausmuss.",
    cups_train = "**Trainieren.** Jedes Paar besiegt seine Maschine so oft wie möglich, etwa zehn Spiele lang, und drückt dann „Abgeben“.",
    cups_merge = "**Vergleichen und vereinen.** Sammeln Sie die Codes. Warum sind die Linien verschieden? Lassen Sie abstimmen, ob die vereinte Maschine perfekt wird. Falls nicht, teilen Sie sie für eine kurze zweite Runde.",
    cups_prove = "**Den Trick finden.** Die Münzen verraten ihn: Die Maschine lässt immer 9, 5 oder 1 übrig. Dieser Link deckt die Theorie auf, und jedes Paar behält seine Maschine.",
    cups_transfer = "**Gleiche Idee, neues Spiel.** Was sind hier die Becher, und was die Münzen?",
    cups_close = "**Abschluss.** Die Paare laden unter „Sichern“ ihr Ergebnisblatt herunter und ergänzen den Satz „Die Maschine lernt, indem …“.",
    cups_questions = "- **Wo steckt das Wissen der Maschine?** In den übrigen Münzen, sonst nirgends.\n\
        - **Wer trainiert sie besser, ein schwacher oder ein starker Gegner?** Wer ihre Fehler findet: Sie lernt nur aus Niederlagen.\n\
        - **Sie hat fünfmal in Folge gewonnen. Ist sie perfekt?** Nicht unbedingt. Das beweist erst die Prüfung aller möglichen Spiele.",
    cups_misconceptions = "- **„Sie denkt voraus.“** Sie zieht blind. Mit echten Bechern klappt es genauso.\n\
        - **„Der Trick ist einprogrammiert.“** Sie kennt nur die erlaubten Züge und eine Lernregel.\n\
        - **„Jede KI funktioniert so.“** Lernen aus Rückmeldung ist verbreitet, aber große Systeme passen Zahlen an und verallgemeinern auf Situationen, die sie nie gesehen haben.",
    pawns_title = "Schachteln spielen Hexapawn: 30 Minuten, ab 11 Jahren",
    pawns_goals = "- Eine Lernregel von Hand ausführen und vorhersagen, was sie ändert.\n\
        - Erklären, warum eine Tabelle aller Stellungen für ein winziges Spiel reicht, für Schach aber nicht.",
    pawns_prepare = "**Vorbereiten.** Für ein Spiel ohne Geräte drucken Sie das Brett und die Zugdiagramme.",
    pawns_show = "**Das Spiel lernen.** Spielen Sie zwei Partien gemeinsam. Zeigen Sie die drei Arten zu gewinnen, wie die Maschine ihre Schachtel findet und welche Perle nach einer Niederlage herauskommt.",
    pawns_train = "**Trainieren.** Ein Kind zieht, das andere sagt voraus, was die Maschine durchstreichen wird. Nach jedem Spiel wird getauscht, am Ende abgegeben.",
    pawns_merge = "**Vereinen.** Welche Perlen haben viele Teams gefunden, welche nur eines? Wer traut sich, gegen die Maschine der Klasse anzutreten?",
    pawns_scale = "**Größer denken.** Lassen Sie schätzen, wie viele Schachteln ein 4×4-Brett braucht, und sehen Sie nach.",
    pawns_questions = "- **Warum kommt nur die letzte Perle heraus?** Sie hat sicher zur Niederlage geführt. Die früheren waren vielleicht gut.\n\
        - **Was bedeutet eine leere Schachtel?** Dort verliert jeder Zug, der Fehler lag also früher.\n\
        - **Warum reichen 19 Schachteln für 37 Stellungen?** Spiegelbilder teilen sich eine.",
    pawns_misconceptions = "- **„Wer anfängt, ist im Vorteil.“** Auf diesem Brett kann die zweite Seite immer gewinnen.\n\
        - **„Sie lernt aus Siegen.“** Bei dieser Regel ändert ein Sieg nichts.\n\
        - **„Schach würde nur länger dauern.“** Schach hat viel zu viele Stellungen für jede Tabelle.",
    sum_title = "Die Nim-Summe: 45 Minuten, ab 13 Jahren",
    sum_goals = "- Stellungen durch Rückwärtsarbeiten in gewonnene und verlorene einteilen.\n\
        - Mit Binärzahlen einen Gewinnzug finden und begründen, warum das immer gelingt.",
    sum_two = "**Zwei Haufen.** Man nimmt beliebig viele Steine von einem Haufen, der letzte Stein gewinnt. Die Paare entdecken: Haufen gleich groß machen, dann nachahmen.",
    sum_three = "**Drei Haufen.** Die Paare fordern den perfekten Gegner heraus und notieren, was er ihnen übrig lässt. Sammeln Sie an der Tafel: 1, 2, 3 und 1, 4, 5 und so weiter.",
    sum_binary = "**Das Muster finden.** Zerlegen Sie jeden Haufen in Einer, Zweier und Vierer. In einer verlorenen Stellung hat jede Gruppe einen Partner. Was ohne Partner bleibt, ist die Nim-Summe.",
    sum_prove = "**Anwenden und beweisen.** Die Paare besiegen den perfekten Gegner. Begründen Sie gemeinsam: Jeder Zug zerstört die Nim-Summe 0, und jede andere lässt sich wieder auf 0 bringen.",
    sum_twist = "**Eine Wendung.** Jetzt verliert der letzte Stein. Welcher Zug gewinnt bei 1, 1, 4?",
    sum_questions = "- **Welcher Zug gewinnt bei 3, 4, 5?** Nur einer: 2 Steine vom Dreierhaufen nehmen.\n\
        - **Welcher Haufen eignet sich immer?** Einer, der die größte Gruppe ohne Partner enthält.\n\
        - **Was liefert der Beweis, was die Becher nicht können?** Einen Grund, und eine Antwort für Haufen jeder Größe.",
    sum_misconceptions = "- **„Das ist normales Addieren.“** Es gibt keinen Übertrag: 3, 4 und 5 ergeben 2.\n\
        - **„Nimm immer vom größten Haufen.“** Bei 3, 4, 5 verliert das.\n\
        - **„Verliert der letzte Stein, macht man das Gegenteil.“** Man spielt genauso, bis nur noch ein Haufen mehr als einen Stein hat. Dann lässt man ungerade viele Einzelsteine übrig.",
    credits_title = "Woher die Ideen stammen",
    credits = "- **Charles Bouton** veröffentlichte 1901 die vollständige Theorie von Nim.\n\
        - **Roland Sprague** (1935) und **Patrick Grundy** (1939) übertrugen sie auf alle Spiele dieser Art.\n\
        - **Donald Michie** baute 1961 MENACE: Streichholzschachteln, die Tic-Tac-Toe lernten.\n\
        - **Martin Gardner** erfand Hexapawn und die zugehörige Schachtelmaschine für den Scientific American vom März 1962.\n\
        - Die Bechermaschine folgt der Aktivität, die auf **ffritze.de** beschrieben ist.",
});
