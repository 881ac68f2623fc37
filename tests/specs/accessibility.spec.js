import { expect, test } from "../support/fixtures.js";

// The other screens' specs check their own states and dialogs.
const DIALOGS = [
  ["How does this work?"],
  ["Settings", "Add for a win, remove for a loss"],
  ["Train"],
  ["Game log"],
  ["Show as a table"],
  ["Save"],
  ["Share"],
  ["Share", "QR code"],
  ["Share", "Embed"],
  ["View"],
  ["View", "Clear for the next class"],
];

for (const theme of ["light", "dark", "projector"]) {
  test(`home and the machines pass axe in the ${theme} theme`, async ({ app }) => {
    await app.open(`#/?theme=${theme}`);
    await app.expectAccessible();
    await app.follow(`#/cups?theme=${theme}&games=3-3-1-2-1,1&pieces=x`);
    await app.press("Show the theory");
    await app.expectAccessible();
    await app.follow(`#/hexapawn?theme=${theme}&train=100&trainer=coach`);
    await app.press("AI words");
    await app.expectAccessible();
    await app.follow(`#/hexapawn?theme=${theme}&board=4x4&games=a1a2&pace=real`);
    await app.press("Next step →");
    await app.expectAccessible();
    await app.follow(`#/noughts?theme=${theme}&games=b2-a2-a1-c3-c1-b1-a3`);
    await app.expectAccessible();
  });

  test(`their dialogs pass axe in the ${theme} theme, and hand the focus back`, async ({ app, page }) => {
    await app.open(`#/cups?theme=${theme}&train=3`);
    for (const presses of DIALOGS) {
      await app.press(...presses);
      await app.expectAccessible();
      await page.keyboard.press("Escape");
      await expect(app.button(["Train", "Show as a table"].includes(presses[0]) ? presses[0] : "Menu")).toBeFocused();
    }
  });
}

test("with reduced motion nothing is animated", async ({ app, page }) => {
  const animationsAfterADraw = async () => {
    await app.open("#/cups?pace=step&resume=off");
    await page.evaluate(() => addEventListener("animationstart", () => Object.assign(window, { animated: true })));
    await app.press("Start →", "Next step →", "Next step →");
    return page.evaluate("window.animated === true");
  };
  expect(await animationsAfterADraw()).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animationsAfterADraw()).toBe(false);
});
