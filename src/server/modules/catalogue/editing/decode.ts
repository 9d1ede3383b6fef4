import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import type { Encoding } from "../../../../protocol/games/catalogue-calls";

const SAMPLE_BYTES = 4_096;

/**
 * A file does not say which Windows code page it is in. Thai words are runs of high bytes, while
 * accented Latin letters stand alone or in pairs. The preview names the choice, which can be overruled.
 */
function encodingOf(file: Buffer): Encoding {
  if (file[0] === 0xff && file[1] === 0xfe) return "utf-16le";
  if (file[0] === 0xfe && file[1] === 0xff) return "utf-16be";

  const bytes = file.toString("latin1");
  // With no BOM, UTF-16 shows in the zero beside each Latin letter.
  const zero = bytes.slice(0, SAMPLE_BYTES).search(/\0\w\0\w\0/);
  if (zero >= 0) return zero % 2 === 1 ? "utf-16le" : "utf-16be";
  if (isUtf8(file) || bytes.startsWith("\xef\xbb\xbf")) return "utf-8";
  // Mostly UTF-8: another code page would garble all of it, to hide a few damaged letters.
  if (/(?:\xe0[\xb8\xb9][\x80-\xbf]){2}/.test(bytes)) return "utf-8";
  return /[\xa1-\xfb]{3}/.test(bytes) ? "windows-874" : "windows-1252";
}

/** A byte that the encoding does not have becomes U+FFFD, which the reader of a cell refuses. */
export function decode(file: Buffer, chosen?: Encoding): { text: string; encoding: Encoding } {
  const encoding = chosen ?? encodingOf(file);
  return { text: iconv.decode(file, encoding), encoding };
}
