/** What wasm-bindgen's generated script for the app defines, ahead of loader.js. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

/** The same for crates/sheets, which scripts/lib/inline.sh wraps so that each call starts afresh. */
declare function sheetsBindings(): typeof wasm_bindgen & { read(bytes: Uint8Array, limit: number): string };
