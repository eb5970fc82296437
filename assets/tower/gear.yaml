families:
  hedgehog: {each: {add: {thorns: 0.12}}, set: {add: {guard: 0.1}}}
  hare: {each: {add: {echo: 0.2}}, set: {times: {speed: 1.5, wounds: 0.65}}}
  skunk: {each: {add: {pong: 0.07}}, set: {add: {pong: 0.1}, times: {poison: 0.25}}}

# Each piece turns up from about its `floor`, and has an icon of its id.
gear:
  rolling_pin: {slot: weapon, floor: 1, family: hedgehog, trick: bonk, add: {attack: 2}}
  cheese_fork: {slot: weapon, floor: 3, family: skunk, trick: poke, add: {attack: 3, speed: 1}}
  soup_ladle: {slot: weapon, floor: 7, family: skunk, trick: whiff, add: {attack: 5}}
  knitting_needle: {slot: weapon, floor: 15, family: hare, trick: poke, add: {attack: 7, speed: 2}}
  bone_club: {slot: weapon, floor: 23, family: hedgehog, trick: wallop, add: {attack: 12}, times: {speed: 0.9}}
  fang_dagger: {slot: weapon, floor: 30, family: skunk, trick: bonk, add: {attack: 12, speed: 3}}
  stinger_rapier: {slot: weapon, floor: 37, family: hare, trick: poke, add: {attack: 14, speed: 3}, times: {attack: 1.05}}
  reed_lance: {slot: weapon, floor: 46, family: skunk, trick: wallop, add: {attack: 19}, times: {attack: 1.1}}
  icicle_sword: {slot: weapon, floor: 66, family: hedgehog, trick: bonk, add: {attack: 30}, times: {attack: 1.15}}
  clock_hand: {slot: weapon, floor: 76, family: hare, trick: bonk, add: {attack: 34}, times: {attack: 1.15, speed: 1.1}}
  thunder_wand: {slot: weapon, floor: 84, family: hare, trick: wallop, add: {attack: 38}, times: {attack: 1.3}}
  dragon_blade: {slot: weapon, floor: 95, family: skunk, trick: wallop, add: {attack: 52}, times: {attack: 1.35}}

  paper_crown: {slot: helmet, floor: 1, family: hare, add: {health: 10}}
  colander: {slot: helmet, floor: 6, family: hedgehog, add: {health: 22}}
  toadstool_cap: {slot: helmet, floor: 12, family: skunk, add: {health: 36}}
  wolf_hood: {slot: helmet, floor: 28, family: hare, add: {health: 44, attack: 3}}
  lily_helm: {slot: helmet, floor: 42, family: skunk, add: {health: 70, speed: 3}}
  plumed_helm: {slot: helmet, floor: 55, family: hedgehog, add: {health: 90}, times: {health: 1.05}}
  stone_horns: {slot: helmet, floor: 62, family: hedgehog, add: {health: 110, attack: 5}}
  wizard_hat: {slot: helmet, floor: 68, family: skunk, add: {health: 80}, times: {attack: 1.18}}
  bobble_hat: {slot: helmet, floor: 73, family: skunk, add: {health: 140}, times: {health: 1.1}}
  brass_goggles: {slot: helmet, floor: 81, family: hare, add: {health: 130}, times: {attack: 1.12, speed: 1.1}}
  star_crown: {slot: helmet, floor: 92, family: hedgehog, add: {health: 170}, times: {health: 1.1, attack: 1.15}}

  patched_jumper: {slot: chest, floor: 1, family: hedgehog, add: {health: 18}}
  jelly_vest: {slot: chest, floor: 4, family: skunk, add: {health: 32}}
  silk_cardigan: {slot: chest, floor: 17, family: hare, add: {health: 50, speed: 1}}
  bone_mail: {slot: chest, floor: 25, family: hedgehog, add: {health: 74}}
  honeycomb_mail: {slot: chest, floor: 35, family: skunk, add: {health: 86}, times: {health: 1.05}}
  bedsheet_cloak: {slot: chest, floor: 47, family: hare, add: {health: 100}, times: {speed: 1.15}}
  treasure_plate: {slot: chest, floor: 53, family: skunk, add: {health: 150}, times: {health: 1.1, speed: 0.9}}
  knight_plate: {slot: chest, floor: 60, family: hedgehog, add: {health: 170}, times: {health: 1.12}}
  fur_parka: {slot: chest, floor: 72, family: skunk, add: {health: 210}, times: {health: 1.15}}
  cog_cuirass: {slot: chest, floor: 82, family: hare, add: {health: 240}, times: {health: 1.2}}
  dragon_scales: {slot: chest, floor: 96, family: hedgehog, add: {health: 300}, times: {health: 1.3}}

  odd_socks: {slot: boots, floor: 1, family: skunk, trick: whiff, add: {speed: 1}}
  jelly_wellies: {slot: boots, floor: 4, family: hedgehog, trick: stomp, add: {speed: 1, health: 12}}
  mouse_slippers: {slot: boots, floor: 9, family: hare, trick: dodge, add: {speed: 4}}
  paw_boots: {slot: boots, floor: 27, family: hedgehog, trick: stomp, add: {speed: 6, attack: 1}}
  pixie_shoes: {slot: boots, floor: 38, family: hare, trick: dodge, add: {speed: 8}, times: {speed: 1.1}}
  frog_flippers: {slot: boots, floor: 44, family: skunk, trick: whiff, add: {speed: 10, health: 30}}
  iron_boots: {slot: boots, floor: 56, family: hedgehog, trick: stomp, add: {speed: 6, health: 80, attack: 3}}
  cat_boots: {slot: boots, floor: 65, family: hare, trick: dodge, add: {speed: 16}, times: {attack: 1.05}}
  snowshoes: {slot: boots, floor: 71, family: skunk, trick: stomp, add: {speed: 16, health: 80}}
  spring_boots: {slot: boots, floor: 79, family: hedgehog, trick: stomp, add: {speed: 21}, times: {speed: 1.15}}
  lightning_boots: {slot: boots, floor: 86, family: hare, trick: dodge, add: {speed: 26}, times: {speed: 1.2}}
  comet_boots: {slot: boots, floor: 93, family: skunk, trick: whiff, add: {speed: 32}, times: {speed: 1.25}}

  cardboard_wings: {slot: wings, floor: 1, family: hare, trick: flap, times: {speed: 1.1}}
  leaf_wings: {slot: wings, floor: 8, family: hedgehog, trick: curl, add: {health: 12}, times: {speed: 1.1}}
  bat_wings: {slot: wings, floor: 14, family: skunk, trick: flap, add: {attack: 1}, times: {speed: 1.15}}
  magpie_wings: {slot: wings, floor: 21, family: hare, trick: flap, add: {attack: 1}, times: {speed: 1.25}}
  bee_wings: {slot: wings, floor: 33, family: hedgehog, trick: curl, times: {speed: 1.2, attack: 1.08}}
  pixie_wings: {slot: wings, floor: 40, family: hare, trick: flap, add: {attack: 2}, times: {speed: 1.45}}
  ghost_wings: {slot: wings, floor: 50, family: skunk, trick: dodge, times: {speed: 1.3, health: 1.12}}
  stone_wings: {slot: wings, floor: 63, family: hedgehog, trick: curl, times: {health: 1.25, attack: 1.08}}
  clockwork_wings: {slot: wings, floor: 77, family: hare, trick: flap, times: {speed: 1.35, attack: 1.2}}
  cloud_wings: {slot: wings, floor: 83, family: skunk, trick: whiff, times: {speed: 1.45, health: 1.22}}
  griffin_wings: {slot: wings, floor: 90, family: hare, trick: flap, times: {speed: 1.5, attack: 1.25}}
  dragon_wings: {slot: wings, floor: 98, family: hedgehog, trick: flap, times: {speed: 1.4, attack: 1.25, health: 1.2}}
