// Finds the browser's globals and members that TypeScript files use. Only types tell whose member a name is.
import ts from 'typescript';
import { isFeature } from './support.js';

/** Where the tables might list a name. A member may be declared in a base or a mixin of the object's type. */
function pathsOf(name, declaration, checker) {
  const { parent, text } = name;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== name)
    return [`api.${text}`, `api.Window.${text}`, `javascript.builtins.${text}`];
  const { expression } = parent;
  const type = checker.getNonNullableType(checker.getTypeAtLocation(expression));
  return [declaration.parent.name?.text, type.symbol?.name, expression.text].flatMap((owner) => [
    `api.${owner}.${text}`,
    `api.${owner}.${text}_static`,
    `javascript.builtins.${owner}.${text}`,
  ]);
}

export function scriptFeatures(files) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram(
    files,
    ts.convertCompilerOptionsFromJson(config.compilerOptions, '.').options,
  );
  const checker = program.getTypeChecker();
  const isBuiltIn = (declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  const uses = [];
  for (const file of files) {
    const source = program.getSourceFile(file);
    const visit = (node) => {
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
      const declaration =
        ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations?.find(isBuiltIn);
      const feature = declaration && pathsOf(node, declaration, checker).find(isFeature);
      if (feature)
        uses.push({ file, line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1, feature });
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return uses;
}
