import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { inProject } from "../../scripts/build/common.ts";

/** Builds `code`, which may import "/src/…", into a page at `path`. Returns its address. */
export async function bundlePage(path, code) {
  const entry = {
    name: "entry",
    resolveId: (id) => (id === "page" ? id : null),
    load: (id) => (id === "page" ? code : null),
  };
  const { output } = await build({
    root: inProject(),
    configLoader: "native",
    logLevel: "error",
    publicDir: false,
    plugins: [entry],
    build: {
      write: false,
      target: "esnext",
      modulePreload: false,
      cssCodeSplit: false,
      rolldownOptions: { input: "page", output: { codeSplitting: false } },
    },
  });
  const script = output[0].code.replaceAll("</script", "<\\/script").replaceAll("__VITE_PRELOAD__", "[]");
  const style = output.find(({ fileName }) => fileName.endsWith(".css"))?.source ?? "";
  writeFileSync(
    path,
    `<!doctype html><meta charset="utf-8"><style>${style}</style><body><script type="module">${script}</script>`,
  );
  return pathToFileURL(path).href;
}
