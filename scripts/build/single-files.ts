import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build, type Plugin, type Rolldown } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { catalog } from "../../src/games/catalog.ts";
import type { Arcade } from "../../src/shell/arcade.ts";
import { COMMON, FOR_BROWSERS, inProject } from "./common.ts";
import { smallFont, squeeze } from "./squeeze.ts";

const FOLDER = inProject("dist/standalone");

const withEntry = (entry: string): Plugin => ({
  name: "entry",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => html.replace(/\/src\/entries\/[\w.-]+/, `/src/entries/${entry}`),
  },
});

/** In one file nothing is gained by loading late, and the wrappers that allow it take room. */
function withGames(ids: string[]): Plugin {
  const imports = ids.map((id) => `import { game as ${id} } from "./${id}/index.ts";`).join("");
  const code = `${imports} export const catalog = { ${ids.map((id) => `${id}: async () => ({ game: ${id} })`).join()} };`;
  return {
    name: "games",
    enforce: "pre",
    load: (file) => (file.endsWith("/games/catalog.ts") ? code : null),
  };
}

/** Saying outright which parts of `Arcade` a build lacks lets the minifier drop whatever uses them. */
const without = (...parts: (keyof Arcade)[]): Plugin => ({
  name: "without",
  transform: (code) => code.replace(new RegExp(`\\barcade\\.(${parts.join("|")})\\b`, "g"), "undefined"),
});

async function buildFile(name: string, page: string, plugins: Plugin[]): Promise<void> {
  const { output } = (await build({
    ...COMMON,
    publicDir: false,
    plugins: [...plugins, without("online", "editor", "downloads"), smallFont, squeeze, viteSingleFile()],
    build: { ...FOR_BROWSERS, write: false, rolldownOptions: { input: page } },
  })) as Rolldown.RolldownOutput;
  const [html, ...others] = output.filter((file) => file.type === "asset");
  if (!html || others.length > 0) throw new Error(`${name}.html did not come out as one file.`);
  writeFileSync(`${FOLDER}/${name}.html`, html.source);
}

export async function buildSingleFiles(): Promise<void> {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const ids = Object.keys(catalog);
  await buildFile("five-quarters", "index.html", [withEntry("standalone.ts"), withGames(ids)]);
  for (const id of ids)
    await buildFile(id, "index.html", [withEntry("one-game.ts"), withGames([id]), without("daily")]);
  await buildFile("breach-editor", "editor.html", [withEntry("editor-standalone.ts")]);
}
