import { parse } from "csv-parse/sync";
import { OPS } from "pdfjs-dist/legacy/build/pdf.mjs";
import { expect, test } from "../support/fixtures.js";
import { readPdf } from "../support/pdf.js";

const HUGE = 7n ** 236n;

/** The rows as a spreadsheet shows them: `="01"&"10"` is the text 0110. */
function readCsv(bytes, delimiter = ",") {
  const shown = (cell) => (/^="[^"]*"(&"[^"]*")*$/.test(cell) ? cell.replaceAll(/^="|"&"|"$/g, "") : cell);
  return parse(bytes, { bom: true, delimiter }).map((row) => row.filter(Boolean).map(shown));
}

test("the CSV holds the position, rules, verdict, binary table and every move", async ({ app }) => {
  await app.open("#/solver?heaps=7,11,13");
  const { name, bytes } = await app.download("Download CSV");
  expect([name, ...bytes.subarray(0, 3)]).toEqual(["nim-solution.csv", 0xef, 0xbb, 0xbf]);
  const rows = readCsv(bytes);
  for (const row of [
    ["Position", "7, 11, 13"],
    ["Rules", "Take as many as you like from one heap. Whoever takes the last piece wins."],
    ["Verdict", "The player to move can win."],
    ["Nim-sum", "1"],
    ["Next position", "6, 11, 13"],
    ["Heap 1", "7", "0", "1", "1", "1"],
    ["1", "1", "1", "7", "6"],
    ["2", "2", "1", "11", "10"],
    ["3", "3", "1", "13", "12"],
  ]) {
    expect(rows).toContainEqual(row);
  }
});

test("the German CSV has semicolons, and keeps long numbers and leading zeros as text", async ({ app }) => {
  await app.open(`#/solver?heaps=${HUGE},5&lang=de`);
  const { bytes } = await app.download("CSV herunterladen");
  const rows = readCsv(bytes, ";");
  expect(rows).toContainEqual(["Nim-Summe", `${HUGE ^ 5n}`]);
  expect(rows).toContainEqual(["Haufen 2", "5", "101".padStart(HUGE.toString(2).length, "0")]);
  const cells = parse(bytes, { bom: true, delimiter: ";" }).flat();
  expect(cells.filter((cell) => /^(\d{12,}|0\d+)$|"[^"]{256}/.test(cell))).toEqual([]);
});

test("the PDF has selectable text and the bars, on one page", async ({ app }) => {
  await app.open("#/solver?heaps=1,1,4&play=misere&lang=de");
  const { pages, text } = await readPdf((await app.download("PDF herunterladen")).bytes);
  expect(pages).toHaveLength(1);
  for (const part of ["Wer am Zug ist, kann gewinnen.", "Misère", "Größe", "1 XOR 1 XOR 4 = 4", "ist 1, 1, 1."]) {
    expect(text).toContain(part);
  }
  const { fnArray, argsArray } = await pages[0].getOperatorList();
  const fills = argsArray.filter((_, i) => fnArray[i] === OPS.setFillRGBColor);
  const chosenBars = fills.filter(([red, , blue]) => red > 150 && blue === 0);
  expect(chosenBars).toHaveLength(2);
});

test("a long PDF runs on to more pages and loses no digit", async ({ app }) => {
  const heaps = Array.from({ length: 9 }, (_, i) => HUGE + BigInt(i));
  await app.open(`#/solver?heaps=${heaps}`);
  const { pages, words } = await readPdf((await app.download("Download PDF")).bytes);
  expect(pages.length).toBeGreaterThan(2);
  for (const size of heaps) expect(words.join("")).toContain(`${size}`);
  const lastRows = words.flatMap((word, i) => (word === "Heap 9" ? [words[i + 2]] : []));
  expect(lastRows.join("")).toBe(heaps[8].toString(2));
});

test("where a frame blocks the download, the CSV is there to copy", async ({ app }) => {
  await app.embed("#/solver?embed=1");
  await app.press("Download CSV");
  await expect(app.dialog.getByLabel("The contents of nim-solution.csv")).toHaveValue(/Nim-sum,2/);
});

test("training results download as CSV, with a row for each game and each coin", async ({ app }) => {
  await app.open("#/cups?games=3-3-3-1,3-3-1-2-1");
  await app.press("Save");
  const rows = readCsv((await app.download("Download CSV")).bytes);
  expect(Number(rows[1].at(-1))).toBeCloseTo(2155 / 4374, 4);
  expect(rows[3]).toEqual([
    "2",
    "Opponent",
    "1",
    "1",
    expect.any(String),
    "Person",
    "3-3-1-2-1",
    "cup 4: coin 1 removed",
  ]);
  expect(rows).toContainEqual(["4", "1", "0", "4", "1"]);
});

for (const link of [
  "#/cups?rule=reward",
  "#/cups?pieces=21",
  "#/hexapawn?rule=reward",
  "#/hexapawn?mirror=off&rule=reward",
  "#/hexapawn?board=4x3&rule=reward",
  "#/noughts?",
]) {
  test(`the results of ${link} fit one PDF page`, async ({ app }) => {
    await app.open(`${link}&train=40&lang=de`);
    await app.press("Speichern");
    const { pages, text } = await readPdf((await app.download("PDF herunterladen")).bytes);
    expect(pages).toHaveLength(1);
    expect(text).toContain("Von 40 Spielen");
  });
}

test("Hand in offers the result page, with room for names and a last sentence", async ({ app }) => {
  await app.open("#/cups?games=3-3-1-2-1");
  await app.press("Hand in");
  const { text } = await readPdf((await app.download("Download our result page")).bytes);
  for (const part of ["Names:", "the machine won 0 and lost 1", "The machine learns by"]) expect(text).toContain(part);
});
