// Functions that run inside the page.

/**
 * Follows a link and waits until its work is done.
 * @param {string} link
 * @returns {Promise<{ms: number, longestBlock: number}>} The browser only tells of blocks over 50 ms.
 */
export async function timeLink(link) {
  let longestBlock = 0;
  const observer = new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longestBlock = Math.max(longestBlock, task.duration);
  });
  observer.observe({ type: "longtask" });
  const start = performance.now();
  location.hash = link;
  await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  do await new Promise((resolve) => requestAnimationFrame(resolve));
  while (document.querySelector("progress:not([hidden])"));
  const ms = performance.now() - start;
  await new Promise((resolve) => setTimeout(resolve, 100));
  observer.disconnect();
  return { ms, longestBlock };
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
