const PNG_SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const PNG_CHUNK_FRAME = 12;
const JPEG = { start: 0xffd8, scan: 0xda, end: Buffer.from([0xff, 0xd9]) };
const JPEG_FRAMES = new Set([0xc0, 0xc1, 0xc2]);

/** A few bytes can declare an image that no viewer has the memory to open. */
const MAX_PIXELS = 100_000_000;
const isViewable = (width: number, height: number): boolean =>
  width * height > 0 && width * height <= MAX_PIXELS;

/** Its chunks must follow one another from the header, through pixels, to the end mark. */
function isPng(file: Buffer): boolean {
  if (!file.subarray(0, PNG_SIGNATURE.length).equals(PNG_SIGNATURE)) return false;
  if (file.length < 24 || file.toString("latin1", 12, 16) !== "IHDR") return false;
  if (!isViewable(file.readUInt32BE(16), file.readUInt32BE(20))) return false;

  let hasPixels = false;
  let offset = PNG_SIGNATURE.length;
  while (offset + PNG_CHUNK_FRAME <= file.length) {
    const type = file.toString("latin1", offset + 4, offset + 8);
    if (type === "IEND") return hasPixels;
    hasPixels ||= type === "IDAT";
    offset += PNG_CHUNK_FRAME + file.readUInt32BE(offset);
  }
  return false;
}

/** Its segments must lead through a frame to a scan that ends. Phones add data after that. */
function isJpeg(file: Buffer): boolean {
  if (file.length < 2 || file.readUInt16BE(0) !== JPEG.start) return false;

  let hasFrame = false;
  let offset = 2;
  while (offset + 9 <= file.length && file[offset] === 0xff) {
    const marker = file.readUInt8(offset + 1);
    if (marker === JPEG.scan) return hasFrame && file.includes(JPEG.end, offset);
    if (JPEG_FRAMES.has(marker))
      hasFrame = isViewable(file.readUInt16BE(offset + 7), file.readUInt16BE(offset + 5));
    // A marker may be padded with any number of 0xff.
    offset += marker === 0xff ? 1 : 2 + file.readUInt16BE(offset + 2);
  }
  return false;
}

/** What a file is by its structure, whatever it is called. The pixels are not decoded. */
export function imageTypeOf(file: Buffer): "image/png" | "image/jpeg" | undefined {
  if (isPng(file)) return "image/png";
  return isJpeg(file) ? "image/jpeg" : undefined;
}
