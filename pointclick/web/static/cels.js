// Which frame of its sheet a figure shows. It follows performance/cels.py.

import { documents } from "./server.js";
import { play } from "./sound.js";

const PATIENCE_SECONDS = 12;
const lengthOf = (animation) => animation.ends.at(-1);

function find(sprite, pose, facing) {
  const opposite = { left: "right", right: "left" }[facing];
  const names = [
    [`${pose}_${facing}`, false],
    [`${pose}_${opposite}`, true],
    [pose, facing === "left"],
    ...["down", "right", "left"].map((way) => [`${pose}_${way}`, false]),
  ];
  const [name, isMirrored] = names.find(([each]) => Object.hasOwn(sprite.animations, each)) ?? [];
  return name && { animation: sprite.animations[name], isMirrored };
}

export function framesIn(animation, seconds) {
  const into = seconds % lengthOf(animation);
  const passed = animation.ends.filter((end) => end <= into).length;
  return Math.floor(seconds / lengthOf(animation)) * animation.cells.length + passed;
}

/** It remembers when each figure's pose began, and sounds its frames as they go by. */
export class Cels {
  #habits = new Map();

  of(key, figure, { now, isTalking, isFree, steps }) {
    const sprite = documents.get(figure.sprite);
    if (!this.#habits.has(key)) this.#habits.set(key, { offset: 4 * Math.random(), marks: {} });
    const habit = this.#habits.get(key);
    const ageOf = (mark, value) => {
      if (habit.marks[mark]?.value !== value) habit.marks[mark] = { value, at: now };
      return now - habit.marks[mark].at;
    };
    if (figure.role === "hero" && ageOf("step", Math.floor(2 * figure.strides)) === 0 && figure.gait === "walk") {
      if (habit.steppedAt !== now) play(steps);
      habit.steppedAt = now;
    }
    if (!sprite) return null;
    const ages = [ageOf("pose", figure.gait + figure.pose), ageOf("gesture", figure.gesture + figure.gestured)];
    const [poses, age] = posesOf(figure, sprite, ages, now + habit.offset, isTalking, isFree && habit);
    const isProp = figure.role === "prop";
    const fitting = [...poses, ...(isProp ? [] : ["idle"])].map((pose) => find(sprite, pose, figure.facing));
    const found =
      fitting.find(Boolean) ?? (!isProp && { animation: Object.values(sprite.animations)[0], isMirrored: false });
    if (!found) return null;
    const { cells, loops, sounds } = found.animation;
    // Driven by distance, so that feet do not slide.
    const isWalking = figure.gait === "walk" && sprite.shadow;
    const count = isWalking ? Math.floor(figure.strides * cells.length) : framesIn(found.animation, age);
    const first = habit.animation === found.animation && habit.count <= count ? habit.count + 1 : count;
    for (let each = Math.max(first, count - 2); each <= count; each++) {
      if (loops || each < cells.length) play(sounds[each % cells.length]);
    }
    Object.assign(habit, { animation: found.animation, count });
    const cell = cells[loops ? count % cells.length : Math.min(count, cells.length - 1)];
    return { sprite, cell, isMirrored: found.isMirrored };
  }
}

/** The most fitting first, and how long it has been so. */
function posesOf(figure, sprite, [posedFor, gesturedFor], clock, isTalking, idler) {
  const secondsOf = (pose) => find(sprite, pose, figure.facing)?.animation.ends.at(-1) ?? 0;
  if (figure.gait) return [[figure.gait, "walk"], posedFor];
  if (figure.gesture && gesturedFor < secondsOf(figure.gesture)) return [[figure.gesture], gesturedFor];
  if (figure.role === "prop") return [[figure.pose], posedFor];
  const pose = figure.pose || figure.rest;
  if (pose === "idle" && idler) {
    const patience = PATIENCE_SECONDS + idler.offset;
    const fidgeted = (posedFor % patience) - patience + secondsOf("fidget");
    if (fidgeted > 0) return [["fidget"], fidgeted];
  }
  const within = (name) => (pose === "idle" ? name : `${pose}_${name}`);
  const moody = figure.mood ? [within(figure.mood)] : [];
  const talk = isTalking ? [...moody.map((each) => `${each}_talk`), within("talk")] : [];
  return [[...talk, ...moody, pose], figure.pose ? posedFor : clock];
}
