// Builds dist/. `node scripts/build.ts [site] [node] [standalone]` builds only those parts.
import { buildCommands } from "./build/commands.ts";
import { buildSingleFiles } from "./build/single-files.ts";
import { buildSite } from "./build/site.ts";

// The site offers the single files, so they come first.
const PARTS = { standalone: buildSingleFiles, site: buildSite, node: buildCommands };

const asked = process.argv.slice(2);
for (const [name, build] of Object.entries(PARTS))
  if (asked.length === 0 || asked.includes(name)) await build();
