// An entry of its own, so that a hook loads nothing that only `protect` and `audit` need.
export { answerEvent, type HookAnswer, type HookOptions } from './hook/answer-event.js';
