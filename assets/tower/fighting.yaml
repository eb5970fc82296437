# The climber's moves. All but the first two come from gear, and work once in a fight.
tricks:
  fight: {hits: [1]}
  guard: {guards: true, readies: true}
  bonk: {hits: [0.5], stuns: true}
  wallop: {hits: [2], exposes: 1.5}
  poke: {hits: [1.3], pierces: true}
  flap: {hits: [0.45, 0.45, 0.45]}
  whiff: {pong: 0.7}
  stomp: {hits: [0.7], weakens: 0.35}
  dodge: {dodges: true}
  curl: {guards: true, heals: 0.03}

# What a foe may show that it will do next.
intents:
  strike: {blows: [1]}
  smash: {blows: [2.5], topples: true}
  flurry: {blows: [0.6, 0.6, 0.6]}
  spit: {blows: [0.9], passes_guard: true}
  pinch: {blows: [0.8], steals: 5}
  spikes: {takes: 0.25, prickles: 1.5}
  windup: {}
  nap: {takes: 2}
  dizzy: {takes: 2}
  snack: {heals: 0.4}
  roar: {grows: 0.6}
  tick: {}
  boom: {blows: [2.5], passes_guard: true}
