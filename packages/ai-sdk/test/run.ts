/** Runs a tool loop, whole or streamed, and rejects on any error. `messages` are those that it adds to the history. */
export async function run(ai, streams, options) {
  let failure;
  const settings = { stopWhen: ai.stepCountIs(5), maxRetries: 0, ...options };
  const result = streams
    ? ai.streamText({ ...settings, onError: ({ error }) => void (failure ??= error) })
    : await ai.generateText(settings);
  let streamed = '';
  if (streams) for await (const token of result.textStream) streamed += token;
  if (failure) throw failure;
  return {
    text: streams ? streamed : result.text,
    content: await result.content,
    messages: (await result.responseMessages) ?? (await result.response).messages,
    responseId: (await result.response).id,
  };
}
