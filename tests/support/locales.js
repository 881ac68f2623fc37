import { readdirSync, readFileSync } from "node:fs";

const LOCALES = new URL("../../locales/", import.meta.url);

export const CODES = readdirSync(LOCALES);

/** A language's messages of one plain line, by names such as `shell/menu`. */
export function messages(code) {
  const folder = new URL(`${code}/`, LOCALES);
  const files = readdirSync(folder, { recursive: true }).filter(
    (file) => file.endsWith(".ftl") && file !== "language.ftl",
  );
  const linesOf = (file) => [...readFileSync(new URL(file, folder), "utf8").matchAll(/^([a-z\d-]+) = ([^{\n]+)$/gm)];
  return new Map(files.flatMap((file) => linesOf(file).map(([, key, text]) => [`${file.slice(0, -4)}/${key}`, text])));
}

/** Gives what an English label can be in that language, since several messages may have the same English. */
export function translator(code) {
  const [english, own] = [messages("en"), messages(code)];
  const escaped = (text) => text.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/\s/g, "\\s");
  return (label) => {
    const texts = [...english].filter(([, text]) => text === label).map(([name]) => own.get(name) ?? label);
    return new RegExp(`^(${(texts.length > 0 ? texts : [label]).map(escaped).join("|")})$`);
  };
}
