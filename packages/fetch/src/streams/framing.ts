import type { Json } from '../api.js';

/** One event as it came. What only keeps the connection open is `idle`, and is passed on as it stands. */
export type Received = { event?: string; data: string } | { idle: string };

/** How the events of one stream are written on the wire. */
export type Framing = {
  contentType: string;
  /** Gives the events that are complete with this text. */
  read(text: string, isLast: boolean): Received[];
  write(event: Json): string;
  /** What follows the last event. */
  close(): string;
};
