/**
 * The speed to beat: the network's self-play on noughts and crosses, in plain JavaScript with typed
 * arrays and boards worked out once. It knows this one game and keeps no curve.
 * @param {number} games
 * @returns {number} The value that it then gives the centre opening.
 */
export function networkBaseline(games) {
  const [UNITS, RATE, EXPLORATION, LEAK] = [32, 0.05, 0.3, 0.01];
  const BIASES = 18 * UNITS;
  const WINS = [0b111, 0b111000, 0b111000000, 0b1001001, 0b10010010, 0b100100100, 0b100010001, 0b1010100];

  /** @typedef {{offsets: Int32Array, reward: number, replies: Board[]}} Board Seen by whoever has just moved. */
  /** @type {Map<number, Board>} */
  const known = new Map();
  /** @param {number} mine @param {number} theirs @returns {Board} */
  function expand(mine, theirs) {
    const inputs = mine | (theirs << 9);
    let board = known.get(inputs);
    if (board) return board;
    const reward = WINS.some((win) => (mine & win) === win) ? 1 : 0;
    const offsets = [];
    const replies = [];
    for (let bit = 0; bit < 18; bit++) {
      if ((inputs >> bit) & 1) offsets.push(bit * UNITS);
      if (bit < 9 && !reward && !(((mine | theirs) >> bit) & 1)) replies.push(expand(theirs | (1 << bit), mine));
    }
    board = { offsets: new Int32Array(offsets), reward, replies };
    known.set(inputs, board);
    return board;
  }

  const incoming = new Float64Array(BIASES + UNITS).map(() => (Math.random() - 0.5) * 0.6);
  const outgoing = new Float64Array(UNITS + 1).map(() => ((Math.random() - 0.5) * 2) / Math.sqrt(UNITS));
  const activations = new Float64Array(UNITS);

  /** @param {Board} board */
  function forward({ offsets }) {
    let total = outgoing[UNITS];
    for (let unit = 0; unit < UNITS; unit++) {
      let sum = incoming[BIASES + unit];
      for (let on = 0; on < offsets.length; on++) sum += incoming[offsets[on] + unit];
      // With a branch for the leak, the processor would often guess wrong.
      const activation = 0.5 * ((1 + LEAK) * sum + (1 - LEAK) * Math.abs(sum));
      activations[unit] = activation;
      total += activation * outgoing[unit];
    }
    return total;
  }

  /** @param {Board} board */
  function bestReply({ replies }) {
    let best = 0;
    for (let reply = 0, highest = -Infinity; reply < replies.length; reply++) {
      const score = forward(replies[reply]);
      if (score <= highest) continue;
      highest = score;
      best = reply;
    }
    return replies[best];
  }

  /** @param {Board} board */
  function update(board) {
    const target = board.replies.length > 0 ? -Math.tanh(forward(bestReply(board))) : board.reward;
    const step = RATE * (target - Math.tanh(forward(board)));
    for (let unit = 0; unit < UNITS; unit++) {
      const change = step * outgoing[unit] * (activations[unit] > 0 ? 1 : LEAK);
      outgoing[unit] += step * activations[unit];
      incoming[BIASES + unit] += change;
      for (let on = 0; on < board.offsets.length; on++) incoming[board.offsets[on] + unit] += change;
    }
    outgoing[UNITS] += step;
  }

  const empty = expand(0, 0);
  for (let played = 0; played < games; played++) {
    const line = [];
    for (let board = empty; board.replies.length > 0; ) {
      const { replies } = board;
      board = Math.random() < EXPLORATION ? replies[Math.floor(Math.random() * replies.length)] : bestReply(board);
      line.push(board);
    }
    for (let turn = line.length - 1; turn >= 0; turn--) update(line[turn]);
  }
  return Math.tanh(forward(empty.replies[4]));
}
