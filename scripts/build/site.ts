import { cpSync, existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { COLOUR } from "../../src/core/palette.ts";
import { COMMON, FOR_BROWSERS, inProject } from "./common.ts";
import { quickStart } from "./quick-start.ts";
import { squeeze } from "./squeeze.ts";

const FOLDER = inProject("dist/site");

const offlineCopy = VitePWA({
  injectRegister: false,
  includeAssets: "favicon.png",
  manifest: {
    name: "Five Quarters",
    short_name: "Five Quarters",
    display: "fullscreen",
    background_color: COLOUR.ink,
    theme_color: COLOUR.ink,
    icons: (["any", "maskable"] as const).map((purpose) => ({
      src: "icon.png",
      sizes: "512x512",
      type: "image/png",
      purpose,
    })),
  },
  // Screens are told apart after the #, so no fallback is needed, and one would swallow /scores.
  workbox: {
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
    clientsClaim: true,
  },
});

/** A browser draws an SVG icon on the page's own thread, which delays the first frame. */
const icons: Plugin = {
  name: "icons",
  transformIndexHtml: (html) =>
    html.replace(
      /<link\s+rel="icon".*?\/>/s,
      '<link rel="icon" href="favicon.png"><link rel="apple-touch-icon" href="icon.png">',
    ),
};

export async function buildSite(): Promise<void> {
  await build({
    ...COMMON,
    plugins: [squeeze],
    build: { ...FOR_BROWSERS, outDir: FOLDER, rolldownOptions: { input: "editor.html" } },
  });
  // Last, so that the offline copy lists the editor's files too.
  await build({
    ...COMMON,
    plugins: [squeeze, offlineCopy, icons, quickStart],
    build: { ...FOR_BROWSERS, outDir: FOLDER, emptyOutDir: false },
  });
  for (const name of globSync("**/*.{html,js,css}", { cwd: FOLDER })) {
    const bytes = readFileSync(`${FOLDER}/${name}`);
    writeFileSync(`${FOLDER}/${name}.br`, brotliCompressSync(bytes));
    writeFileSync(`${FOLDER}/${name}.gz`, gzipSync(bytes, { level: 9 }));
  }
  // So that a static host offers them too.
  if (existsSync(inProject("dist/standalone")))
    cpSync(inProject("dist/standalone"), `${FOLDER}/standalone`, { recursive: true });
}
