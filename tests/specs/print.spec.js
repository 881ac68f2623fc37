import { Print } from "../pages/print.js";
import { expect, test } from "../support/fixtures.js";
import { CODES } from "../support/locales.js";

/** 254 mm, in pixels. */
const SHEET_HEIGHT = Math.ceil((254 / 25.4) * 96);
const KITS = [
  "game=cups",
  "game=hexapawn&lang=de&theme=dark",
  "pieces=30&takes=1,2,3,4,5,6&rule=reward&lang=de&theme=projector",
  "game=hexapawn&board=4x3&rule=reward&lang=de",
  "game=hexapawn&board=4x4",
  "game=noughts&lang=de",
  "game=noughts&first=human&rule=keep-last",
  "pieces=30&takes=2,3,5,7,11,13&lang=de",
];

for (const kit of KITS) {
  test(`each sheet is one whole page of A4 and of Letter: ${kit}`, async ({ app }) => {
    const print = new Print(app);
    await app.open(`#/print?${kit}`);
    const titles = await print.sheets.locator("h2").allTextContents();
    for (const format of ["A4", "Letter"]) {
      const pages = await print.printed(format);
      expect(pages).toHaveLength(titles.length);
      pages.forEach((page, index) => {
        expect(page).toContain(titles[index]);
        expect(page).toContain("Nimlab ·");
      });
    }
    await app.page.emulateMedia({ media: "print" });
    const heights = await print.sheets.evaluateAll((sheets) => sheets.map((sheet) => sheet.offsetHeight));
    expect(Math.max(...heights)).toBeLessThanOrEqual(SHEET_HEIGHT);
  });
}

for (const code of CODES) {
  test(`no sheet outgrows its page in ${code}`, async ({ app }) => {
    await app.open();
    await app.page.emulateMedia({ media: "print" });
    for (const kit of ["game=cups", "game=hexapawn", "game=noughts", "pieces=30&takes=1,2,3,4,5,6&rule=reward"]) {
      await app.follow(`#/print?${kit}&lang=${code}`);
      const sizes = (sheets) => sheets.map((sheet) => [sheet.querySelector("h2").textContent, sheet.offsetHeight]);
      const sheets = await new Print(app).sheets.evaluateAll(sizes);
      expect
        .soft(
          sheets.filter(([, height]) => height > SHEET_HEIGHT),
          kit,
        )
        .toEqual([]);
    }
  });
}

test("the diagrams have the boxes and letters of the screen", async ({ app }) => {
  const names = (boxes) => boxes.evaluateAll((boxes) => boxes.map((box) => box.getAttribute("aria-label")));
  await app.open("#/hexapawn");
  const onScreen = await names(app.view.getByLabel(/^Box \d+:/));
  await app.open("#/print?game=hexapawn&sheets=diagrams");
  expect(onScreen).toHaveLength(19);
  expect(await names(app.view.getByLabel(/^Box \d+:/))).toEqual(onScreen);
});

test("choices change the pages and are kept in the address", async ({ app, page }) => {
  const print = new Print(app);
  await app.open("#/print?sheets=board");
  await app.press("Other rules");
  await app.dialog.getByLabel("Pieces").fill("13");
  await app.press("Close");
  await print.tickBox("Nim puzzles").focus();
  await page.keyboard.press("Space");
  await expect(print.sheets).toHaveCount(4);
  await expect(print.tickBox("Nim puzzles")).toBeFocused();
  await app.press("Other puzzles");
  await expect(print.sheets.last()).not.toContainText(/Puzzle set 1$/);
  await app.press("Hexapawn");
  await expect(print.sheets.first()).toContainText("The machine: dark pawns");
  const pages = await print.sheets.allTextContents();
  await app.reload();
  expect(await print.sheets.allTextContents()).toEqual(pages);
});

test("hidden answers leave no key to print or to choose", async ({ app }) => {
  await app.open("#/print");
  await expect(app.view.getByRole("heading", { name: /Answer key/ })).toHaveCount(3);
  await app.follow("#/print?answers=hidden");
  await expect(app.view.getByText(/Answer key|nim-sum/)).toHaveCount(0);
});

test("a frame that blocks printing offers a tab of its own", async ({ app }) => {
  await app.embed("#/print?embed=1");
  await app.press("Print or save as PDF");
  await expect(app.dialog.getByRole("link", { name: "Open in its own tab" })).toHaveAttribute("href", /#\/print$/);
});

test("the sheets are accessible, and fit a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  for (const settings of ["game=cups&theme=dark", "game=hexapawn&lang=de&theme=projector"]) {
    await app.open(`#/print?${settings}`);
    expect((await app.overflow()).x).toBe(0);
    await app.expectAccessible();
  }
});

test("a seed stays text", async ({ app, page }) => {
  await app.open("#/print?sheets=puzzles&seed=<img src=x>");
  await expect(page.locator(".sheet footer")).toHaveText("Nimlab · Puzzle set <img src=x>");
});
