flags: [took_the_sheet, took_the_bone]

areas:
  cellars:
    # One room for each template, and one lair for each monster. Old saves keep their 3 by 3.
    size: [7, 1]
    danger: 0.6
    entrance: cellar_stairs
    goal: cellar_vault
    templates: [cellar_corridor, cellar_store, cellar_bedroom, cellar_well, cellar_cell]
    monsters: [bat, skeleton, ghost]
    key: cellar_key
    prize: star_needle
    placed: [magnifying_glass]
    hidden: [ruby, healing_draught, lucky_acorn]
    exits:
      north:
        name: north passage
        aliases: [north arch]
        look: It leads further in. Or possibly further out.
      south: {name: south steps, look: Somebody has thoughtfully lit the lanterns.}
      east:
        name: east passage
        aliases: [east arch]
        look: A draught of old socks blows through it.
      west:
        name: west passage
        aliases: [west arch]
        look: Somebody has left a light on, in case the monsters get scared.
    lock:
      name: iron gate
      aliases: [padlock, lock]
      look: Starlight shines through the bars. The padlock is huge, and very rusty.
    locked:
      - sound: clang
      - mood: thinking
      - hero: Locked. There must be a big rusty key in one of these rooms.
    unlocked:
      # The gate's first shape in the map is round its padlock. An old save's gate may not be the
      # east one, and then the padlock performs above the picture, where its mark is.
      - move: {what: sleepy_padlock, to: east_locked, seconds: 0}
      - sound: unlock
      - pose: {sleepy_padlock: open}
      - together:
          - camera: {to: hero, zoom: 1.9, seconds: 0.4}
          - [pose: turn, wait: 1, sound: yawn, pose: none, mood: amazed, wait: 1]
      # The gate opens at the first step that is not staging, and takes its painted padlock away.
      - lose: cellar_key
      - pose: {sleepy_padlock: drop}
      - wait: 0.3
      - sound: clang
      - wait: 0.7
      - describe: The padlock yawns, and drops off.
      - animate: cheer

