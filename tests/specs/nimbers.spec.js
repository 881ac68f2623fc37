import { expect, test } from "../support/fixtures.js";

const PARTS = ["mex", "build", "tables", "calculator", "games"];

test("the mex follows the picked set", async ({ app }) => {
  await app.open("#/nimbers");
  await app.press("2", "4");
  await expect(app.narration).toHaveText("mex {0, 1, 2, 3, 4} = 5");
});

test("the nimbers are built by mex and sums, and a visit elsewhere loses nothing", async ({ app }) => {
  await app.open("#/nimbers?part=build");
  await app.press(...Array(4).fill("Next step"));
  await expect(app.narration).toHaveText("2 ⊕ 1 is new: it is 3.");
  await app.press("Tables", "Build", "Next step");
  await expect(app.narration).toContainText("take the mex: 4");
});

test("a sum, chosen by pointer or keys, shows the cells whose mex it is", async ({ app, page }) => {
  await app.open("#/nimbers?part=tables");
  await page.locator('[data-row="2"][data-column="2"]').click();
  await page.keyboard.press("ArrowRight");
  await expect(app.narration).toContainText("2 ⊕ 3 = 1");
  await expect(page.locator("td.marked")).toHaveText(["3", "2", "2", "3", "0"]);
  await expect(page.locator(".binary tfoot td")).toHaveText(["0", "1odd"]);
});

test("the inverses show as one 1 in each row of products", async ({ app, page }) => {
  await app.open("#/nimbers?part=tables");
  await app.press("Multiplication ⊗", "Inverses");
  const columns = await page.locator("td.marked").evaluateAll((cells) => cells.map((cell) => cell.dataset.column));
  // OEIS A051917.
  expect(columns.join(" ")).toBe("1 3 2 15 12 9 11 10 6 8 7 5 14 13 4");
});

test("a link calculates, with plus as plus", async ({ app }) => {
  expect((await app.open("#/nimbers?calc=3141*5926")).value).toBe("14994");
  expect((await app.follow("#/nimbers?calc=3+4+5")).value).toBe("2");
  await expect(app.view.locator(".nimbers-result")).toHaveText("= 2");
});

test("a mistake in the calculator is marked at its place", async ({ app, page }) => {
  await app.open("#/nimbers?part=calculator");
  await page.getByRole("textbox").fill("7 / (2 + 2)");
  await expect(page.locator("mark")).toHaveText("(");
  expect(await app.report()).toMatchObject({ value: null, error: expect.stringMatching(/character 5.*by zero/) });
});

test("a period is given only once the values prove it", async ({ app }) => {
  const unproven = await app.open("#/nimbers?game=.77");
  expect(unproven).toMatchObject({ preperiod: null, period: null, error: null });
  // OEIS A002186.
  expect(unproven.values.slice(0, 13)).toEqual([0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4]);
  expect(await app.follow("#/nimbers?game=.77&upto=200")).toMatchObject({ preperiod: 71, period: 12 });
  await app.press("Dawson’s chess");
  expect(await app.settled()).toMatchObject({ preperiod: 52, period: 34 });
});

test("a game with no known period is worked out to heap 10,000", async ({ app }) => {
  const { values, period } = await app.open("#/nimbers?game=.007&upto=10000");
  expect([values.length, period]).toEqual([10_001, null]);
  await app.view.getByLabel("Explain heap").fill("10000");
  await expect(app.view.locator(".nimbers-tiles .new b")).toHaveText(`${values[10_000]}`);
});

test("a click on the chart explains that heap, and the chart has its table", async ({ app, page }) => {
  await app.open("#/nimbers?game=1,3,4&upto=6");
  const { width } = await page.locator("canvas").boundingBox();
  await page.locator("canvas").click({ position: { x: width * 0.67, y: 40 } });
  await expect(page.locator(".nimbers-reached")).toContainText("Heap 4 is worth 2");
  await app.press("Show as a table");
  await expect(app.dialog.locator("td:last-child")).toHaveText(["0", "1", "0", "1", "2", "3", "2"]);
});

test("a bad game in a link names the setting", async ({ app }) => {
  expect((await app.open("#/nimbers?game=.78")).error).toMatch(/“game” must be .* octal code/);
});

for (const theme of ["light", "dark", "projector"]) {
  test(`every part is accessible in the ${theme} theme, and fits 320 pixels in German`, async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    for (const part of PARTS) {
      await app.open(`#/nimbers?part=${part}&theme=${theme}&lang=de`);
      await app.expectAccessible();
      expect((await app.overflow()).x, part).toBe(0);
    }
  });
}

test("every part fits a frame of 600 by 500", async ({ app }) => {
  for (const part of PARTS) {
    await app.embed(`#/nimbers?part=${part}&embed=1`);
    expect(await app.overflow(), part).toEqual({ x: 0, y: 0 });
  }
});
