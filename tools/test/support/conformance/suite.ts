/*
 * What every adapter must do. It runs against a model on loopback (vendor.ts), and asserts on the bytes that the model
 * received and on what the tools and the user got. A package runs it with one small driver for each way to use it:
 *
 *   testConformance('Chat Completions, streamed', {
 *     api: 'chat',          // or 'responses', 'messages', 'gemini': what the driver's client speaks
 *     streams: true,        // whether it asks for a stream
 *     toolsOnly: false,     // true if only calls and results are guarded, and not the prompt or the reply
 *     firesRuns: true,      // whether it fires agent.*, provider.* and tool.* events
 *     givesReplies: true,   // false if a block stays an error, even where the chain has `replies`
 *     async start({ url, guards, tools, approve }) {
 *       // Build the application once. `url` ends in /v1, `guards` is a chain, and `approve` may be undefined. Each
 *       // tool is { name, description, inputSchema, execute(args) }. A refused call must be told to the model.
 *       return {
 *         // Begins a conversation, for an anonymous caller if there is no id. `say(text)` runs the tool loop to its end,
 *         // keeps the history in `thread.history` as such an application would, and gives the last reply. It rejects
 *         // on any error.
 *         converse: (callerId, thread = { history: [] }) => async function say(text) {},
 *         // Optional. Sends a history that a client made up: the user's `text`, a call of `lookup`, and its `result`.
 *         replay: async ({ callerId, text, callId, result }) => {},
 *       };
 *     },
 *   });
 *
 * packages/core/test/agent/conformance.test.ts is the shortest driver.
 */
import { describe } from 'vitest';
import { testModelSide } from './model-side.js';
import { testOwnReplies } from './own-replies.js';
import { testPlantedRequests } from './planted-requests.js';
import { testRandomConversations } from './random-conversations.js';
import { testToolSide } from './tool-side.js';

export function testConformance(name, driver) {
  describe(name, () => {
    testToolSide(driver);
    testPlantedRequests(driver);
    testRandomConversations(driver);
    if (!driver.toolsOnly) testModelSide(driver);
    if (!driver.toolsOnly && driver.givesReplies !== false) testOwnReplies(driver);
  });
}

/** Each API, whole and streamed, as `[name, { api, streams }]`. */
export const waysToCall = (apis = ['chat', 'responses', 'messages']) =>
  apis.flatMap((api) =>
    [false, true].map((streams) => [`${api}, ${streams ? 'streamed' : 'whole'}`, { api, streams }]),
  );
