/** The Solver screen. */
export class Solver {
  constructor(app) {
    this.app = app;
  }

  field(label) {
    return this.app.view.getByRole("textbox", { name: label, exact: true });
  }

  heap(number) {
    return this.field(`Heap ${number}`);
  }

  get list() {
    return this.field("Or type or paste a list");
  }

  get amounts() {
    return this.field("Amounts that may be taken");
  }

  get verdict() {
    return this.app.view.locator(".solver-verdict [role=status]");
  }

  /** The headings of the binary table's marked columns. */
  get oddColumns() {
    return this.app.view.locator(".binary thead .odd");
  }

  get moves() {
    return this.app.view.locator(".solver-moves .options button");
  }
}
