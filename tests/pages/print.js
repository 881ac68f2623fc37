import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

/** The print screen. */
export class Print {
  constructor(app) {
    this.app = app;
  }

  get sheets() {
    return this.app.view.locator(".sheet");
  }

  tickBox(name) {
    return this.app.view.getByRole("checkbox", { name });
  }

  /** Prints to PDF, and gives the text of each page. */
  async printed(format) {
    const data = new Uint8Array(await this.app.page.pdf({ format }));
    const pdf = await getDocument({ data, verbosity: 0 }).promise;
    const pages = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(items.map((item) => item.str).join(""));
    }
    return pages;
  }
}
