/** Engines build the sets of a literal's Unicode properties while they parse the module, which slows every import. */
export function lazyPattern(source: string, flags: string = 'u'): () => RegExp {
  let pattern: RegExp | undefined;
  return () => (pattern ??= new RegExp(source, flags));
}
