// Our own linter rules, for what keeps games deterministic and apart.
import { dirname, relative, resolve, sep } from "node:path";

interface Node {
  operator?: string;
  object?: { name?: string };
  property?: { name?: string };
  source?: { value?: string } | null;
}

interface Context {
  filename: string;
  report(problem: { node: Node; message: string }): void;
}

type Visitors = Record<string, (node: Node) => void>;

/** What every JavaScript engine computes alike. */
const EXACT = new Set(
  "PI SQRT2 SQRT1_2 abs ceil clz32 floor fround imul max min round sign sqrt trunc".split(" "),
);

function exactMaths(context: Context): Visitors {
  const power = (node: Node): void => {
    if (node.operator?.startsWith("**"))
      context.report({ node, message: "** differs between engines. Multiply instead." });
  };
  return {
    BinaryExpression: power,
    AssignmentExpression: power,
    MemberExpression(node) {
      const name = node.property?.name ?? "";
      if (node.object?.name === "Math" && !EXACT.has(name)) {
        context.report({
          node,
          message: `Math.${name} differs between engines or runs. Use core's trig, geometry or random.`,
        });
      }
    },
  };
}

const inSource = (path: string): string[] =>
  relative(resolve(import.meta.dirname, "../src"), path).split(sep);

function ownFolder(context: Context): Visitors {
  const [, game] = inSource(context.filename);
  const check = (node: Node): void => {
    const source = node.source?.value ?? "";
    const [top, folder] = inSource(resolve(dirname(context.filename), source));
    const allowed = source.startsWith(".")
      ? top === "core" || (top === "games" && folder === game)
      : !source.startsWith("node:");
    if (!allowed) context.report({ node, message: "A game uses only core and its own folder." });
  };
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  };
}

export default {
  meta: { name: "games" },
  rules: { "exact-maths": { create: exactMaths }, "own-folder": { create: ownFolder } },
};
