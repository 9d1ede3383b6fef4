import { saveFile } from "../../ui/browser/save-file";

export function saveScenario(lines: readonly unknown[], name: string): void {
  const text = lines.map((line) => `${JSON.stringify(line)}\n`);
  saveFile(new Blob(text, { type: "application/jsonl" }), `${name}.jsonl`);
}
