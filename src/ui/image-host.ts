import { createContext } from "react";

/** The origin that pictures at a path of this site are fetched from. Empty for the page's own. */
export const ImageHostContext = createContext("");
