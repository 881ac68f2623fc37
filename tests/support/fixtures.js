import { test as base, expect } from "@playwright/test";
import { App } from "./app.js";
import { serve } from "./server.js";

/** Every test fails on a panic, a console error or a request to another host. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    host.close();
  },

  /** Makes an `App` in a page: by default in a browser profile of its own, as on another device. */
  newApp: async ({ browser, host }, use) => {
    const faults = [];
    const profiles = [];
    await use(async (page) => {
      if (!page) profiles.push(await browser.newContext());
      const watched = page ?? (await profiles.at(-1).newPage());
      watched.on("pageerror", (error) => faults.push(String(error)));
      watched.on("console", (message) => {
        const isSandboxNotice = message.text().includes("sandboxed");
        if (message.type() === "error" && !isSandboxNotice) faults.push(message.text());
      });
      watched.on("request", (request) => {
        if (/^https?:\/\/(?!127\.0\.0\.1:|localhost:)/.test(request.url())) faults.push(request.url());
      });
      return new App(watched, host);
    });
    for (const profile of profiles) await profile.close();
    expect(faults).toEqual([]);
  },

  app: async ({ newApp, page }, use) => use(await newApp(page)),
});

export { expect };
