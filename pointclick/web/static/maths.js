// Sums that several parts need.

export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** The share of the way to its goal that something easing at that `rate` goes in that time. */
export const eased = (rate, seconds) => 1 - Math.exp(-rate * seconds);

/** The same turn, from -180 to 180 degrees. */
export const shortWayRound = (degrees) => (((degrees % 360) + 540) % 360) - 180;
