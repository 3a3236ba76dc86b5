import type { Steps } from './drive.js';
import type { Inspection } from './inspection.js';
import type { Passage } from './passage.js';
import { addValue } from './structure.js';
import type { Verdict } from './verdict.js';

export function inspectValue<Value>(
  inspection: Inspection,
  value: Value,
  passage: Passage = inspection.passage(),
): Steps<Verdict<{ value: Value }>> {
  return inspection.run(
    () => {
      const { pieces, cleaned } = addValue(inspection, passage, value);
      // A call is judged whatever its values' types, so guards are shown its numbers if it has nothing else.
      if (passage.stage === 'tool_arguments' && pieces.every(({ scalar }) => scalar))
        inspection.pieces.add(passage.numbers.join('\n'), passage).isStandIn = true;
      return () => ({ value: cleaned() as Value });
    },
    { value },
  );
}

export function inspectDefinition(inspection: Inspection, definition: object): Steps<Verdict<object>> {
  return inspection.run(() => {
    addValue(inspection, inspection.passage({ role: 'definition' }), definition);
    return () => ({});
  }, {});
}
