// Puts the live page in place of the forms, and joins its buttons and keys to the game.

import { Game } from "./game.js";
import { clamp } from "./maths.js";
import { change } from "./settings.js";
import { wake } from "./sound.js";

const [DOUBLE_CLICK_MS, LONGEST_STEP] = [450, 0.1];
document.getElementById("plain").remove();
const [live, sheet, title, typing] = ["live", "sheet", "title", "typing"].map((id) => document.getElementById(id));
live.classList.add("running");

export const game = new Game();
let submittedAt = -Infinity;

function isOutside({ clientX: x, clientY: y }, element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return x < left || y < top || x > right || y > bottom;
}

function startTyping() {
  sheet.close();
  typing.hidden = false;
  typing.querySelector("input").focus();
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter, timeStamp } = event;
  if (!form.action.endsWith("/game/action")) return;
  event.preventDefault();
  // The rest of a double click must not land on the button that the first one brought.
  if (form.id === "click" && timeStamp - submittedAt < DOUBLE_CLICK_MS) return;
  submittedAt = timeStamp;
  game.order(Object.fromEntries(new FormData(form, submitter)));
  if (form.id === "typing") form.reset();
  sheet.close();
});

// Lifting the finger that held a sheet open must not press whatever is under it now.
let wasSheetOpen = false;
addEventListener(
  "pointerdown",
  () => {
    wasSheetOpen = sheet.open;
  },
  true,
);
sheet.addEventListener("click", (event) => {
  if (wasSheetOpen || !event.detail) return;
  event.preventDefault();
  event.stopPropagation();
});

live.addEventListener("click", (event) => {
  const pressed = event.target.closest("button, a") ?? event.target;
  if (pressed.dataset.sheet) game.open(pressed.dataset.sheet);
  else if ("reveal" in pressed.dataset) game.stage.reveals = !game.stage.reveals;
  else if ("type" in pressed.dataset) startTyping();
  else if (pressed.id === "skip") game.skip();
  else if (pressed.closest("#line")) game.hurry();
  else if ("close" in pressed.dataset || (pressed === sheet && isOutside(event, sheet))) {
    event.preventDefault();
    sheet.close();
  }
});

live.addEventListener(
  "change",
  ({ target }) => target.dataset.setting && change(target.dataset.setting, target.checked),
);

document.addEventListener("keydown", (event) => {
  if (sheet.open || !title.hidden || event.target.matches("input") || event.ctrlKey || event.metaKey) return;
  const choice = /^[1-9]$/.test(event.key) && game.takesOrders && live.querySelector(`#answers [value="${event.key}"]`);
  if (event.key === "Escape") game.skip();
  else if (choice) choice.click();
  else if (/^[0-9]$/.test(event.key) && game.takesDigits) game.order({ command: event.key });
  else if ([" ", "Enter"].includes(event.key) && !event.target.matches("button")) game.hurry();
  else if (/^\p{L}$/u.test(event.key)) startTyping();
});

typing.addEventListener("focusout", ({ relatedTarget }) =>
  Object.assign(typing, { hidden: !typing.contains(relatedTarget) }),
);

title.querySelector("button").addEventListener("click", () => {
  wake();
  title.hidden = true;
  game.resume();
});

let last = performance.now();
requestAnimationFrame(function frame(now) {
  requestAnimationFrame(frame);
  game.update(clamp((now - last) / 1000, 0, LONGEST_STEP));
  last = now;
});
game.showCover();
