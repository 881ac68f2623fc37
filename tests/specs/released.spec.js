import { parse } from "csv-parse/sync";
import { Lab } from "../pages/lab.js";
import { expect, test } from "../support/fixtures.js";
import { sample } from "../support/samples.js";

for (const { link, setups, lastCurveRow } of await sample("lab-seeds.json")) {
  test(`${link} gives its released numbers`, async ({ app }) => {
    expect((await app.open(link)).setups).toMatchObject(setups);
    expect((await new Lab(app).tables()).curves.at(-1)).toMatchObject(lastCurveRow);
  });
}

for (const { link, learners } of await sample("learners-seeds.json")) {
  test(`${link} gives its released numbers`, async ({ app }) => {
    expect((await app.open(link)).learners).toMatchObject(learners);
  });
}

for (const { link, pictures } of await sample("print-seeds.json")) {
  test(`${link} prints its released exercises`, async ({ app, page }) => {
    await app.open(link);
    const names = await page.locator(".sheet [role=img]").evaluateAll((all) => all.map((one) => one.ariaLabel));
    expect(names).toEqual(pictures);
  });
}

for (const { link, presses, delimiter, file, tables } of await sample("csv-columns.json")) {
  test(`the CSV of ${link} starts each table with its released columns`, async ({ app }) => {
    await app.open(link);
    await app.press(...presses.slice(0, -1));
    const { name, bytes } = await app.download(presses.at(-1));
    const rows = parse(bytes, { bom: true, delimiter });
    const heads = rows.filter((_, index) => index === 0 || rows[index - 1].join("") === "");
    expect(name).toBe(file);
    expect(tables.map((columns, index) => heads[index].slice(0, columns.length))).toEqual(tables);
  });
}
