export const verdict = (met) => (met ? "met" : "MISSED");

/** With `digits` after the point, and commas between thousands. */
export const figure = (value, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function printTable(head, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log([line(head), line(head.map(() => "---")), ...rows.map(line), ""].join("\n"));
}

/**
 * Measures every case in each round, so that a busy spell on the machine falls on all alike.
 * Returns the cases, each with the median of every number that `measure` gave.
 */
export async function inRounds(rounds, cases, measure) {
  const results = cases.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, item] of cases.entries()) results[index].push(await measure(item));
  return cases.map((item, index) => {
    const medians = Object.keys(results[index][0]).map((key) => [
      key,
      median(results[index].map((result) => result[key])),
    ]);
    return { ...item, ...Object.fromEntries(medians) };
  });
}
