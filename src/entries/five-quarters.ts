#!/usr/bin/env node
import { arcadeCommand } from "../cli/arcade.ts";
import { runCommand } from "../cli/failure.ts";
import { installationOf } from "../cli/installation.ts";
import { catalog } from "../games/catalog.ts";

runCommand((args) => arcadeCommand(args, installationOf(import.meta.filename, catalog)));
