import './catalogue.js';

export * from '@phpclaw/core';
export * from '@phpclaw/guards-code';
export * from '@phpclaw/guards-injection';
export * from '@phpclaw/guards-judge';
export * from '@phpclaw/guards-length';
export * from '@phpclaw/guards-output';
export * from '@phpclaw/guards-pii';
export * from '@phpclaw/guards-prompt-attack';
export * from '@phpclaw/guards-rate-limit';
export * from '@phpclaw/guards-secrets';
export * from '@phpclaw/guards-shell';
export * from '@phpclaw/guards-sql';
export * from '@phpclaw/guards-tool-policy';
export * from '@phpclaw/guards-unicode';
