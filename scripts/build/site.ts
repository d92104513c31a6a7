import { cpSync, existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build, type Plugin, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { COLOUR } from "../../src/core/palette.ts";
import { COMMON, FOR_BROWSERS, inProject } from "./common.ts";
import { squeeze } from "./squeeze.ts";

const FOLDER = inProject("dist/site");

const gameOf = ({ facadeModuleId }: { facadeModuleId?: string | null | undefined }): string | undefined =>
  /\/games\/(\w+)\/index\.ts$/.exec(facadeModuleId ?? "")?.[1];

/** Saves a round trip: the page asks for the game in its address (or for all, in the lobby) before its main script arrives. */
const fetchGamesEarly: Plugin = {
  name: "fetch-games-early",
  transformIndexHtml(html, { bundle = {}, path }) {
    if (path !== "/index.html") return html;
    const chunks = Object.values(bundle).filter(
      (file): file is Rolldown.OutputChunk => file.type === "chunk",
    );
    const files = chunks.flatMap((chunk) =>
      gameOf(chunk) ? [[gameOf(chunk), [chunk.fileName, ...chunk.imports]]] : [],
    );
    const script = `for(const[g,f]of ${JSON.stringify(files)})if([g,""].includes(location.hash.split(/[/?]/)[1]??""))for(const href of f)document.head.append(Object.assign(document.createElement("link"),{rel:"modulepreload",href}))`;
    // Ahead of the style sheet, which a script after it would wait for.
    return html.replace(
      "</title>",
      `</title><script>${script}</script><link rel="apple-touch-icon" href="icon.png">`,
    );
  },
};

const offlineCopy = VitePWA({
  injectRegister: false,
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

export async function buildSite(): Promise<void> {
  await build({
    ...COMMON,
    plugins: [fetchGamesEarly, squeeze, offlineCopy],
    build: {
      ...FOR_BROWSERS,
      outDir: FOLDER,
      rolldownOptions: {
        input: ["index.html", "editor.html"],
        output: { chunkFileNames: (chunk) => `assets/${gameOf(chunk) ?? "[name]"}-[hash].js` },
      },
    },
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
