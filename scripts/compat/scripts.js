/** The features that JavaScript uses. TypeScript tells whose method or property a name is. */

import { SyntaxKind } from "typescript/ast";
import { entry } from "./features.js";
import { ofAttribute, ofEvent } from "./markup.js";
import { usedInStyles } from "./styles.js";

const SYNTAX = new Map([
  [SyntaxKind.ClassStaticBlockDeclaration, "javascript.classes.static.initialization_blocks"],
  [SyntaxKind.ImportAttributes, "javascript.statements.import.import_attributes"],
]);
/** These are looked for in strings too, from which a `RegExp` may be made. */
const PATTERNS = [
  [/\(\?<[=!]/, "javascript.regular_expressions.lookbehind_assertion"],
  [/\(\?[ims-]+:/, "javascript.regular_expressions.modifier"],
  [
    /^\/.*\/\w*v\w*$/,
    "javascript.builtins.RegExp.unicodeSets",
    SyntaxKind.RegularExpressionLiteral,
  ],
];
const TAKES_SELECTOR = ["querySelector", "querySelectorAll", "closest", "matches"];

/**
 * A member that is followed by `?.` is left out, since the script allows for its absence.
 * @param {import("typescript/ast").SourceFile} file
 * @param {import("typescript/sync").Checker} checker
 * @returns {import("./features.js").Use[]}
 */
export function usedInScript(file, checker) {
  const nodes = descendants(file);
  const names = nodes.filter((node) => node.kind === SyntaxKind.Identifier && !isGuarded(node));
  const symbols = checker.getSymbolAtLocation(names);
  const found = [
    ...nodes.map((node) => [node, [...ofSyntax(node), ...ofCall(node)]]),
    ...names.map((name, at) => [name, isBuiltIn(symbols[at]) ? ofName(name, checker) : []]),
  ];
  return found.flatMap(([node, features]) =>
    features.map((feature) => ({
      line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1,
      feature,
    })),
  );
}

function descendants(node, found = []) {
  found.push(node);
  node.forEachChild((child) => void descendants(child, found));
  return found;
}

function isMember(name) {
  return name.parent.kind === SyntaxKind.PropertyAccessExpression && name.parent.name === name;
}

function isGuarded(name) {
  const user = name.parent.parent;
  return isMember(name) && user.expression === name.parent && user.questionDotToken;
}

function isBuiltIn(symbol) {
  return symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));
}

function ofSyntax(node) {
  if (SYNTAX.has(node.kind)) return [SYNTAX.get(node.kind)];
  if (node.kind === SyntaxKind.SourceFile) return [];
  return PATTERNS.filter(
    ([pattern, , kind = node.kind]) => kind === node.kind && pattern.test(node.text ?? ""),
  ).map(([, feature]) => feature);
}

/** Selectors, events and elements that a call names in strings, as in `h("a", { popover })`. */
function ofCall(node) {
  if (node.kind !== SyntaxKind.CallExpression) return [];
  const callee = (node.expression.name ?? node.expression).text;
  const [first, second] = node.arguments;
  if (first?.kind !== SyntaxKind.StringLiteral) return [];
  if (callee === "addEventListener") return ofEvent(first.text);
  if (callee === "matchMedia") return featuresOf(usedInStyles(`@media ${first.text} {}`));
  if (TAKES_SELECTOR.includes(callee)) return featuresOf(usedInStyles(`${first.text} {}`));
  if (
    second?.kind !== SyntaxKind.ObjectLiteralExpression ||
    !entry(`html.elements.${first.text}`)
  ) {
    return [];
  }
  const attributes = second.properties.flatMap(({ name, initializer }) =>
    name?.text ? ofAttribute(first.text, name.text, initializer?.text) : [],
  );
  return [`html.elements.${first.text}`, ...attributes];
}

function featuresOf(uses) {
  return uses.map(({ feature }) => feature);
}

/** The first entry in MDN's data that a global, or a member of a built-in type, can mean. */
function ofName(node, checker) {
  const name = node.text;
  const candidates = [];
  if (isMember(node)) {
    const owner = node.parent.expression;
    const written = owner.getText();
    candidates.push(`api.${written}.${name}_static`, `javascript.builtins.${written}.${name}`);
    for (const type of lineage(checker.getTypeAtLocation(owner), checker)) {
      const builtIns = ["", "Intl."].map((space) => `javascript.builtins.${space}${type}.${name}`);
      const event = name.replace(/^on(.*)/, "$1_event");
      candidates.push(`api.${type}.${name}`, `api.${type}.${event}`, ...builtIns);
      if (type === "Window") candidates.push(`api.${name}`);
      if (type === "CSSStyleDeclaration") {
        candidates.push(`css.properties.${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`);
      }
    }
  } else candidates.push(`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`);
  return candidates.filter(entry).slice(0, 1);
}

/** The names that MDN has for a type and for all that it inherits from. */
function lineage(type, checker) {
  const parts = type.isUnionType() || type.isIntersectionType() ? type.getTypes() : null;
  if (parts) return parts.flatMap((part) => lineage(part, checker));
  const apparent = checker.getApparentType(type);
  if (apparent !== type) return lineage(apparent, checker);
  const declared = type.isTypeReference() ? type.getTarget() : type;
  const bases =
    declared.isClassOrInterface() || declared.isTupleType() ? declared.getBaseTypes() : [];
  const name = (type.getSymbol()?.name ?? "")
    .replace(/^Readonly/, "")
    .replace(/^\w+\d+(Clamped)?Array$/, "TypedArray")
    .replace("IteratorObject", "Iterator");
  return [name, ...(bases ?? []).flatMap((base) => lineage(base, checker))];
}
