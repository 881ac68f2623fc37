/**
 * Unpacks and starts the WebAssembly. scripts/lib/inline.sh writes the calls into the page.
 * @param {number} size Of the module, in bytes.
 */
// biome-ignore lint/correctness/noUnusedVariables: the scripts that follow in the page call it
function nimlabLoader(size) {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @param {string} reason The id of the explanation to show. */
  const explain = (reason) => {
    document.querySelector(".app")?.remove();
    element("loading").hidden = true;
    element("splash").hidden = false;
    element(reason).hidden = false;
  };

  element("reload").onclick = () => location.reload();
  element("reload-afresh").onclick = () => {
    const link = location.hash || "#/";
    history.replaceState(null, "", `${link}${link.includes("?") ? "&" : "?"}resume=off`);
    location.reload();
  };
  addEventListener("nimlab:panic", () => explain("crashed"));
  // Running out of memory stops the module without a panic.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && explain("crashed"));

  const bytes = new Uint8Array(size);
  const decode = lzmaDecoder(bytes);
  const compiler = wasmCompiler(bytes);
  return {
    /** @param {string} base64 */
    add: (base64) => compiler.advance(decode(atob(base64))),

    async start() {
      if (decode("") < size) return explain("crashed");
      // The page as it arrived, for "Download for offline use": from disk it cannot be fetched again.
      Object.assign(window, { nimlabSource: document.documentElement.cloneNode(true) });
      const module = await compiler.finish().catch(() => undefined);
      if (!module) return explain("no-wasm");
      element("splash").hidden = true;
      await wasm_bindgen({ module_or_path: module }).catch(() => explain("crashed"));
    },
  };
}
