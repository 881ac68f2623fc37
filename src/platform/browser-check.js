// A script of its own in the oldest syntax, so that any browser can say that it is too old.
// Chrome 96 brought WebAssembly's reference types, and Firefox 113 and Safari 16.4 DecompressionStream.
// The bytes are a module with one function type, which takes an externref.
if (
  !window.DecompressionStream ||
  (window.WebAssembly && !WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0])))
) {
  /** @type {HTMLElement} */ (document.getElementById("loading")).hidden = true;
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
}
