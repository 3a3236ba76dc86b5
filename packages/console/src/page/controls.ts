import { html } from 'hono/html';
import type { Offers } from '../store/sums.js';
import { utc, type Markup } from './format.js';
import { visible } from './text.js';
import { periodOf, RANGES, type View } from './view.js';

type Options = [value: string, text: string][];

export function select(name: string, label: string, options: Options, chosen: string | undefined): Markup {
  // What the address asks for stays visible, even if nothing stored has it.
  const all: Options =
    chosen && !options.some(([value]) => value === chosen) ? [...options, [chosen, chosen]] : options;
  return html`<select name="${name}" aria-label="${label}">
    ${all.map(([value, text]) => html`<option value="${value}" ${value === chosen && 'selected'}>${visible(text)}</option>`)}
  </select>`;
}

export const asOptions = (values: readonly string[]): Options => values.map((value) => [value, value]);

export const searchBox = (label: string, value: string | undefined): Markup =>
  html`<input
    type="search"
    name="q"
    value="${value}"
    placeholder="${label}"
    aria-label="Search"
    aria-keyshortcuts="/"
  />`;

/** Takes any value, since there may be more than can be offered. */
const offering = (name: string, label: string, offers: string[], value: string | undefined): Markup =>
  html`<input
      name="${name}"
      value="${value}"
      list="${name}s"
      placeholder="Any ${name}"
      aria-label="${label}"
      size="12"
    />
    <datalist id="${name}s">${offers.map((offer) => html`<option value="${offer}"></option>`)}</datalist>`;

function periods(range: string): Options {
  const own = periodOf(range);
  const named = Object.entries(RANGES).map(([value, { label }]): [string, string] => [value, label]);
  return own ? [[range, `${utc(own.since)} to ${own.until ? utc(own.until) : 'now'}`], ...named] : named;
}

/** The form that narrows a screen. Browsers must not fill it in after Back, or it would describe another page. */
export function filters({ query }: View, offers: Offers, own: Markup[] = [], action: string = 'Apply'): Markup {
  const { range, project, tenant, caller } = query;
  return html`<form class="filters" role="search" autocomplete="off">
    ${own} ${select('range', 'Period', periods(range), range)}
    ${(offers.project.length > 1 || project) && select('project', 'Project', [['', 'All projects'], ...asOptions(offers.project)], project)}
    ${offering('tenant', 'Tenant', offers.tenant, tenant)} ${offering('caller', 'Caller', offers.caller, caller)}
    <button>${action}</button>
  </form>`;
}

export const nothing = (words: string): Markup => html`<p class="card nothing">${words}</p>`;

export const notice = (words: string | false | undefined): Markup =>
  html`${words && html`<p class="notice" role="alert">${words}</p>`}`;

export const pager = (older: string | false | undefined): Markup =>
  html`${older && html`<p class="pager"><a class="button" rel="next" href="${older}">Older</a></p>`}`;

export function facts(pairs: Record<string, string | null | undefined>): Markup {
  const known = Object.entries(pairs).filter(([, value]) => value);
  return html`<dl class="facts">
    ${known.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${visible(value!)}</dd>
        </div>`,
    )}
  </dl>`;
}