templates:
  cellar_stairs:
    <<: &cellar {music: cellars, ambience: drips}
    name: The Cellar Stairs
    look: Daylight trickles down the steps, and thinks better of it.
    things:
      <<: &fixtures
        drain:
          sprite: cellar_drain
          look:
            - cycle:
                - [play: {drain: peep}, "It looks back."]
                - [play: {drain: brush}, "A crocodile. He has eighty teeth, and does them all twice a day."]
                - [play: {drain: burp}, "It says “Pardon.”"]
        cobweb:
          look:
            - cycle:
                - [play: {cobweb_spider: bungee}, "The spider has taken up bungee jumping."]
                - [play: {cobweb_spider: knit}, "She is knitting a sock. Only seven more to go."]
      lost_letter:
        when: not found_in_the_stairs
        take:
          - set: found_in_the_stairs
          - sound: sparkle
          - paper_bird: Day 44. I have dropped this one down the drain, in case there are any helpful rats.
      stairs:
        to: bridge
        direction: up
        look: Up there are sunshine, fresh air and hardly any skeletons.
      doormat:
        look:
          - play: {muddy_print: dance}
          - It says “WIPE YOUR FOOT”. One is all that fits.
      sleepy_bat:
        look:
          - cycle:
              - - play: {dozing_bat: slip}
                - It has never got the hang of hanging.
              - - play: {dozing_bat: stretch}
                - Now you know why bats keep their wings shut.
      coat_pegs:
        aliases: [coats]
        look:
          - play: {coat_lodger: juggle}
          - A hat with horns, and a raincoat with four sleeves.
      spare_sheet:
        when: not took_the_sheet
        look: White, with two eye holes. It must belong to somebody.
        take: [set: took_the_sheet, get: white_sheet]
      umbrella_stand:
        look: An umbrella, a sword and a swordfish.
        take: The swordfish would rather stay.
      stray_bone:
        name: giggling bone
        aliases: [bone, funny bone]
        when: not took_the_bone
        look: Somebody has dropped it on the stairs. It thinks that this is very funny.
        take:
          - sound: giggle
          - set: took_the_bone
          - get: funny_bone
          - mood: happy
          - animate: laugh
          - hero: It tickles! It must be somebody's funny bone.
      signpost:
        aliases: [sign]
        sprite: cellar_signpost
        look:
          - play: {signpost: whirl}
          - “Treasure, this way. Or that way. We keep moving the rooms.”
      lost_property:
        aliases: [trunk]
        hiding_place: true
        search:
          - cycle:
              - - play: {trunk_lodger: toot}
                - So THAT is what was wrong with the trumpet.
              - - play: {trunk_lodger: puppet}
                - This sock does not want to be found.
        look: Nine socks and a trumpet. Something glints underneath.
      porthole:
        aliases: [fish]
        look:
          - play: {porthole_fish: fetch}
          - He thinks that this is a people tank. He has fetched his mum to see you.
      sliding_mouse:
        aliases: [mouse]
        sprite: rope_slider
        look:
          - play: {sliding_mouse: slide}
          - She has heard of stairs, but she can't see the point.

  cellar_corridor:
    <<: *cellar
    name: The Draughty Corridor
    look: Torches flicker. The portraits are all pretending not to watch.
    things:
      <<: *fixtures
      lost_letter:
        when: not found_in_the_corridor
        take:
          - set: found_in_the_corridor
          - sound: sparkle
          - paper_bird: Day 88. The suit of armour and I are no longer speaking.
      armour:
        name: suit of armour
        look:
          - play: {armour_hatch: open}
          - It has given up battles, and does the dusting.
      marshmallows:
        look: Somebody is toasting them. Somebody you can't see.
        take:
          - sound: munch
          - animate: eat
          - Somebody you can't see passes you one, done just right.
          - heal: 2
      banner:
        look:
          - play: {banner_snail: charge}
          - The family motto is “We'll Get There Eventually”.
      aunt_portrait:
        name: troll portrait
        look:
          - cycle:
              - - play: {aunt_grumble: bubble}
                - Mumble's Great-Aunt Grumble. Her eyes follow you, to check that you've washed.
              - - play: {aunt_grumble: raspberry}
                - She was always very strict about manners.
      uncle_portrait:
        name: empty portrait
        look: Invisible Uncle Bert. It's a very good likeness.
        talk:
          - cycle:
              - - play: {uncle_bert: stroll}
                - “Over here,” says a voice behind you. “That's only my picture.”
              - - play: {uncle_bert: tea}
                - “Every monster down here has lost something,” says Uncle Bert. “I'd start by the stairs.”
              - - play: {uncle_bert: stroll}
                - “You're standing on my foot. No, the other one.”
      urn:
        hiding_place: true
        search:
          - cycle:
              - - play: {urn_lodger: snake}
                - A snake comes up, and charms you.
              - - play: {urn_lodger: burp}
                - Forty sweet wrappers, and not one sweet. The snake knows nothing about it.
        look: Big, blue and cracked. Something glints under the lid.
      flying_socks:
        aliases: [socks]
        look: They are flying west for the winter. Not one of them is a pair.
      carpet:
        aliases: [eyes, rug]
        look:
          - play: {dust_bunnies: sneeze}
          - Everything gets swept under here. Some of it has started a family.
      umbrella_mouse:
        name: flying mouse
        aliases: [mouse, umbrella]
        look: He only popped out for some milk.

  cellar_store:
    <<: *cellar
    name: The Store Room
    look: It smells of apples, oak and a cheese that has gone too far.
    things:
      <<: *fixtures
      lost_letter:
        when: not found_in_the_store
        take:
          - set: found_in_the_store
          - sound: sparkle
          - paper_bird: Day 123. Porridge again. He cooks it by looking at it.
      barrels:
        look: Apples, fish, fizz and socks. The fifth barrel is looking at you.
        talk:
          - cycle:
              - - play: {barrel_pickle: knock}
                - The fifth barrel says, “Knock knock.” You say, “Who's there?” It has forgotten.
              - - play: {barrel_pickle: flex}
                - The fifth barrel says, “I'm not a monster. I'm a pickle with ambitions.”
              - - play: {barrel_pickle: flex}
                - The fifth barrel whispers, “The bat can't hear a word you say. You're all far too low.”
      sausages:
        look: Somebody got bored, and made a sausage dog.
      cheeses:
        look: One has a mouse living in it. One has had to be tied down.
        take:
          - sound: munch
          - animate: eat
          - You cut a slice. It tries to get back to the others.
          - heal: 2
      potatoes:
        look:
          - play: {potato_choir: sing}
          - All potatoes have eyes. These ones have a song as well.
      mousetrap:
        sprite: deckchair
        look:
          - play: {mousetrap: snap}
          - It makes an excellent deckchair.
      crate:
        hiding_place: true
        search:
          - cycle:
              - - play: {crate_jack: upside_down}
                - A jack-in-the-box. He did what the arrows said.
              - - play: {crate_jack: right_way_up}
                - He has turned himself round. Now he feels sick.
        look: It says “This Way Up”, upside down. Something glints in the straw.
      cat:
        aliases: [swing]
        sprite: store_cat
        look:
          - play: {cat: catch}
          - She was hired to catch mice. She hasn't dropped one yet.
      thieves:
        name: two mice
        aliases: [mice, thieves]
        sprite: cheese_thieves
        look:
          - play: {thieves: hide}
          - “There's nobody under here,” says the cheese. “Nobody at all,” says the other end.

  cellar_bedroom:
    <<: *cellar
    name: The Spare Bedroom
    look: It is very pink, and somebody is snoring.
    things:
      <<: *fixtures
      lost_letter:
        when: not found_in_the_bedroom
        take:
          - set: found_in_the_bedroom
          - sound: sparkle
          - paper_bird: Day 333. He is scared of the dark. I am not to tell anybody. So don't read this.
      bed:
        look: A ghost is asleep under the sheet. Or else the ghost IS the sheet.
        use:
          - mood: happy
          - leap: mark_quilt
          - sound: boing
          - move: {what: hero, arc: 130, turn: 360, seconds: 0.8}
          - sound: sproing
          - leap: mark_rug
          - describe: You bounce on it, just once. The snoring goes “wheee”.
          - heal: 3
      painted_window:
        look:
          - cycle:
              - - play: {crayon_weather: night}
                - It is always sunny here. The sun is done in crayon.
              - - play: {crayon_weather: rain}
                - Well, nearly always.
      fangs:
        aliases: [teeth]
        look:
          - play: {false_fangs: chatter}
          - False fangs, in a glass. Even vampires get old.
      slippers:
        sprite: rabbit_slippers
        look:
          - play: {slippers: hop}
          - One, two, three slippers. Best not to meet the owner.
      teddy:
        sprite: horned_teddy
        look:
          - play: {teddy: roar}
          - Three eyes, two horns, and loved nearly bald.
      wardrobe:
        hiding_place: true
        search:
          - play: {wardrobe_monster: surrender}
          - The monster gives up. It had nothing else that was white.
        look: The monster in here is scared of children. Something glints by its tail.
        talk:
          - cycle:
              - - play: {wardrobe_monster: stare}
                - The monster says, “Is it a child? Tell me it isn't a child.”
              - - play: {wardrobe_monster: surrender}
                - The monster says, “That poor ghost. Flowery, at her age! I'd lend her mine, but it has stripes.”
      toy_train:
        sprite: toy_train
        look:
          - play: {toy_train: loop}
          - The night train to Under the Bed. All the monsters take it to work.
      rocking_horse:
        look:
          - play: {horse_grin: grin}
          - He has galloped all night, and he thinks that he is nearly there.
      ghost_portrait:
        aliases: [picture]
        look: The ghost's grandad. He started out as a hanky, and worked his way up.

  cellar_well:
    <<: *cellar
    name: The Well Room
    look: Green light ripples over the ceiling. Drip. Drip. Atchoo.
    things:
      <<: *fixtures
      lost_letter:
        when: not found_in_the_well
        take:
          - set: found_in_the_well
          - sound: sparkle
          - paper_bird: Day 555. I have read all about swimming. I expect I am excellent.
      well:
        look: You call “Hello!” The echo says, “I'm in the bath!”
        talk:
          - cycle:
              - - play: {bathing_echo: scrub}
                - You call “Who's the cleverest?” The echo says, “I am.”
              - - play: {bathing_echo: soap}
                - You call “Any tips?” The echo says, “Mirrors have two sides. Pass the soap.”
              - - play: {bathing_echo: scrub}
                - You call “Goodbye!” The echo says, “At LAST.”
      duck:
        name: pirate duck
        look:
          - play: {pirate_duck: fire}
          - The terror of the seven bathtubs.
      gargoyle:
        look:
          - play: {runny_nose: sniffle}
          - Six hundred years in the damp. No wonder he has a cold.
        use bellows:
          - play: {runny_nose: sniffle}
          - ATCHOO! He says that it's the first time he has been able to smell in six hundred years, and he wishes he couldn't.
        use white_sheet:
          - hero: It is NOT a hanky. Somebody else needs it more.
      frog:
        look:
          - play: {frogs_catch: shark}
          - He keeps throwing it back. It keeps coming to say thank you.
      lifebelt:
        look: It has been tested, and found tasty.
      clam:
        name: giant clam
        hiding_place: true
        search:
          - cycle:
              - - play: {clam_mouth: grin}
                - The glint turns out to be its gold tooth.
              - - play: {clam_mouth: pearl}
                - It has a pearl, too. It hasn't finished playing with it.
        look: It is keeping its mouth nearly shut. Something glints inside.
      lake_monster:
        sprite: lake_monster
        look:
          - play: {lake_monster: dive}
          - Nobody has ever proved that she exists. She would like to get dressed first.
      bucket:
        look: It is there to stop the lake from getting wet.

  cellar_cell:
    <<: *cellar
    name: The Comfy Cell
    look: The door has been open for years, but the prisoners keep coming back.
    things:
      <<: *fixtures
      lost_letter:
        when: not found_in_the_cell
        take:
          - set: found_in_the_cell
          - sound: sparkle
          - paper_bird: Day 777. It isn't really a prison. The door has never been locked. It's just that he looks at me.
      tally_marks:
        look:
          - play: {chalk_runaway: escape}
          - Somebody counted ninety days. One of them is getting away.
      noughts_and_crosses:
        aliases: [spider]
        look: The spider always wins. She gets eight goes.
        use:
          - cycle:
              - - play: {chalk_spider: cheat}
                - You draw a cross in the middle. The spider draws eight noughts, and shakes your hand eight times.
              - - play: {chalk_spider: yoyo}
                - You go first, and draw three crosses very quickly. The spider is shocked, and then impressed.
              - - play: {chalk_spider: cheat}
                - It's a draw. The spider draws it.
      barred_window:
        look:
          - play: {moon_sheep: sheep}
          - The bars have been bent, to let in sheep for counting. Not quite far enough.
      bunk:
        aliases: [bed]
        look:
          - play: {squashed_pea: pea}
          - Five mattresses, and one very tired pea.
      cake:
        look: There might be a saw hidden in it. It's hard to be sure.
        take:
          - sound: munch
          - animate: eat
          - You eat round the saw.
          - heal: 2
      loose_stone:
        hiding_place: true
        search:
          - play: {jailbird_mole: tunnel}
          - A mole has spent nine years digging his way out. This is the same cell.
        look: An arrow says “Nothing Hidden Here”. Something glints behind it.
      dinosaur:
        aliases: [fossil, skates]
        sprite: cell_dinosaur
        look:
          - play: {dinosaur: skate}
          - Sixty million years of practice, and he has very nearly got it.
      buried_treasure:
        aliases: [chest, tunnel]
        look: The mole had to dig all the way round it. He was very cross.
      rabbit:
        look: He lives downstairs. He wonders if you could escape more quietly.

  cellar_vault:
    <<: *cellar
    name: The Starry Vault
    look: A beam of starlight falls through the roof, however deep you are.
    things:
      <<: *fixtures
      lost_letter:
        when: not found_in_the_vault
        take:
          - set: found_in_the_vault
          - sound: sparkle
          - paper_bird: Day 900. His nephew has a job now, guarding something. They are both so proud.
      pedestal:
        look: A cushion fit for a star.
        use:
          - {if: not needle_found, then: [view: mirrors], else: Only the dent is left.}
      hoard:
        name: heap of gold
        look:
          - cycle:
              - - play: {hoard_mouse: swim}
                - It is all chocolate. That's why the guard is so sleepy.
              - - play: {hoard_mouse: gorge}
                - There was more of it yesterday.
      dragon:
        name: little dragon
        colour: "#348868"
        sprite: little_dragon
        mood: [{when: not needle_found, use: asleep}]
        look: A guard dragon. He is only on work experience.
        talk:
          - if: needle_found
            then:
              - camera: {to: mark_flagstone_left, zoom: 1.4, seconds: 0.5}
              - sound: scrape
              - pose: {quick_way_up: appear}
              - mood: {dragon: happy}
              - dragon: Stand on that flagstone. Hold on to your hair.
              - together: [walk: {everett: mark_flagstone_left}, walk: {corinne: mark_flagstone_right}]
              - mood: {everett: worried, corinne: happy}
              - wait: 0.6
              - pose: {everett: startle, corinne: cheer}
              - together:
                  - [wait: 0.04, animate: {quick_way_up: spring}]
                  - move: {what: everett, to: mark_up_left, arc: 170, turn: -200, seconds: 0.7}
                  - move: {what: corinne, to: mark_up_right, arc: 170, turn: 200, seconds: 0.7}
              - go: bridge
            else:
              - sound: snore
              - dragon: Zzz. Uncle Smoulder said not to let anybody have it. He doesn't want visitors. They always bring a newspaper.
      trophy:
        look:
          - play: {sock_pong: pong}
          - First prize for the Smelliest Sock.
      piggy_bank:
        sprite: flying_pig
        look:
          - play: {piggy_bank: fly}
          - His Majesty is not to be shaken.
      chest:
        look:
          - play: {hungry_chest: lick}
          - Pearls, mostly. No, wait. Those are teeth.
      constellations:
        aliases: [stars, pants]
        look:
          - play: {starry_legs: dance}
          - The Teapot, the Sock and the Great Pants. Sailors steer by them, and try not to giggle.

