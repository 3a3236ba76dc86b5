import { phpclaw } from '@phpclaw/fastify';
import Fastify from 'fastify';
import { testWebAdapter } from '../../../tools/test/support/web-suite.js';

testWebAdapter('fastify', {
  tenant: (request) => request.headers['x-tenant'],
  onBlock: ({ blockedBy }, _request, reply) => reply.code(418).send({ blockedBy }),
  async start(options, handle, trustProxy) {
    const app = Fastify({ trustProxy }).register(phpclaw(options));
    await app.all('/', async (request) => handle(request.body, request.phpclaw)).listen({ port: 0, host: '127.0.0.1' });
    return app.server;
  },
});
