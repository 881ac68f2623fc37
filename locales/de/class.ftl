### The Class screen and “Hand in”.

give-code = Lies diesen Code deiner Lehrkraft vor oder kopiere ihn in den Chat oder das Formular der Klasse.
paste-code = Dieser Code ist zu lang zum Vorlesen. Kopiere ihn in den Chat oder das Formular der Klasse.
your-code = Dein Team-Code
code-holds =
    { $games ->
        [one] Er verrät, wie deine Maschine in { $games } Spiel abgeschnitten hat, aber nichts über dich. Wenn du weiterspielst, kannst du noch einmal abgeben.
       *[other] Er verrät, wie deine Maschine in { $games } Spielen abgeschnitten hat, aber nichts über dich. Wenn du weiterspielst, kannst du noch einmal abgeben.
    }
no-games-yet = Deine Maschine hat noch kein Spiel beendet. Spiel erst ein paar, damit die Klasse etwas von ihr lernen kann.
collect = Codes sammeln
codes = Code eintippen oder Text mit Codes einfügen
add = Hinzufügen
reading = Wird gelesen …
read =
    { $count ->
        [one] { $count } Code gelesen.
       *[other] { $count } Codes gelesen.
    }
damaged = { $count } nicht lesbar: vertippt oder unvollständig.
newer =
    { $count ->
        [one] { $count } stammt aus einem neueren Nimlab.
       *[other] { $count } stammen aus einem neueren Nimlab.
    }
no-room = { $count } nicht übernommen: Mehr als { $most } Codes gehen nicht.
other-rules = { $count } für andere Regeln: über dem Diagramm wählbar.
repeats = { $count } doppelt, nicht noch einmal gezählt.
updated =
    { $count ->
        [one] { $count } ersetzt einen früheren Code desselben Teams.
       *[other] { $count } ersetzen einen früheren Code desselben Teams.
    }
names-cut =
    { $count ->
        [one] { $count } Name wurde auf { $most } Zeichen gekürzt.
       *[other] { $count } Namen wurden auf { $most } Zeichen gekürzt.
    }
no-code =
    { $count ->
        [one] { $count } Zeile ohne Code.
       *[other] { $count } Zeilen ohne Code.
    }
line = Zeile { $number }: { $text }
more-lines = … und { $count } weitere
too-long = Dieser Text ist größer als die erlaubten { $megabytes } MB. Es wurde nichts hinzugefügt.
set-aside = Die gespeicherte Klassenliste ist beschädigt oder stammt aus einem neueren Nimlab. Sie wurde beiseitegelegt. Alle lesbaren Codes daraus werden angezeigt.
try-simulation = Mit einer simulierten Klasse ausprobieren
simulation = Diese Klasse ist simuliert
about-simulation = Der Computer hat für 15 mittelgute Paare je 10 Spiele gespielt. Nichts davon wird gespeichert, und die echte Liste bleibt unberührt.
simulated = { $title } (simuliert)
simulated-pair = Simuliert { $number }
simulate-round = Weitere Runde simulieren
end-simulation = Simulation beenden
chart-title = Siege der Maschinen aller Teams
no-codes-yet = Noch keine Codes
one-team = Ein Team
average = Klassenschnitt
later-average = Schnitt nach dem Vereinen
share-won = Siegreiche Maschinen
average-wins = Bisherige Siege im Schnitt
rules = Regeln
list-of =
    { $codes ->
        [one] { $codes } Code · { $rules }
       *[other] { $codes } Codes · { $rules }
    }
no-teams = Jedes Team drückt bei seiner Maschine auf **Abgeben** und bekommt einen Code. Hier werden die Codes gesammelt.
played =
    { $teams ->
        [one]
            { $games ->
                [one] **{ $teams } Team** hat { $games } Spiel gespielt. Siege der Maschine: { $wins }.
               *[other] **{ $teams } Team** hat { $games } Spiele gespielt. Siege der Maschine: { $wins }.
            }
       *[other]
            { $games ->
                [one] **{ $teams } Teams** haben { $games } Spiel gespielt. Siege der Maschinen: { $wins }.
               *[other] **{ $teams } Teams** haben { $games } Spiele gespielt. Siege der Maschinen: { $wins }.
            }
    }
