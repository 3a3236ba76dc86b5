import { readFileSync } from 'node:fs';
import ts from 'typescript';

/**
 * Reads one of an installed SDK's declaration files. It is only parsed, since a type checker would take many seconds.
 * Each method throws on a name that is not declared, so a renamed type cannot empty a test.
 */
export class Declarations {
  readonly #declared = new Map<string, ts.Node>();

  constructor(text: string) {
    this.#declare(ts.createSourceFile('sdk.d.ts', text, ts.ScriptTarget.Latest, true).statements, '');
  }

  static of(path: string): Declarations {
    return new Declarations(readFileSync(new URL(`../node_modules/${path}`, import.meta.url), 'utf8'));
  }

  /** The strings that a type allows, or one of its fields in any member of a union. */
  values(name: string, ...fields: string[]): string[] {
    let nodes = this.#expand(this.#find(name));
    for (const field of fields) {
      const members = nodes.flatMap(membersOf).filter((member) => member.name.getText() === field);
      nodes = members.flatMap(({ type }) => this.#expand(type));
    }
    const values = nodes.flatMap((node) =>
      ts.isEnumDeclaration(node) ? node.members.map((one) => one.initializer) : [(node as ts.LiteralTypeNode).literal],
    );
    const strings = values
      .filter((value) => value && ts.isStringLiteral(value))
      .map((value) => (value as ts.StringLiteral).text);
    if (strings.length === 0) throw new Error(`${[name, ...fields].join('.')} lists no strings.`);
    return [...new Set(strings)];
  }

  fields(name: string): string[] {
    return this.#expand(this.#find(name))
      .flatMap(membersOf)
      .map((member) => member.name.getText());
  }

  #declare(statements, prefix: string): void {
    for (const node of statements) {
      if (ts.isModuleDeclaration(node))
        this.#declare((node.body as ts.ModuleBlock).statements, `${prefix}${node.name.text}.`);
      else if (node.name) this.#declared.set(prefix + node.name.text, node);
    }
  }

  /** A name may be relative to the namespaces around its use, or begin with the file's own import. */
  #find(name: string, use?: ts.Node): ts.Node {
    const around: string[] = [];
    for (let node = use; node; node = node.parent) if (ts.isModuleDeclaration(node)) around.unshift(node.name.text);
    const names = around.map((_, at) => [...around.slice(0, around.length - at), name].join('.'));
    const found = [...names, name, name.replace(/^\w+API\./, '')].find((one) => this.#declared.has(one));
    if (!found) throw new Error(`${name} is not declared.`);
    return this.#declared.get(found);
  }

  /** The members of a union or a list, through any aliases. */
  #expand(node: ts.Node): ts.Node[] {
    if (ts.isTypeAliasDeclaration(node) || ts.isParenthesizedTypeNode(node)) return this.#expand(node.type);
    if (ts.isUnionTypeNode(node)) return node.types.flatMap((member) => this.#expand(member));
    if (!ts.isTypeReferenceNode(node)) return [node];
    return this.#expand(node.typeArguments?.[0] ?? this.#find(node.typeName.getText(), node));
  }
}

const membersOf = (node: ts.Node) => [...((node as ts.InterfaceDeclaration).members ?? [])] as ts.PropertySignature[];
