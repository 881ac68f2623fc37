import { parse } from "csv-parse/sync";
import { expect, test } from "../support/fixtures.js";

const letters = (app) => app.view.locator(".move-letter");
const card = (app, name) => app.view.locator(".learner").filter({ has: app.view.getByRole("heading", { name }) });
const best = (values) => Object.keys(values).reduce((one, other) => (values[other] > values[one] ? other : one));

test("from the problem to a new board, where the pupil goes first and the solver marks everyone", async ({ app }) => {
  await app.open("#/learners?seed=a");
  await expect(app.view.locator(".box-problem b")).toHaveText([
    "10 cups",
    "19 boxes",
    "304 boxes",
    "2,791 boxes",
    "Too many!",
  ]);
  await app.press("Train three learners");
  const { learners } = await app.settled();
  for (const learner of Object.values(learners)) expect(learner).toMatchObject({ games: 5000, seen: false });
  expect(new Set(Object.values(learners.table.values))).toEqual(new Set([0]));
  await expect(app.view.locator(".learner .prose")).toHaveText(Array(3).fill("It waits for your move."));

  const place = Object.keys(learners.network.values).length - 1;
  await letters(app).nth(place).click();
  await expect(letters(app).nth(place)).toHaveAccessibleName(/, a (best move|mistake)$/);
  await expect(card(app, "Matchboxes")).toContainText("It can only guess.");
  await expect(card(app, "Table")).toContainText("It can only guess.");
  const move = best(learners.network.values);
  const name = await app.view
    .getByRole("button", { name: new RegExp(`${move.slice(0, 2)}.*${move.slice(2)}`) })
    .getAttribute("aria-label");
  await expect(card(app, "Network")).toContainText(
    `It picks ${name[0]}. ${name.endsWith("mistake") ? "Wrong" : "Right"}!`,
  );
});

test("a board that fools the network is found by keyboard, and a reload returns to it", async ({ app, page }) => {
  await app.open("#/learners?train=5000");
  await app.button("Find a board that fools the network").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(app.narration).toContainText(/sure of [A-L], and wrong/);
  const [report, said] = [await app.report(), await app.narration.textContent()];
  expect(await app.reload()).toEqual(report);
  await expect(app.narration).toHaveText(said);
});

test("a link to another board answers at once from the same run", async ({ app }) => {
  const link = "#/learners?game=noughts&with=network&train=200000";
  const { seed, learners } = await app.open(link);
  await app.view.evaluate(async (link) => {
    location.hash = link;
    await new Promise((resolve) => addEventListener("hashchange", resolve));
  }, `${link}&line=a1-b1-a2-b2`);
  const report = await app.report();
  expect(report).toMatchObject({ busy: false, seed, learners: { network: { winChance: learners.network.winChance } } });
  expect(Object.keys(report.learners)).toEqual(["network"]);
  expect(best(report.learners.network.values)).toBe("a3");
});

test("Stop keeps what was learned, and the address says how far that was", async ({ app }) => {
  await app.open();
  await app.view.evaluate(() => location.assign("#/learners?train=1000000&units=128&seed=a"));
  await expect.poll(async () => (await app.report()).learners?.table.games).toBeGreaterThan(0);
  await app.press("Stop");
  const stopped = await app.settled();
  expect(stopped.learners.table.games).toBeLessThan(1_000_000);
  expect(await app.reload()).toEqual(stopped);
});

test("the game that beats a learner is played to its end, unless answers are hidden", async ({ app }) => {
  await app.open("#/learners?seed=a&train=5000");
  await expect(card(app, "Table")).toContainText("Proven unbeatable");
  await card(app, "Matchboxes").getByRole("button", { name: "Show how" }).click();
  await app.press("Language", "Deutsch", "Nächster Zug", "Sprache", "English");
  while (await app.button("Next move").isVisible()) await app.press("Next move");
  await expect(app.view.getByRole("heading", { name: "Blue has won." })).toBeVisible();
  await app.follow("#/learners?seed=a&train=5000&answers=hidden");
  await expect(app.button("Show how")).toHaveCount(0);
});

test("an unbeatable table beats a pupil, and learns nothing from it", async ({ app }) => {
  await app.open("#/learners?seed=a&train=5000");
  await app.press("Play one", "The learner", "Table");
  while (Object.keys((await app.settled()).learners.table.values).length > 0) await letters(app).first().click();
  await expect(app.narration).toHaveText("This one goes to the Table.");
  expect((await app.report()).learners.table.games).toBe(5000);
});

test("the inside shows the message's values, and changes with training", async ({ app }) => {
  const { learners } = await app.open("#/learners?seed=a&train=100&line=b1b2");
  await card(app, "Network").getByRole("button", { name: "Look inside" }).click();
  const value = Math.max(...Object.values(learners.network.values))
    .toFixed(2)
    .replace("-", "−");
  await expect(app.dialog.getByRole("button", { pressed: true })).toContainText(value);
  await expect(app.dialog.locator(".units svg")).toHaveCount(32);
  await app.dialog.getByText("One update, step by step").click();
  await expect(app.dialog.getByRole("listitem")).toHaveCount(5);
  const weights = await app.dialog.locator(".units").innerHTML();
  await app.press("Play 1 game");
  await expect(app.dialog).toContainText("Games so far: 101");
  expect(await app.dialog.locator(".units").innerHTML()).not.toBe(weights);
});

test("a setting can break the network, and noughts and crosses needs secret boards", async ({ app }) => {
  const share = async () => (await app.settled()).learners.network.unseenBestShare;
  await app.open("#/learners?seed=a&train=5000");
  expect(await share()).toBeGreaterThan(0.9);
  await app.press("Settings");
  await app.dialog
    .getByRole("group", { name: "learning rate" })
    .getByRole("button", { name: "1", exact: true })
    .click();
  expect(await share()).toBeLessThan(0.8);
  await expect(app.dialog).toContainText("At a high rate");
  await app.press("Noughts and crosses", "Close");
  await expect(app.narration).toContainText("No board is new");
  await app.press("Keep some secret");
  await expect(app.narration).toContainText("You first");
});

test("the CSV file ends each curve with the message's numbers", async ({ app }) => {
  const { learners } = await app.open("#/learners?seed=a&train=777");
  const rows = parse((await app.download("Download CSV")).bytes, { bom: true }).filter((row) => row[1] === "777");
  expect(rows.map((row) => row[0])).toEqual(["Matchboxes", "Table", "Network"]);
  for (const [index, kind] of ["beads", "table", "network"].entries()) {
    expect(Number(rows[index][2])).toBeCloseTo(learners[kind].winChance, 5);
    expect(Number(rows[index][6])).toBeCloseTo(learners[kind].unseenBestShare, 5);
  }
});

test("an illegal line is named, and the main button fits a blog's frame", async ({ app }) => {
  expect((await app.open("#/learners?line=b1b3")).error).toContain("“line” must be legal moves");
  await app.embed("#/learners?embed=1&seed=a&train=5000");
  await app.press("New board");
  const { y, height } = await app.button("New board").boundingBox();
  expect(y + height).toBeLessThan(510);
});

for (const theme of ["light", "dark", "projector"]) {
  test(`it passes axe in the ${theme} theme`, async ({ app }) => {
    await app.open(`#/learners?seed=a&theme=${theme}`);
    await app.expectAccessible();
    await app.press("Train three learners");
    await app.settled();
    await letters(app).first().click();
    await app.expectAccessible();
    for (const opener of ["Look inside", "Settings", "Play one"]) {
      await app.press(opener);
      await app.expectAccessible();
      await app.press("Close");
    }
  });
}
