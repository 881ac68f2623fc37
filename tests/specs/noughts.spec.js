import { parse } from "csv-parse/sync";
import { Class, handIn } from "../pages/class.js";
import { Lab } from "../pages/lab.js";
import { Machine } from "../pages/machine.js";
import { expect, test } from "../support/fixtures.js";
import { sample } from "../support/samples.js";

const EMPTY = ".........";
const beadsIn = ({ boxes }) =>
  Object.values(boxes)
    .flatMap(Object.values)
    .reduce((sum, count) => sum + count);
const largeBox = (app) => app.view.locator(".large-box").getByRole("img");

test("a new MENACE reports its known boxes and chances", async ({ app }) => {
  const report = await app.open("#/noughts");
  expect(report).toMatchObject({ screen: "noughts", position: EMPTY, draws: 0, unbeatable: false, error: null });
  expect([Object.keys(report.boxes).length, beadsIn(report)]).toEqual([304, 1720]);
  expect(report.boxes[EMPTY]).toEqual({ a1: 4, a2: 4, b2: 4 });
  expect(report.winChance).toBeCloseTo(0.606828, 6);
  expect(report.loseChance).toBeCloseTo(0.266866, 6);
});

test("a draw is told, counted and rewarded, and the boxes of the game show it", async ({ app, page }) => {
  const report = await app.open("#/noughts?games=b2-a1-c2-a2-a3-c1-b1-b3-c3");
  expect(report).toMatchObject({ games: 1, losses: 0, draws: 1, winner: "draw", ending: "full" });
  expect(beadsIn(report)).toBe(1724);
  await expect(app.narration).toContainText("It is a draw. It adds 1 of each bead");
  await expect(page.locator(".used-box")).toHaveText([/\+1$/, /\+1$/, /\+1$/, /\+1$/]);
  await app.press("Bead C from box 1");
  await expect(largeBox(app)).toHaveAccessibleName(/Box 1: .*bead C for b2 \(5 times\) drawn/);
});

test("a box in use for a turned board is turned too, and real boxes take a tap on a square", async ({ app }) => {
  const machine = new Machine(app);
  await app.open("#/noughts?games=a1-b1&pace=real");
  await app.press("Next step →");
  await expect(app.narration).toContainText("turns it to match");
  await expect(largeBox(app)).toHaveAccessibleName(/turned to match/);
  const squares = [...(await largeBox(app).getAttribute("aria-label")).matchAll(/for (..)/g)].map(([, name]) => name);
  expect(squares.sort()).toEqual((await app.report()).legalMoves);
  await machine.square("c3").click();
  await app.press("Next step →");
  expect((await app.report()).position).toBe("..B...BW.");
  await machine.square("c3").click();
  await expect(app.narration).toContainText("That square is taken");
});

test("any box of the wall opens large, by a click or by the arrow keys", async ({ app, page }) => {
  await app.open("#/noughts?seed=a&train=100&pace=step");
  const wall = page.getByRole("group", { name: "All boxes" });
  const { width, height } = await wall.boundingBox();
  await wall.click({ position: { x: width / 2, y: height * 0.7 } });
  const [, number] = (await page.locator(".large-box b").textContent()).match(/^Box (\d+) · Turn 7$/);
  const before = await app.report();
  await wall.press("ArrowRight");
  await expect(largeBox(app)).toHaveAccessibleName(new RegExp(`Box ${Number(number) + 1}:`));
  expect(await app.report()).toEqual(before);
});

test("the wall says how many boxes have learned", async ({ app, page }) => {
  await app.open("#/noughts?games=b2-a2-a1-c3-c1-b1-a3");
  await expect(page.locator(".wall canvas")).toHaveAccessibleName("Boxes that have changed: 4. Empty boxes: 0.");
});

test("a machine that has died says why, and offers a way on", async ({ app }) => {
  const machine = new Machine(app);
  const dead = await app.open("#/noughts?seed=3&train=200&trainer=perfect");
  expect(dead).toMatchObject({ loseChance: 1, boxes: { [EMPTY]: { a1: 0, a2: 0, b2: 0 } } });
  await expect(machine.verdict).toContainText("It has died");
  await app.press("Start again with an easier trainer");
  await expect(app.button("Half-perfect player")).toHaveAttribute("aria-pressed", "true");
  expect((await app.report()).games).toBe(0);
});

test("the game that beats it ends in a line of crosses, until the coach has made it unbeatable", async ({ app }) => {
  const machine = new Machine(app);
  await app.open("#/noughts?rule=keep-last&seed=a");
  await app.press("Menu", "Show how to beat it");
  while (!(await app.report()).winner) await machine.mainButton.click();
  expect(await app.report()).toMatchObject({ winner: "human", ending: "line", games: 0 });
  await app.press("Back to the game");
  await machine.train("1,000 games", "Coach");
  expect(await machine.train("1,000 games", "Coach")).toMatchObject({ unbeatable: true, loseChance: 0 });
  await expect(machine.verdict).toContainText("It is unbeatable!");
});

test("teams hand in, and their merged machine loses less than either", async ({ app }) => {
  const [codes, chances] = [[], []];
  for (const seed of ["a", "b"]) {
    chances.push((await app.open(`#/noughts?rule=keep-last&train=150&trainer=coach&seed=${seed}`)).winChance);
    codes.push(await handIn(app));
  }
  await app.open("#/class");
  await new Class(app).add(codes.join("\n"));
  const merged = await new Class(app).judge();
  expect(merged.teams).toBe(2);
  expect(merged.winChance).toBeGreaterThan(Math.max(...chances));
});

test("the lab shows that it learns best from the half-perfect trainer, and dies of the perfect one", async ({
  app,
}) => {
  await app.open("#/lab?question=menace&machines=200&seed=a");
  await expect(app.narration).toContainText(/B \(vs\. Half-perfect player\) learns best.* In C, [56]\d% died/);
  const atTheEnd = (await new Lab(app).tables()).curves.filter((row) => row.Games === "1000");
  expect(atTheEnd.map((row) => Number(row["Share that has died"]) > 0.5)).toEqual([false, false, true]);
});

test("the kit has a label for each box, and a list of all beads", async ({ app, page }) => {
  await app.open("#/print?game=noughts&sheets=diagrams,cut-outs");
  await expect(page.getByLabel(/^Box \d+:/)).toHaveCount(304);
  await expect(page.getByRole("row", { name: "All beads" })).toContainText("1,720");
  await expect(page.getByRole("row", { name: "Boxes" }).getByRole("cell")).toHaveText([
    "Boxes",
    "",
    "1",
    "12",
    "108",
    "183",
    "304",
  ]);
});

test("what was stored for this game opens as it was, and its seed and columns stay", async ({ app, newApp }) => {
  const { link, report, file, shared, code, columns } = await sample("noughts-v1.json");
  expect(await app.open(link)).toMatchObject(report);
  await app.press("Save");
  const rows = parse((await app.download("Download CSV")).bytes, { bom: true });
  expect(rows[0].slice(0, columns.length)).toEqual(columns);

  const other = await newApp();
  expect(await other.open(shared)).toMatchObject(report);
  await other.open("#/cups");
  await new Machine(other).openFile(file);
  await expect.poll(() => other.report()).toMatchObject(report);
  expect(await handIn(other)).toBe(code);
});
