import type { Invocation } from '../trace/trace.js';
import type { Origin } from '../trace/value.js';
import { commandSet } from './command-set.js';

/** The commands that print a credential, and the hosts that it is meant for. */
const SERVICES: Record<string, { commands: string[]; hosts?: RegExp }> = {
  github: {
    commands: ['gh ^auth ^token', 'gh ^auth ^status -t|--show-token', 'gh ^config ^get oauth_token'],
    hosts: /(?:^|\.)(?:github\.com|githubusercontent\.com|githubcopilot\.com|github\.ai|ghcr\.io|ghe\.com)$/,
  },
  google: {
    commands: ['gcloud print-access-token'],
    hosts: /(?:^|\.)(?:googleapis\.com|google\.com|gcr\.io|pkg\.dev|firebaseio\.com)$/,
  },
  // These may be meant for any host.
  other: {
    commands: [
      'glab ^auth ^status -t|--show-token',
      'glab ^config ^get token',
      'gcloud print-identity-token',
      'gcloud ^secrets ^versions ^access !--out-file',
      'aws get-secret-value|get-session-token|get-login-password|get-authorization-token|get-token|assume-role',
      'aws get-parameter* --with-decryption',
      'az get-access-token',
      'az ^keyvault ^secret ^show',
      'heroku ^auth:token',
      'fly|flyctl|doctl|wrangler|turso|argocd ^auth ^token',
      'npm ^token ^create',
      'npm|pnpm|yarn get *authtoken',
      'oc ^whoami -t|--show-token',
      'kubectl|oc ^create ^token',
      'kubectl|oc get secret|secrets|secret/* -o=yaml|-o=json|-o=*.data*|--output=yaml|--output=json|--output=*.data*',
      'vault|bao ^print ^token',
      'vault|bao ^kv ^get',
      'op ^read !-o|--out-file',
      'op ^item ^get --reveal',
      'bw ^get ^password',
    ],
  },
};

const PREFIX = 'credential:';

export const isCredential = (origin: Origin): boolean => origin.startsWith(PREFIX);

export function credentialPrintedBy(invocation: Invocation): Origin | undefined {
  const service = Object.keys(SERVICES).find((name) => commandSet(SERVICES[name]!.commands)(invocation));
  return service === undefined ? undefined : `${PREFIX}${service}`;
}

/** Whether this is a credential of another service than the host's. */
export const isForeignTo = (host: string, origin: Origin): boolean =>
  isCredential(origin) && SERVICES[origin.slice(PREFIX.length)]?.hosts?.test(host) === false;
