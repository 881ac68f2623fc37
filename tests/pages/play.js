import { expect } from "@playwright/test";

/** The Play Nim screen. */
export class Play {
  constructor(app) {
    this.app = app;
  }

  piece(amount, heap) {
    return this.app.button(`Take ${amount} from heap ${heap}`);
  }

  /** Makes moves, each given as `[amount, heap]`. */
  async take(...moves) {
    for (const [amount, heap] of moves) await this.piece(amount, heap).click();
  }

  /** Plays the game to its end by following the hints. */
  async followHints() {
    while ((await this.app.report()).winner === null) {
      await this.app.press("Hint", "Hint", "Hint");
      await this.app.view.locator(".play-piece.hinted").first().click();
    }
  }

  async expectPosition(position) {
    expect((await this.app.report()).position).toBe(position);
  }

  /** The shortest side of any piece that matches. */
  smallestPiece(selector = ".play-piece[data-amount]") {
    return this.app.view
      .locator(selector)
      .evaluateAll((pieces) => Math.min(...pieces.flatMap((piece) => [piece.offsetWidth, piece.offsetHeight])));
  }

  /** By how many pixels the board scrolls within its card. */
  boardOverflow() {
    return this.app.view.locator(".play-board").evaluate((board) => board.scrollHeight - board.clientHeight);
  }
}
