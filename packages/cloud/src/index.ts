export { CloudHttp } from './cloud-http.js';
export { CloudManager } from './cloud-manager.js';
export { CloudManifest } from './cloud-manifest.js';
export { CloudPayloadBuilder } from './cloud-payload-builder.js';
export { CloudScanGuard } from './cloud-scan-guard.js';
export { CloudWebhookHook } from './cloud-webhook-hook.js';
export type { CloudSettings } from './connection.js';
export { CloudWire, type Correction } from './wire.js';
