/** What wasm-bindgen's generated script defines, ahead of loader.js. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
