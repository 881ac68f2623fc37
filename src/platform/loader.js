/**
 * Starts the app, and hands it the parts that come later in the file, and the languages beside it.
 * scripts/lib/inline.sh writes the calls into the page. Every part is gzip in base64.
 * @param {string} firstLanguage Is fetched while the app is still arriving.
 */
// biome-ignore lint/correctness/noUnusedVariables: the scripts that follow in the page call it
function nimlabLoader(firstLanguage) {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @param {Partial<HTMLScriptElement>} properties */
  const script = (properties) => Object.assign(document.createElement("script"), properties);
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

  /** @param {string} name */
  const isInside = (name) => (element("parts").dataset.inside ?? "").split(" ").includes(name);

  /** @param {string} name Waits until that part has arrived. */
  async function partInside(name) {
    while (!element(`part-${name}`)?.nextElementSibling) {
      if (document.readyState !== "loading") throw "cut-short";
      await Promise.race([loaded, new Promise((resolve) => addEventListener("nimlab:part", resolve, { once: true }))]);
    }
    return element(`part-${name}`).textContent ?? "";
  }

  /** @type {Map<string, Promise<string>>} */
  const languagesBeside = new Map();

  /**
   * A script loads from disk and in a sandboxed frame, where `fetch` does not. It leaves the part on its own element.
   * @param {string} code
   */
  function languageBeside(code) {
    const file = script({ src: `languages/${code}.js` });
    const ran = new Promise((resolve) => Object.assign(file, { onload: resolve, onerror: resolve }));
    document.head.append(file);
    return ran.then(() => {
      file.remove();
      if (file.dataset.part) return file.dataset.part;
      // The next choice of it tries again.
      languagesBeside.delete(code);
      throw "missing";
    });
  }

  /** @param {string} name */
  async function packed(name) {
    if (isInside(name)) return partInside(name);
    if (!languagesBeside.has(name)) languagesBeside.set(name, languageBeside(name));
    return /** @type {Promise<string>} */ (languagesBeside.get(name));
  }

  /** @param {string} name */
  async function unpack(name) {
    return new Blob([bytesOf(await packed(name))]).stream().pipeThrough(new DecompressionStream("gzip"));
  }

  if (!isInside(firstLanguage)) packed(firstLanguage).catch(() => {});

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

    /** @param {string} codes With commas. Those languages are put inside, as far as they can be loaded. */
    async source(codes) {
      await loaded;
      const parts = /** @type {HTMLElement} */ (element("parts").cloneNode(true));
      const putInside = async (/** @type {string} */ code) => {
        const part = { type: "application/gzip", id: `part-${code}`, text: await packed(code) };
        parts.append(script(part), script({ text: "nimlab.arrived()" }));
        parts.dataset.inside += ` ${code}`;
      };
      await Promise.allSettled(codes.split(",").map((code) => isInside(code) || putInside(code)));
      pristine.querySelector("#parts")?.replaceWith(parts);
      return new Blob(["<!doctype html>", pristine.outerHTML], { type: "text/html" });
    },
  };
}
