loading = 正在加载……
no-script = Nimlab 需要 JavaScript，但这个浏览器把它关掉了。
no-wasm = Nimlab 需要 WebAssembly，但这个浏览器不支持或把它关掉了。请试试新版的 Chrome、Edge、Firefox 或 Safari，或请学校的网络管理员允许使用 WebAssembly。
too-old = 这个浏览器太旧了。Nimlab 至少需要 Chrome 或 Edge 96、Firefox 113 或 Safari 16.4。
cut-short = Nimlab 只加载了一部分。请重新加载页面。
crashed = 抱歉，Nimlab 自己出了故障。保存在本设备上的内容都还在。
reload = 重新加载
reload-afresh = 重新加载，不打开存档