sprites:
  cellar_drain:
    shadow: false
    animations:
      peep: {sounds: {1: slide_up, 12: clang}}
      brush: {sounds: {1: scribble, 7: scribble, 12: plop}}
      burp: {sounds: {0: bubble, 7: burp, 10: clang}}
  cobweb_spider:
    shadow: false
    animations:
      bungee: {sounds: {3: slide_down, 5: twang, 10: boing}}
      knit: {sounds: {1: ratchet, 7: ratchet}}
  sleepy_padlock:
    shadow: false
  dozing_bat:
    shadow: false
    animations:
      slip: {sounds: {3: slide_down, 5: thud, 11: wingbeat}}
      stretch: {sounds: {2: flap, 10: squeak}}
  coat_lodger:
    shadow: false
    animations:
      juggle: {sounds: {0: pop, 3: tada}}
  trunk_lodger:
    shadow: false
    animations:
      toot: {sounds: {0: toot, 2: whoosh}}
      puppet: {sounds: {0: slide_up, 6: raspberry}}
  muddy_print:
    shadow: false
    animations:
      dance: {sounds: {0: rip, 6: boing, 10: boing, 14: squish}}
  cellar_signpost:
    shadow: false
    animations:
      whirl: {sounds: {1: whirr, 5: slide_up, 15: clonk}}
  porthole_fish:
    shadow: false
    animations:
      fetch: {sounds: {0: bubble, 5: rumble, 12: plop, 18: plop}}
  rope_slider:
    shadow: false
    animations:
      slide: {sounds: {0: slide_down, 3: clonk, 9: slide_up, 17: pop}}
  aunt_grumble:
    shadow: false
    animations:
      bubble: {sounds: {0: slide_up, 9: pop}}
      raspberry: {sounds: {3: raspberry}}
  uncle_bert:
    shadow: false
    animations:
      stroll: {sounds: {2: stomp, 6: ting}}
      tea: {sounds: {3: slurp, 7: drip}}
  banner_snail:
    shadow: false
    animations:
      charge: {sounds: {0: fizz, 6: zip, 10: squeak}}
  armour_hatch:
    shadow: false
    animations:
      open: {sounds: {0: whirr, 10: squeak, 15: clang}}
  urn_lodger:
    shadow: false
    animations:
      snake: {sounds: {0: slide_up, 6: toot}}
      burp: {sounds: {0: burp, 4: rustle}}
  dust_bunnies:
    shadow: false
    animations:
      sneeze: {sounds: {0: boing, 4: boing, 8: sniff, 12: sneeze}}
  barrel_pickle:
    shadow: false
    animations:
      flex: {sounds: {0: pop, 5: tada, 10: wah_wah}}
      knock: {sounds: {1: knock, 7: pop, 10: splash}}
  potato_choir:
    shadow: false
    animations:
      sing: {sounds: {0: twinkle_up, 12: tumble}}
  crate_jack:
    shadow: false
    animations:
      upside_down: {sounds: {1: sproing}}
      right_way_up: {sounds: {1: sproing, 7: hiccup}}
  deckchair:
    shadow: false
    animations:
      snap: {sounds: {2: snap, 5: flap, 8: slide_down}}
  store_cat:
    shadow: false
    animations:
      catch: {sounds: {0: creak, 4: creak, 8: slide_up, 12: purr}}
  cheese_thieves:
    shadow: false
    animations:
      hide: {sounds: {0: squeak, 4: thud, 7: whistle}}
  crayon_weather:
    shadow: false
    animations:
      night: {sounds: {0: yawn, 8: snore}}
      rain: {sounds: {3: crash, 7: pour}}
  false_fangs:
    shadow: false
    animations:
      chatter: {sounds: {0: plop, 2: rattle, 13: plop}}
  horned_teddy:
    shadow: false
    animations:
      roar: {sounds: {3: growl, 11: squeak}}
  rabbit_slippers:
    shadow: false
    animations:
      hop: {sounds: {0: boing, 2: pop, 4: pop, 6: pop}}
  wardrobe_monster:
    shadow: false
    animations:
      stare: {sounds: {0: pop, 2: pop, 4: pop, 8: wail}}
      surrender: {sounds: {0: flap, 4: wah_wah}}
  toy_train:
    shadow: false
    animations:
      loop: {sounds: {0: toot, 6: whoosh, 12: whoosh}}
  horse_grin:
    shadow: false
    animations:
      grin: {sounds: {0: creak, 3: ting, 6: raspberry}}
  bathing_echo:
    shadow: false
    animations:
      scrub: {sounds: {0: bubble, 9: gasp, 15: splash}}
      soap: {sounds: {4: squeak, 9: clonk, 13: splash}}
  pirate_duck:
    shadow: false
    animations:
      fire: {sounds: {0: quack, 4: crash, 7: splash}}
  runny_nose:
    shadow: false
    animations:
      sniffle: {sounds: {0: sniff, 5: sniff, 13: sneeze}}
  frogs_catch:
    shadow: false
    animations:
      shark: {sounds: {0: plop, 5: growl, 10: squeak, 15: splash}}
  clam_mouth:
    shadow: false
    animations:
      grin: {sounds: {0: creak, 5: ting}}
      pearl: {sounds: {0: boing, 4: boing, 8: boing}}
  lake_monster:
    shadow: false
    animations:
      dive: {sounds: {0: gasp, 3: wail, 8: splash, 14: bubble}}
  chalk_spider:
    shadow: false
    animations:
      cheat: {sounds: {0: scribble, 8: tada}}
      yoyo: {sounds: {0: slide_down, 5: slide_up, 8: whirr}}
  chalk_runaway:
    shadow: false
    animations:
      escape: {sounds: {0: zip, 4: scribble, 12: clonk}}
  moon_sheep:
    shadow: false
    animations:
      sheep: {sounds: {0: boing, 6: baa, 14: pop}}
  squashed_pea:
    shadow: false
    animations:
      pea: {sounds: {0: squish, 6: pop, 9: boing, 13: boing}}
  jailbird_mole:
    shadow: false
    animations:
      tunnel: {sounds: {0: scrape, 9: wah_wah}}
  cell_dinosaur:
    shadow: false
    animations:
      skate: {sounds: {0: whirr, 8: clatter, 10: clonk, 15: rattle}}
  flying_pig:
    shadow: false
    animations:
      fly: {sounds: {3: wingbeat, 8: wingbeat, 14: coins}}
  sock_pong:
    shadow: false
    animations:
      pong: {sounds: {0: buzz, 8: slide_down, 10: plop}}
  hungry_chest:
    shadow: false
    animations:
      lick: {sounds: {3: growl, 6: slurp}}
  hoard_mouse:
    shadow: false
    animations:
      swim: {sounds: {0: coins, 10: coins}}
      gorge: {sounds: {0: munch, 4: munch, 10: burp}}
  starry_legs:
    shadow: false
    animations:
      dance: {sounds: {0: twinkle_up, 4: boing, 8: boing, 12: boing, 16: tada}}
  glass_case:
    shadow: false
    animations:
      wake: {sounds: {2: ting, 4: unlock}}
  quick_way_up:
    shadow: false
    animations:
      spring: {sounds: {0: sproing}}
  little_dragon:
    shadow: false
