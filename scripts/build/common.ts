import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { InlineConfig } from "vite";

export const inProject = (...path: string[]): string =>
  join(fileURLToPath(new URL("../../", import.meta.url)), ...path);

export const COMMON: InlineConfig = { root: inProject(), logLevel: "warn", configLoader: "native" };

/** The browsers that run the arcade have all that it uses, so nothing is translated down. */
export const FOR_BROWSERS = {
  target: "esnext",
  modulePreload: { polyfill: false },
  reportCompressedSize: false,
} as const;
