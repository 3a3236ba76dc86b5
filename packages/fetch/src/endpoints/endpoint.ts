import { exactJson } from '@phpclaw/core';
import { isJson, type Json, type Step } from '../api.js';
import { parseJson, readText, withBody } from '../body.js';
import type { Outgoing } from '../outgoing.js';

/** What becomes of one request. */
export type Plan = {
  /** Sent in place of the client's own. */
  body?: Json | FormData;
  /** Given to the client in place of sending anything. */
  answer?: Response;
  /** Set if a model answers the request. */
  step?: Step;
  provider?: string;
  /** Gives what the client gets for a successful response. */
  receive?: (response: Response) => Promise<Response>;
};

/** Rejects if the request must not be sent. `id` is what the endpoint's path has captured. */
export type Planner = (request: Outgoing, id: string) => Promise<Plan>;

/** A `receive` for a reply in JSON. Any other passes as it is. */
export function rewritingJson(rewrite: (reply: Json) => Json | Promise<Json>): Plan['receive'] {
  return async (response) => {
    if (!response.body) return response;
    const text = await readText(response);
    const reply = parseJson(text);
    return withBody(response, isJson(reply) ? exactJson.stringify(await rewrite(reply)) : text);
  };
}
