/** The portal's build fills this with the English of its home page: see `first-texts-plugin.ts`. */
export const HOME_TEXTS = {};
