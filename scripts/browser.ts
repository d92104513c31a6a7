import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

export function onPath(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

function installed(): string | undefined {
  const found =
    process.env.CHROME_PATH ?? onPath("chromium", "chromium-browser", "google-chrome", "chrome.exe");
  return found ?? (existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined);
}

/** A Chromium for tests and benchmarks. If there is none, it installs one: Debian's as root there, otherwise Playwright's. */
export function findChromium(): string {
  const found = installed();
  if (found) return found;
  const run = (program: string, ...words: string[]): unknown =>
    execFileSync(program, words, { stdio: "inherit" });
  if (process.getuid?.() === 0 && onPath("apt-get") && !onPath("snap")) {
    run("apt-get", "update");
    run("apt-get", "install", "--yes", "chromium");
  } else
    run(
      process.execPath,
      fileURLToPath(import.meta.resolve("@playwright/test/cli")),
      "install",
      "chromium",
      "--no-shell",
    );
  return installed() ?? chromium.executablePath();
}

/** The browser's own chores, which would be counted. The address bar's pop-ups alone take 0.8 s for each window. */
const CHORES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "PreloadTopChromeWebUI",
  "InitialWebUI",
  "MediaRouter",
  "OptimizationHints",
  "Translate",
];

export const NO_CHORES = `--disable-features=${CHORES.join()}`;
