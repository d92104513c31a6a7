import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build, type Plugin, type Rolldown } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { catalog } from "../../src/games/catalog.ts";
import { COMMON, FOR_BROWSERS, inProject } from "./common.ts";

const FOLDER = inProject("dist/standalone");

const withEntry = (entry: string): Plugin => ({
  name: "entry",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => html.replace(/\/src\/entries\/[\w.-]+/, `/src/entries/${entry}`),
  },
});

const onlyGame = (id: string): Plugin => ({
  name: "only-game",
  enforce: "pre",
  load: (file) =>
    file.endsWith("/games/catalog.ts")
      ? `import * as only from "./${id}/index.ts"; export const catalog = { "${id}": async () => only };`
      : null,
});

async function buildFile(name: string, page: string, plugins: Plugin[]): Promise<void> {
  const { output } = (await build({
    ...COMMON,
    publicDir: false,
    plugins: [...plugins, viteSingleFile({ removeViteModuleLoader: false })],
    build: { ...FOR_BROWSERS, write: false, rolldownOptions: { input: page } },
  })) as Rolldown.RolldownOutput;
  const [html, ...others] = output.filter((file) => file.type === "asset");
  if (!html || others.length > 0) throw new Error(`${name}.html did not come out as one file.`);
  writeFileSync(`${FOLDER}/${name}.html`, html.source);
}

export async function buildSingleFiles(): Promise<void> {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  await buildFile("five-quarters", "index.html", [withEntry("standalone.ts")]);
  for (const id of Object.keys(catalog))
    await buildFile(id, "index.html", [withEntry("standalone.ts"), onlyGame(id)]);
  if (existsSync(inProject("src/entries/editor-standalone.ts")))
    await buildFile("breach-editor", "editor.html", [withEntry("editor-standalone.ts")]);
}
