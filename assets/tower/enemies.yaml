# Each id is also a sprite's. Health, attack and speed are multiplied by the floor's tier.
# Above floor 100, floor 100's enemies carry on.
enemies:
  slime: {floors: [1, 9], health: 34, attack: 14, speed: 4, pattern: [strike, nap, smash], loot: [jelly_vest, jelly_wellies]}
  rat: {floors: [1, 12], health: 35, attack: 17, speed: 12, pattern: [strike, snack, flurry], loot: [cheese_fork, mouse_slippers]}
  goblin: {floors: [1, 16], health: 47, attack: 20, speed: 9, pattern: [pinch, windup, smash], loot: [soup_ladle, colander]}
  toadstool: {floors: [4, 20], health: 62, attack: 19, speed: 5, pattern: [spikes, spit, strike], loot: [toadstool_cap, leaf_wings]}
  bat: {floors: [7, 24], health: 82, attack: 27, speed: 17, pattern: [flurry, strike, nap], loot: [bat_wings]}
  spider: {floors: [11, 28], health: 107, attack: 32, speed: 12, pattern: [spit, spikes, flurry], loot: [knitting_needle, silk_cardigan]}
  magpie: {floors: [15, 33], health: 123, attack: 36, speed: 21, pattern: [pinch, pinch, flurry], loot: [magpie_wings]}
  skeleton: {floors: [19, 37], health: 162, attack: 45, speed: 11, pattern: [strike, smash, snack], loot: [bone_club, bone_mail]}
  wolf: {floors: [23, 42], health: 165, attack: 54, speed: 18, pattern: [roar, flurry, smash], loot: [wolf_hood, paw_boots, fang_dagger]}
  bee: {floors: [27, 47], health: 148, attack: 64, speed: 21, pattern: [flurry, spikes, flurry], loot: [stinger_rapier, honeycomb_mail, bee_wings]}
  pixie: {floors: [32, 52], health: 157, attack: 67, speed: 26, pattern: [pinch, spit, spikes], loot: [pixie_shoes, pixie_wings]}
  frog: {floors: [37, 57], health: 199, attack: 76, speed: 16, pattern: [spit, windup, smash, smash], loot: [reed_lance, lily_helm, frog_flippers]}
  ghost: {floors: [42, 62], health: 192, attack: 87, speed: 19, pattern: [roar, strike, spikes, smash], loot: [bedsheet_cloak, ghost_wings]}
  mimic: {floors: [46, 68], health: 236, attack: 104, speed: 10, pattern: [nap, smash, smash], loot: [treasure_plate]}
  armour: {floors: [51, 73], health: 194, attack: 99, speed: 12, pattern: [spikes, strike, spikes, smash], loot: [plumed_helm, knight_plate, iron_boots]}
  gargoyle: {floors: [56, 78], health: 198, attack: 97, speed: 13, pattern: [spikes, spikes, smash, nap], loot: [stone_horns, stone_wings]}
  wizard_cat: {floors: [61, 84], health: 209, attack: 135, speed: 24, pattern: [spit, flurry, nap, smash], loot: [wizard_hat, cat_boots]}
  yeti: {floors: [66, 90], health: 252, attack: 124, speed: 15, pattern: [roar, smash, strike, snack], loot: [icicle_sword, bobble_hat, fur_parka, snowshoes]}
  automaton: {floors: [72, 100], health: 237, attack: 133, speed: 20, pattern: [tick, strike, boom], loot: [clock_hand, brass_goggles, cog_cuirass, spring_boots, clockwork_wings]}
  thundercloud: {floors: [78, 100], health: 230, attack: 156, speed: 26, pattern: [flurry, roar, smash], loot: [thunder_wand, lightning_boots, cloud_wings]}
  griffin: {floors: [85, 100], health: 224, attack: 144, speed: 25, pattern: [flurry, smash, strike, spikes], loot: [star_crown, comet_boots, griffin_wings]}
  smoulder: {floors: [91, 100], health: 272, attack: 150, speed: 19, pattern: [spit, smash, nap, roar], loot: [dragon_blade, dragon_scales, dragon_wings]}

# One holds each tenth floor, in this order, and round again.
keepers:
  # Hits count for this share, unless he is dizzy.
  king_blorp: {look: slime, health: 93, attack: 16, speed: 6, pattern: [windup, smash, strike, smash], gimmick: bouncy, amount: 0.25}
  # The same move twice running does nothing.
  professor: {look: wizard_cat, health: 229, attack: 29, speed: 14, pattern: [strike, smash, spit, nap, flurry], gimmick: bored}
  # He gets up with this share of his health, unless the last hit came after a guard.
  captain: {look: skeleton, health: 273, attack: 39, speed: 11, pattern: [strike, flurry, windup, smash], gimmick: reassembles, amount: 0.25}
  # Every other intention is hidden.
  grey_lady: {look: ghost, health: 330, attack: 49, speed: 19, pattern: [windup, smash, strike, nap], gimmick: shy}
  # He heals by this share of what he bites.
  lord_chomp: {look: mimic, health: 345, attack: 58, speed: 10, pattern: [flurry, strike, snack, smash], gimmick: hungry, amount: 0.35}
  # She holds the climber's tricks until it is over.
  countess: {look: magpie, health: 325, attack: 67, speed: 21, pattern: [pinch, flurry, nap, smash], gimmick: thief}
  # Each hit adds this share to her attack.
  queen_buzz: {look: bee, health: 378, attack: 67, speed: 21, pattern: [strike, spikes, smash, flurry], gimmick: touchy, amount: 0.07}
  general_tock: {look: automaton, health: 444, attack: 112, speed: 20, pattern: [tick, tick, tick, tick, boom]}
  # After a blow that is not guarded, the climber's next hit counts for this share.
  big_chill: {look: yeti, health: 443, attack: 103, speed: 15, pattern: [strike, roar, smash, flurry], gimmick: chilly, amount: 0.4}
  # This share of his attack burns the climber every round.
  grandpa_cinder: {look: smoulder, health: 432, attack: 105, speed: 19, pattern: [roar, smash, nap, flurry], gimmick: fiery, amount: 0.3}
