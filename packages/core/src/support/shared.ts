/** One value per process, even when several copies of core are installed. Its shape must stay compatible. */
export function shared<Value>(name: string, create: () => Value): Value {
  const store = globalThis as Record<symbol, unknown>;
  return (store[Symbol.for(`phpclaw.${name}`)] ??= create()) as Value;
}

export function warn(message: string): void {
  console.warn(`phpclaw: ${message}`);
}
