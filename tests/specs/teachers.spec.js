import { expect, test } from "../support/fixtures.js";

test("the lessons take as long as they say, and the sources are credited", async ({ app }) => {
  await app.open("#/teachers");
  await expect(app.view.locator("ol > li:last-child > span")).toHaveText(["40–45 min", "26–30 min", "40–45 min"]);
  for (const source of ["Bouton", "Sprague", "Grundy", "MENACE", "March 1962", "ffritze.de"]) {
    await expect(app.view.locator("main")).toContainText(source);
  }
});

test("every ready link opens its screen without an error, in the plan's language", async ({ app }) => {
  await app.open("#/teachers?lang=de");
  const links = await app.view.locator("main a").evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  expect(links.length).toBeGreaterThan(15);
  for (const link of links) {
    expect(link).toContain("lang=de");
    expect(await app.follow(link), link).toMatchObject({ screen: link.split(/[/?]/)[1], error: null });
  }
});

test("a link opens in a new tab, so that the plan stays", async ({ app, context }) => {
  await app.open("#/teachers");
  const link = app.view.getByRole("link", { name: "For pupils: Cups" }).first();
  const [tab] = await Promise.all([context.waitForEvent("page"), link.click()]);
  await expect(tab).toHaveURL(/#\/cups\?.*answers=hidden/);
  expect((await app.report()).screen).toBe("teachers");
});

test("with the answers hidden there is no plan to read them from", async ({ app }) => {
  await app.open("#/teachers?answers=hidden");
  await expect(app.view.locator("main .prose")).toHaveText("This page gives answers away, and this link hides them.");
});

for (const theme of ["light", "dark", "projector"]) {
  test(`it is accessible and fits 320 pixels in ${theme}`, async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await app.open(`#/teachers?lang=de&theme=${theme}`);
    await app.expectAccessible();
    expect((await app.overflow()).x).toBe(0);
  });
}
