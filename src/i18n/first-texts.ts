/** The portal's build fills this with the English of its first screen: see `first-texts-plugin.ts`. */
export const FIRST_TEXTS = {};
