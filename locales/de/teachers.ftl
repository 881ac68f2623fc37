### For teachers.

title = Drei fertige Unterrichtsstunden
intro =
    Sie brauchen einen Beamer und ein Gerät pro Paar. Niemand braucht ein Konto.
    - **Links für die Klasse** legen Regeln und Sprache fest, die meisten verbergen die Lösungen. Öffnen Sie einen Link, und „Teilen“ zeigt seinen QR-Code.
    - **Für den Beamer** gibt es unter „Ansicht“ eigene Farben. Diese Seite enthält die Lösungen: Öffnen Sie ihre Links, bevor die Klasse zusieht.
    - **Nach der Stunde** lässt sich ein Gerät unter „Ansicht“ für die nächste Klasse leeren.
hidden = Diese Seite verrät Lösungen, und dieser Link verbirgt sie.
goals = Ziele
steps = Ablauf
questions = Fragen an die Klasse
misconceptions = Häufige Fehlvorstellungen
before = Vorher
minutes = { $from }–{ $to } Min.
for-pupils = Für die Klasse: { $screen }
for-you = Für Sie: { $screen }
cups-title = Wie lernt eine Maschine? 45 Minuten, ab 11 Jahren
cups-goals =
    - Erklären, wie Zufall und Rückmeldung aus einer ahnungslosen Maschine eine siegreiche machen.
    - Eine Lernkurve lesen und erkennen, dass mehr Erfahrung eine bessere Maschine ergibt.
    - „Sie gewinnt dauernd“ von „sie ist nachweislich perfekt“ unterscheiden.
cups-prepare = **Vorbereiten.** Proben Sie mit einer simulierten Klasse, drucken Sie das Arbeitsblatt und legen Sie fest, wie die Codes zu Ihnen kommen: mündlich, per Chat oder im Formular.
cups-play = **Ankommen und spielen.** Zehn Steine, man nimmt 1, 2 oder 3, und wer den letzten nimmt, verliert. Die Paare suchen eine Strategie. Sammeln Sie Vermutungen, ohne sie zu bestätigen.
cups-show = **Die Becher zeigen.** Die Klasse spielt gegen die Maschine, Klick für Klick. Wenn sie verliert, fragen Sie vor dem nächsten Klick, welche Münze hinausmuss.
cups-train = **Trainieren.** Die Klasse wählt oben „Maschinen“, dann „Becher“. Jedes Paar besiegt seine Maschine so oft wie möglich, etwa zehn Spiele lang, und drückt dann „Abgeben“.
cups-merge = **Vergleichen und vereinen.** Sammeln Sie die Codes. Warum sind die Linien verschieden? Lassen Sie abstimmen, ob die vereinte Maschine perfekt wird. Falls nicht, teilen Sie sie für eine kurze zweite Runde.
cups-prove = **Den Trick finden.** Öffnen Sie die vereinte Maschine mit „Gegen sie spielen“ und drücken Sie „Theorie zeigen“: Sie sollte immer 9, 5 oder 1 übrig lassen. Die Paare prüfen ihre eigene Maschine, die dieser Link behält, und füllen das Arbeitsblatt aus.
cups-transfer = **Gleiche Idee, neues Spiel.** Was sind hier die Becher, und was die Münzen?
cups-close = **Abschluss.** Die Paare laden unter „Abgeben“ ihr Ergebnisblatt herunter und ergänzen dessen letzten Satz: „Die Maschine lernt, indem …“.
cups-questions =
    - **Wo steckt das Wissen der Maschine?** In den übrigen Münzen, sonst nirgends.
    - **Wer trainiert sie besser, ein schwacher oder ein starker Gegner?** Wer ihre Fehler findet: Sie lernt nur aus Niederlagen.
    - **Sie hat fünfmal in Folge gewonnen. Ist sie perfekt?** Nicht unbedingt. Das beweist erst die Prüfung aller möglichen Spiele.
cups-misconceptions =
    - **„Sie denkt voraus.“** Sie zieht blind. Mit echten Bechern klappt es genauso.
    - **„Der Trick ist einprogrammiert.“** Sie kennt nur die erlaubten Züge und eine Lernregel.
    - **„Jede KI funktioniert so.“** Lernen aus Rückmeldung ist verbreitet, aber große Systeme passen Zahlen an und verallgemeinern auf Situationen, die sie nie gesehen haben.
pawns-title = Schachteln spielen Hexapawn: 30 Minuten, ab 11 Jahren
pawns-goals =
    - Eine Lernregel von Hand ausführen und vorhersagen, was sie ändert.
    - Erklären, warum eine Tabelle aller Stellungen für ein winziges Spiel reicht, für Schach aber nicht.
