import type { CallbackManagerForLLMRun } from '@langchain/core/callbacks/manager';
import { AIMessageChunk } from '@langchain/core/messages';
import { ChatGenerationChunk } from '@langchain/core/outputs';

/** Whoever watches a reply as it streams. */
export class Viewer {
  shown = '';
  messageId: string | undefined;

  constructor(private readonly run: CallbackManagerForLLMRun) {}

  async show(text: string): Promise<void> {
    if (!text) return;
    this.shown += text;
    const chunk = new ChatGenerationChunk({ text, message: new AIMessageChunk({ content: text, id: this.messageId }) });
    await this.run.handleLLMNewToken(text, undefined, undefined, undefined, undefined, { chunk });
  }
}
