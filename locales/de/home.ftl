### The home screen.

heading = Können zehn Becher lernen, dich zu schlagen?
intro = Spiel gegen eine Maschine aus Bechern und Münzen und sieh zu, wie sie aus jeder Niederlage lernt. Entdecke dann die Mathematik, die beweist, dass sie perfekt ist.
play-blurb = Nehmt abwechselnd Steine und sucht den Trick.
cups-blurb = Besiege die Maschine, bis sie unschlagbar ist.
hexapawn-blurb = Bring 19 Schachteln ein winziges Schachspiel bei.
noughts-blurb = 304 Schachteln lernen ein Spiel, das du kennst.
lab-blurb = Trainiere tausend Maschinen. Was hilft am meisten?
learners-blurb = Schachteln, Tabelle und Netz vor einem neuen Brett.
words-blurb = Becher und Münzen, die Sätze schreiben.
compare-blurb = Was ist gleich, und was ist anders?
solver-blurb = Jeder Gewinnzug in jeder Stellung, mit Begründung.
nimbers-blurb = Seltsame Zahlen, bei denen 1 + 1 = 0 ist.
class-blurb = Sammelt alle Maschinen und vereint sie.
print-blurb = Spielpläne, Münzen und Arbeitsblätter für den Tisch.
