import { isJson, type Json } from '../api.js';

/** Google's REST API takes a single value where it expects a list. */
export const listOf = (value: unknown): unknown[] => (value === undefined || value === null ? [] : [value].flat());

export const partsOf = (content: unknown): Json[] => (isJson(content) ? listOf(content.parts).filter(isJson) : []);

export const callIn = (part: Json): Json | undefined => [part.functionCall, part.function_call].find(isJson);

export const resultIn = (part: Json): Json | undefined => [part.functionResponse, part.function_response].find(isJson);

/**
 * A call often has no id, but a run is found again by one. So it goes by its number in the conversation, which both
 * the reply and the next request can tell. Neither the model nor the application sees this id.
 */
export const standInId = (name: unknown, number: number): string => `call-${number}-${String(name)}`;

export const countCalls = ({ contents }: Json): number => listOf(contents).flatMap(partsOf).filter(callIn).length;
