/** Leaves no room in `localStorage`, as other pages of the host might. */
export function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`other ${size}`, "x".repeat(size));
      } catch {}
    }
  });
}
