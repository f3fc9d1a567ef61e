/** The features that CSS uses. */

import { parse, walk } from "css-tree";
import { featuresIn } from "./features.js";

const TYPES = [
  "color",
  "gradient",
  "image",
  "basic-shape",
  "easing-function",
  "transform-function",
];
const FUNCTIONS = featuresIn(["css.types", ...TYPES.map((type) => `css.types.${type}`)]);

/**
 * What lies within `@supports` is left out, since it has its own test.
 * @param {string} text
 * @param {"stylesheet" | "selectorList"} [context]
 * @returns {import("./features.js").Use[]}
 */
export function usedInStyles(text, context = "stylesheet") {
  const uses = [];
  const tree = parse(text, { context, positions: true, parseCustomProperty: true });
  walk(tree, function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    for (const feature of featuresOf(node, this)) {
      uses.push({ line: node.loc.start.line, feature, prefixes: prefixesOf(this, node) });
    }
  });
  return uses;
}

function featuresOf(node, { atrule, declaration, rule }) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...(rule ? ["css.selectors.nesting"] : [])];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "Raw": // The parser reads a nested rule only if it starts with "&".
      return rule && node.value.includes("{") ? ["css.selectors.nesting"] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Feature":
      return [`css.at-rules.${atrule.name}.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return [`css.at-rules.${atrule.name}.range_syntax`];
    case "FeatureFunction":
      return [`css.at-rules.${atrule.name}.${node.feature}_queries_for_custom_properties`];
    case "Condition":
      return node.children.some(({ name }) => name === "or")
        ? [`css.at-rules.${atrule.name}.or_syntax`]
        : [];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return declaration ? [`css.properties.${declaration.property}.${node.name}`] : [];
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    case "Function": {
      const feature = FUNCTIONS.get(node.name);
      if (!feature) return [];
      return node.children.first?.name === "from" ? [`${feature}.relative_syntax`] : [feature];
    }
    default:
      return [];
  }
}

/** `["-webkit-"]` where the block also declares the property with that prefix. */
function prefixesOf({ block, declaration }, node) {
  const { property } = declaration ?? node;
  return ["-webkit-", "-moz-"].filter((prefix) =>
    block?.children.some((each) => each.property === prefix + property),
  );
}
