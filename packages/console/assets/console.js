/* global document, window, FormData, URLSearchParams, fetch */
// Conveniences only: every screen works without this script.

const LOCAL_TIME = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
});

for (const time of document.querySelectorAll('time')) {
  time.title = time.dateTime;
  time.textContent = LOCAL_TIME.format(new Date(time.dateTime));
}

// Makes a page that answered a form an ordinary one, so that Back and a reload do not ask to send the form again.
window.history.replaceState(null, '', window.location.href);

// A page that Back restores keeps what was chosen for the next one, unless its filters are reset.
window.addEventListener('pageshow', ({ persisted }) => persisted && document.querySelector('[role=search]')?.reset());

let saving = Promise.resolve();
let isLeaving = false;
window.addEventListener('pageshow', () => (isLeaving = false));

async function saveMark(form, button) {
  const body = new URLSearchParams(new FormData(form, button));
  const request = { method: 'POST', body, headers: { Accept: 'application/json' }, redirect: 'error' };
  try {
    const { mark } = await (await fetch(form.action, request)).json();
    form.dataset.mark = mark ?? '';
    for (const each of form.querySelectorAll('[aria-pressed]')) each.ariaPressed = String(each.value === mark);
  } catch {
    window.alert('The mark was not saved. Reload the page and try again.');
  }
}

document.addEventListener('submit', (event) => {
  const { target: form, submitter } = event;
  if (form.matches('.marks')) {
    event.preventDefault();
    // In order, so that the last press holds.
    saving = saving.then(() => saveMark(form, submitter));
  } else if (form.dataset.confirm) {
    const typed = [...form.querySelectorAll('input[aria-label]')].map(
      (input) => `${input.ariaLabel}: ${input.value || input.placeholder}`,
    );
    if (isLeaving || !window.confirm([form.dataset.confirm, ...typed].join('\n'))) event.preventDefault();
    else isLeaving = true;
  }
});

// Arrow keys change a closed list at every step, so only a choice made with the pointer applies at once.
let isPointing = false;
document.addEventListener('pointerdown', () => (isPointing = true));
document.addEventListener('change', ({ target }) => {
  if (isPointing && target.matches('[role=search] select')) target.form.requestSubmit();
});

const focused = () => document.activeElement.closest('.decision');

function move(by) {
  const decisions = [...document.querySelectorAll('.decision')];
  decisions[decisions.indexOf(focused()) + by]?.focus();
}

const SHORTCUTS = {
  j: () => move(1),
  k: () => move(-1),
  r: () => focused()?.querySelector('[value=right]')?.click(),
  w: () => focused()?.querySelector('[value=wrong]')?.click(),
  '/': () => document.querySelector('[type=search]')?.focus(),
};

document.addEventListener('keydown', (event) => {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  isPointing = false;
  if (key === 'Enter' && (ctrlKey || metaKey)) target.form?.requestSubmit();
  if (ctrlKey || metaKey || altKey || target.matches('input, textarea, select') || !Object.hasOwn(SHORTCUTS, key))
    return;
  event.preventDefault();
  SHORTCUTS[key]();
});
