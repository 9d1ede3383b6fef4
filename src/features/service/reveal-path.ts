import AES from "crypto-js/aes";
import Hex from "crypto-js/enc-hex";
import Utf8 from "crypto-js/enc-utf8";
import sha256 from "crypto-js/sha256";
import { PATH_KEY_LENGTH } from "../../protocol/service/status";
import { safeAddress } from "./service-window";

/** The address in a customer service `path`, or nothing if it holds none that is safe to open. */
export function revealPath(path: string, origin: string): URL | undefined {
  try {
    const secret = sha256(path.slice(-PATH_KEY_LENGTH));
    const iv = Hex.parse("00".repeat(16));
    const text = AES.decrypt(path.slice(0, -PATH_KEY_LENGTH), secret, { iv }).toString(Utf8);
    return safeAddress(text, origin);
  } catch {
    return undefined;
  }
}
