import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

export async function readPdf(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0, stopAtErrors: true }).promise;
  const pages = await Promise.all(Array.from({ length: pdf.numPages }, (_, i) => pdf.getPage(i + 1)));
  const items = (await Promise.all(pages.map((page) => page.getTextContent()))).flatMap(({ items }) => items);
  const words = items.map((item) => ("str" in item ? item.str.trim() : "")).filter(Boolean);
  return { pages, words, text: words.join(" ") };
}
