import { create } from "qrcode";
import type { QrOptions } from "./qr-options";

/** Whatever size a code is shown at, it is drawn this large, and so stays sharp when zoomed or saved. */
const BITMAP_PX = 800;
const LOGO_BORDER_PX = 10;

type Pen = CanvasRenderingContext2D;

export interface DrawnQr {
  readonly dataUrl: string;
  /** The code is whole and readable without it. */
  readonly logoFailed: boolean;
}

function drawModules(pen: Pen, text: string, marginPx: number, hasLogo: boolean): void {
  // A logo hides modules, which the higher level of correction makes up for.
  const { modules } = create(text, { errorCorrectionLevel: hasLogo ? "Q" : "M" });
  const edge = (index: number): number =>
    Math.round(marginPx + (index * (BITMAP_PX - 2 * marginPx)) / modules.size);

  for (let row = 0; row < modules.size; row++) {
    for (let column = 0; column < modules.size; column++) {
      if (!modules.get(row, column)) continue;
      const [left, top] = [edge(column), edge(row)];
      pen.fillRect(left, top, edge(column + 1) - left, edge(row + 1) - top);
    }
  }
}

function drawLogo(pen: Pen, logo: HTMLImageElement, sidePx: number, radiusPx: number): void {
  const square = (side: number): void => {
    pen.beginPath();
    pen.roundRect((BITMAP_PX - side) / 2, (BITMAP_PX - side) / 2, side, side, radiusPx);
  };
  square(sidePx + 2 * LOGO_BORDER_PX);
  pen.fill();
  square(sidePx);
  pen.clip();
  pen.drawImage(logo, (BITMAP_PX - sidePx) / 2, (BITMAP_PX - sidePx) / 2, sidePx, sidePx);
}

function binarize(pen: Pen, threshold: number): void {
  const image = pen.getImageData(0, 0, BITMAP_PX, BITMAP_PX);
  const { data } = image;
  for (let at = 0; at < data.length; at += 4) {
    const brightness =
      0.299 * (data[at] ?? 0) + 0.587 * (data[at + 1] ?? 0) + 0.114 * (data[at + 2] ?? 0);
    data.fill(brightness > threshold ? 255 : 0, at, at + 3);
  }
  pen.putImageData(image, 0, 0);
}

async function loadImage(url: string): Promise<HTMLImageElement | undefined> {
  const image = new Image();
  // Without this, a logo from another host would make the canvas unreadable.
  image.crossOrigin = "anonymous";
  image.src = url;
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

/** Rejects when `text` is empty, or longer than a QR code holds. */
export async function drawQr(text: string, options: QrOptions, logoUrl?: string): Promise<DrawnQr> {
  const logo = logoUrl === undefined ? undefined : await loadImage(logoUrl);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: BITMAP_PX,
    height: BITMAP_PX,
  });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");

  const zoom = BITMAP_PX / options.size;
  const marginPx = options.margin * zoom;
  pen.fillStyle = options.colorLight;
  pen.fillRect(0, 0, BITMAP_PX, BITMAP_PX);
  pen.fillStyle = options.colorDark;
  drawModules(pen, text, marginPx, logo !== undefined);
  if (logo) {
    pen.fillStyle = options.colorLight;
    const sidePx = (BITMAP_PX - 2 * marginPx) * options.logoScale;
    drawLogo(pen, logo, sidePx, options.logoCornerRadius * zoom);
  }
  if (options.binarize) binarize(pen, options.binarizeThreshold);

  return { dataUrl: canvas.toDataURL(), logoFailed: logoUrl !== undefined && !logo };
}
