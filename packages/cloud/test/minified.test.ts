import { build } from 'esbuild';
import { createGuards } from 'phpclaw';
import { expect, test } from 'vitest';
import { json, startReceiver } from '../../../tools/test/support/receiver.js';
import { numbered } from '../../../tools/test/support/placeholders.js';

test('the scan follows masking in minified code too', async () => {
  const { outputFiles } = await build({
    stdin: { contents: "export { CloudManager } from '@phpclaw/cloud';", resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    write: false,
  });
  const { CloudManager } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const cloud = await startReceiver({ manifest: json({ guard_features: { scan: { priority: 1 } } }) });
  const guards = createGuards({ preset: 'original', guards: { pii_detection: { stages: { input: 'mask' } } } });
  await cloud.builder().cloud(CloudManager).guards(guards).build().send('Refund mira@example.org');
  expect(cloud.bodies('scan').map(({ message }) => numbered(message))).toEqual(['Refund <EMAIL_1>']);
});
