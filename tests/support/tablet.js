// What tablet.py asks of the page: where to put its finger.

const { game } = await import("/static/main.js");
const { pieceAt, placeOf } = await import("/static/picking.js");
const frame = () => document.querySelector("canvas").getBoundingClientRect();

function middleOf(selector) {
  const element = document.querySelector(selector);
  if (!element?.checkVisibility()) return null;
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

async function until(find) {
  for (const began = Date.now(); Date.now() < began + 60000; ) {
    await new Promise(requestAnimationFrame);
    if (find()) return find();
  }
  throw new Error(`It never came: ${find} ${args}`);
}

/** A `spot` at which a finger gets that target, or else how far `away` it is. */
async function search(target) {
  const [button, place] = [middleOf(`[data-target="${target}"]`), game.stage.front];
  if (button) return { spot: button };
  // As once a drag has begun, the camera keeps still.
  place.camera.drag([0, 0]);
  await until(() => true);
  const [left, top, width, height] = placeOf(place.pieces.find((each) => each.tap?.target === target), place.camera);
  const shares = [0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92];
  for (const [x, y] of shares.flatMap((a) => shares.map((b) => [left + a * width, top + b * height]))) {
    const spot = [x + frame().left, y + frame().top];
    const isClear = (a, b) => document.elementFromPoint(spot[0] + a, spot[1] + b)?.matches("canvas");
    if ([-14, 14].every((a) => isClear(a, a) && isClear(a, -a)) && pieceAt(place, [x, y])?.tap.target === target) return { spot };
  }
  return { away: [left + width / 2 - frame().width / 2, top + height / 2 - frame().height / 2] };
}

/** The point of a dial or a slider that stands for a value. */
function notchOf(target, value) {
  const { pieces, camera } = game.stage.front;
  const { dial, slider, box } = pieces.find((each) => each.tap?.target === target && (each.dial || each.slider));
  const [angle, reach] = [dial && ((dial.first + dial.step * value) * Math.PI) / 180, 0.4 * box[2]];
  const [x, y] = camera.toScreen(
    dial
      ? [dial.centre[0] + reach * Math.sin(angle), dial.centre[1] - reach * Math.cos(angle)]
      : slider.ends[0].map((each, axis) => each + ((slider.ends[1][axis] - each) * value) / slider.highest),
  );
  return [x + frame().left, y + frame().top];
}

/** Any button, words or health that is off the screen, and any button that is too small. */
function outOfReach() {
  return [...document.querySelectorAll("#live :is(button, .gauge, #line)")]
    .filter((each) => {
      const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
      const isOff = left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
      return each.checkVisibility() && (isOff || (each.matches("button") && Math.min(width, height) < 44));
    })
    .map((each) => each.outerHTML);
}
