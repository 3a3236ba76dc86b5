export { phpclaw, type PhpclawOptions } from './phpclaw.js';
