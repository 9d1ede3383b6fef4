import type { ImportProblem } from "../../../../protocol/games/catalogue-calls";

export type Cause = ImportProblem["cause"];

const MAX_SHOWN_LENGTH = 60;

export function problem(cause: Cause, where: Partial<ImportProblem> = {}): ImportProblem {
  const { row = null, column = null, value = "", detail = "" } = where;
  const shown = value.length > MAX_SHOWN_LENGTH ? `${value.slice(0, MAX_SHOWN_LENGTH)}…` : value;
  return { row, column, cause, value: shown, detail };
}

const SENTENCES: Record<Cause, (problem: ImportProblem) => string> = {
  tooLarge: ({ detail }) => `the file is over ${detail} MB`,
  tooManyRows: ({ detail }) => `the file has more than ${detail} games`,
  notText: () => "this is not a text file; in the spreadsheet, save it as CSV",
  brokenText: ({ value }) =>
    `"${value}" has unreadable characters; choose the file's encoding, or save it as CSV UTF-8`,
  brokenQuotes: () => "a quotation mark that opens here is never closed",
  noHeader: () => 'no row has the heading "code" and another known heading',
  noGames: () => "there is no game under the headings",
  repeatedColumn: () => "this column stands twice",
  extraCells: ({ value }) =>
    `"${value}" stands under no heading; quote a cell that has a separator`,
  missingCells: () =>
    "the file ends before this column; if it is whole, add a line break at its end",
  required: () => "needs a value",
  repeatedCode: ({ value, detail }) => `"${value}" is also in row ${detail}`,
  notCode: ({ value }) => `"${value}" must be up to 64 letters, digits, dots and hyphens`,
  rewrittenCode: ({ value, detail }) =>
    `"${value}" looks like "${detail}" as a spreadsheet rewrites it; format the column as text, or list both`,
  sheetError: ({ value }) => `"${value}" is a spreadsheet's error, and no value`,
  unclearMark: ({ value }) =>
    `"${value}" could have decimals or thousands; write it as 2500 or as 2.5`,
  notChoice: ({ value, detail }) => `"${value}" must be one of ${detail}`,
  notYesOrNo: ({ value }) => `"${value}" must be yes or no`,
  notNumber: ({ value, detail }) => `"${value}" must be a whole number (${detail})`,
  notAmount: ({ value, detail }) => `"${value}" must be an amount such as ${detail}`,
  notPercent: ({ value }) => `"${value}" must be a percentage from 50 to 100, such as 96.5`,
  notAddress: ({ value }) => `"${value}" must be a path or an http(s) address`,
  tooLong: ({ detail }) => `is longer than ${detail} characters`,
  lostLetters: ({ value }) => `"${value}" lost its letters when saved; save the file as CSV UTF-8`,
  vendorNames: ({ value, detail }) => `"${value}" differs from this vendor's name in row ${detail}`,
  notLottery: () => "only a game of type LOTT or ELOTT can have draws",
  fixed: () => "cannot be changed for this game",
};

export const sentenceFor = (found: ImportProblem): string => SENTENCES[found.cause](found);

/** Such as `row 7, min_bet: "abc" must be an amount such as 10.00`. */
export function describeProblem(found: ImportProblem): string {
  const place = [found.row && `row ${found.row}`, found.column].filter(Boolean).join(", ");
  return (place && `${place}: `) + sentenceFor(found);
}
