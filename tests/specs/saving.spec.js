import { readFile } from "node:fs/promises";
import { Machine } from "../pages/machine.js";
import { expect, test } from "../support/fixtures.js";
import { fillStorage } from "../support/storage.js";

const sample = () => readFile(new URL("../samples/machine-v1.json", import.meta.url), "utf8");
const stored = (page) => page.evaluate(() => Object.entries(localStorage));

test("a reload resumes in mid-game", async ({ app }) => {
  const machine = new Machine(app);
  await app.open("#/hexapawn?train=5&pace=step");
  await machine.move("b1b2");
  await app.press("Next step →");
  const [before, sentence] = [await app.report(), await app.narration.textContent()];
  expect(await app.reload()).toEqual(before);
  await expect(app.narration).toHaveText(sentence);
});

test("another link and New machine keep the earlier machine, which can be found again", async ({ app, page }) => {
  await app.open("#/cups");
  const trained = await new Machine(app).train("10 games");
  await app.press("New machine");
  expect((await app.reload()).games).toBe(0);
  expect((await app.open("#/cups?seed=other")).games).toBe(0);
  await app.press("Save");
  await page.getByRole("button", { name: /^10 games/ }).click();
  expect(await app.settled()).toEqual(trained);
  expect(await app.reload()).toEqual(trained);
});

test("a second tab does not overwrite the first", async ({ app, newApp, context }) => {
  await app.open("#/cups");
  await new Machine(app).train("1 game");
  const second = await newApp(await context.newPage());
  await second.open("#/cups");
  await new Machine(app).train("100 games");
  expect((await new Machine(second).train("10 games")).error).toContain("Both versions are kept");
  await second.press("Save");
  await expect(second.dialog.locator(".list-item b")).toHaveText([/^11 games/, /^101 games/]);
});

test("a file carries a machine to another device, also after an editor has saved it", async ({ app, newApp }) => {
  const trained = await app.open("#/hexapawn?rule=reward&train=50");
  await app.press("Save");
  const { bytes } = await app.download("Save to a file");
  const other = await newApp();
  await other.open("#/cups");
  await new Machine(other).openFile(`\ufeff${bytes.toString().replaceAll(',"', ',\r\n"')}\r\n`);
  await expect.poll(() => other.report()).toEqual(trained);
  expect(await other.reload()).toEqual(trained);
});

test("the released machine file opens in UTF-16 too", async ({ app }) => {
  const json = await sample();
  await app.open("#/cups");
  await new Machine(app).openFile(Buffer.from(`\ufeff${json}`, "utf16le"));
  await expect.poll(async () => (await app.report()).games).toBe(JSON.parse(json).games);
});

test("a bad file names its cause and changes nothing", async ({ app }) => {
  const [before, good] = [await app.open("#/cups?train=5"), await sample()];
  for (const [contents, cause] of [
    [good.slice(0, 300), "damaged"],
    ["name,score", "not a machine"],
    [good.replace('"version":1', '"version":2'), "newer Nimlab"],
    [" ".repeat(21 << 20), "20 MB"],
  ]) {
    await new Machine(app).openFile(contents);
    await expect(app.dialog.getByRole("alert")).toContainText(cause);
    expect(await app.report()).toEqual(before);
  }
});

test("a save that cannot be read is set aside", async ({ app, page }) => {
  await app.open("#/cups?train=5");
  const [[key, json]] = await stored(page);
  const damaged = json.replace('"state":"', '"state":"AAAA');
  await page.evaluate(([key, damaged]) => localStorage.setItem(key, damaged), [key, damaged]);
  expect((await app.reload()).error).toContain("set aside");
  expect((await app.reload()).error).toBeNull();
  expect((await stored(page)).map(([, value]) => value)).toContain(damaged);
});

test("with full storage the app works on, and says that it is not saving", async ({ app, page }) => {
  await app.open("#/cups");
  await fillStorage(page);
  expect((await new Machine(app).train("10 games")).games).toBe(10);
  await expect(page.getByText("storage is full")).toBeVisible();
});

test("one action clears the device, and only of what Nimlab saved", async ({ app, page }) => {
  await app.open("#/cups?train=5");
  await page.evaluate(() => localStorage.setItem("another app", "kept"));
  await app.press("View", "Clear for the next class");
  await Promise.all([page.waitForEvent("load"), app.press("Delete everything")]);
  expect((await app.settled()).screen).toBe("home");
  expect(await stored(page)).toEqual([["another app", "kept"]]);
});

test("a tab that was left open is cleared too, and does not bring the work back", async ({ app, newApp, context }) => {
  await app.open("#/cups");
  await new Machine(app).train("10 games");
  const other = await newApp(await context.newPage());
  await other.open();
  await other.press("View", "Clear for the next class");
  await Promise.all([app.page.waitForEvent("load"), other.press("Delete everything")]);
  expect((await app.settled()).screen).toBe("home");
  expect((await app.follow("#/cups")).games).toBe(0);
});
