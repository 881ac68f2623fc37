import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";

/** The app in a page of Puppeteer's, which can drive an ordinary Firefox. Playwright needs its own build. */
export class FirefoxApp {
  constructor(page, host) {
    this.page = page;
    this.host = host;
  }

  async open(link) {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.host.url}index.html${link}`);
    return this.settled();
  }

  /** The `nimlab:state` message, once no work is under way. */
  async settled() {
    await this.page.waitForSelector("main:not(:has(.card:empty))");
    let report;
    const busy = async () => {
      report = await this.page.evaluate(
        () =>
          new Promise((resolve) => {
            addEventListener("message", ({ data }) => data.type === "nimlab:state" && resolve(data));
            postMessage({ type: "nimlab:report" }, "*");
          }),
      );
      return report.busy;
    };
    await expect.poll(busy, { intervals: [50], timeout: 60_000 }).toBe(false);
    return report;
  }

  async click(selector) {
    // Firefox would take two quick clicks on one spot for a double click.
    await setTimeout(500);
    await this.page.locator(selector).click();
    return this.settled();
  }

  /** Presses the button or link with this text, which in a dialog must be the dialog's. */
  async press(...names) {
    for (const name of names) {
      const within = (await this.page.$("dialog[open]")) ? "dialog" : "body";
      await this.click(`::-p-xpath(//${within}//*[self::button or self::a][normalize-space() = "${name}"])`);
    }
    return this.settled();
  }
}
