import { html } from 'hono/html';
import { RANGES, type Scope } from '../store/scope.js';
import type { Markup } from './format.js';

export function select(name: string, label: string, options: [string, string][], chosen: string | undefined): Markup {
  // What the address asks for stays visible, even if nothing stored has it.
  const all = chosen && !options.some(([value]) => value === chosen) ? [...options, [chosen, chosen]] : options;
  return html`<select name="${name}" aria-label="${label}">
    ${all.map(([value, text]) => html`<option value="${value}" ${value === chosen && 'selected'}>${text}</option>`)}
  </select>`;
}

export const asOptions = (values: readonly string[]): [string, string][] => values.map((value) => [value, value]);

export const searchBox = (label: string, value: string | undefined): Markup =>
  html`<input
    type="search"
    name="q"
    value="${value}"
    placeholder="${label}"
    aria-label="${label}"
    aria-keyshortcuts="/"
  />`;

/** The form that narrows a screen. `own` holds the screen's further controls. */
export function filters({ range, project, tenant }: Scope, projects: string[], ...own: Markup[]): Markup {
  const ranges = Object.entries(RANGES).map(([value, { label }]): [string, string] => [value, label]);
  return html`<form class="filters" role="search">
    ${own} ${select('range', 'Period', ranges, range)}
    ${(projects.length > 1 || project) && select('project', 'Project', [['', 'All projects'], ...asOptions(projects)], project)}
    <input name="tenant" value="${tenant}" placeholder="Any tenant" aria-label="Tenant" size="10" />
    <button>Apply</button>
  </form>`;
}

export const nothing = (words: string): Markup => html`<p class="card nothing">${words}</p>`;

export const notice = (words: string | undefined): Markup =>
  html`${words && html`<p class="notice" role="alert">${words}</p>`}`;

export const pager = (older: string | false | undefined): Markup =>
  html`${older && html`<p class="pager"><a class="button" rel="next" href="${older}">Older</a></p>`}`;
