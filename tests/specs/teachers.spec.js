import { expect, test } from "../support/fixtures.js";
import { CODES } from "../support/locales.js";
import { sample } from "../support/samples.js";

test("the lessons take as long as they say, and the sources are credited", async ({ app }) => {
  await app.open("#/teachers");
  await expect(app.view.locator("ol > li:nth-last-child(2) > span")).toHaveText(Array(4).fill("40–45 min"));
  for (const source of [
    "Bouton",
    "Sprague",
    "Grundy",
    "MENACE",
    "March 1962",
    "ffritze.de",
    "3-A-vi",
    "MS-ALG-ML-06",
  ]) {
    await expect(app.view.locator("main")).toContainText(source);
  }
});

test("every ready link opens its screen without an error, in the plan's language", async ({ app }) => {
  await app.open("#/teachers?lang=de");
  const links = await app.view.locator("main a").evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  expect(links).toHaveLength(12);
  for (const link of links) {
    expect(link).toContain("lang=de");
    expect(await app.follow(link), link).toMatchObject({ screen: link.split(/[/?]/)[1], error: null });
  }
});

test("the links of released plans still open", async ({ app }) => {
  await app.open();
  for (const link of await sample("plan-links.json")) {
    expect(await app.follow(link), link).toMatchObject({ screen: link.split(/[/?]/)[1], error: null });
  }
});

for (const lang of CODES) {
  test(`each worksheet prints alone on one page, and each plan on two at most, in ${lang}`, async ({ app, page }) => {
    await app.open(`#/teachers?lang=${lang}`);
    await page.evaluate(() => Object.assign(window, { print() {} }) && undefined);
    for (const [place, button] of (await app.view.locator(".lesson-plan button").all()).entries()) {
      await button.click();
      await expect(app.view.locator(".chosen")).toHaveCount(1);
      const pages = (await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g).length;
      expect(pages).toBeLessThanOrEqual(place % 2 ? 1 : 2);
    }
  });
}

test("a link opens in a new tab, so that the plan stays", async ({ app, context }) => {
  await app.open("#/teachers");
  const link = app.view.getByRole("link", { name: "Pupils’ link" }).first();
  const [tab] = await Promise.all([context.waitForEvent("page"), link.click()]);
  await expect(tab).toHaveURL(/#\/lesson\?n=1&.*answers=hidden/);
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
