// Before React, which looks for it once.
import { rendered } from "./render-log";
import { cleanup } from "@testing-library/react";
import { afterEach } from "vitest";

// The files of one worker share a document.
afterEach(() => {
  cleanup();
  rendered.length = 0;
  localStorage.clear();
  sessionStorage.clear();
});
