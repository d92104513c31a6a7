import { reason } from "../core/refusal.ts";

function fail(error: unknown): void {
  const line = reason(error)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  process.stderr.write(`${line}\n`, () => process.exit(1));
}

/** Runs a command. Whatever goes wrong, then or later, ends it with one line and a non-zero exit. */
export function runCommand(command: (args: string[]) => Promise<void>): void {
  process.once("uncaughtException", fail);
  command(process.argv.slice(2)).catch(fail);
}
