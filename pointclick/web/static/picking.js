// Finds what is under a finger. Whatever is small or just missed is taken too.

import { drawPiece, pathOf } from "./brushes.js";
import { boundsOf, cornersOf } from "./pieces.js";

const FINGER = 44;
const NEAR_MISS = 10;
const probe = Object.assign(document.createElement("canvas"), { width: 1, height: 1 }).getContext("2d", {
  willReadFrequently: true,
});

/** Its box on the screen. */
export function placeOf(piece, camera) {
  const corners = cornersOf(piece.box).map(([x, y]) => piece.matrix.transformPoint({ x, y }));
  return boundsOf(corners.map(({ x, y }) => camera.toScreen([x, y])));
}

function isHit(piece, [x, y]) {
  const isDrawn = (piece.cel || piece.stamp || piece.doll) && !(piece.dial || piece.slider || piece.is_hidden);
  probe.resetTransform();
  if (!isDrawn) {
    const point = piece.matrix.inverse().transformPoint({ x, y });
    return probe.isPointInPath(pathOf(piece.outline ?? cornersOf(piece.box)), point.x, point.y);
  }
  probe.clearRect(0, 0, 1, 1);
  probe.translate(-x, -y);
  drawPiece(probe, piece, 0);
  return probe.getImageData(0, 0, 1, 1).data[3] > 128;
}

/** Items, then figures, then the topmost shape. */
function rankOf(piece) {
  if (piece.tap.target.startsWith("item:")) return [2, 0, piece.baseline];
  return piece.figure ? [1, 0, piece.baseline] : [0, piece.level, piece.stamp ? piece.baseline : 1e9, piece.order];
}

function topmost(candidates) {
  const compare = (one, other) => one.map((each, index) => each - other[index]).find(Boolean) ?? 0;
  return [...candidates].sort((one, other) => compare(rankOf(one.piece), rankOf(other.piece))).at(-1);
}

/** It looks `past` the target that is being dragged. In a fight, there is only the monster. */
export function pieceAt({ pieces, camera, view }, spot, past) {
  const near = [];
  for (const piece of pieces) {
    if (!piece.tap || piece.tap.target === past || (view.foe && piece.key !== view.foe)) continue;
    const [left, top, width, height] = placeOf(piece, camera);
    const [across, down] = [Math.abs(spot[0] - left - width / 2), Math.abs(spot[1] - top - height / 2)];
    const isSmall = Math.min(width, height) < FINGER;
    const margin = (side) => Math.max(FINGER, side + (isSmall ? NEAR_MISS : 0)) / 2;
    if (across <= margin(width) && down <= margin(height)) {
      const [area, distance] = [width * height, Math.hypot(across, down)];
      near.push({ piece, area, distance, isSmall, isHit: isHit(piece, camera.toMap(spot)) });
    }
  }
  const hits = near.filter((each) => each.isHit);
  let top = topmost(hits);
  // A companion may stand anywhere, so must not hide something small for good.
  if (top?.piece.figure?.role === "hero")
    top = topmost(hits.filter((each) => each !== top && each.area <= top.area)) ?? top;
  const missed = near.filter((each) => each.isSmall && (!top || (!top.isSmall && each.area < top.area / 4)));
  return (missed.sort((one, other) => one.distance - other.distance)[0] ?? top)?.piece;
}
