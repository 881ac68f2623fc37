loading = Carregando…
no-script = O Nimlab precisa de JavaScript, que está desativado neste navegador.
no-wasm = O Nimlab precisa de WebAssembly, que não existe ou está desativado neste navegador. Tente uma versão atual do Chrome, Edge, Firefox ou Safari, ou peça à equipe de TI da escola para liberar o WebAssembly.
too-old = Este navegador é antigo demais para o Nimlab, que precisa de pelo menos Chrome ou Edge 96, Firefox 113 ou Safari 16.4.
cut-short = Só uma parte do Nimlab chegou. Recarregue a página.
crashed = Desculpe, o Nimlab teve uma falha interna. O que estava salvo neste aparelho continua guardado.
reload = Recarregar
reload-afresh = Recarregar sem abrir o que foi salvo
