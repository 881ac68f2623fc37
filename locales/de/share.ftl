### The Share dialog.

what = Was
setup = Den Aufbau
machine = Meine trainierte Maschine
any-language = Automatisch
answers = Tipps und Lösungen
shown = Sichtbar
hidden = Verborgen
form = Wie
link = Link
qr-code = QR-Code
embed = Einbetten
local-address = Diese Adresse funktioniert nur auf diesem Gerät, die Klasse kann sie nicht öffnen. Unter welcher Adresse liegt Nimlab im Netz?
not-an-address = Das ist keine Webadresse, die andere öffnen können. Sie sollte so aussehen: https://schule.example/nimlab/.
too-long-for-qr = Das ist zu viel für einen lesbaren QR-Code. Verschicke stattdessen den Link oder, bei einer Maschine, die Datei aus „Speichern“.
enlarge = Bildschirmfüllend zeigen
shrink = Wieder verkleinern
snippet = Füge das in deine Seite ein
script = Optional: Mit dieser Zeile folgt der Rahmen der Höhe von Nimlab
preview = Vorschau
whole-screen = Alles
curve = Kurve
bars = Balken
