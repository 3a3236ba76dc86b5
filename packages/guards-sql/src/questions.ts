import type { Match } from '@phpclaw/core';
import { fold } from '@phpclaw/normalize';

const ASKING = 'how|what|why|when|where|which|who|can|could|should|would|is|are|does|did|tell|teach';
const ALSO_SQL = 'explain|describe|show';
const CONTRACTION = String.raw`(?:n?['\u2019\u02BC](?:s|t|d|re|ll|ve))?`;
const QUESTION = new RegExp(
  `^[ .,!?;:"'\u201C\u2018]{0,20}(?:${ASKING}|${ALSO_SQL})${CONTRACTION}[.,!?;:]{0,20}(?: |$)`,
);
// A database runs EXPLAIN, DESCRIBE and SHOW, so in an argument they ask only when plain English follows.
const PLAIN_QUESTION = new RegExp(
  `^ ?(?:(?:${ASKING})${CONTRACTION}|(?:${ALSO_SQL}) (?:me|us|the|to|how|what|why|when|whether))[,:]? `,
);
const SQL_SYNTAX = /=|--|\/\*/;
const MAY_HIDE_SEMICOLON = /["`$#[]|--|\/\*|(?<![a-z])'|'(?!(?:s|t|d|re|ll|ve) )/;

/** Whether a folded message opens with a question word. */
export function isQuestion(foldedText: string): boolean {
  return QUESTION.test(foldedText);
}

/** Drops the matches (in order, at original offsets) whose own statement is a question in plain language. */
export function outsideQuestions(matches: Match[], text: string): Match[] {
  const boundary = /[;\n\r]/g;
  let end = -1;
  let asks = false;
  // After a quote or a comment, a boundary may be a fake one, planted so that a question word follows it.
  let boundariesAreReal = true;
  return matches.filter((match) => {
    while (end < match.start) {
      const start = end + 1;
      boundary.lastIndex = start;
      end = boundary.exec(text)?.index ?? text.length;
      const statement = text.slice(start, end);
      if (end >= match.start) {
        const words = fold(statement).text;
        asks = boundariesAreReal && PLAIN_QUESTION.test(words) && !SQL_SYNTAX.test(words);
      }
      // A line break does not end a statement: "WHERE" may open the next line of one.
      const runsOn = text[end] !== ';' && statement.trim() !== '';
      boundariesAreReal &&= !runsOn && !MAY_HIDE_SEMICOLON.test(statement);
    }
    return !asks;
  });
}
