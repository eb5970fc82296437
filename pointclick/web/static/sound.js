// Music, effects and voices. A browser allows none until `wake` is called from a tap.

import { clamp } from "./maths.js";
import { urlOf } from "./server.js";
import { settings } from "./settings.js";

const EFFECTS_KEPT = 40;
const loops = { music: new Audio(), ambience: new Audio() };
const decoded = new Map();
const plays = new Map();
let mixer;
let reading;

export function wake() {
  mixer ??= new AudioContext();
  mixer.resume();
  for (const loop of Object.values(loops)) loop.play().catch(() => {});
}

/** Nothing, for a file that this browser cannot play. */
function bufferOf(name) {
  if (!decoded.has(name)) {
    const data = fetch(urlOf(name)).then((response) => response.arrayBuffer());
    decoded.set(
      name,
      data.then((bytes) => mixer.decodeAudioData(bytes)).catch(() => null),
    );
    if (decoded.size > EFFECTS_KEPT) decoded.delete(decoded.keys().next().value);
  }
  return decoded.get(name);
}

function start(buffer) {
  const source = new AudioBufferSourceNode(mixer, { buffer });
  source.connect(mixer.destination);
  source.start();
  return source;
}

/** The next of its takes. */
export async function play(takes) {
  if (!(mixer && settings.sound && takes?.length)) return;
  const count = plays.get(takes[0]) ?? 0;
  plays.set(takes[0], count + 1);
  const buffer = await bufferOf(takes[count % takes.length]);
  if (buffer) start(buffer);
}

export const canRead = (clips) => mixer?.state === "running" && settings.reading && clips.length > 0;
export const isReading = () => Boolean(reading);

export function hush() {
  reading?.source?.stop();
  reading = null;
}

/** In place of whatever is being read. True if it was heard to the end. */
export async function read(clips) {
  hush();
  if (!canRead(clips)) return false;
  const mine = {};
  reading = mine;
  const buffers = await Promise.all(clips.map(bufferOf));
  for (const buffer of buffers) {
    if (reading !== mine || !buffer) break;
    mine.source = start(buffer);
    await new Promise((ended) => mine.source.addEventListener("ended", ended));
  }
  if (reading !== mine) return false;
  reading = null;
  return buffers.every(Boolean);
}

/** Each loop fades out before the next begins, and dips under a voice. */
export function follow(view, seconds) {
  for (const [kind, loop] of Object.entries(loops)) {
    const wanted = (mixer && settings.sound && !document.hidden && view[kind]?.[0]) || "";
    const isRight = (loop.dataset.name ?? "") === wanted;
    const level = loop.level ?? 0;
    const gap = (isRight ? (reading ? 0.45 : 1) : 0) - level;
    loop.level = level + Math.sign(gap) * Math.min(Math.abs(gap), 2 * seconds);
    loop.volume = clamp(loop.level, 0, 1);
    if (!isRight && loop.level <= 0) {
      loop.dataset.name = wanted;
      loop.pause();
      if (wanted)
        Object.assign(loop, { src: urlOf(wanted), loop: true })
          .play()
          .catch(() => {});
    }
  }
}

document.addEventListener("visibilitychange", () => document.hidden && follow({}, 1));
