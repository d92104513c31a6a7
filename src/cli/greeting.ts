import { renderUnicodeCompact } from "uqr";
import { sqliteFile } from "../server/database/open.ts";
import type { Settings } from "../server/settings.ts";

/** A server's opening lines. `network` is where other machines can reach it. */
export function greeting(
  url: string,
  network: string[],
  { data, databaseUrl }: Pick<Settings, "data" | "databaseUrl">,
): string {
  const lines = [
    `Five Quarters is open at ${url} (Ctrl+C stops it)`,
    `Scores are kept in ${databaseUrl ? "the database at DATABASE_URL" : sqliteFile(data)}`,
  ];
  if (network[0])
    lines.push(`On your network: ${network.join(" or ")}`, renderUnicodeCompact(network[0], { border: 2 }));
  return lines.join("\n");
}
