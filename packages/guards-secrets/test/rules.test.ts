import { createHash } from 'node:crypto';
import { SecretsGuard } from '@phpclaw/guards-secrets';
import { expect, test } from 'vitest';
import { RULES } from '../src/rules.js';
import { any, digits, hex } from './random.js';

const guard = new SecretsGuard();
const values = (text) => guard.find(text).map(({ start, end }) => text.slice(start, end));
const uuid = () => [8, 4, 4, 4, 12].map(hex).join('-');

// Rule: the fixed start, the random rest, and any text that must come before.
const TOKENS = {
  anthropic: ['sk-ant-api03-', any(95)],
  openai: ['sk-proj-', any(80)],
  openrouter: ['sk-or-v1-', hex(64)],
  groq: ['gsk_', any(52)],
  xai: ['xai-', any(80)],
  hugging_face: ['hf_', any(34)],
  aws: ['AKIA', any(16).toUpperCase()],
  google: ['AIza', any(35)],
  google_oauth: ['ya29.', any(90)],
  google_client: ['GOCSPX-', any(28)],
  azure: ['abc8Q~', any(34)],
  github: ['ghp_', any(36)],
  github_fine_grained: ['github_pat_', any(82)],
  gitlab: ['glpat-', any(20)],
  slack: ['xoxb-1', any(40)],
  slack_app: ['xapp-1-', any(40)],
  slack_webhook: [`T${digits(8)}/B${digits(8)}/`, any(24), 'hooks.slack.com/services/'],
  stripe: ['sk_live_', any(24)],
  stripe_webhook: ['whsec_', any(32)],
  npm: ['npm_', any(36)],
  pypi: ['pypi-AgE', any(90)],
  sendgrid: [`SG.${any(22)}.`, any(43)],
  twilio: ['SK', hex(32)],
  shopify: ['shpat_', hex(32)],
  digitalocean: ['dop_v1_', hex(64)],
  discord: [`M${any(23)}.${any(6)}.`, any(27)],
  discord_webhook: ['', any(68), `/api/webhooks/${digits(18)}/`],
  telegram: [`${digits(9)}:AA`, any(33)],
  github_installation: [`ghs_${digits(6)}_eyJ`, any(200)],
  perplexity: ['pplx-', any(48)],
  replicate: ['r8_', any(37)],
  fireworks: ['fw_', any(24)],
  together: ['tgp_v1_', any(43)],
  cerebras: ['csk-', any(48).toLowerCase()],
  nvidia: ['nvapi-', any(64)],
  elevenlabs: ['sk_', hex(48)],
  langsmith: ['lsv2_pt_', `${hex(32)}_${hex(10)}`],
  langfuse: ['sk-lf-', uuid()],
  pinecone: ['pcsk_', `${any(6)}_${any(63)}`],
  tavily: ['tvly-dev-', any(32)],
  aws_bedrock: ['ABSKQmVkcm9ja', any(119)],
  alibaba: ['LTAI', any(20)],
  google_refresh: ['1//0g', `${any(28)}-${any(68)}`],
  azure_storage: [`${any(76)}+ASt`, `${any(6)}==`],
  azure_service: [`${any(52)}JQQJ99`, any(26)],
  cloudflare: ['cfut_', any(48)],
  vercel: ['vcp_', any(56)],
  netlify: ['nfp_', any(36)],
  heroku: ['HRKU-', any(60)],
  fly: ['fm2_', any(300)],
  render: ['rnd_', any(28)],
  supabase: ['sbp_', hex(40)],
  supabase_secret: ['sb_secret_', `${any(22)}_${any(8)}`],
  planetscale: ['pscale_pw_', any(43)],
  neon: ['napi_', any(64).toLowerCase()],
  databricks: ['dapi', hex(32)],
  vault: ['hvs.', any(90)],
  terraform: [`${any(14)}.atlasv1.`, any(67)],
  pulumi: ['pul-', hex(40)],
  doppler: ['dp.st.prd.', any(43)],
  one_password: ['ops_eyJ', any(400)],
  age: ['AGE-SECRET-KEY-1', any(58).toUpperCase()],
  tailscale: ['tskey-auth-', `${any(16)}-${any(33)}`],
  docker: ['dckr_pat_', any(27)],
  rubygems: ['rubygems_', hex(48)],
  nuget: ['oy2', any(43).toLowerCase()],
  artifactory: ['AKCp', any(69)],
  circleci: ['CCIPAT_', `${any(22)}_${hex(40)}`],
  buildkite: ['bkua_', hex(40)],
  sonar: ['squ_', hex(40)],
  sentry: ['sntryu_', hex(64)],
  grafana: ['glsa_', `${any(32)}_${hex(8)}`],
  grafana_cloud: ['glc_', any(120)],
  new_relic: ['NRAK-', any(27).toUpperCase()],
  posthog: ['phx_', any(47)],
  atlassian: ['ATATT3x', `${any(176)}=${hex(8).toUpperCase()}`],
  linear: ['lin_api_', any(40)],
  notion: ['ntn_', digits(11) + any(35)],
  figma: ['figd_', any(40)],
  airtable: [`pat${any(14)}.`, hex(64)],
  hubspot: ['pat-eu1-', uuid()],
  postman: ['PMAK-', `${hex(24)}-${hex(34)}`],
  square: ['sq0csp-', any(43)],
  mailchimp: ['', `${hex(32)}-us14`],
  brevo: ['xkeysib-', `${hex(64)}-${any(16)}`],
  resend: ['re_', `${any(8)}_${any(24)}`],
  mapbox: ['sk.eyJ', `${any(60)}.${any(22)}`],
  jwt: [`eyJ${any(20)}.eyJ${any(40)}.`, any(43)],
};

test.each(RULES.map(([id]) => id))('%s has a hit and a near miss', (rule) => {
  const [prefix, rest, before = ''] = TOKENS[rule];
  for (const lead of ['Use ', '密钥是', 'line\\n', '\x1b[32m', 'q%3D']) {
    const start = lead.length + before.length;
    const end = start + prefix.length + rest.length;
    expect(guard.find(`${lead}${before}${prefix}${rest}请`)).toEqual([{ rule, start, end }]);
  }
  expect(values(before + prefix + rest.slice(0, Math.min(9, rest.length - 3)))).toEqual([]);
  expect(values(before + prefix + rest.replace(/\w/g, 'x'))).toEqual([]);
});

const noise = (encoding) => createHash('shake256', { outputLength: 300 }).digest(encoding);

test('a short prefix that turns up inside binary data is no token', () => {
  expect(values(`${noise('base64')}/${TOKENS.aws.join('')}+${noise('base64')}`)).toEqual([]);
  expect(values(`${noise('base64url')}-${TOKENS.hugging_face.join('')}-${noise('base64url')}`)).toEqual([]);
});

test.each([
  ['beside it', 'aws', 'base64', '\n'],
  ['in data of another alphabet', 'github', 'base64', '/'],
  ['with a long prefix', 'anthropic', 'base64url', '-'],
])('binary data does not hide a token %s', (_, rule, encoding, joint) => {
  const token = TOKENS[rule].join('');
  expect(values([noise(encoding), token, noise(encoding)].join(joint))).toEqual([expect.stringContaining(token)]);
});

test('an access key is found in a path and before its scope', () => {
  const key = TOKENS.aws.join('');
  expect(values(`/accounts/production/users/${key} Credential=${key}/20260309/eu-west-1/s3/aws4_request`)).toEqual([
    key,
    key,
  ]);
});
