import { Claw } from 'phpclaw';
import { providers } from '../../../../tools/test/support/conformance/providers.js';
import { testConformance, waysToCall } from '../../../../tools/test/support/conformance/suite.js';

for (const [name, { api, streams }] of waysToCall()) {
  testConformance(name, {
    api,
    streams,
    firesRuns: true,
    givesReplies: false,
    start({ url, guards, tools, approve }) {
      const agent = Claw.builder().provider(providers[7][api](url)).guards(guards).tools(tools).build();
      async function converse(callerId, thread = { history: [] }) {
        const opened = await agent.conversation();
        return async (text) => {
          const conversation = { ...opened, ...thread };
          const tokens = [];
          const options = { callerId, approve };
          const turn = await (streams
            ? agent.streamInConversation(conversation, text, (token) => void tokens.push(token), options)
            : agent.sendInConversation(conversation, text, options));
          const { history, traces } = turn.conversation;
          Object.assign(thread, { history, traces });
          return streams ? tokens.join('') : turn.response.text;
        };
      }
      return { converse };
    },
  });
}
