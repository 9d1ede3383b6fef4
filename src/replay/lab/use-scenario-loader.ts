import { useState } from "react";
import { readScenario } from "../core/read-scenario";
import { checkFileSize } from "../core/scenario-text";
import type { Wording } from "../core/wording";
import { importHar } from "../har/import-har";
import { MAX_HAR_MB } from "../har/read-har";
import type { Playback, NamedScenario } from "./playback";
import { nameOfFile } from "./library";
import { wordingOf } from "./use-spelling";

export interface Refusal {
  /** Nothing, for the scenario in the address. */
  readonly file?: string;
  readonly cause: Wording;
}

export interface ScenarioLoader {
  /** The tester's own files, newest first. No server sees them. */
  readonly own: readonly NamedScenario[];
  readonly refusal: Refusal | undefined;
  readonly choose: (namedScenario: NamedScenario) => void;
  readonly openFile: (file: File) => void;
}

/** Mail and chat programs rename a capture, so its first words count as well. */
async function isCapture(file: File): Promise<boolean> {
  return (
    /\.(har|zip|gz)$/i.test(file.name) || /^\s*\{\s*"log"/.test(await file.slice(0, 100).text())
  );
}

/** Loads scenarios into the playback. A file that is refused leaves the one that is playing alone. */
export function useScenarioLoader(
  playback: Playback | undefined,
  first: NamedScenario,
  firstRefusal?: Refusal,
): ScenarioLoader {
  const [own, setOwn] = useState<readonly NamedScenario[]>(first.isExample ? [] : [first]);
  const [refusal, setRefusal] = useState(firstRefusal);

  function choose(namedScenario: NamedScenario): void {
    setRefusal(undefined);
    playback?.load(namedScenario);
  }

  async function read(file: File): Promise<void> {
    const [parse, limitMb] = (await isCapture(file)) ? [importHar, MAX_HAR_MB] : [readScenario];
    checkFileSize(file.size, limitMb);
    const scenario = parse(new Uint8Array(await file.arrayBuffer()));
    const namedScenario = { name: nameOfFile(file.name), scenario };
    setOwn((before) => [
      namedScenario,
      ...before.filter(({ name }) => name !== namedScenario.name),
    ]);
    choose(namedScenario);
  }

  function openFile(file: File): void {
    read(file).catch((error: unknown) => setRefusal({ file: file.name, cause: wordingOf(error) }));
  }

  return { own, refusal, choose, openFile };
}
