const BRAND = Symbol.for('phpclaw.ConfigError');

/** A configuration that cannot work. The message gives the cause, then the fix. */
export class ConfigError extends Error {
  override name = 'ConfigError';
  readonly code = 'invalid_config';

  constructor(message: string, options?: ErrorOptions) {
    super(message, options);
    Object.defineProperty(this, BRAND, { value: true });
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}
