import { Hono } from 'hono';
import { html } from 'hono/html';
import { ConfigError } from 'phpclaw';
import {
  addPerson,
  changePerson,
  listPeople,
  removePerson,
  renewSecret,
  type Grant,
  type Person,
} from '../store/people.js';
import { ROLES } from '../store/schema.js';
import { asOptions, select } from './controls.js';
import { count, type Markup } from './format.js';
import { goTo, madeSecret, makeSecret, nonceField } from './forms.js';
import { screen } from './layout.js';
import { field, oneOf } from './request.js';
import { needs, type LoggedIn, type Visit } from './rights.js';

const grantFields = (person?: Person): Markup =>
  html`${select('role', 'Role', asOptions(ROLES), person?.role)}
    <input
      name="projects"
      value="${person?.limits.projects?.join(', ')}"
      placeholder="All projects"
      aria-label="Projects"
    />
    <input
      name="tenants"
      value="${person?.limits.tenants?.join(', ')}"
      placeholder="All tenants"
      aria-label="Tenants"
    />`;

const personCard = (person: Person, reader: Person): Markup =>
  person.name === reader.name
    ? html`<div class="card person">
        <h2>${person.name} <span class="total">You, an administrator of everything</span></h2>
      </div>`
    : html`<div class="card person heading" role="group" aria-label="${person.name}">
        <h2>${person.name}</h2>
        <form class="filters" method="post" action="/people/change" autocomplete="off">
          ${grantFields(person)} <button name="name" value="${person.name}">Save</button>
        </form>
        <form method="post" action="/people/secret" data-confirm="Replace the login secret of ${person.name}?">
          ${nonceField()} <button name="name" value="${person.name}">New secret</button>
        </form>
        <form method="post" action="/people/remove" data-confirm="Remove ${person.name}?">
          <button name="name" value="${person.name}">Remove</button>
        </form>
      </div>`;

async function peopleScreen(c: Visit): Promise<Response> {
  const people = await listPeople(c.var.db);
  const content = html`<h1>People <span class="total">${count(people.length)} in all</span></h1>
    ${madeSecret(c, 'pcl', 'this login secret', (hash) => people.find((person) => person.hash === hash)?.issued)}
    <section class="card">
      <form class="filters" method="post" action="/people" autocomplete="off" aria-label="Add a person">
        ${nonceField()}
        <input name="name" placeholder="Name" aria-label="Name" required maxlength="64" /> ${grantFields()}
        <button class="primary">Add person</button>
      </form>
      <p class="muted">
        A viewer reads and exports. A reviewer also marks and corrects. An administrator also makes keys and deletes
        callers, and one without limits adds people. Separate several projects or tenants with commas.
      </p>
    </section>
    ${people.map((person) => personCard(person, c.var.person))}`;
  return screen(c, 'People', content);
}

/** So that no team can lock itself out. */
async function otherPerson(c: Visit): Promise<string> {
  const name = (await field(c, 'name')).trim();
  if (name === c.var.person.name)
    throw new ConfigError('That is your own login, which only another administrator can change.');
  return name;
}

async function grantOf(c: Visit): Promise<Grant> {
  const listIn = async (name: string): Promise<string[]> => {
    const typed = (await field(c, name)).trim();
    return typed === '' ? [] : typed.replace(/,$/, '').split(',');
  };
  const role = oneOf(ROLES, await field(c, 'role')) ?? 'viewer';
  return { name: await otherPerson(c), role, projects: await listIn('projects'), tenants: await listIn('tenants') };
}

export const peopleRoutes = new Hono<LoggedIn>()
  .use('/people/*', needs('people'))
  .get('/people', peopleScreen)
  .post('/people', (c) =>
    makeSecret(c, 'pcl', '/people', async (secret) => addPerson(c.var.db, await grantOf(c), secret)),
  )
  .post('/people/secret', (c) =>
    makeSecret(c, 'pcl', '/people', async (secret) => renewSecret(c.var.db, await otherPerson(c), secret)),
  )
  .post('/people/change', async (c) => {
    await changePerson(c.var.db, await grantOf(c));
    return goTo(c, { path: '/people', said: 'The change is saved.' });
  })
  .post('/people/remove', async (c) => {
    await removePerson(c.var.db, await otherPerson(c));
    return goTo(c, { path: '/people', said: 'The login is removed.' });
  });
