/**
 * Compiles a module while its bytes are still being filled in.
 * Where a browser cannot do that, it is compiled in one piece at the end.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
// biome-ignore lint/correctness/noUnusedVariables: loader.js follows in the same script
function wasmCompiler(bytes) {
  /** @type {ReadableStreamDefaultController | undefined} */
  let feed;
  let fed = 0;

  async function compileFromFeed() {
    const body = new ReadableStream({
      start(controller) {
        feed = controller;
      },
      cancel() {
        feed = undefined;
      },
    });
    return WebAssembly.compileStreaming(new Response(body, { headers: { "content-type": "application/wasm" } }));
  }
  const streamed = compileFromFeed().catch(() => undefined);

  return {
    /** @param {number} filled How many of the bytes are there by now. */
    advance(filled) {
      feed?.enqueue(bytes.slice(fed, filled));
      fed = filled;
    },

    async finish() {
      this.advance(bytes.length);
      feed?.close();
      return (await streamed) ?? WebAssembly.compile(bytes);
    },
  };
}
