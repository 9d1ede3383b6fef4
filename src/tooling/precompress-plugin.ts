import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";

/** Not HTML, which an operator may edit: a compressed copy would then be served in its place. */
const COMPRESSIBLE = /\.(js|css|svg|json)$/;
const ENCODINGS = {
  gz: (source: string | Uint8Array) => promisify(gzip)(source, { level: 9 }),
  br: (source: string | Uint8Array) =>
    promisify(brotliCompress)(source, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }),
};

/** Writes each asset's gzip and Brotli forms beside it, so that serving it costs no compression. */
export function precompress(): Plugin {
  return {
    name: "riverboat:precompress",
    async writeBundle({ dir = "" }, bundle) {
      const files = Object.values(bundle).filter(({ fileName }) => COMPRESSIBLE.test(fileName));
      await Promise.all(
        files.flatMap((file) =>
          Object.entries(ENCODINGS).map(async ([extension, compress]) => {
            const source = file.type === "chunk" ? file.code : file.source;
            await writeFile(join(dir, `${file.fileName}.${extension}`), await compress(source));
          }),
        ),
      );
    },
  };
}
