import {
  type CountryCode,
  getCountries,
  getCountryCallingCode,
  getExampleNumber,
  parsePhoneNumberFromString,
} from "libphonenumber-js/mobile";
import examples from "libphonenumber-js/mobile/examples";

export interface Country {
  readonly countryCode: string;
  readonly countryDialingCode: string;
}

/** Those of the given ISO 3166 codes that have a dialling code, in the same order. */
export function countriesOf(codes: readonly string[]): Country[] {
  return codes
    .filter((code): code is CountryCode => getCountries().includes(code as CountryCode))
    .map((code) => ({ countryCode: code, countryDialingCode: getCountryCallingCode(code) }));
}

/** Some national forms parse only with their country, and not with its dialling code alone. */
function countryFor(dialingCode: string): CountryCode | undefined {
  return getCountries().find((code) => getCountryCallingCode(code) === dialingCode);
}

/** A mobile number in E.164, the one form that is stored, however it was typed. */
export function toE164(typed: string, dialingCode: string): string | undefined {
  const number = parsePhoneNumberFromString(typed.normalize("NFKC").trim(), {
    defaultCountry: countryFor(dialingCode),
    extract: false,
  });
  return number?.isValid() && !number.ext ? number.number : undefined;
}

/** A mobile number of that country, without its dialling code. */
export function exampleNumber(dialingCode: string): string | undefined {
  const country = countryFor(dialingCode);
  return country && getExampleNumber(country, examples)?.nationalNumber;
}
