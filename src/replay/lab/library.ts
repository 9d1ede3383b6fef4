import { readEntries } from "../core/scenario-text";
import { headerSchema } from "../core/scenario-format";

const files = import.meta.glob<string>("../../../test/scenarios/*.jsonl", {
  eager: true,
  query: "?raw",
  import: "default",
});

export const nameOfFile = (path: string): string => path.replace(/^.*\/|\.\w+$/g, "");

/** The scenarios that come with the lab. Only their first lines are read until one is chosen. */
export const LIBRARY = Object.entries(files).map(([path, text]) => ({
  name: nameOfFile(path),
  header: headerSchema.parse(readEntries(text)[0]?.value),
  text,
}));
