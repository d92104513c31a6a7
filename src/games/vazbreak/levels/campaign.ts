import rainbow from "./rainbow.txt";
import heart from "./heart.txt";
import cherryBombs from "./cherry-bombs.txt";
import diamond from "./diamond.txt";
import castle from "./castle.txt";
import crab from "./crab.txt";
import volcano from "./volcano.txt";
import umbrella from "./umbrella.txt";
import sailboat from "./sailboat.txt";
import treasureChest from "./treasure-chest.txt";
import orchard from "./orchard.txt";
import skull from "./skull.txt";
import temple from "./temple.txt";
import thundercloud from "./thundercloud.txt";
import hauntedHouse from "./haunted-house.txt";
import turtle from "./turtle.txt";
import bullseye from "./bullseye.txt";
import rushHour from "./rush-hour.txt";
import rocket from "./rocket.txt";
import horseshoe from "./horseshoe.txt";
import hourglass from "./hourglass.txt";
import suspensionBridge from "./suspension-bridge.txt";
import nightOwl from "./night-owl.txt";
import piggyBank from "./piggy-bank.txt";
import serpent from "./serpent.txt";
import toadstool from "./toadstool.txt";
import aquarium from "./aquarium.txt";
import robot from "./robot.txt";
import butterfly from "./butterfly.txt";
import vault from "./vault.txt";
import dragon from "./dragon.txt";
import crown from "./crown.txt";

/** Remix's walls in order, each with the one idea that it teaches. */
export const CAMPAIGN = [
  { text: rainbow, lesson: "Catch what falls" },
  { text: heart, lesson: "Multiball: keep any one alive" },
  { text: cherryBombs, lesson: "Bombs take their neighbours with them" },
  { text: diamond, lesson: "Glass lets the ball through: run up a combo" },
  { text: castle, lesson: "Stone takes two hits" },
  { text: crab, lesson: "Sliders keep moving, and lasers keep firing" },
  { text: volcano, lesson: "A fireball cuts straight through" },
  { text: umbrella, lesson: "Steel never breaks: go round it" },
  { text: sailboat, lesson: "Catch the ball, then take aim" },
  { text: treasureChest, lesson: "The last key opens every lock" },
  { text: orchard, lesson: "Vines grow back, and need not be cleared" },
  { text: skull, lesson: "Spiked pick-ups hurt: let them fall" },
  { text: temple, lesson: "Bronze takes three hits" },
  { text: thundercloud, lesson: "A storm strikes six blocks at once" },
  { text: hauntedHouse, lesson: "Ghosts hide until they are hit" },
  { text: turtle, lesson: "Shields stop hits from below: get above them" },
  { text: bullseye, lesson: "Sight shows the shot before you take it" },
  { text: rushHour, lesson: "Time your shots through the traffic" },
  { text: rocket, lesson: "Light the fuse and stand back" },
  { text: horseshoe, lesson: "A magnet draws the good ones in" },
  { text: hourglass, lesson: "Slow the ball when it runs hot" },
  { text: suspensionBridge, lesson: "With a floor below, take risks" },
  { text: nightOwl, lesson: "In a blackout, only the ball gives light" },
  { text: piggyBank, lesson: "Double the points, then break the bank" },
  { text: serpent, lesson: "A zigzag ball flies true for the last stretch" },
  { text: toadstool, lesson: "Blast makes every hit a bomb" },
  { text: aquarium, lesson: "Two fish cross: shoot ahead of them" },
  { text: robot, lesson: "Feed the ball in, and steel will keep it there" },
  { text: butterfly, lesson: "Pick one wing and tunnel through it" },
  { text: vault, lesson: "Four keys, one in each corner" },
  { text: dragon, lesson: "Use everything you know" },
  { text: crown, lesson: "The last wall" },
];
