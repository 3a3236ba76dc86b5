import type { Objection, Question } from './question.js';
import { unjudged } from './server.js';

type Result = { flagged?: unknown; categories?: Record<string, unknown>; category_scores?: Record<string, unknown> };

const CATEGORY = /^[\w/ -]{1,60}$/;

function objectionsOf({ flagged, categories, category_scores: scores }: Result): Objection[] {
  const marks = Object.entries(categories ?? {}).filter(([, isMarked]) => typeof isMarked === 'boolean');
  // Some servers mark the categories, and have no `flagged`.
  if (typeof flagged !== 'boolean' && marks.length === 0)
    throw unjudged('its server did not say if the text is flagged');
  const marked = marks.filter(([, isMarked]) => isMarked).map(([name]) => name);
  if (marked.length === 0) return flagged ? [{ rule: 'flagged' }] : [];
  return marked
    .map((name) => ({
      rule: CATEGORY.test(name) ? name : 'flagged',
      score: typeof scores?.[name] === 'number' ? scores[name] : undefined,
    }))
    .sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
}

/** Asks a server's `/moderations`. Each category that it marks is a rule. */
export const moderationQuestion = (model: string | undefined, extra: Record<string, unknown>): Question => ({
  path: '/moderations',
  bodyFor: (input) => ({ ...extra, model, input }),
  objectionsIn: (answer) => objectionsOf((answer as { results?: Result[] } | null)?.results?.[0] ?? {}),
});
