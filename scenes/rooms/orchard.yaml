flags: [flowers_watered, honey_taken, tatters_booted, tatters_decorated, under_the_hive]

rooms:
  orchard:
    name: The Orchard
    music: meadow
    ambience: bees
    look:
      - if: flowers_watered
        then: It is always spring in the orchard, and now everyone is glad of it.
        else: Blossom drifts down like pink snow. Something is buzzing crossly.
    enter:
      # Whoever shared out the water before coming here is shown what it did. Moving a prop shows it, whatever its `when`.
      - if: flowers_watered and not visited(orchard)
        then:
          - together:
              - move: {what: sunflowers_beaming, to: mark_offstage, seconds: 0, scale: 0.8}
              - move: {what: bees_foraging, to: mark_offstage, seconds: 0}
              - move: {what: sunflowers_wilted, to: mark_beside_bed, seconds: 0}
              - move: {what: bees_swarming, to: mark_beside_hive, seconds: 0}
          - together: [walk: {everett: mark_boost}, walk: {corinne: mark_down}]
          - face: {everett: left, corinne: left}
          - mood: worried
          - sound: rumble
          - hero: Those poor sunflowers! Wait. Is that our water, from the dam?
          - face: {everett: right, corinne: right}
          - mood: {everett: amazed, corinne: amazed}
          - pose: {ditch_water: roll}
          - move: {what: ditch_water, seconds: 0, scale: 0.1}
          - sound: gush
          - move: {what: ditch_water, seconds: 0.4, scale: 0.5}
          - move: {what: ditch_water, to: mark_path, seconds: 0.6, arc: 1, scale: 1}
          - together:
              - - move: {what: ditch_water, to: mark_path_end, seconds: 1.1, arc: 1}
                - move: {what: ditch_water, to: mark_soil, seconds: 0.5, arc: 70}
              - [wait: 0.2, pose: {corinne: leap}, move: {what: corinne, seconds: 0.9, arc: 150}]
              - [wait: 0.4, pose: {everett: leap}, move: {what: everett, seconds: 0.9, arc: 150}]
              - [wait: 0.7, camera: {to: mark_watering, zoom: 1.25, seconds: 0.8}]
          - pose: {ditch_water: soak, everett: none, corinne: none}
          - face: {everett: left, corinne: left}
          - together: [sound: splash, burst: {mark_soil: lake_splash}]
          - sound: gulp
          - wait: 0.6
          - pose: {ditch_water: none}
          - together:
              - move: {what: sunflowers_wilted, to: mark_bed, seconds: 0}
              - move: {what: sunflowers_beaming, to: mark_bed, seconds: 0}
          - sound: sproing
          - move: {what: sunflowers_beaming, seconds: 0.3, scale: 1.12}
          - move: {what: sunflowers_beaming, seconds: 0.2, scale: 1}
          - sound: buzz
          - move: {what: bees_swarming, to: mark_over_bed, seconds: 1, arc: 50}
          - together:
              - move: {what: bees_swarming, to: mark_beside_hive, seconds: 0, scale: 0.01}
              - move: {what: bees_foraging, to: mark_foraging, seconds: 0}
          - burst: {mark_over_bed: twinkle}
          - describe: The ditch fills. The wilted sunflowers go SPROING, and every cross bee hurries over.
          - camera: {to: hive, seconds: 0.7}
          - mood: happy
          - hero: And now there's nobody at home in that hive.
    things:
      lost_letter:
        when: not found_in_orchard
        take:
          - set: found_in_orchard
          - sound: sparkle
          - paper_bird: Day 200. He made me a birthday cake. He also blew out the candles. We have a new ceiling.
      lane:
        to: crossroads
        direction: southeast
        look: It leads back to the crossroads.

      tatters:
        aliases: [scarecrow, stilts]
        look:
          - if: tatters_booted
            then: He keeps looking at his feet, and smiling.
            else: He is wobbling on two long poles. He doesn't look as if he likes it.
        talk:
          - dialogue: tatters
        give boots:
          - hint: Mr Tatters would come down off his stilts, if he had something for his feet.
          - hold: boots
          - camera: {to: mark_aloft, zoom: 1.3, seconds: 0.6}
          - mood: {tatters: happy}
          - animate: offer
          - pose: throw
          - wait: 0.4
          - sound: whoosh
          - move: {what: boots, to: mark_aloft, seconds: 0.5, arc: 70, turn: 360}
          - pose: none
          - sound: creak
          - animate: {tatters: flail}
          - lose: boots
          - set: tatters_booted
          - pose: {bare_stilts: stand, tatters: frightened}
          - move: {what: tatters, to: mark_aloft, seconds: 0}
          - mood: {everett: amazed, corinne: amazed}
          - sound: slide_down
          - together:
              - move: {what: tatters, to: mark_tatters, seconds: 1, arc: 130, turn: 360}
              - move: {what: bare_stilts, to: mark_stilts_fallen, seconds: 1, turn: -84}
          - describe: He grabs at the boots, somersaults off his stilts, and lands in them.
          - together: [sound: squish, shake: 0.2]
          - pose: {tatters: none}
          - animate: {tatters: fidget}
          - mood: {everett: happy, corinne: happy}
          - tatters: The GROUND! Oh, it's just as lovely as it looked. Do take these horrid things.
          - pose: {bare_stilts: none}
          - hold: poles
          - together: [animate: crouch, animate: {tatters: cheer}]
          - hold: none
          - get: poles
          - sound: solved
        give medal:
          - hint: The scarecrow's medal is really the mill's cog. He might swap it for a real one.
          - hold: medal
          - camera: {to: mark_ceremony, zoom: 1.5, seconds: 0.6}
          - animate: offer
          - pose: throw
          - wait: 0.4
          - if: tatters_booted
            then:
              - move: {what: medal, to: mark_low_chest, seconds: 0.7, arc: 90, turn: 360}
              - &decorate [lose: medal, set: tatters_decorated, pose: none, sound: tada, mood: {tatters: happy}]
              - burst: {mark_low_chest: twinkle}
              - move: {what: cog, to: mark_low_chest, seconds: 0}
            else:
              - move: {what: medal, to: mark_high_chest, seconds: 0.7, arc: 90, turn: 360}
              - *decorate
              - burst: {mark_high_chest: twinkle}
              - move: {what: cog, to: mark_high_chest, seconds: 0}
          - together:
              - animate: {tatters: cheer}
              - - move: {what: cog, to: mark_bounce, seconds: 0.6, arc: 60, turn: -360}
                - sound: clang
                - move: {what: cog, to: mark_caught, seconds: 0.5, arc: 50, turn: -360}
                - pose: crouch
                - wait: 0.4
          - move: {what: cog, to: mark_lifted, seconds: 0, scale: 0}
          - hold: cog
          - pose: offer
          - mood: happy
          - wait: 0.6
          - hold: none
          - pose: none
          - get: cog
          - tatters: A real one? For me? I did wonder why the old one had teeth.
          - sound: solved
        give parcel:
          - tatters: Only my stilts are stripy. And tea goes straight through me.
        use bellows:
          - pose: pump
          - sound: bellows
          - mood: {tatters: frightened}
          - pose: {straw_elbow: fly}
          - together:
              - animate: {tatters: flail}
              - [move: {what: straw_elbow, to: mark_hedge, seconds: 1.1, arc: 150, turn: 720}, sound: rustle]
          - pose: {straw_elbow: none, hero: none}
          - mood: worried
          - tatters: I said NO BREEZE! Oh, there goes my elbow. It's in the hedge.
        give anything:
          - cycle:
              - [mood: {tatters: sad}, tatters: "Thank you, but it would only fall through me."]
              - [mood: {tatters: happy}, tatters: "What a kind thought. I've never had one of my own."]
        give gold:
          - mood: {tatters: sad}
          - tatters: Money? Oh, no. I want something that says “well done”.

      sunflowers:
        aliases: [flowers]
        look:
          - if: flowers_watered
            then: They are beaming, and covered in bees.
            else: Their tongues are hanging out. No wonder the bees have nothing to do but be cross.
        use watering_can:
          - hero: It's empty. The sunflowers give me a look.
        use full_can:
          - hold: full_can
          - face: left
          - camera: {to: thirsty_flower, zoom: 1.6, seconds: 0.5}
          - pose: pour
          - animate: {thirsty_flower: drink}
          - pose: none
          - hold: none
          - lose: full_can
          - get: watering_can
          - if: flowers_watered
            then: [sound: burp, They burp.]
            else:
              - animate: {thirsty_flower: beg}
              - Glug. The smallest asks if that's all. They need a whole ditch full, and their ditch comes from the dam.

      hive:
        aliases: [honey, honeycomb, beehive]
        look:
          - if: honey_taken
            then: There is plenty left for the bees.
            else: A fat honeycomb is poking out. It is about two children high.
        take:
          - if: honey_taken
            then:
              - hero: One is enough. The rest is theirs.
            else:
              - if: not flowers_watered
                then:
                  - sound: buzz
                  - animate: startle
                  - mood: frightened
                  - hero: Not with the bees at home. They need something better to do.
                else:
                  - if: hero == everett
                    then:
                      - walk: mark_boost
                      - face: right
                      - animate: stretch
                      - set: under_the_hive
                      - mood: thinking
                      - everett: I am exactly half as tall as I need to be. I shall stand here, very still, and think.
                    else:
                      - if: under_the_hive and here(everett)
                        then:
                          - hint: The hive is about two children high. One of them is good at standing still, and one at climbing.
                          - together:
                              - walk: {everett: mark_boost}
                              - walk: {corinne: mark_run_up}
                              - camera: {to: mark_climb, zoom: 1.3, seconds: 0.8}
                          - face: {everett: right, corinne: right}
                          - mood: {everett: thinking, corinne: happy}
                          - corinne: Don't move, Everett. Keep thinking.
                          - pose: {corinne: crouch}
                          - wait: 0.4
                          - sound: boing
                          - pose: {corinne: leap}
                          - move: {what: corinne, to: mark_shoulders, seconds: 0.6, arc: 70}
                          - pose: {everett: lift, corinne: perch}
                          - wait: 0.8
                          - pose: {corinne: stretch}
                          - wait: 1.1
                          - sound: pop
                          - set: honey_taken
                          - hold: {corinne: honeycomb}
                          - pose: {corinne: perch}
                          - describe: Corinne stands on his shoulders, and pulls out the honeycomb.
                          - mood: {everett: cross}
                          - everett: That is my EAR.
                          - leap: {corinne: mark_down}
                          - pose: {everett: plop}
                          - sound: thud
                          - animate: {corinne: cheer}
                          - hold: {corinne: none}
                          - get: honeycomb
                          - sound: solved
                        else:
                          - animate: stretch
                          - mood: cross
                          - corinne: I can climb anything. But there isn't anything, just there, to climb.
        use bellows:
          - hero: That would only make them crosser. They need something better to do.
        use stick:
          - mood: frightened
          - hero: Poke a beehive with a stick? I have read how that story ends.
        use poles:
          - hero: I'd knock the whole hive down, and then we'd all be sorry.
        use tape_measure:
          - Two children, exactly.
        use ladder:
          - hero: Eleven metres of ladder, for a hive? I would go straight past.
      bees:
        look: Bored, hungry and armed. Their sunflowers have wilted.
        talk:
          - sound: buzz
          - The bees say “Bzzz off.”
        use bellows:
          - hero: Then they'd be cross AND faster.
        use full_can:
          - hero: Not the bees. The flowers!
      happy_bees:
        name: bees
        look: They are up to their knees in pollen. Those are the bees' knees.
      crows:
        look:
          - cycle:
              - - play: {sunbather: snap}
                - They are supposed to be scared. They have brought a deckchair.
              - - play: {sunbather: picnic}
                - One of them has brought sandwiches.
      apple_tree:
        look: It is older than Granny Bramble, and has fewer wrinkles.
      nest_boxes:
        look:
          - play: {bird_flats: quarrel}
          - A block of flats. The middle one complains about the singing.
      worm:
        look:
          - play: {worm_house: munch}
          - He has eaten himself a spare bedroom.
      mole:
        look:
          - cycle:
              - - play: {lost_mole: bathe}
                - He was aiming for the seaside.
              - - play: {lost_mole: crab}
                - He must be getting closer.
      marrow:
        look:
          - play: {marrow_in_bed: grow}
          - Shh. It's growing.
      vegetables:
        look:
          - play: {cabbage_thief: raid}
          - Cabbages. Nobody has ever needed to guard them.

