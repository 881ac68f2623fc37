loading = Wird geladen …
no-script = Nimlab braucht JavaScript. Es ist in diesem Browser ausgeschaltet.
no-wasm = Nimlab braucht WebAssembly. Es fehlt in diesem Browser oder ist ausgeschaltet. Nimm eine aktuelle Version von Chrome, Edge, Firefox oder Safari, oder bitte die IT deiner Schule, WebAssembly zu erlauben.
too-old = Dieser Browser ist zu alt für Nimlab. Nötig ist mindestens Chrome oder Edge 96, Firefox 113 oder Safari 16.4.
cut-short = Nur ein Teil von Nimlab ist angekommen. Lade die Seite neu.
crashed = Entschuldigung, Nimlab ist auf einen eigenen Fehler gestoßen. Was auf diesem Gerät gespeichert war, bleibt erhalten.
reload = Neu laden
reload-afresh = Ohne Gespeichertes neu laden