pawns-prepare = **Vorbereiten.** Für ein Spiel ohne Geräte drucken Sie das Brett und die Zugdiagramme.
pawns-show = **Das Spiel lernen.** Spielen Sie zwei Partien gemeinsam. Zeigen Sie die drei Arten zu gewinnen, wie die Maschine ihre Schachtel findet und welche Perle nach einer Niederlage herauskommt.
pawns-train = **Trainieren.** Ein Kind zieht, das andere sagt voraus, was die Maschine durchstreichen wird. Nach jedem Spiel wird getauscht, am Ende abgegeben.
pawns-merge = **Vereinen.** Welche Perlen haben viele Teams gefunden, welche nur eines? Wer traut sich, gegen die Maschine der Klasse anzutreten?
pawns-scale = **Größer denken.** Lassen Sie schätzen, wie viele Schachteln ein 4×4-Brett braucht, und sehen Sie nach.
pawns-questions =
    - **Warum kommt nur die letzte Perle heraus?** Sie hat sicher zur Niederlage geführt. Die früheren waren vielleicht gut.
    - **Was bedeutet eine leere Schachtel?** Dort verliert jeder Zug, der Fehler lag also früher.
    - **Warum reichen 19 Schachteln für 37 Stellungen?** Spiegelbilder teilen sich eine.
pawns-misconceptions =
    - **„Wer anfängt, ist im Vorteil.“** Auf diesem Brett kann die zweite Seite immer gewinnen.
    - **„Sie lernt aus Siegen.“** Bei dieser Regel ändert ein Sieg nichts.
    - **„Schach würde nur länger dauern.“** Schach hat viel zu viele Stellungen für jede Tabelle.
sum-title = Die Nim-Summe: 45 Minuten, ab 13 Jahren
sum-goals =
    - Stellungen durch Rückwärtsarbeiten in gewonnene und verlorene einteilen.
    - Mit Binärzahlen einen Gewinnzug finden und begründen, warum das immer gelingt.
sum-two = **Zwei Haufen.** Man nimmt beliebig viele Steine von einem Haufen, der letzte Stein gewinnt. Die Paare entdecken: Haufen gleich groß machen, dann nachahmen.
sum-three = **Drei Haufen.** Die Paare fordern den perfekten Gegner heraus und notieren, was er ihnen übrig lässt. Sammeln Sie an der Tafel: 1, 2, 3 und 1, 4, 5 und so weiter.
sum-binary = **Das Muster finden.** Zerlegen Sie jeden Haufen in Einer, Zweier und Vierer. In einer verlorenen Stellung hat jede Gruppe einen Partner. Was ohne Partner bleibt, ist die Nim-Summe.
sum-prove = **Anwenden und beweisen.** Die Paare besiegen den perfekten Gegner. Begründen Sie gemeinsam: Jeder Zug zerstört die Nim-Summe 0, und jede andere lässt sich wieder auf 0 bringen.
sum-twist = **Eine Wendung.** Jetzt verliert der letzte Stein. Welcher Zug gewinnt bei 1, 1, 4?
sum-questions =
    - **Welcher Zug gewinnt bei 3, 4, 5?** Nur einer: 2 Steine vom Dreierhaufen nehmen.
    - **Welcher Haufen eignet sich immer?** Einer, der die größte Gruppe ohne Partner enthält.
    - **Was liefert der Beweis, was die Becher nicht können?** Einen Grund, und eine Antwort für Haufen jeder Größe.
sum-misconceptions =
    - **„Das ist normales Addieren.“** Es gibt keinen Übertrag: 3, 4 und 5 ergeben 2.
    - **„Nimm immer vom größten Haufen.“** Bei 3, 4, 5 verliert das.
    - **„Verliert der letzte Stein, macht man das Gegenteil.“** Man spielt genauso, bis nur noch ein Haufen mehr als einen Stein hat. Dann lässt man ungerade viele Einzelsteine übrig.
credits-title = Woher die Ideen stammen
credits =
    - **Charles Bouton** veröffentlichte 1901 die vollständige Theorie von Nim.
    - **Roland Sprague** (1935) und **Patrick Grundy** (1939) übertrugen sie auf alle Spiele dieser Art.
    - **Donald Michie** baute 1961 MENACE: Streichholzschachteln, die Tic-Tac-Toe lernten.
    - **Martin Gardner** erfand Hexapawn und die zugehörige Schachtelmaschine für den Scientific American vom März 1962.
    - Die Bechermaschine folgt der Aktivität, die auf **ffritze.de** beschrieben ist.
