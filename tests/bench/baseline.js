/**
 * The speed to beat: the default cups game under `reward`, against a random player, in plain
 * JavaScript. It knows this one game and keeps no curve.
 * @param {number} games
 * @returns {number} The machine's losses.
 */
export function baseline(games) {
  const PIECES = 10;
  /** @type {number[][]} */
  const coins = [];
  for (let left = 0; left <= PIECES; left++) coins.push(new Array(Math.min(3, left)).fill(4));
  const count = (/** @type {number[]} */ cup) => cup.reduce((a, b) => a + b, 0);

  let losses = 0;
  for (let played = 0; played < games; played++) {
    /** @type {[number[], number][]} */
    const draws = [];
    let turn = 0;
    for (let left = PIECES; left > 0; turn++) {
      const cup = coins[left];
      let choice = 0;
      if (turn & 1) {
        choice = Math.floor(Math.random() * cup.length);
      } else {
        for (let rest = Math.floor(Math.random() * count(cup)); rest >= cup[choice]; choice++) rest -= cup[choice];
        draws.push([cup, choice]);
      }
      left -= choice + 1;
    }
    const lost = turn % 2 === 1;
    if (lost) losses++;
    for (const [cup, choice] of draws) {
      if (!lost) cup[choice] += 3;
      else if (count(cup) > 1) cup[choice]--;
    }
  }
  return losses;
}
