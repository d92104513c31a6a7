import { readdirSync } from "node:fs";
import { build } from "vite";
import { COMMON, inProject } from "./common.ts";

/** Node will not run TypeScript from inside node_modules, so the package ships these built. */
export async function buildCommands(): Promise<void> {
  const entries = readdirSync(inProject("src/entries")).filter((name) =>
    /^(five-quarters|breach-editor|.*-worker)\.ts$/.test(name),
  );
  await build({
    ...COMMON,
    publicDir: false,
    build: {
      ssr: true,
      target: "esnext",
      outDir: "dist/node",
      rolldownOptions: {
        input: entries.map((name) => `src/entries/${name}`),
        output: { chunkFileNames: "[name]-[hash].js" },
      },
    },
  });
}
