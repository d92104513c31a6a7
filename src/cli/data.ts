import envPaths from "env-paths";
import type { Settings } from "../server/settings.ts";

export const DATA_FLAG = { data: { type: "string" } } as const;

/** Where the scores are kept. */
export const readData = (flags: { data?: string | undefined }): Pick<Settings, "data" | "databaseUrl"> => ({
  data: flags.data ?? envPaths("five-quarters", { suffix: "" }).data,
  databaseUrl: process.env.DATABASE_URL || undefined,
});
