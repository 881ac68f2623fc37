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

/** What a player could press next. The two functions below need it to be in the page. */
export function nextPress() {
  // On a crowded board a heap is opened by one press, and its pieces are taken by others.
  const isCrowded = document.querySelector(".crowded") !== null;
  const nim = isCrowded ? ".play-heap:has([data-amount]):not(.open)" : "[data-amount='1']";
  const kinds = [".square.target", ".square.movable", ".open .piece", nim, ".action-bar .primary"];
  if (isCrowded && Math.random() < 0.5) kinds.unshift(".open [data-amount='1']");
  const found = kinds.map((kind) => document.querySelectorAll(kind)).find((all) => all.length > 0) ?? [];
  return /** @type {HTMLElement} */ (found[Math.floor(Math.random() * found.length)]);
}

/**
 * Plays whole games against a machine, press by press.
 * @param {number} games
 */
export async function playByHand(games) {
  for (let played = 0; played < games; ) {
    const target = nextPress();
    const isLast = target.textContent === "New game";
    target.click();
    // The page catches up within a few microtasks, and gets a frame now and then.
    for (let turn = 0; turn < 10; turn++) await Promise.resolve();
    if (isLast && ++played % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
}

/**
 * The time from a press to the end of the frame that shows its result.
 * @returns {Promise<number>}
 */
export function timeClick() {
  const target = nextPress();
  const start = performance.now();
  target.click();
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start))));
}

/** Notes when the first frame with a board has been drawn, and the first with no blank card beside it. */
export function watchForBoard() {
  /** @param {string} name @param {string} selector */
  const note = (name, selector) =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => Object.assign(window, { [name]: performance.now() })));
    }).observe(document, { childList: true, subtree: true });
  const board = ":is(.piece, .square, .play-piece)";
  note("playableAt", board);
  note("completeAt", `main:not(:has(.card:empty)) ${board}`);
}
