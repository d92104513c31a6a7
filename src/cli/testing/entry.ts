// The commands over the test games: `node entry.ts FOLDER arcade|editor ARGUMENTS...`
import { testInstallation } from "../../server/testing/installation.ts";
import { arcadeCommand } from "../arcade.ts";
import { editorCommand } from "../editor.ts";
import { runCommand } from "../failure.ts";

runCommand(([folder, program, ...args]) =>
  (program === "editor" ? editorCommand : arcadeCommand)(args, testInstallation(folder), "gates"),
);
