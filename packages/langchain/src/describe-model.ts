import type { BaseChatModel } from '@langchain/core/language_models/chat_models';

type Settings = { previous_response_id?: string; conversation?: string | { id: string } };

/** What is read of a chat model, of one with bound settings, and of one from `initChatModel`. */
type Described = Partial<Pick<BaseChatModel, 'profile' | 'getLsParams'>> & {
  _getModelInstance?(): Promise<Described>;
  bound?: Described;
  streaming?: boolean;
  modelKwargs?: Settings;
  defaultOptions?: Settings;
  kwargs?: Settings;
};

type Description = {
  name: { provider: string; model: string };
  /** The history that the provider stores, if the call continues one. */
  stored: { previousResponseId?: string; conversationId?: string };
  profile: BaseChatModel['profile'];
  streams: boolean;
};

export async function describeModel(given: Described, settings: Settings | undefined): Promise<Description> {
  const outer = (await given._getModelInstance?.()) ?? given;
  const model = outer.bound ?? outer;
  const { ls_provider = '', ls_model_name = '' } = model.getLsParams?.({}) ?? {};
  const all = { ...model.defaultOptions, ...outer.kwargs, ...settings, ...model.modelKwargs };
  return {
    name: { provider: ls_provider, model: ls_model_name },
    stored: {
      previousResponseId: all.previous_response_id ?? undefined,
      conversationId: typeof all.conversation === 'string' ? all.conversation : all.conversation?.id,
    },
    profile: outer.profile ?? {},
    streams: model.streaming === true,
  };
}
