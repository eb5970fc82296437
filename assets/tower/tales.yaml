# Events with a choice. A `host` is a sprite, and a `pose` is the climber's.
tales:
  egg:
    behind: surprise
    host: climb_egg
    options:
      sit: {later: hatching, gets: [treacle], pose: crouch}
      hat: {gets: [padding]}
  hatching: {after: 4, host: climb_chick, options: {adopt: {gets: [chick], pose: offer}, free: {gets: [pepper], coins: 10, pose: release}}}
  well:
    behind: surprise
    host: climb_well
    options:
      wish: {price: 6, odds: 0.6, gets: [teapot], otherwise: {gets: [bubble]}, pose: throw}
      fish: {coins: 20, later: wisher, pose: wind}
      shout: {gets: [fizz], pose: call}
  wisher: {after: 3, host: frog, options: {repay: {price: 12, gets: [nimble], pose: offer}, refuse: {health: -0.15, pose: cross}}}
  mirror:
    behind: surprise
    host: climb_mirror
    options:
      fierce: {gets: [muscles], health: -0.1, pose: cross}
      silly: {health: 0.15, pose: laugh}
  button:
    behind: surprise
    host: climb_button
    options:
      press: {odds: 0.5, floors: 4, otherwise: {health: -0.15}, pose: push}
      leave: {later: pressed, pose: shrug}
  pressed: {after: 3, host: goblin, options: {wipe: {gets: [tonic], pose: offer}, taste: {health: 0.2, pose: eat}}}
  troll:
    behind: surprise
    host: mumble
    options:
      joke: {odds: 0.5, gear: [hedgehog, hare], otherwise: {gets: [sneezes]}, pose: call}
      toll: {price: 8, gets: [medal], pose: offer}
      duck: {health: -0.05, pose: crouch}
  scarecrow:
    behind: surprise
    host: tatters
    options:
      lend: {takes: boots, later: dancer, pose: offer}
      straw: {gets: [padding], pose: pull}
  dancer: {after: 4, host: tatters, options: {prize: {gear: [hedgehog, hare, skunk], gets: [nimble]}, dance: {gets: [nimble, nimble, muscles], pose: cheer}}}
  lost_ghost:
    behind: surprise
    host: ghost
    options:
      hand: {gets: [sneezes], later: ghosts_mum, pose: offer}
      boo: {coins: 12, pose: call}
  ghosts_mum: {after: 5, host: ghost, options: {feather: {gets: [phoenix_feather], health: -0.2}, tea: {health: 0.4, pose: eat}}}
  beaver:
    behind: surprise
    host: bodger
    options:
      sharpen: {price: 10, gets: [muscles], pose: offer}
      nails: {price: 10, gets: [cactus], pose: offer}
      hold: {health: -0.08, coins: 12, pose: lift}

  soup:
    behind: heal
    host: granny
    options:
      bowl: {health: 0.2, later: burp, pose: eat}
      flask: {gets: [tonic]}
  burp: {after: 3, host: climb_fumes, options: {keep: {gets: [whiffy]}, ride: {floors: 2, pose: startle}}}
  bed:
    behind: heal
    host: climb_bed
    options:
      nap: {health: 0.3, gets: [treacle], pose: sleep}
      bounce: {floors: 3, pose: cheer}
  dough:
    behind: heal
    host: crumb
    options:
      bun: {health: 0.2, pose: eat}
      rise: {later: risen, pose: carry}
  risen: {after: 5, host: climb_picnic, options: {eat: {health: 0.55, pose: eat}, wear: {gets: [padding, padding], pose: lift}}}
  bath:
    behind: heal
    host: climb_bath
    options:
      soak: {health: 0.25, pose: plop}
      duck: {gets: [duck]}

  trifle:
    behind: poison
    host: climb_trifle
    options:
      eat: {health: -0.25, gets: [whiffy], pose: eat}
      creep: {gets: [poisoned], pose: crouch}
  cauldron:
    behind: poison
    host: climb_cauldron
    options:
      sip: {odds: 0.5, gets: [muscles], otherwise: {health: -0.2, gets: [poisoned]}, pose: eat}
      stir: {health: -0.12, pose: wind}
  honey:
    behind: poison
    host: bee
    options:
      grab: {health: -0.15, gets: [tonic]}
      bow: {health: -0.05, gets: [treacle], pose: bow}

  piggy:
    behind: coins
    host: climb_piggy
    options:
      shake: {coins: 8, pose: pump}
      feed: {price: 5, later: fat_piggy, pose: offer}
  fat_piggy: {after: 6, host: climb_piggy, options: {open: {coins: 35, pose: knock}, pet: {gets: [clover], pose: offer}}}
  tax:
    behind: coins
    host: mayor
    options:
      pay: {price: 8, later: honour, pose: bow}
      argue: {coins: 10, health: -0.08, pose: point}
  honour: {after: 4, host: mayor, options: {listen: {gets: [medal, treacle], pose: sleep}, buffet: {health: 0.3, pose: eat}}}
  swap:
    behind: purse
    host: magpie
    options:
      hat: {takes: helmet, coins: 25, gets: [ear_trumpet], pose: offer}
      no: {coins: 5, pose: cross}
  lost_purse:
    behind: purse
    host: climb_chest
    options:
      keep: {coins: 25, later: owner}
      shout: {later: thanks, pose: call}
  owner: {after: 3, host: goblin, options: {fight: {fight: goblin, pose: cross}, repay: {price: 25, pose: offer}}}
  thanks: {after: 3, host: goblin, options: {lunch: {gets: [tonic, pepper]}, lesson: {gets: [muscles], pose: thinking}}}

  cheese:
    behind: item
    host: climb_cheese
    options:
      pull: {health: -0.1, gear: [hedgehog, hare, skunk], pose: pull}
      eat: {health: 0.15, gets: [whiffy], pose: eat}
  knitting:
    behind: item
    host: spider
    options:
      prickly: {gear: [hedgehog, hedgehog], pose: stretch}
      quick: {gear: [hare, hare], pose: stretch}
      smelly: {gear: [skunk, skunk], pose: stretch}

  beanstalk:
    behind: floors_up
    host: climb_beanstalk
    options:
      climb: {floors: 2, pose: climb}
      water: {takes: tonic, later: giant_bean, floors: 3, pose: pour}
      nibble: {health: 0.1, pose: eat}
  giant_bean: {after: 5, host: climb_beanstalk, options: {ride: {floors: 5, gets: [muscles], pose: climb}, beans: {gets: [whiffy, whiffy], pose: eat}}}
  cannon:
    behind: floors_up
    host: climb_cannon
    options:
      pinch: {floors: 2, pose: crouch}
      sack: {floors: 5, health: -0.15, pose: frightened}

  lost_property:
    behind: floors_down
    host: climb_chest
    options:
      rummage: {gear: [hedgehog, skunk], pose: crouch}
      brolly: {gets: [umbrella, tonic]}
  dojo:
    behind: floors_down
    host: rat
    options:
      chop: {gets: [muscles], pose: knock}
      scurry: {gets: [nimble], pose: run}
  socks:
    behind: floors_down
    host: skeleton
    options:
      nest: {health: 0.3, pose: sleep}
      worst: {gets: [whiffy, clothes_peg]}
  story_time:
    behind: floors_down
    host: smoulder
    options:
      listen: {health: 0.1, later: lift, pose: sit}
      spell: {gets: [ear_trumpet], pose: read}
  lift: {after: 3, host: smoulder, options: {fly: {floors: 4, pose: cheer}, toast: {health: 0.25, gets: [pepper], pose: eat}}}
  miller:
    behind: floors_down
    host: otto
    options:
      wake: {gets: [tonic], coins: 6, pose: call}
      tuck: {gets: [padding], pose: offer}
