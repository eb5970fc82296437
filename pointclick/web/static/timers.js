// The story's timers, which run only while the player is free. The server says what happens then.

const bar = document.getElementById("timer");

export class Timers {
  #running = [];

  set(timers, areAfresh) {
    const elapsedOf = (id) => (!areAfresh && this.#running.find((each) => each.id === id)?.elapsed) || 0;
    this.#running = timers.map((each) => ({ ...each, elapsed: elapsedOf(each.id) }));
  }

  /** The id of one that has run out, if any has. */
  update(seconds) {
    for (const each of this.#running) each.elapsed += seconds;
    const races = this.#running.filter((each) => each.is_race && each.elapsed);
    bar.hidden = races.length === 0;
    bar.value = Math.min(1, ...races.map((each) => 1 - each.elapsed / each.seconds));
    const expired = seconds ? this.#running.find((each) => each.elapsed >= each.seconds) : null;
    if (expired) expired.elapsed = 0;
    return expired?.id;
  }
}
