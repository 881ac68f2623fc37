import { expect, test } from "../support/fixtures.js";
import { STATES } from "../support/states.js";

// What a screen reader finds on each screen, compared with tests/outlines.
// After a change that is meant: npx playwright test outline --update-snapshots

async function expectOutline(app, name) {
  await app.settled();
  const outline = await app.page.locator("body").ariaSnapshot();
  expect(`${outline.replaceAll(app.host.url, "HOST/")}\n`).toMatchSnapshot(`${name}.yml`);
}

for (const [name, link, ...presses] of STATES) {
  test(`the outline of ${name} is as recorded`, async ({ app }) => {
    await app.open(link);
    await app.press(...presses);
    await expectOutline(app, name);
    if (presses.length > 0) return;
    await app.follow(`${link}&lang=de`);
    await expectOutline(app, `${name}-de`);
  });
}
