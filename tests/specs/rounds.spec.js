import { Class, handIn } from "../pages/class.js";
import { expect, test } from "../support/fixtures.js";

/** Plays cups by hand, as a pair that takes its favourite amount until it can leave the last piece. */
async function playGames(app, games, favourite) {
  for (let state = await app.report(); state.games < games; state = await app.report()) {
    const left = Number(state.position);
    const take = app.button(`Take ${left > 4 ? favourite : Math.max(left - 1, 1)}`);
    await ((await take.count()) ? take : app.view.locator(".action-bar .primary")).click();
  }
  // The machine learns a step after the game has ended.
  await app.view.locator(".action-bar .primary").click();
  return app.report();
}

/** The rule by the book: a coin stays if every pair kept it, and a cup keeps the one that most kept. */
function mergedByHand(machines) {
  const cups = Object.entries(machines[0].boxes).map(([cup, coins]) => {
    const keepers = Object.keys(coins).map((coin) => machines.filter(({ boxes }) => boxes[cup][coin] > 0).length);
    const stays = (index) => keepers[index] === machines.length || index === keepers.indexOf(Math.max(...keepers));
    return [cup, Object.fromEntries(Object.keys(coins).map((coin, index) => [coin, Number(stays(index))]))];
  });
  return Object.fromEntries(cups);
}

async function shareBack(teacher) {
  await teacher.app.press("Share with the class");
  const link = await teacher.app.dialog.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await teacher.app.press("Close");
  return link.slice(link.indexOf("#"));
}

test("three pairs train and hand in, and the teacher merges and shares back, twice", async ({ app, newApp }) => {
  test.slow();
  const names = ["Foxes", "Owls", "Bats"];
  const pairs = [await newApp(), await newApp(), await newApp()];
  const teacher = new Class(app);
  await app.open("#/class?answers=hidden");

  const machines = [];
  const chat = [];
  for (const [index, pair] of pairs.entries()) {
    await pair.open(`#/cups?answers=hidden&pace=step&seed=${names[index]}`);
    machines.push(await playGames(pair, 4, index + 1));
    chat.push(`${names[index]}: ${await handIn(pair)}`);
  }
  await teacher.add(chat.join("\n"));
  await teacher.expectNames(names);
  const wins = machines.reduce((sum, { games, losses }) => sum + games - losses, 0);
  await expect(app.narration).toHaveText(`3 teams played 12 games, and the machines won ${wins}.`);
  const first = await teacher.judge();
  expect(first.perfect).toBe(false);
  const expected = mergedByHand(machines);
  for (const { boxes } of machines) expect(boxes).not.toEqual(expected);

  const link = await shareBack(teacher);
  expect(link).toContain("answers=hidden");
  await app.press("Back to the codes");
  for (const [index, pair] of pairs.entries()) {
    const merged = await pair.open(link);
    expect(merged).toMatchObject({ games: 0, error: null, winChance: first.winChance });
    expect(merged.boxes).toEqual(expected);
    await pair.open(`${link}&seed=${names[index]}&train=12&trainer=coach`);
    await teacher.add(await handIn(pair));
  }
  await expect(app.view.getByRole("cell", { name: "merged", exact: true })).toHaveCount(3);
  expect(await teacher.judge()).toMatchObject({ teams: 6, perfect: true });
  await expect(app.narration).toContainText("It is perfect!");
  expect(await pairs[0].open(await shareBack(teacher))).toMatchObject({ unbeatable: true, winChance: 1 });

  // The teacher's last link reveals the answers, and each pair still has its own machine.
  const own = await pairs[0].open("#/cups?seed=Foxes");
  expect(own.boxes).toEqual(machines[0].boxes);
});
