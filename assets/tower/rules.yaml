# The Endless Tower's numbers. docs/tower.md explains them.
start:
  health: 200
  attack: 10
  speed: 10
  wounds: 1     # multiplies enemies' blows
  mending: 0    # share of full health gained, or lost, on each new floor
  poison: 1     # multiplies poison
  falls: 1      # multiplies floors fallen
  riches: 1     # multiplies coins found
  escape: 0     # added to the odds of running away
  guard: 0.65   # share of a blow that a guard stops
  thorns: 0     # share of attack that each blow at the climber pays back
  echo: 0       # share of attack in one more hit after theirs
  pong: 0       # share of attack that each touch adds to the foe's pong, which hurts it every round
  fibs: 0.1     # odds that a hint misleads
  revivals: 0   # an artifact that adds one is spent in place of the climber

difficulties:
  easy: {enemies: 0.8, poison: 0.75, healing: 1.25}
  normal: {}
  hard: {enemies: 1.2, poison: 1.25, healing: 0.75}
custom_steps: [0.5, 0.75, 1, 1.25, 1.5, 2]

doors:
  high:
    odds: {enemy: 42, poison: 12, heal: 5, coins: 1, purse: 5, item: 13, surprise: 10, floors_up: 7, floors_down: 5}
    stakes: 1.5
    reach: 10
  medium:
    odds: {enemy: 38, poison: 12, heal: 8, coins: 7, purse: 4, item: 8, surprise: 13, floors_up: 5, floors_down: 5}
    stakes: 1
    reach: 4
  low:
    odds: {enemy: 32, poison: 12, heal: 11, coins: 22, purse: 2, item: 3, surprise: 10, floors_up: 3, floors_down: 5}
    stakes: 0.6
    reach: 0

# The odds that what is behind a door comes as one of tales.yaml, if one is left.
tale_odds: {surprise: 0.9, floors_down: 1, heal: 0.5, poison: 0.4, coins: 0.3, purse: 0.5, item: 0.3, floors_up: 0.5}
jokes: {floors: 30, greetings: 2, pedlar: 4}

# What each hint suggests. A true hint is drawn from those that suggest what is behind its door.
hints:
  growl: [enemy]
  eyes: [enemy]
  clank: [enemy, item]
  snore: [enemy, heal]
  counting: [enemy, purse]
  giggle: [enemy, surprise]
  scratching: [enemy, coins]
  fumes: [poison]
  sweet: [poison, heal]
  bubbling: [poison, surprise]
  baking: [heal]
  glitter: [coins, purse]
  jingle: [coins, item]
  polish: [item]
  ribbon: [surprise]
  draught: [floors_up, floors_down]
  creak: [floors_down, enemy]
  hollow: [floors_down]
  ping: [floors_up]

amounts:
  poison: 0.12
  poison_effect: poisoned
  heal: 0.14
  tonic: 0.3
  revival: 0.5
  coins: [3, 7]
  purse: [12, 20]
  loot_coins: [3, 6]
  spare_gear_coins: 4
  floors: [2, 3]
  fall: 1.3        # floors, before the door's stakes
  inflation: 1.8   # of coins found and the pedlar's prices, at each milestone
  gear_span: 6     # gear can turn up this many floors early
  fine_gear_reach: 8   # and this many more from a keeper, a tale or the pedlar
  set_size: 3
  keepers_rest: 0.2    # share of health gained before a keeper
  most_tonics: 3

fighting:
  readied: 1.5     # multiplies the hit after a guard
  fury: 0.1        # a foe's attack grows by this each time round its pattern
  surest_guard: 0.9
  escape: [0.1, 0.9]
  loot_odds: 0.55
  per_win: {add: {health: 4, attack: 0.5, speed: 0.25}}
  tiers: [1.0, 1.1, 1.3, 1.6, 2.0, 2.5, 3.1, 3.85, 4.75, 5.85, 8.75]
  later_tiers: 1.3

milestones: {every: 10, count: 10, first: 40, last: 20000, spread: 0.15}

surprises: {gear: 25, tonic: 20, artifact: 12, boost: 23, debuff: 20}

# The pedlar waits at every milestone, with one of each at this price, before inflation.
pedlar: {tonic: 20, gear: 36, boost: 12, artifact: 60}

# The shop, between runs.
training:
  porridge: {add: {health: 20}, price: 60, growth: 1.7, most: 10}
  fencing: {add: {attack: 1}, price: 80, growth: 1.7, most: 10}
  skipping: {add: {speed: 1}, price: 50, growth: 1.7, most: 10}
supplies: {tonic: 60, clothes_peg: 100, ear_trumpet: 200, teapot: 450, phoenix_feather: 900}

artifacts:
  clover: {times: {riches: 1.5}}
  teapot: {add: {mending: 0.01}}
  umbrella: {times: {falls: 0.4}}
  clothes_peg: {times: {poison: 0.5}}
  banana_skin: {add: {escape: 0.2}}
  cactus: {add: {thorns: 0.3}}
  ear_trumpet: {times: {fibs: 0.5}}
  phoenix_feather: {add: {revivals: 1}}

effects:
  pepper: {kind: boost, turns: 7, times: {attack: 1.4}}
  fizz: {kind: boost, turns: 7, times: {speed: 1.6}}
  bubble: {kind: boost, turns: 7, times: {wounds: 0.6}}
  sneezes: {kind: debuff, turns: 5, times: {attack: 0.75}}
  treacle: {kind: debuff, turns: 5, times: {speed: 0.6}}
  poisoned: {kind: debuff, turns: 3, add: {mending: -0.03}}

# These come from tales, last the climb, and add up.
boons:
  muscles: {times: {attack: 1.08}}
  padding: {times: {health: 1.08}}
  nimble: {times: {speed: 1.2}, add: {echo: 0.08}}
  chick: {add: {thorns: 0.25}}
  whiffy: {add: {pong: 0.07}}
  duck: {add: {guard: 0.05}}
  medal: {times: {wounds: 0.92}}