dialogues:
  tatters:
    do:
      - if: tatters_booted
        then:
          - mood: {tatters: happy}
          - tatters: I went for a walk! Four steps! I may do another tomorrow.
        else:
          - tatters: Hello, down there. Please don't make a breeze.
    choices:
      stilts:
        say: Why are you on stilts?
        when: not tatters_booted
        do:
          - mood: {tatters: frightened}
          - tatters: The ground is damp, and I have nothing for my feet. I'm terrified of heights.
          - dialogue: tatters_stilts
      cog:
        say: That's an unusual medal.
        when: not tatters_decorated
        do:
          - mood: {tatters: happy}
          - tatters: It's for being outstanding in my field. It's the only thing I've ever won.
          - dialogue: tatters_cog
      proud:
        say: The new medal suits you.
        when: tatters_decorated
        do:
          - mood: {tatters: happy}
          - tatters: A crow saluted me this morning. Then it ate my hat.
      bye:
        say: Goodbye, Mr Tatters.

  tatters_stilts:
    choices:
      have:
        say: Could we have the poles?
        do:
          - mood: {tatters: sad}
          - tatters: And stand in the damp, in bare straw? I had a yellow pair of somethings, once.
          - dialogue: tatters_boots
      back:
        say: Don't look down.
        do:
          - sound: creak
          - animate: {tatters: flail}
          - mood: {tatters: frightened}
          - tatters: Oh, why did you say that?

  tatters_boots:
    choices:
      where:
        say: What happened to them?
        do:
          - tatters: The crows flew off with them, toward Puddlewick. I heard a splash, and then no more splashing.
      promise:
        say: We'll keep our eyes open.

  tatters_cog:
    choices:
      truth:
        say: I'm afraid it's a cog from some machine.
        do:
          - mood: {tatters: sad}
          - tatters: Oh. Then I've never won anything at all. Let me keep it, and pretend.
      kind:
        say: You've earned a real gold one.
        do:
          - mood: {tatters: happy}
          - tatters: Do you think so? I shouldn't need this old thing, then.

