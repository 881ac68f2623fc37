import { parse } from "csv-parse/sync";

/** The lab screen. */
export class Lab {
  constructor(app) {
    this.app = app;
  }

  setup(letter) {
    return this.app.view.getByRole("group", { name: `Set-up ${letter}` });
  }

  field(label) {
    return this.app.dialog.getByLabel(label, { exact: true });
  }

  openSize() {
    return this.app.view.getByRole("button", { name: /machines? × / }).click();
  }

  /** The download's tables, each as a list of rows keyed by its headings. */
  async tables() {
    const { bytes } = await this.app.download("Download CSV");
    const blocks = bytes.toString().split(/\r\n,+\r\n/);
    const [summary, curves, histograms] = blocks.map((block) => parse(block, { bom: true, columns: true }));
    return { summary, curves, histograms };
  }
}
