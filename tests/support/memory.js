/** Call before the app is opened. It gives a function that measures the script heap and the module, in MB. */
export async function watchMemory(page) {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      window.wasmMemory = instance.exports.memory;
      return instance;
    };
  });
  const devtools = await page.context().newCDPSession(page);
  return async () => {
    // The first collection has the module drop its listeners, and the second frees what those held.
    await devtools.send("HeapProfiler.collectGarbage");
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const module = await page.evaluate("wasmMemory.buffer.byteLength");
    return Math.round((usedSize + module) / 1e5) / 10;
  };
}
