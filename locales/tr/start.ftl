loading = Yükleniyor …
no-script = Nimlab için JavaScript gerekli, ama bu tarayıcıda kapalı.
no-wasm = Nimlab için WebAssembly gerekli, ama bu tarayıcıda yok ya da kapalı. Güncel bir Chrome, Edge, Firefox veya Safari dene ya da okulunun bilişim sorumlusundan WebAssembly için izin iste.
too-old = Bu tarayıcı Nimlab için çok eski. En az Chrome veya Edge 96, Firefox 113 ya da Safari 16.4 gerekiyor.
cut-short = Nimlab’in yalnızca bir kısmı yüklendi. Sayfayı yenile.
crashed = Üzgünüz, Nimlab kendinden kaynaklanan bir hatayla karşılaştı. Bu cihaza kaydedilenler duruyor.
reload = Yenile
reload-afresh = Kayıtlı çalışmayı açmadan yenile
