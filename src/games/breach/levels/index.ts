import { readLevel } from "../rules/level-file.ts";
import firstLight from "./01-first-light.breach";
import compass from "./02-compass.breach";
import clover from "./03-clover.breach";
import sweetheart from "./04-sweetheart.breach";
import angelfish from "./05-angelfish.breach";
import rainbow from "./06-rainbow.breach";
import rocket from "./07-rocket.breach";
import butterfly from "./08-butterfly.breach";
import ringedPlanet from "./09-ringed-planet.breach";
import cat from "./10-cat.breach";
import snowflake from "./11-snowflake.breach";
import theEye from "./12-the-eye.breach";
import crab from "./13-crab.breach";
import toadstool from "./14-toadstool.breach";
import galaxy from "./15-galaxy.breach";
import turtle from "./16-turtle.breach";
import snapshot from "./17-snapshot.breach";
import jellyfish from "./18-jellyfish.breach";
import clockwork from "./19-clockwork.breach";
import owl from "./20-owl.breach";
import atom from "./21-atom.breach";
import castle from "./22-castle.breach";
import visitor from "./23-visitor.breach";
import spider from "./24-spider.breach";
import balance from "./25-balance.breach";
import jaws from "./26-jaws.breach";
import labyrinth from "./27-labyrinth.breach";
import phoenix from "./28-phoenix.breach";
import skull from "./29-skull.breach";
import theCore from "./30-the-core.breach";

/** The campaign, in order. */
export const LEVELS = [
  firstLight,
  compass,
  clover,
  sweetheart,
  angelfish,
  rainbow,
  rocket,
  butterfly,
  ringedPlanet,
  cat,
  snowflake,
  theEye,
  crab,
  toadstool,
  galaxy,
  turtle,
  snapshot,
  jellyfish,
  clockwork,
  owl,
  atom,
  castle,
  visitor,
  spider,
  balance,
  jaws,
  labyrinth,
  phoenix,
  skull,
  theCore,
].map(readLevel);
