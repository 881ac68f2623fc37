/**
 * Starts the app, and hands it the parts that come later in the file.
 * scripts/lib/inline.sh writes the calls into the page. Every part is gzip in base64.
 */
// biome-ignore lint/correctness/noUnusedVariables: the scripts that follow in the page call it
function nimlabLoader() {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  // The page as it arrived, for "Download for offline use": from disk it cannot be fetched again.
  const pristine = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  const loaded = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** @param {string} reason The id of the explanation to show, unless there is one already. */
  function explain(reason) {
    if (element("loading").hidden) return;
    document.querySelector(".app")?.remove();
    element("loading").hidden = true;
    element("splash").hidden = false;
    element(reason).hidden = false;
  }

  element("reload").onclick = () => location.reload();
  element("reload-afresh").onclick = () => {
    const link = location.hash || "#/";
    history.replaceState(null, "", `${link}${link.includes("?") ? "&" : "?"}resume=off`);
    location.reload();
  };
  addEventListener("nimlab:panic", () => explain("crashed"));
  // Running out of memory stops the module without a panic.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && explain("crashed"));

  /** @param {string} base64 */
  function bytesOf(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  }

  /** @param {ReadableStream} stream */
  async function compile(stream) {
    const response = new Response(stream, { headers: { "content-type": "application/wasm" } });
    const bytes = response.clone().arrayBuffer();
    try {
      return await WebAssembly.compileStreaming(response);
    } catch {
      return WebAssembly.compile(await bytes);
    }
  }

  /** @param {string} name Waits until that part has arrived. */
  async function unpack(name) {
    while (!element(`part-${name}`)?.nextElementSibling) {
      if (document.readyState !== "loading") throw "cut-short";
      await Promise.race([loaded, new Promise((resolve) => addEventListener("nimlab:part", resolve, { once: true }))]);
    }
    const packed = new Blob([bytesOf(element(`part-${name}`).textContent ?? "")]);
    return packed.stream().pipeThrough(new DecompressionStream("gzip"));
  }

  const app = new DecompressionStream("gzip");
  const feed = app.writable.getWriter();
  const appModule = compile(app.readable).catch(() => undefined);
  let hasStarted = false;
  loaded.then(() => hasStarted || explain("cut-short"));
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let sheetsModule;

  return {
    /** @param {string} base64 The next piece of the app's module, which compiles while it arrives. */
    add: (base64) => feed.write(bytesOf(base64)),

    async start() {
      hasStarted = true;
      if (!element("too-old").hidden) return;
      feed.close();
      const module = await appModule;
      if (!module) return explain("no-wasm");
      // The app may first have to unpack its language, or expand its game.
      new MutationObserver((_, observer) => {
        if (!document.querySelector("main")) return;
        element("splash").hidden = true;
        observer.disconnect();
      }).observe(document.body, { childList: true, subtree: true });
      await wasm_bindgen({ module_or_path: module }).catch(() => explain("crashed"));
    },

    arrived: () => dispatchEvent(new Event("nimlab:part")),

    /** @param {string} code */
    language: async (code) => new Response(await unpack(code)).text(),

    /** @param {Uint8Array} bytes @param {number} limit See crates/sheets. */
    async textOfFile(bytes, limit) {
      sheetsModule ??= unpack("sheets").then(compile);
      const module = await sheetsModule;
      // An instance for each file gives its memory back, and leaves nothing of a crash behind.
      const sheets = sheetsBindings();
      await sheets({ module_or_path: module });
      return sheets.read(bytes, limit);
    },

    async source() {
      await loaded;
      pristine.querySelector("#parts")?.replaceWith(element("parts").cloneNode(true));
      return `<!doctype html>${pristine.outerHTML}`;
    },
  };
}
