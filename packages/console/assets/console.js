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

async function saveMark(form, button) {
  const body = new URLSearchParams(new FormData(form, button));
  const request = { method: 'POST', body, headers: { Accept: 'application/json' }, redirect: 'error' };
  try {
    const { mark } = await (await fetch(form.action, request)).json();
    for (const each of form.querySelectorAll('button')) {
      each.ariaPressed = String(each.dataset.mark === mark);
      each.value = each.dataset.mark === mark ? 'none' : each.dataset.mark;
    }
  } catch {
    window.alert('The mark was not saved. Reload the page and try again.');
  }
}

document.addEventListener('submit', (event) => {
  const { target: form, submitter } = event;
  if (form.dataset.confirm && !window.confirm(form.dataset.confirm)) event.preventDefault();
  if (form.matches('.marks')) {
    event.preventDefault();
    void saveMark(form, submitter);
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
  r: () => focused()?.querySelector('[data-mark=right]').click(),
  w: () => focused()?.querySelector('[data-mark=wrong]').click(),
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
