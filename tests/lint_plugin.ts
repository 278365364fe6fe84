// Conventions that `deno lint` has no rule for.

export default {
  name: "blocky",
  rules: {
    "one-binding": {
      create: (context) => ({
        VariableDeclaration(node) {
          const isConstant = ({ id }) => /^[A-Z\d_]+$/.test(id.name ?? "");
          if (node.declarations.length === 1 || node.declarations.every(isConstant)) return;
          context.report({ node, message: "Declare one binding at a time." });
        },
      }),
    },
  },
};
