import { saveFile } from "../../ui/browser/save-file";
import { jsonLines } from "../core/scenario-format";

export function saveScenario(lines: readonly unknown[], name: string): void {
  saveFile(new Blob([jsonLines(lines)], { type: "application/jsonl" }), `${name}.jsonl`);
}
