import { Machine } from "../pages/machine.js";
import { Play } from "../pages/play.js";
import { expect, test } from "../support/fixtures.js";

const doubleClick = (target) => target.dblclick({ delay: 30 });

test("a double click on a button that changes its purpose is one act", async ({ app }) => {
  await app.open("#/play?heaps=2,3,4");
  await doubleClick(app.button("Let the machine start"));
  await new Play(app).expectPosition("2,3,1");

  await app.open("#/cups?train=10");
  await app.openMenu();
  await doubleClick(app.button("New machine"));
  await app.press("Undo");
  expect((await app.report()).games).toBe(10);
});

test("a double click on a piece leaves the machine its turn", async ({ app, page }) => {
  await app.open("#/cups?first=human&pace=step");
  await doubleClick(page.locator('.piece[data-take="Take 2"]'));
  await expect(app.narration).toHaveText("You took 2. Now it is the machine’s turn.");
});

test("each click counts on Undo, and on any button after a moment", async ({ app, page }) => {
  await app.open("#/cups?pace=step");
  const { x, y } = await new Machine(app).mainButton.boundingBox();
  await page.mouse.move(x + 20, y + 20);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.waitForTimeout(550);
  }
  await expect(app.narration).toContainText("draws coin");
  await doubleClick(app.button("Undo"));
  await expect(app.button("Start →")).toBeVisible();
});

test("a key that is held down makes one move", async ({ app, page }) => {
  const hold = async (key) => {
    for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  await app.open("#/play?opponent=human");
  await new Play(app).piece(1, 1).focus();
  await hold("Enter");
  await new Play(app).expectPosition("2,4,5");
  await app.open("#/cups?pace=step");
  await hold("PageDown");
  await expect(app.narration).toContainText("goes to cup 10");
});

test("the clicker does what the main button says, also where Redo is on offer", async ({ app, page }) => {
  await app.open("#/cups?pace=step");
  await new Machine(app).train("100 games");
  await page.keyboard.press("PageUp");
  await expect(app.narration).toContainText("100 games of training were taken back");
  await expect(new Machine(app).mainButton).toHaveText("Start →");
  await page.keyboard.press("PageDown");
  await expect(app.narration).toContainText("goes to cup 10");
  expect((await app.report()).games).toBe(0);
});

test("Ctrl+Z works on a Cyrillic layout, and on a German one by its letter", async ({ app, page }) => {
  for (const [key, code] of [
    ["я", "KeyZ"],
    ["z", "KeyY"],
  ]) {
    await app.open("#/cups?train=10&resume=off");
    await page.locator("main").dispatchEvent("keydown", { key, code, ctrlKey: true });
    expect((await app.report()).games).toBe(0);
  }
});

test("a pawn is dragged, and goes back from a square that it cannot reach", async ({ app }) => {
  const machine = new Machine(app);
  await app.open("#/hexapawn?pace=step");
  await machine.square("b1").dragTo(machine.square("c3"), { steps: 3 });
  expect((await app.report()).position).toBe("BBB...WWW");
  await machine.square("a1").dragTo(machine.square("a2"), { steps: 3 });
  expect((await app.report()).position).toBe("BBBW...WW");
  await expect(app.narration).toContainText("Now it is the machine’s turn.");
});

test("a hint takes the place of the pawn in the hand, and the other way round", async ({ app }) => {
  const machine = new Machine(app);
  for (const [taps, moved] of [
    [["c1", "Hint", "b2"], "a1 to b2"],
    [["Hint", "c1", "b2"], "c1 to b2"],
  ]) {
    await app.open("#/hexapawn?seed=h&games=b1b2-c3b2&pace=step&resume=off");
    for (const tap of taps) await (tap === "Hint" ? app.press(tap) : machine.square(tap).click());
    await expect(app.narration).toContainText(`You moved ${moved}.`);
  }
});
