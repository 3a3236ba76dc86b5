import { ConfigError } from '@phpclaw/core';
import { isMainThread } from 'node:worker_threads';

/**
 * ONNX Runtime reports usage to its maker unless it finds this variable when it loads. It reads the environment of the
 * process, which only the main thread can change: any other has a copy.
 */
export function switchTelemetryOff(): void {
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = '1';
  else if (process.env.ORT_DISABLE_TELEMETRY !== '1') {
    throw new ConfigError(
      "A worker thread cannot switch off ONNX Runtime's telemetry. Start the process with ORT_DISABLE_TELEMETRY=1.",
    );
  }
}
