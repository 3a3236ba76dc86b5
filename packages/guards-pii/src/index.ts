export { PiiDetectionGuard, type PiiDetectionOptions } from './pii-detection-guard.js';
