export { phpclawMiddleware, type PhpclawMiddlewareOptions } from './middleware.js';
