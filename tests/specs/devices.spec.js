import { PNG } from "pngjs";
import { Machine } from "../pages/machine.js";
import { expect, test } from "../support/fixtures.js";

const devtools = (page) => page.context().newCDPSession(page);

for (const size of [24, 32]) {
  test(`the games are whole and large enough with a default font of ${size} pixels`, async ({ app, page }) => {
    await (await devtools(page)).send("Page.setFontSizes", { fontSizes: { standard: size } });
    for (const [screen, target] of [
      ["hexapawn", ".square"],
      ["noughts", ".square"],
      ["cups", ".piece"],
      ["play", ".play-piece"],
    ]) {
      await app.open(`#/${screen}`);
      expect(await page.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe(`${size}px`);
      const { width, height } = await page.locator(target).first().boundingBox();
      expect(Math.min(width, height), screen).toBeGreaterThanOrEqual(44);
      expect(await app.spills(), screen).toEqual([]);
      expect((await app.overflow()).x, screen).toBe(0);
    }
  });
}

test("the solver's table hides no row and no column", async ({ app, page }) => {
  for (const width of [1366, 1024, 320]) {
    await page.setViewportSize({ width, height: 650 });
    for (const settings of [
      "heaps=255,1,2,3,4,5,6,7,8&lang=de",
      "heaps=123456789012,5",
      "heaps=99999999,5&takes=1,3,4",
    ]) {
      await app.open(`#/solver?${settings}`);
      const hidden = await page
        .locator(".solver-binary .solver-scroll")
        .evaluate((area) => [area.scrollWidth - area.clientWidth, area.scrollHeight - area.clientHeight]);
      expect(hidden, `${settings} at ${width}`).toEqual([0, 0]);
    }
  }
});

test("on a phone, the main button of Cups is in sight", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.embed("#/cups?embed=1&lang=de", { width: 340 });
  await expect(new Machine(app).mainButton).toBeInViewport({ ratio: 1 });
  await app.open("#/cups?pieces=21");
  await expect(new Machine(app).mainButton).toBeInViewport({ ratio: 1 });
});

test("in a tall frame, a dialog opens where it was asked for", async ({ app, page }) => {
  await app.embed("#/cups?embed=1", { height: 3000 });
  await app.press("Settings");
  await expect(app.dialog.getByRole("heading", { name: "Settings" })).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

for (const link of ["#/teachers?", "#/solver?", "#/class?simulate=on&"]) {
  test(`${link} prints dark on white and whole, in the dark theme too`, async ({ app, page }) => {
    await page.setViewportSize({ width: 700, height: 900 });
    await app.open(`${link}theme=dark`);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("main .card").last()).toHaveCSS("color", "rgb(34, 37, 43)");
    await expect(page.locator("main .card").last()).toHaveCSS("background-color", "rgb(255, 253, 248)");
    expect((await app.overflow()).x).toBe(0);
    expect(await app.spills()).toEqual([]);
  });
}

test("a browser that darkens pages by force leaves the light theme alone", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await (await devtools(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await app.open("#/cups?theme=light");
  const { data } = PNG.sync.read(await page.screenshot({ clip: { x: 1, y: 100, width: 1, height: 1 } }));
  expect([...data]).toEqual([0xf5, 0xf0, 0xe6, 0xff]);
});

test("a download that works in a frame asks nothing", async ({ app }) => {
  await app.embed("#/solver?embed=1", { attributes: 'sandbox="allow-scripts allow-same-origin allow-downloads"' });
  expect((await app.download("Download CSV")).name).toBe("nim-solution.csv");
  await expect(app.dialog).toBeHidden();
});