two-rounds = Zuerst: { $first } Nach dem Vereinen: { $later }
not-merged = Vereinen geht hier nicht: Bei „{ $rule }“ kann Pech auch einen guten Zug entfernen. Was ein Team entfernt hat, beweist also nichts. Mit „Letzte behalten“ geht es.
merge = Maschinen vereinen
merged-title = Die Maschine der Klasse
merged-coins =
    { $count ->
        [one] Zusammen haben die Teams **{ $count } Münze** hinausgeworfen. Das beste Team allein fand { $most }.
       *[other] Zusammen haben die Teams **{ $count } Münzen** hinausgeworfen. Das beste Team allein fand { $most }.
    }
merged-beads =
    { $count ->
        [one] Zusammen haben die Teams **{ $count } Perle** entfernt. Das beste Team allein fand { $most }.
       *[other] Zusammen haben die Teams **{ $count } Perlen** entfernt. Das beste Team allein fand { $most }.
    }
key-coins = Unter jedem Becher steht, wie viele Teams welche Münze hinausgeworfen haben.
key-beads = Unter jeder Schachtel steht, wie viele Teams welche Perle entfernt haben.
spared-coin = Ein Becher behält seine letzte Münze, darum bleibt die umrahmte.
spared-bead = Eine Schachtel behält ihre letzte Perle, darum bleibt die umrahmte.
some-boxes =
    { $shown ->
        [one] Von ihren { $all } Schachteln ist { $shown } veränderte zu sehen.
       *[other] Von ihren { $all } Schachteln sind { $shown } veränderte zu sehen.
    }
found-by =
    { $teams ->
        [one] { $label } von { $teams } Team gefunden
       *[other] { $label } von { $teams } Teams gefunden
    }
team-count =
    { $teams ->
        [one] { $teams } Team
       *[other] { $teams } Teams
    }
is-it-perfect = Ist sie perfekt?
none-alone = Keine einzelne Maschine war fehlerfrei.
some-alone =
    { $teams ->
        [one] Von den einzelnen Maschinen war { $teams } fehlerfrei.
       *[other] Von den einzelnen Maschinen waren { $teams } fehlerfrei.
    }
play-against = Gegen sie spielen
share-back = Mit der Klasse teilen
back = Zurück zu den Codes
teams = Teams
team = Team
code = Code
round = Maschine am Anfang
first-round = neu
later-round = vereint
games = Spiele
results = Verlauf (S Sieg, N Niederlage)
results-ties = Verlauf (S Sieg, R Remis, N Niederlage)
won-mark = S
tied-mark = R
lost-mark = N
name-of = Name von Team { $team }
remove = Entfernen
remove-team = { $team } entfernen
remove-all = Alle entfernen
removed =
    { $count ->
        [one] { $count } Code entfernt.
       *[other] { $count } Codes entfernt.
    }
help =
    # Sammeln
    Jedes Team drückt bei seiner Maschine auf „Abgeben“. Den Code eintippen und Enter drücken, einen ganzen Chat oder eine Tabellenspalte einfügen oder den CSV-Export eines Google- oder Microsoft-Formulars öffnen. Ein Name neben dem Code wird übernommen. Großschreibung, Leerzeichen und Bindestriche sind egal, ein vertippter Code wird abgelehnt.
    # Vereinen
    Ein Team allein spielt zu wenig, um alle Fehler zu finden, aber jedes Team findet andere. Beim Vereinen kommt jede Münze oder Perle heraus, die irgendein Team entfernt hat.
    # Noch eine Runde
    Die vereinte Maschine lässt sich teilen. Die Teams öffnen den Link, spielen weiter und geben noch einmal ab. Die neuen Codes kommen in dieselbe Liste, dann wird wieder vereint.
    # Datenschutz
    Die Liste bleibt in diesem Browser. Ein Code enthält keinen Namen.
