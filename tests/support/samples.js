import { readFile } from "node:fs/promises";

/** The JSON in a file of tests/samples, which a release wrote and which is never rewritten. */
export async function sample(name) {
  return JSON.parse(await readFile(new URL(`../samples/${name}`, import.meta.url), "utf8"));
}