sprites:
  tatters_booted: &scarecrow {portrait: assets/portraits/tatters.png}
  tatters_medal: *scarecrow
  tatters_booted_medal: *scarecrow
  ditch_water: {shadow: false}
  sunbather:
    shadow: false
    animations:
      snap: {sounds: {0: creak, 4: snap, 6: caw}}
      picnic: {sounds: {2: slide_up, 6: gulp, 12: hiccup}}
  lost_mole:
    shadow: false
    animations:
      bathe: {sounds: {3: pop, 8: boing, 10: thud}}
      crab: {sounds: {0: rumble, 4: splash, 6: squeak}}
  worm_house:
    shadow: false
    animations:
      munch: {sounds: {0: munch, 2: munch, 6: burp, 13: thud}}
  marrow_in_bed:
    shadow: false
    animations:
      grow: {sounds: {0: snore, 7: snore, 12: gasp, 15: raspberry}}
  bird_flats:
    shadow: false
    animations:
      quarrel: {sounds: {0: tweet, 4: tweet, 8: sproing, 11: clonk, 14: cuckoo}}
  cabbage_thief:
    shadow: false
    animations:
      raid: {sounds: {0: rustle, 9: munch, 12: munch, 19: zip}}
  thirsty_flower:
    shadow: false
    animations:
      drink: {sounds: {0: pour, 8: gulp}}
      beg: {sounds: {0: ting, 8: ting}}
