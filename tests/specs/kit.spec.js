import { expect, test } from "../support/fixtures.js";

test("the kit has an STL file for each part of the chosen rules, as high as it says", async ({ app }) => {
  await app.open("#/print?pieces=13&takes=2,5");
  await app.press("STL files for a 3D printer");
  await expect(app.dialog.locator(".kit b")).toHaveText(["Cup", "Piece", "Coin 2", "Coin 5"]);
  await expect(app.dialog).toContainText("None of these has been printed");
  await app.expectAccessible();
  for (const row of await app.dialog.locator(".kit li").all()) {
    const { name, bytes } = await app.download(`STL: ${await row.locator("b").textContent()}`);
    const triangles = bytes.readUInt32LE(80);
    expect([name.endsWith(".stl"), bytes.length]).toEqual([true, 84 + 50 * triangles]);
    const heights = Array.from({ length: 3 * triangles }, (_, corner) =>
      bytes.readFloatLE(84 + 50 * Math.floor(corner / 3) + 12 * (corner % 3) + 20),
    );
    await expect(row).toContainText(`${(Math.max(...heights) - Math.min(...heights)).toFixed(1)} mm high`);
  }
});
