import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const printer = ts.createPrinter({ removeComments: true });

const nameOf = (statement: ts.Statement): string =>
  ts.getNameOfDeclaration(ts.isVariableStatement(statement) ? statement.declarationList.declarations[0] : statement)
    .text;

const isLocal = ({ moduleSpecifier }) => !moduleSpecifier || moduleSpecifier.text.startsWith('.');

/** What each entry point of a built package exports, then every declaration by name, whichever file the bundler put it in. */
export function apiReport(dist: string): string {
  const files = readdirSync(dist).filter((file) => file.endsWith('.d.ts'));
  const program = ts.createProgram(
    files.map((file) => join(dist, file)),
    { noResolve: true, noLib: true, types: [] },
  );
  const [entries, declarations] = [[], []];
  for (const file of files.sort()) {
    const source = program.getSourceFile(join(dist, file));
    const exported = [];
    for (const statement of source.statements) {
      if (ts.isImportDeclaration(statement)) continue;
      if (!ts.isExportDeclaration(statement)) {
        declarations.push([nameOf(statement), printer.printNode(ts.EmitHint.Unspecified, statement, source)]);
        continue;
      }
      const from = isLocal(statement) ? '' : ` from ${statement.moduleSpecifier.text}`;
      exported.push(...(statement.exportClause?.elements.map(({ name }) => name.text) ?? ['*']).map((n) => n + from));
    }
    const entry = /^(index|node)\.d\.ts$/.exec(file)?.[1];
    if (entry) entries.push(`// Exports of "${entry}"\n${exported.sort().join('\n')}`);
  }
  declarations.sort(([a], [b]) => (a < b ? -1 : 1));
  return `${[...entries, '// Declarations', ...declarations.map(([, text]) => text)].join('\n\n')}\n`;
}
