loading = Cargando…
no-script = Nimlab necesita JavaScript, que está desactivado en este navegador.
no-wasm = Nimlab necesita WebAssembly, que falta o está desactivado en este navegador. Prueba con una versión actual de Chrome, Edge, Firefox o Safari, o pide al personal de informática de tu escuela que permita WebAssembly.
too-old = Este navegador es demasiado antiguo para Nimlab, que necesita al menos Chrome o Edge 96, Firefox 113 o Safari 16.4.
cut-short = Solo llegó una parte de Nimlab. Recarga la página.
crashed = Lo sentimos, Nimlab tuvo un error interno. Lo guardado en este dispositivo se conserva.
reload = Recargar
reload-afresh = Recargar sin abrir lo guardado
