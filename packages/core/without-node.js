// Stands in for dist/node.js in browsers and edge runtimes.
export async function discoverGuards() {
  throw new Error(
    'Discovery reads node_modules, which needs Node. Run "phpclaw discover --write FILE" when you build, and import that file in place of calling GuardCatalogue.boot().',
  );
}

export async function importInstalled() {
  return undefined;
}
