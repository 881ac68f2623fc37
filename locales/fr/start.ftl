loading = Chargement…
no-script = Nimlab a besoin de JavaScript, qui est désactivé dans ce navigateur.
no-wasm = Nimlab a besoin de WebAssembly, absent ou désactivé dans ce navigateur. Essaie un Chrome, Edge, Firefox ou Safari récent, ou demande au service informatique de ton établissement d’autoriser WebAssembly.
too-old = Ce navigateur est trop ancien : Nimlab demande au moins Chrome ou Edge 96, Firefox 113 ou Safari 16.4.
cut-short = Nimlab n’est arrivé qu’en partie. Recharge la page.
crashed = Désolé, Nimlab a rencontré une erreur interne. Ce qui était enregistré sur cet appareil est conservé.
reload = Recharger
reload-afresh = Recharger sans ouvrir le travail enregistré
