// Plays the server's timed actions. Each only says when a part of the view changes, and to what.

import { haveCome, need } from "./pictures.js";
import { play } from "./sound.js";

const GLIDING = new Set(["x", "y", "across", "down", "baseline", "scale", "span", "size", "turn", "strides", "folded"]);
const isTable = (value) => value?.constructor === Object;

/** A JSON merge patch. Short of the whole `share`, only what glides has changed. */
export function patched(table, patch, share = 1) {
  const result = { ...table };
  for (const [key, value] of Object.entries(patch)) {
    if (share < 1 && GLIDING.has(key)) result[key] = (table[key] ?? 0) + share * (value - (table[key] ?? 0));
    else if (isTable(value) && (share === 1 || table[key])) result[key] = patched(table[key] ?? {}, value, share);
    else if (share === 1 && value === null) delete result[key];
    else if (share === 1) result[key] = value;
  }
  return result;
}

/** It tells its `audience` of speech, announcements and pans, and of who is doing something. */
export class Player {
  view = null;
  haste = 1;
  #waits = new Set();
  #audience;

  constructor(audience) {
    this.#audience = audience;
  }

  /** Returns the run, which is `over` in time, or at once if it is stopped. */
  play(node) {
    const run = { isStopped: false };
    const stopped = new Promise((resolve) => {
      run.stop = () => {
        run.isStopped = true;
        resolve();
      };
    });
    run.over = Promise.race([this.#perform(node, run), stopped]);
    return run;
  }

  update(seconds) {
    for (const wait of [...this.#waits]) {
      if (wait.run.isStopped || wait.step(seconds * this.haste)) {
        this.#waits.delete(wait);
        wait.resolve();
      }
    }
  }

  async #perform(node, run) {
    for (const part of node.in_turn ?? []) {
      if (!run.isStopped) await this.#perform(part, run);
    }
    if (node.together) await Promise.all(node.together.map((part) => this.#perform(part, run)));
    if (node.needs) need(node.needs);
    if (node.awaits) await haveCome();
    if (node.sound) play(node.sound);
    if (node.announces) this.#audience.announce(node.announces);
    if (node.speak) await this.#speak(node, run);
    if (node.keys || node.seconds) await this.#glide(node, run);
    if (node.after && !run.isStopped) this.#apply(node.after);
  }

  /** There is one panel, so lines take turns. */
  #speak(node, run) {
    run.speaking = Promise.resolve(run.speaking).then(() => {
      if (run.isStopped) return;
      this.#apply(node.speak);
      return this.#audience.speak(this.view.line, node);
    });
    return run.speaking;
  }

  #glide({ keys = [], seconds = 0, pan }, run) {
    let [elapsed, shownAt, next] = [0, 0, 0];
    const step = (passed) => {
      elapsed += passed;
      for (; keys[next]?.[0] <= elapsed; next++) {
        shownAt = keys[next][0];
        this.#apply(keys[next][1]);
      }
      if (keys[next]) {
        this.view = patched(this.view, keys[next][1], (elapsed - shownAt) / (keys[next][0] - shownAt));
        shownAt = elapsed;
      }
      return elapsed >= seconds;
    };
    if (pan !== undefined) this.#audience.pan(pan);
    if (!step(0)) return new Promise((resolve) => this.#waits.add({ step, resolve, run }));
  }

  #apply(patch) {
    this.view = patched(this.view, patch);
    this.#audience.notice(patch.picture ?? patch);
  }
}
