// Functions that run inside the page.

/**
 * Follows a link and waits until its work is done. The browser only tells of blocks over 50 ms.
 * @param {string} link
 * @returns {Promise<{ms: number, opening: number, working: number}>} The whole time, and the longest
 *   blocks up to the first frame of the new screen and after it.
 */
export async function timeLink(link) {
  /** @type {PerformanceEntry[]} */
  const blocks = [];
  new PerformanceObserver((list) => blocks.push(...list.getEntries())).observe({ type: "longtask" });
  const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  const start = performance.now();
  location.hash = link;
  await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  await frame();
  const opened = performance.now();
  while (document.querySelector("progress:not([hidden])")) await frame();
  const ms = performance.now() - start;
  await new Promise((resolve) => setTimeout(resolve, 200));
  const longest = (/** @type {boolean} */ early) =>
    Math.max(0, ...blocks.filter((block) => block.startTime < opened === early).map((block) => block.duration));
  return { ms, opening: longest(true), working: longest(false) };
}

/**
 * The time from a click to the end of the frame that shows its result.
 * @param {HTMLElement} target
 * @returns {Promise<number>}
 */
export function timeClick(target) {
  const start = performance.now();
  target.click();
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start))));
}

/** Notes in `window.playableAt` when the frame with the first board has been drawn. */
export function watchForBoard() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".piece, .square")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => Object.assign(window, { playableAt: performance.now() })));
  }).observe(document, { childList: true, subtree: true });
}
