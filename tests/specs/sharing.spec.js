import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, test } from "../support/fixtures.js";

const HOSTED = "https://school.example/nim/";

async function share(app, ...choices) {
  await app.press("Share", ...choices);
  await app.view.getByLabel(/Pupils cannot open this address/).fill("school.example/nim/");
}

test("a link to the set-up fixes the language and hides the answers", async ({ app, page }) => {
  await app.open("#/cups?pieces=12");
  await share(app, "Hidden");
  await app.dialog.getByLabel("Language").selectOption("Deutsch");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(
    `${HOSTED}#/cups?pieces=12&lang=de&answers=hidden`,
  );
  await app.press("Copy");
  await expect(app.dialog).toContainText("Copied.");
});

test("a QR code fills the screen and holds the trained machine", async ({ app, newApp, page }) => {
  const trained = await app.open("#/hexapawn?train=40");
  await share(app, "My trained machine", "QR code");
  await app.press("Fill the screen");
  expect((await page.locator(".qr svg").boundingBox()).height).toBeGreaterThan(600);
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  const link = jsQR(new Uint8ClampedArray(data), width, height).data.replace(HOSTED, "");

  const pupil = await newApp();
  expect(await pupil.open(link)).toEqual(trained);
  expect(await pupil.open(link.slice(0, -9))).toMatchObject({ games: 0, error: expect.stringContaining("cut short") });
});

test("a machine too large for a QR code is offered as a link or a file", async ({ app }) => {
  await app.open("#/hexapawn?board=4x4&rule=reward&train=2000");
  await share(app, "My trained machine", "QR code");
  await expect(app.dialog).toContainText("too much for a QR code");
});

test("the snippet has a preview, works in a page, and its script follows the height", async ({ app, page, host }) => {
  await app.open("#/cups?pieces=7");
  await app.press("Share", "Embed");
  await expect(page.frameLocator(".preview").locator(".place")).toHaveCount(7);
  const [snippet, script] = [
    await page.getByLabel("Paste this").inputValue(),
    await page.getByLabel("Optional").inputValue(),
  ];
  host.files.set("post.html", `<!doctype html><link rel="icon" href="data:,">${snippet}${script}`);
  await page.goto(`${host.otherUrl}post.html`);
  await expect(page.frameLocator("iframe").locator(".place")).toHaveCount(7);
  const { height } = await page.frameLocator("iframe").locator("body").boundingBox();
  await expect(page.locator("iframe")).toHaveAttribute("height", String(Math.ceil(height)));
});
