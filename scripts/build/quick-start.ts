// A link to a game costs little more than one round trip: the shell and its styles come inside the page,
// and the page's first lines ask for the game while the rest of it is still arriving.
import type { Plugin, Rolldown } from "vite";

type Chunk = Rolldown.OutputChunk;

/** Beside the page, so that its relative imports still hold once it is inside it. */
const SHELL_FILE = "shell.js";
/** A script inside a page cannot be imported, so it leaves its exports here. They do not change afterwards. */
const SHELL = "globalThis.fiveQuarters";
/** What several games use and the shell does not. Apart, each would be a request of its own. */
const GAME_KIT = /core[\\/](jingles|option-fields|random|scenery|sweep|tiles)\.ts$|pure-rand/;

/** The processor has nothing else to do while the shell is arriving. */
const EARLY_FONT = "<script>for(const font of document.fonts)font.load()</script>";

const gameOf = ({ facadeModuleId }: { facadeModuleId?: string | null | undefined }): string | undefined =>
  /\/games\/(\w+)\/index\.ts$/.exec(facadeModuleId ?? "")?.[1];

const outsideShell = (files: string[]): string[] => files.filter((file) => file !== SHELL_FILE);

/** Asks for the game in the address, or in the lobby for all of them. */
function earlyFetch(chunks: Chunk[]): string {
  const files = chunks
    .filter(gameOf)
    .map((chunk) => [gameOf(chunk), [chunk.fileName, ...outsideShell(chunk.imports)]]);
  return `for(const[g,f]of ${JSON.stringify(files)})if([g,""].includes(location.hash.split(/[/?]/)[1]??""))for(const href of f)document.head.append(Object.assign(document.createElement("link"),{rel:"modulepreload",href}))`;
}

function rewrite(text: string, pattern: RegExp, change: (found: string) => string): string {
  if (!pattern.test(text)) throw new Error(`The build has nothing like ${pattern}.`);
  return text.replace(pattern, (_, found: string) => change(found));
}

/** Has the shell hand over its exports through `SHELL`, and the other chunks take them from there. */
function unlinkShell(shell: Chunk, chunks: Chunk[]): string {
  const imported = new RegExp(`import\\{([^}]*)\\}from"\\.\\./${RegExp.escape(SHELL_FILE)}"`);
  for (const chunk of chunks.filter(({ imports }) => imports.includes(SHELL_FILE)))
    chunk.code = rewrite(chunk.code, imported, (names) => `const{${names.replaceAll(" as ", ":")}}=${SHELL}`);
  return rewrite(
    shell.code,
    /export\{([^}]*)\};?\s*$/,
    (names) => `${SHELL}={${names.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1")}}`,
  );
}

export const quickStart: Plugin = {
  name: "quick-start",
  enforce: "post",
  config: () => ({
    build: {
      cssCodeSplit: false,
      modulePreload: { resolveDependencies: (_, files) => outsideShell(files) },
      rolldownOptions: {
        output: {
          entryFileNames: SHELL_FILE,
          chunkFileNames: (chunk) => `assets/${gameOf(chunk) ?? "[name]"}-[hash].js`,
          codeSplitting: {
            groups: [
              { name: "shell", tags: ["$initial"] },
              { name: "kit", test: GAME_KIT },
            ],
          },
        },
      },
    },
  }),
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const take = (name: string): string => {
        const { source } = bundle[name] as Rolldown.OutputAsset;
        delete bundle[name];
        return String(source);
      };
      const shell = unlinkShell(bundle[SHELL_FILE] as Chunk, chunks).replace(/<(\/script|!--)/gi, "\\x3C$1");
      delete bundle[SHELL_FILE];

      const page = bundle["index.html"] as Rolldown.OutputAsset;
      const changes: [RegExp, (found: string) => string][] = [
        [/<script type="module" crossorigin src=".*?"><\/script>/, () => ""],
        [
          /<link rel="stylesheet" crossorigin href="\.\/(.*?)">/,
          (styles) => `<style>${take(styles)}</style>${EARLY_FONT}`,
        ],
        [/(<\/title>)/, (end) => `${end}<script>${earlyFetch(chunks)}</script>`],
        [/(<\/head>)/, (end) => `<script type="module">${shell}</script>${end}`],
      ];
      page.source = changes.reduce((html, change) => rewrite(html, ...change), String(page.source));
    },
  },
};
