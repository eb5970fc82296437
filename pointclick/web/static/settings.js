// How this player likes things shown. It is kept in the browser, where that is allowed.

export const settings = { sound: true, reading: true, timers: true };
export const isCalm = matchMedia("(prefers-reduced-motion)").matches;

try {
  Object.assign(settings, JSON.parse(localStorage.pointclick));
} catch {
  // There are none yet.
}

export function change(name, value) {
  settings[name] = value;
  localStorage.pointclick = JSON.stringify(settings);
}
