import { holdsTokens, type Api, type Json, type Prompt, type Step } from '../api.js';
import { finishChoices, type Usage } from '../chat/completion.js';
import { choicesStandIn, LEGACY } from '../chat/stand-in.js';
import { unreadable } from '../errors.js';
import { checkOtherFields } from '../other-fields.js';
import { TextChunkChecker, type Choice } from './chunks.js';

function readRequest(request: Json): Prompt {
  const { prompt, suffix } = request;
  if (holdsTokens(prompt)) throw unreadable('its "prompt" is given as tokens, and not as text');
  const prompts = Array.isArray(prompt) ? (prompt as unknown[]) : [prompt];
  return {
    messages: [{ role: 'user', content: suffix ? [...prompts, suffix] : prompts }],
    rebuild([cleaned]) {
      const texts = cleaned!.content as unknown[];
      const body = { ...request, prompt: Array.isArray(prompt) ? texts.slice(0, prompt.length) : texts[0] };
      return suffix ? { ...body, suffix: texts.at(-1) } : body;
    },
  };
}

async function checkCompletion(step: Step, completion: Json): Promise<Json> {
  for (const choice of completion.choices as Choice[]) {
    choice.text &&= await step.answer(choice.text);
    await checkOtherFields(step, choice, ['text']);
  }
  await checkOtherFields(step, completion, ['choices']);
  await finishChoices(step, [], completion.usage as Usage);
  return completion;
}

/** OpenAI's legacy Completions. The whole prompt counts as the user's turn. */
export const completions: Api = {
  provider: 'openai.completions',
  path: /\/completions$/i,
  promptFields: ['prompt', 'suffix'],
  replyField: 'choices',
  read: readRequest,
  standIn: (request, model) => choicesStandIn(LEGACY, request, model),
  checkWhole: checkCompletion,
  checkEvents: (step) => new TextChunkChecker(step),
};
