/**
 * Decodes a raw LZMA stream with lc=4, lp=0 and pb=0, as scripts/lib/inline.sh writes it.
 *
 * It packs WebAssembly a fifth smaller than gzip, the best that every browser unpacks by itself,
 * and it works on each part while the next is still on its way.
 *
 * @param {Uint8Array} output Exactly as long as the unpacked data.
 * @returns {(part: string) => number} Takes the next bytes, as from `atob`, and tells how much of the
 *   output is written. Without bytes, it takes the input to have ended.
 */
// biome-ignore lint/correctness/noUnusedVariables: loader.js follows in the same script
function lzmaDecoder(output) {
  /** No symbol uses this many bytes, so none is begun with fewer in hand. */
  const MARGIN = 32;
  const LITERAL_CONTEXT_BITS = 4;
  const STATES = 12;
  const FIRST_STATE_AFTER_MATCH = 7;

  // Where each model's probabilities start in the one table.
  let tableSize = 0;
  const reserve = (/** @type {number} */ count) => {
    tableSize += count;
    return tableSize - count;
  };
  const [IS_MATCH, IS_REPEAT, IS_OLDER, IS_THIRD_OR_FOURTH, IS_FOURTH, IS_LONG] = Array(6).fill(STATES).map(reserve);
  const [MATCH_LENGTH, REPEAT_LENGTH] = [2 + 8 + 8 + 256, 2 + 8 + 8 + 256].map(reserve);
  const [SLOT, NEAR_DISTANCE, LOW_DISTANCE_BITS, LITERAL] = [4 * 64, 115, 16, 0x300 << LITERAL_CONTEXT_BITS].map(
    reserve,
  );
  const chances = new Uint16Array(tableSize).fill(1024);

  // The range and the code. In a typed array, their 32 bits need no allocation.
  const coder = Uint32Array.of(0xffffffff, 0);
  const distances = [0, 0, 0, 0];
  let input = "";
  let read = 0;
  let written = 0;
  let state = 0;

  function refill() {
    if (coder[0] >= 1 << 24) return;
    coder[0] <<= 8;
    coder[1] = (coder[1] << 8) | input.charCodeAt(read++);
  }

  /** @param {number} model */
  function bit(model) {
    const chance = chances[model];
    const bound = (coder[0] >>> 11) * chance;
    const isOne = coder[1] >= bound;
    if (isOne) {
      coder[0] -= bound;
      coder[1] -= bound;
      chances[model] = chance - (chance >> 5);
    } else {
      coder[0] = bound;
      chances[model] = chance + ((2048 - chance) >> 5);
    }
    refill();
    return isOne ? 1 : 0;
  }

  function evenBit() {
    coder[0] >>>= 1;
    const isOne = coder[1] >= coder[0];
    if (isOne) coder[1] -= coder[0];
    refill();
    return isOne ? 1 : 0;
  }

  /** @param {number} model @param {number} bits */
  function highBitFirst(model, bits) {
    let node = 1;
    while (node >> bits === 0) node = 2 * node + bit(model + node);
    return node - (1 << bits);
  }

  /** @param {number} model @param {number} bits */
  function lowBitFirst(model, bits) {
    let value = 0;
    for (let place = 0, node = 1; place < bits; place++) {
      node = 2 * node + bit(model + node);
      value |= (node & 1) << place;
    }
    return value;
  }

  function literal() {
    const model = LITERAL + 0x300 * (written && output[written - 1] >> (8 - LITERAL_CONTEXT_BITS));
    let node = 1;
    // After a match, the byte that would have continued it guides the bits for as long as they agree.
    if (state >= FIRST_STATE_AFTER_MATCH) {
      const guide = output[written - distances[0] - 1];
      for (let place = 7; place >= 0; place--) {
        const expected = (guide >> place) & 1;
        node = 2 * node + bit(model + ((1 + expected) << 8) + node);
        if ((node & 1) !== expected) break;
      }
    }
    while (node < 256) node = 2 * node + bit(model + node);
    output[written++] = node;
    state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
  }

  /** @param {number} model */
  function length(model) {
    if (!bit(model)) return 2 + highBitFirst(model + 2, 3);
    return bit(model + 1) ? 18 + highBitFirst(model + 18, 8) : 10 + highBitFirst(model + 10, 3);
  }

  /** @param {number} matchLength */
  function distance(matchLength) {
    const slot = highBitFirst(SLOT + 64 * Math.min(matchLength - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let value = (2 | (slot & 1)) << bits;
    if (slot < 14) return value + lowBitFirst(NEAR_DISTANCE + value - slot, bits);
    for (let place = bits - 1; place >= 4; place--) value += evenBit() << place;
    return value + lowBitFirst(LOW_DISTANCE_BITS, 4);
  }

  function match() {
    const followsMatch = state >= FIRST_STATE_AFTER_MATCH;
    const isRepeat = bit(IS_REPEAT + state);
    // Which of the last four distances is used again, or dropped for a new one.
    let age = 3;
    if (isRepeat) age = bit(IS_OLDER + state) && (bit(IS_THIRD_OR_FOURTH + state) ? 2 + bit(IS_FOURTH + state) : 1);
    const isOneByte = age === 0 && !bit(IS_LONG + state);
    const count = isOneByte ? 1 : length(isRepeat ? REPEAT_LENGTH : MATCH_LENGTH);
    const back = isRepeat ? distances[age] : distance(count);
    for (; age > 0; age--) distances[age] = distances[age - 1];
    distances[0] = back;
    if (isRepeat) state = followsMatch ? 11 : isOneByte ? 9 : 8;
    else state = followsMatch ? 10 : 7;
    for (const end = written + count; written < end; written++) output[written] = output[written - back - 1];
  }

  return (part) => {
    input = input.slice(read) + part;
    read = 0;
    while (written === 0 && read < 5) coder[1] = (coder[1] << 8) | input.charCodeAt(read++);
    for (const last = input.length - (part ? MARGIN : 0); read <= last && written < output.length; ) {
      if (bit(IS_MATCH + state)) match();
      else literal();
    }
    return written;
  };
}
