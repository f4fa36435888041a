import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");
export const collect = runInNewContext("gc");

/** CPU time on all threads. */
export function cpuMilliseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
export const median = (values) => percentile(values, 0.5);

/** Prints rows as a Markdown table, ready for docs/performance.md. */
export function report(title, rows) {
  const cell = (value) => (typeof value === "number" ? String(Number(value.toPrecision(3))) : value);
  const line = (cells) => `| ${cells.map(cell).join(" | ")} |`;
  const head = Object.keys(rows[0]);
  console.log(
    [
      `\n## ${title}\n`,
      line(head),
      line(head.map(() => "---")),
      ...rows.map((row) => line(Object.values(row))),
    ].join("\n"),
  );
}

/** A shared machine has slow spells, so each page is timed in several rounds, minutes apart. */
export const ROUNDS = Number(process.env.ROUNDS ?? 3);
