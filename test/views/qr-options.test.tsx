import { expect, it } from "vitest";
import { resolveQrOptions } from "../../src/ui/media/qr-options";

it("has the documented defaults", () => {
  expect(resolveQrOptions({})).toEqual({
    size: 200,
    margin: 20,
    colorDark: "#000000",
    colorLight: "#ffffff",
    logoScale: 0.2,
    logoCornerRadius: 8,
    binarize: false,
    binarizeThreshold: 128,
  });
});

it.each([
  ["margin", -1, 0],
  ["logoCornerRadius", -1, 0],
  ["logoScale", 0, 0.2],
  ["logoScale", 0.99, 0.99],
  ["logoScale", 1, 0.2],
  ["binarizeThreshold", 0, 128],
  ["binarizeThreshold", 1, 1],
  ["binarizeThreshold", 254, 254],
  ["binarizeThreshold", 255, 128],
  ["size", NaN, 200],
])("takes %s %s as %s", (name, given, taken) => {
  expect(resolveQrOptions({ [name]: given })[name]).toBe(taken);
});
