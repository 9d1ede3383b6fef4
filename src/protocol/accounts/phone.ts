import {
  type CountryCode,
  getCountryCallingCode,
  getExampleNumber,
  isSupportedCountry,
  parsePhoneNumberFromString,
} from "libphonenumber-js/mobile";
import examples from "libphonenumber-js/mobile/examples";
import { codeForm } from "../typed-text";

export interface Country {
  readonly countryCode: string;
  readonly countryDialingCode: string;
}

const isCountry = (code: string): code is CountryCode => isSupportedCountry(code);

/** Those of the given ISO 3166 codes that have a dialling code, in the same order. */
export function countriesOf(codes: readonly string[]): Country[] {
  return codes
    .filter(isCountry)
    .map((code) => ({ countryCode: code, countryDialingCode: getCountryCallingCode(code) }));
}

/** Several countries may share a dialling code. With none given, all of them are meant. */
function dialledBy(served: readonly Country[], dialingCode: string | undefined): CountryCode[] {
  const code = dialingCode && codeForm(dialingCode).replace(/^(\+|00)/, "");
  return served
    .filter(({ countryDialingCode }) => !code || countryDialingCode === code)
    .map(({ countryCode }) => countryCode)
    .filter(isCountry);
}

/**
 * The mobile numbers of served countries that a text may mean, in E.164, the one form that is stored.
 * Only a national form with no dialling code can mean more than one.
 */
export function mobilesMeantBy(
  typed: string,
  served: readonly Country[],
  dialingCode?: string,
): string[] {
  const text = codeForm(typed).replace(/^tel:|[().]/gi, "");
  const readings = [
    ...dialledBy(served, dialingCode).map((defaultCountry) => ({ text, defaultCountry })),
    // With its own country's code, after any of the usual prefixes or none.
    { text: text.replace(/^(\+|00|011)?/, "+") },
  ];
  const numbers = readings.flatMap(({ text: reading, ...options }) => {
    const number = parsePhoneNumberFromString(reading, { ...options, extract: false });
    const isServed = served.some(({ countryCode }) => countryCode === number?.country);
    return number?.isValid() && !number.ext && isServed ? [number.number] : [];
  });
  return [...new Set(numbers)];
}

/** A mobile number of that country, without its dialling code. */
export function exampleNumber(served: readonly Country[], dialingCode: string): string | undefined {
  const [country] = dialledBy(served, dialingCode);
  return country && getExampleNumber(country, examples)?.nationalNumber;
}

/** The served country of the first language that points to one, such as Thailand for `th`. */
export function likelyCountry(
  served: readonly Country[],
  locales: readonly string[],
): Country | undefined {
  const regions = locales.map((locale) => new Intl.Locale(locale).maximize().region);
  return (
    regions.flatMap((region) => served.filter(({ countryCode }) => countryCode === region))[0] ??
    served[0]
  );
}
