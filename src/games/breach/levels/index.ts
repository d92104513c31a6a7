import { readLevel } from "../rules/level-file.ts";
import firstLight from "./01-first-light.breach";
import compass from "./02-compass.breach";

/** The campaign, in order. */
export const LEVELS = [firstLight, compass].map(readLevel);
