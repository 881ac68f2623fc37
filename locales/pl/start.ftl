loading = Wczytywanie…
no-script = Nimlab wymaga obsługi JavaScriptu, a w tej przeglądarce jest ona wyłączona.
no-wasm = Nimlab wymaga obsługi WebAssembly, której w tej przeglądarce brakuje albo jest wyłączona. Użyj aktualnej przeglądarki Chrome, Edge, Firefox lub Safari albo poproś szkolnego informatyka o włączenie WebAssembly.
too-old = Ta przeglądarka jest za stara. Nimlab wymaga co najmniej wersji Chrome lub Edge 96, Firefox 113 albo Safari 16.4.
cut-short = Nimlab wczytał się tylko częściowo. Odśwież stronę.
crashed = Przepraszamy, w aplikacji Nimlab wystąpił błąd. To, co zapisano na tym urządzeniu, nie przepadło.
reload = Odśwież
reload-afresh = Odśwież bez otwierania zapisanej pracy
