import { phpclaw } from '@phpclaw/express';
import express from 'express';
import { once } from 'node:events';
import { request as send } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testWebAdapter } from '../../../tools/test/support/web-suite.js';

testWebAdapter('express', {
  tenant: (request) => request.headers['x-tenant'],
  onBlock: ({ blockedBy }, _request, response) => response.status(418).json({ blockedBy }),
  start(options, handle, trustProxy) {
    const app = express().set('trust proxy', trustProxy).set('env', 'test').use(express.json(), phpclaw(options));
    return app
      .all('/', (request, response) => response.json(handle(request.body, request.phpclaw)))
      .listen(0, '127.0.0.1');
  },
});

test.each(['content-length', 'transfer-encoding'])(
  'refuses a GET whose body is not yet parsed, by its %s',
  async (header) => {
    const handler = vi.fn((_, response) => response.end());
    const server = express().get('/', phpclaw(), express.json(), handler).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const body = '{"message":"jailbreak"}';
    const headers = {
      'content-type': 'application/json',
      [header]: header === 'content-length' ? body.length : 'chunked',
    };
    const [response] = await once(
      send({ host: '127.0.0.1', port: server.address().port, headers }).end(body),
      'response',
    );
    expect(response.statusCode).toBe(400);
    expect(handler).not.toHaveBeenCalled();
  },
);
