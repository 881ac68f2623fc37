// Unpacks and starts the WebAssembly that scripts/lib/inline.sh put into the page.
(async () => {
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
    location.replace(`${link}${link.includes("?") ? "&" : "?"}resume=off`);
    location.reload();
  };
  addEventListener("nimlab:panic", () => explain("crashed"));

  if (typeof WebAssembly !== "object") return explain("no-wasm");
  if (typeof DecompressionStream !== "function") return explain("too-old");

  // The page as it arrived, for "Download for offline use": from disk it cannot be fetched again.
  Object.assign(window, { nimlabSource: document.documentElement.cloneNode(true) });

  let module;
  try {
    const packed = atob(element("wasm").textContent ?? "");
    const bytes = new Uint8Array(packed.length);
    for (let i = 0; i < packed.length; i++) bytes[i] = packed.charCodeAt(i);
    const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  } catch {
    return explain("no-wasm");
  }
  element("splash").hidden = true;
  await wasm_bindgen({ module_or_path: module }).catch(() => explain("crashed"));
})();
