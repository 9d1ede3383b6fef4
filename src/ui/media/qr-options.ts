/** How a QR code looks. Lengths are CSS pixels. */
export interface QrOptions {
  /** The side of the square, margin included. */
  readonly size: number;
  readonly margin: number;
  readonly colorDark: string;
  readonly colorLight: string;
  /** The logo's side, as a share of the code's. */
  readonly logoScale: number;
  readonly logoCornerRadius: number;
  /** Turns every pixel, the logo's too, black or white. */
  readonly binarize: boolean;
  /** The brightness above which a binarized pixel is white. */
  readonly binarizeThreshold: number;
}

/** Fills in the defaults, which also stand in for a value that is out of range. */
export function resolveQrOptions({
  size = 200,
  margin = 20,
  colorDark = "#000000",
  colorLight = "#ffffff",
  logoScale = 0,
  logoCornerRadius = 8,
  binarize = false,
  binarizeThreshold = 0,
}: Partial<QrOptions>): QrOptions {
  return {
    size: size > 0 ? size : 200,
    margin: margin > 0 ? margin : 0,
    colorDark,
    colorLight,
    logoScale: logoScale > 0 && logoScale < 1 ? logoScale : 0.2,
    logoCornerRadius: logoCornerRadius > 0 ? logoCornerRadius : 0,
    binarize,
    binarizeThreshold: binarizeThreshold >= 1 && binarizeThreshold <= 254 ? binarizeThreshold : 128,
  };
}
