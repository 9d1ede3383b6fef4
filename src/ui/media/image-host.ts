import { createContext } from "react";

/** The origins that a picture at a path is asked from, in turn. Empty is the page's own. */
export const ImageHostContext = createContext<readonly string[]>([""]);
