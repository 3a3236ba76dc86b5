import { checkOptions, ConfigError, type CloudOptions } from '@phpclaw/core';

/** The command's flags, by the same names. */
export type GatewayOptions = Omit<CloudOptions, 'cloud'> & {
  /** Each is `URL`, or `NAME=URL` for one that is served under `/NAME`. */
  upstream?: readonly string[];
  /** 8787 by default. 0 takes a free one. */
  port?: number;
  /** `127.0.0.1` by default. Any address off loopback needs `tokens`. */
  host?: string;
  /** A request must bring one of these in `x-phpclaw-token`. */
  tokens?: readonly string[];
  preset?: string;
  /** The path of a configuration file. */
  config?: string;
  /** The path of a folder with a configuration `NAME.json` for each tenant. */
  tenants?: string;
  /** The URL of a Redis that instances share. */
  redis?: string;
  keepDays?: number;
  onRefusal?: 'reject' | 'continue';
  onQuestion?: 'ticket' | 'refuse';
  pass?: readonly string[];
  passFields?: readonly string[];
  maxBodyBytes?: number;
  maxOpen?: number;
  /** How long `close()` waits for open requests. */
  drainSeconds?: number;
  /** Gets each line of the log. By default they go to standard error. */
  log?: (line: string) => void;
};

export const DEFAULTS = {
  port: 8787,
  host: '127.0.0.1',
  keepDays: 30,
  maxBodyBytes: 32 * 1024 * 1024,
  maxOpen: 2000,
  drainSeconds: 300,
};

export type Settings = GatewayOptions & typeof DEFAULTS & { log: (line: string) => void };

const LIST = 'a list of non-empty strings';
const HIGHEST_PORT = 65_535;
/** A longer body would not fit in a string. */
const LARGEST_BODY = 500_000_000;
const LONGEST_DRAIN = 86_400;

export const logToStderr = (line: string): void =>
  console.error(`phpclaw-gateway: ${line.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ')}`);

export function readOptions(options: GatewayOptions): Settings {
  checkOptions('gateway', options, {
    upstream: LIST,
    port: 'a number',
    host: 'a string',
    tokens: LIST,
    preset: 'a string',
    config: 'a string',
    tenants: 'a string',
    redis: 'a string',
    keepDays: 'a positive integer',
    onRefusal: ['reject', 'continue'],
    onQuestion: ['ticket', 'refuse'],
    pass: LIST,
    passFields: LIST,
    maxBodyBytes: 'a positive integer',
    maxOpen: 'a positive integer',
    drainSeconds: 'a positive integer',
    log: 'a function',
    cloudKey: 'a string',
    cloudBaseUrl: 'a string',
    cloudDisable: LIST,
    cloudSigningSecret: 'a string',
    cloudFailClosed: 'true or false',
    cloudBlockedText: 'true or false',
    cloudCorrections: 'true or false',
  });
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const settings: Settings = { ...DEFAULTS, log: logToStderr, ...Object.fromEntries(given) };
  if (!Number.isInteger(settings.port) || settings.port < 0 || settings.port > HIGHEST_PORT)
    throw new ConfigError(`--port takes a whole number up to ${HIGHEST_PORT}, or 0 for a free port.`);
  if (settings.maxBodyBytes > LARGEST_BODY) throw new ConfigError(`--max-body-bytes is ${LARGEST_BODY} at most.`);
  if (settings.drainSeconds > LONGEST_DRAIN) throw new ConfigError(`--drain-seconds is ${LONGEST_DRAIN} at most.`);
  return settings;
}
