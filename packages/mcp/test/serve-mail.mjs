import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { mailServer } from './mail-server.mjs';

serveStdio(() => mailServer(process.argv[2]));
