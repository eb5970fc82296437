# What the Wilds and the Old Cellars hold. A defeat can take only what is marked as loot.
flags: [needle_found]

items:
  compass:
    name: the Sparkly Compass
    kind: key
    keep: true
    look: It doesn't point north. It points to wherever you most want to go, and it giggles.
    use:
      - hold: compass
      - sound: giggle
      - pose: pull
      - mood: amazed
      - hero: It's tugging me toward the brambles in the Wilds.

  star_needle:
    aliases: [star, needle, hand]
    kind: key
    keep: true
    look: A glittering pointer, like the hand of a clock. On the back it says “Property of the Castle”.
    take:
      - hint: The star needle is under a glass case, at the far end of the Old Cellars.
      - if: not visited(mirrors)
        then:
          - sound: ting
          - together: [pose: plop, shake: 0.3]
          - BONK. There is a glass case over it. You find this out with your nose.
      - view: mirrors

  cellar_key:
    name: rusty key
    aliases: [cellar key]
    kind: key
    look: It is as long as your arm. Somewhere down here is a very big padlock.

  white_sheet:
    aliases: [sheet]
    look: Plain white, freshly ironed, with two holes for eyes.

  funny_bone:
    aliases: [bone]
    look: The label says “Found on the stairs. Somebody must be missing it.”

  silver_sword:
    name: the Silver Sword
    kind: weapon
    loot: true
    look: Shiny, splendid and completely blunt. It makes you hit twice as hard, with the flat bit.

  pot_lid:
    name: saucepan lid
    aliases: [shield]
    loot: true
    defence: 1
    look: A fine shield against hard knocks. It smells faintly of sprouts.

  magnifying_glass:
    loot: true
    stats: {investigation: 2}
    look: It makes clues bigger, and your eye enormous. It helps you to search.

  lucky_acorn:
    loot: true
    stats: {dexterity: 2}
    look: It has never once been eaten by a squirrel. It makes you nimble.

  feather_cap:
    loot: true
    stats: {charisma: 2}
    look: It adds two to your charisma, whenever a die is rolled. Monsters take no notice of hats.

  healing_vial:
    aliases: [potion, red potion]
    kind: consumable
    look: It mends two hearts, and tastes of strawberries.

  healing_draught:
    aliases: [potion, green potion]
    kind: consumable
    look: It mends two hearts, and tastes of pond.

  gold:
    name: pouch of gold
    aliases: [coins, money]
    kind: treasure
    loot: true
    tags: [prize]
    look: Eleven gold coins, and one chocolate one.

  ruby:
    kind: treasure
    loot: true
    tags: [prize]
    look: As red as a boiled sweet. You have already checked.

  wobbly_jelly:
    kind: treasure
    loot: true
    tags: [tasty]
    look: A spare bit of Slime. It is still wobbling from last Tuesday.

  pixie_dust:
    kind: treasure
    loot: true
    look: It gets everywhere. You will be finding it in your socks at Christmas.
