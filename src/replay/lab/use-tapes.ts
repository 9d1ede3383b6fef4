import { useState } from "react";
import { readScenario } from "../core/read-scenario";
import { ScenarioError } from "../core/scenario-error";
import { checkFileSize } from "../core/scenario-text";
import type { Deck, Tape } from "./deck";
import { nameOfFile } from "./library";

export interface Tapes {
  /** The tester's own files, newest first. They never leave the browser. */
  readonly own: readonly Tape[];
  readonly refusal: { readonly file: string; readonly cause: string } | undefined;
  readonly choose: (tape: Tape) => void;
  readonly openFile: (file: File) => void;
}

/** Loads scenarios into the deck. A file that is refused leaves the one that is playing alone. */
export function useTapes(deck: Deck | undefined): Tapes {
  const [own, setOwn] = useState<readonly Tape[]>([]);
  const [refusal, setRefusal] = useState<Tapes["refusal"]>();

  function choose(tape: Tape): void {
    setRefusal(undefined);
    deck?.load(tape);
  }

  async function read(file: File): Promise<void> {
    checkFileSize(file.size);
    const scenario = readScenario(new Uint8Array(await file.arrayBuffer()));
    const tape = { name: nameOfFile(file.name), scenario };
    setOwn((before) => [tape, ...before.filter(({ name }) => name !== tape.name)]);
    choose(tape);
  }

  function openFile(file: File): void {
    read(file).catch((error: unknown) => {
      const cause = error instanceof ScenarioError ? error.message : String(error);
      setRefusal({ file: file.name, cause });
    });
  }

  return { own, refusal, choose, openFile };
}
