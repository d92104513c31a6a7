#!/usr/bin/env node
import { editorCommand } from "../cli/editor.ts";
import { runCommand } from "../cli/failure.ts";
import { installationOf } from "../cli/installation.ts";
import { catalog } from "../games/catalog.ts";

runCommand((args) => editorCommand(args, installationOf(import.meta.filename, catalog), "breach"));
