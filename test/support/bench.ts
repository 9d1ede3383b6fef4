export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const report = (line) => process.stdout.write(`${line}\n`);
