import { phpclaw } from '@phpclaw/express';
import express from 'express';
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
