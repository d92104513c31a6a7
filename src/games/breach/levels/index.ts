import type { Level } from "../../../core/level.ts";
import { readLevel } from "../rules/level-file.ts";
import firstLight from "./01-first-light.breach";
import compass from "./02-compass.breach";
import clover from "./03-clover.breach";
import sweetheart from "./04-sweetheart.breach";
import angelfish from "./05-angelfish.breach";
import rainbow from "./06-rainbow.breach";
import rocket from "./07-rocket.breach";
import snapshot from "./08-snapshot.breach";
import ringedPlanet from "./09-ringed-planet.breach";
import butterfly from "./10-butterfly.breach";
import cat from "./11-cat.breach";
import snowflake from "./12-snowflake.breach";
import owl from "./13-owl.breach";
import theEye from "./14-the-eye.breach";
import diamondRing from "./15-diamond-ring.breach";
import toadstool from "./16-toadstool.breach";
import jellyfish from "./17-jellyfish.breach";
import alarmClock from "./18-alarm-clock.breach";
import crab from "./19-crab.breach";
import visitor from "./20-visitor.breach";
import robot from "./21-robot.breach";
import turtle from "./22-turtle.breach";
import castle from "./23-castle.breach";
import jaws from "./24-jaws.breach";
import galaxy from "./25-galaxy.breach";
import spider from "./26-spider.breach";
import phoenix from "./27-phoenix.breach";
import skull from "./28-skull.breach";
import labyrinth from "./29-labyrinth.breach";
import theCore from "./30-the-core.breach";

/** The campaign, in order. */
const FILES = [
  firstLight,
  compass,
  clover,
  sweetheart,
  angelfish,
  rainbow,
  rocket,
  snapshot,
  ringedPlanet,
  butterfly,
  cat,
  snowflake,
  owl,
  theEye,
  diamondRing,
  toadstool,
  jellyfish,
  alarmClock,
  crab,
  visitor,
  robot,
  turtle,
  castle,
  jaws,
  galaxy,
  spider,
  phoenix,
  skull,
  labyrinth,
  theCore,
];

export const LEVEL_COUNT = FILES.length;

/** From 1. Each is read when it is wanted, because reading them all would delay the first frame. */
export const builtInLevel = (number: number): Level => readLevel(FILES[number - 1]!);
export const builtInLevels = (): Level[] => FILES.map(readLevel);
