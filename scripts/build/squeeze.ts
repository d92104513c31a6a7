import { readFileSync } from "node:fs";
import { minify } from "@swc/core";
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import { inProject } from "./common.ts";

/** Vite's own minifier runs after this one. Together they leave about 2% less than it does alone. */
export const squeeze: Plugin = {
  name: "squeeze",
  // Calls of this form compress better than the automatic JSX runtime's.
  config: () => ({
    oxc: {
      jsx: { runtime: "classic", pragma: "_h", pragmaFrag: "_Fragment" },
      jsxInject: 'import { h as _h, Fragment as _Fragment } from "preact"',
    },
  }),
  renderChunk: async (code) =>
    (await minify(code, { module: true, ecma: 2022, compress: { passes: 3 }, mangle: true })).code,
  transformIndexHtml: { order: "post", handler: (html) => html.replace(/\s*\n\s*/g, " ") },
};

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const CHARACTERS = `${LETTERS}${LETTERS.toLowerCase()}0123456789 !%'’+,-–./:?×`;

/** Keeps only the characters that our own words need. Any others in a player's name come from the system's font. */
export const smallFont: Plugin = {
  name: "small-font",
  enforce: "pre",
  async transform(css, file) {
    const font = file.endsWith("/font.css") && /url\("((.*)\?inline)"\)/.exec(css);
    if (!font) return null;
    const subset = await subsetFont(readFileSync(inProject("node_modules", font[2]!)), CHARACTERS, {
      targetFormat: "woff2",
    });
    return css.replace(font[1]!, `data:font/woff2;base64,${subset.toString("base64")}`);
  },
};
