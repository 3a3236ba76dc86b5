import type { Part, Step } from './step.js';

type Block = { write(delta: string): Promise<void>; close(): Promise<void> };

// These would show what the model wrote before it has been checked.
const WITHHELD = ['raw', 'tool-input-delta'];

function openBlock(step: Step, emit: (delta: string) => void): Block {
  const { readable, writable } = step.filter();
  const writer = writable.getWriter();
  const drained = readable.pipeTo(new WritableStream({ write: emit }));
  // A block surfaces through write() or close().
  drained.catch(() => {});
  return { write: (delta) => writer.write(delta), close: () => writer.close().then(() => drained) };
}

/** Passes each run of text or reasoning through a filter of its own, and keeps the parts in order. */
export function guardStream(step: Step): TransformStream<Part, Part> {
  const open = new Map<string, Block>();
  async function close(...names: string[]): Promise<void> {
    for (const name of names) {
      await open.get(name)?.close();
      open.delete(name);
    }
  }

  return new TransformStream({
    async transform(part, controller) {
      const [, kind, phase] = /^(text|reasoning)-(delta|end)$/.exec(part.type) ?? [];
      const name = `${kind} ${part.id}`;
      if (phase === 'delta') {
        const { type, id, delta = '' } = part;
        if (!open.has(name))
          open.set(
            name,
            openBlock(step, (text) => controller.enqueue({ type, id, delta: text })),
          );
        // A delta may carry a signature that the provider needs back.
        if ('providerMetadata' in part && part.providerMetadata) controller.enqueue({ ...part, delta: '' });
        return open.get(name)!.write(delta);
      }
      if (phase === 'end') await close(name);
      if (part.type === 'finish') await close(...open.keys());
      if (!WITHHELD.includes(part.type)) controller.enqueue(await step.pass(part));
    },
    flush: () => close(...open.keys()),
  });
}
