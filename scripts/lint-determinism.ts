// A linter rule: game rules use only the maths that every JavaScript engine computes alike.
const EXACT = new Set([
  "PI",
  "SQRT2",
  "SQRT1_2",
  "abs",
  "ceil",
  "clz32",
  "floor",
  "fround",
  "imul",
  "max",
  "min",
  "round",
  "sign",
  "sqrt",
  "trunc",
]);

interface Node {
  operator?: string;
  object?: { name?: string };
  property?: { name?: string };
}

interface Context {
  report(problem: { node: Node; message: string }): void;
}

function create(context: Context): Record<string, (node: Node) => void> {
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

export default { meta: { name: "determinism" }, rules: { "exact-maths": { create } } };
