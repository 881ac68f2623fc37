### What the page says while the app is not running. Each message is one line of plain text.

loading = Loading …
no-script = Nimlab needs JavaScript, which is switched off in this browser.
no-wasm = Nimlab needs WebAssembly, which is missing or switched off in this browser. Try a current Chrome, Edge, Firefox or Safari, or ask your school’s IT team to allow WebAssembly.
too-old = This browser is too old for Nimlab, which needs at least Chrome or Edge 96, Firefox 113 or Safari 16.4.
cut-short = Only part of Nimlab has arrived. Reload the page.
crashed = Sorry, Nimlab has run into a fault of its own. What was saved on this device is kept.
reload = Reload
reload-afresh = Reload without opening saved work
