import { Play } from "../pages/play.js";
import { expect, test } from "../support/fixtures.js";

const skittle = (place, heap = 1) => `Skittle ${place} of heap ${heap}`;

test("a row of Kayles splits, shows what its parts are worth, and survives a reload", async ({ app }) => {
  const play = new Play(app);
  await app.open("#/play?heaps=9&rules=.77&opponent=human");
  await expect(app.button("Take")).toBeDisabled();
  await app.press(skittle(3), skittle(4), "Take 2");
  await play.expectPosition("2+5");
  await expect(app.narration).toContainText("took 2 (leaving 2+5)");
  await app.press("As Nim heaps");
  await expect(app.view.locator(".play-worth > span")).toHaveText(["2 is worth 2", "5 is worth 4"]);
  await app.expectAccessible();
  await app.reload();
  await play.expectPosition("2+5");
});

test("skittles are picked by keyboard, and a row can be split without taking", async ({ app, page }) => {
  await app.open("#/play?heaps=6&rules=4.72&opponent=human");
  await app.button(skittle(1)).focus();
  for (const place of [2, 3]) {
    await page.keyboard.press("ArrowRight");
    await expect(app.button(skittle(place))).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await app.press("Split before it");
  await new Play(app).expectPosition("2+4");
});

test("picked skittles and their worth outlast a change of language, but not of game", async ({ app }) => {
  const picked = app.view.locator(".play-piece[aria-pressed=true]");
  await app.open("#/play?heaps=9&rules=.77&opponent=human");
  await app.press(skittle(3), skittle(4), "As Nim heaps", "Language", "Deutsch");
  await expect(app.button("Nimm 2")).toBeEnabled();
  await expect(picked).toHaveCount(2);
  await expect(app.button("Als Nim-Haufen")).toHaveAttribute("aria-pressed", "true");
  await app.follow("#/play?heaps=8&rules=.77&opponent=human&lang=en");
  await expect(app.button("As Nim heaps")).toHaveAttribute("aria-pressed", "false");
  await expect(picked).toHaveCount(0);
});

test("the hints win three games at once, and the review finds no mistake", async ({ app }) => {
  await app.open("#/play?heaps=5,6,4&rules=.77;1,2,3;any");
  while ((await app.report()).winner === null) {
    await app.press("Hint", "Hint", "Hint");
    const skittles = await app.view.locator(".play-piece.hinted[aria-pressed]").all();
    for (const piece of skittles) await piece.click();
    await app.view.locator(skittles.length > 0 ? ".take-picked" : ".play-piece.hinted >> nth=0").click();
  }
  expect((await app.report()).winner).toBe("human");
  await app.press("Review");
  await expect(app.narration).toContainText("No move in this game threw a win away.");
});

test("the solver takes a rule for each heap, shows its sum, and exports the split", async ({ app }) => {
  await app.open("#/solver?heaps=3,4,5");
  await expect(app.view.locator(".solver-advice")).toContainText("the size to leave: 3 ⊕ 2 = 1.");
  await app.view.getByLabel("Amounts that may be taken").fill(".77; 1,2");
  expect((await app.settled()).error).toContain("Give one rule for all heaps, or one for each.");
  await app.view.getByLabel("Or type or paste a list").fill("5, 3");
  expect((await app.settled()).winningMoves).toEqual([{ heap: 1, from: "5", to: "2+2" }]);
  const csv = (await app.download("Download CSV")).bytes.toString();
  expect(csv).toContain('1,5,4,"=""2+2""",Kayles');
  expect((await app.download("Download PDF")).bytes.toString("latin1")).toMatch(/^%PDF/);
});

for (const screen of ["solver", "play"]) {
  test(`${screen} refuses a misère sum with the reason`, async ({ app }) => {
    const { error } = await app.open(`#/${screen}?heaps=5,3&rules=.77;1,2&play=misere`);
    expect(error).toContain("Grundy values do not decide a misère sum");
  });
}

test("a game on Nimbers leads to playing it", async ({ app }) => {
  const { values, period } = await app.open("#/nimbers?game=4.72&upto=30");
  expect([values.slice(0, 7), period]).toEqual([[0, 1, 2, 4, 1, 2, 4], 3]);
  await app.view.getByRole("link", { name: "Play this game" }).click();
  await expect(app.view.getByRole("heading", { name: /You may split a row in two/ })).toBeVisible();
});
