# Maps from maps/, sprites from scenes/, and sounds from assets/.
gate: climb_gate
shop: climb_shop
# They come round every 30 floors.
landings: [climb_stone, climb_kitchen, climb_toyshop, climb_greenhouse, climb_laundry, climb_library, climb_aquarium, climb_clockwork, climb_ice]
floors_a_landing: 3
# From this floor, it takes every other turn.
high_landings: {80: climb_sky}
keepers_landing: climb_keeper
nook: climb_nook
window: rooms/climb_window/frame.png
view: rooms/climb_window/view.jpg
doors: {high: rooms/climb_doors/high.png, medium: rooms/climb_doors/medium.png, low: rooms/climb_doors/low.png}
climbers: [everett, corinne]
pedlar: hopkins
# What is found behind a door: by its hint and its kind, or by its kind alone.
finds: {item: climb_chest, heal: climb_picnic, poison: climb_fumes, sweet poison: climb_trifle, bubbling poison: climb_cauldron, floors_up: climb_balloons, floors_down: climb_hole}
held_by_the_top: [soup_ladle]
music: climb
fight_music: scuffle
sounds:
  door: creak
  coins: coins
  gear: chest
  gift: sparkle
  poison: raspberry
  rise: slide_up
  fall: slide_down
  land: thud
  milestone: solved
  set: tada
  guard: clang
  dodge: whoosh
  pong: puff
  thorns: twang
  toppled: cuckoo
  spoilt: clonk
  arrive: boing
  unlucky: wah_wah
  roar: growl
  snack: munch
  nap: snore
  windup: ratchet
  tick: tick
  yawned: yawn
  reassembled: rattle
# Wares that borrow another's icon.
icons: {porridge: heal, fencing: rolling_pin, skipping: speed, muscles: ready, padding: patched_jumper, nimble: speed, chick: bobble_hat, whiffy: pong, duck: bubble, medal: trophy}
