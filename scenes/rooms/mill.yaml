flags: [met_otto, sack_given, cog_fitted, sack_hung, flour_ground]

rooms:
  mill:
    name: The Old Mill
    music: meadow
    ambience:
      - {when: &flowing stream_running, use: river}
      - birdsong
    look:
      - if: *flowing
        then: The stream is back, and the big wheel is thundering round.
        else: It is always autumn at the mill. The wheel stands still over a dry stream.
    things:
      lost_letter:
        when: not found_in_mill
        take:
          - set: found_in_mill
          - sound: sparkle
          - paper_bird: Day 260. I have finished the books on the bottom shelf. The bookcase has fallen over.
      village_lane:
        to: village
        direction: west
        look: It leads back to Puddlewick.
      dam_path:
        to: dam
        direction: east
        look: It follows the stream bed up to Bodger's dam.
      mill_door:
        to: mill_loft
        direction: in
        look: It is floury round the handle.

      otto:
        aliases: [otter, miller]
        look:
          - cycle:
              - He is fishing in a dry stream. He says it saves all that bother with fish.
              - [play: {otto: fidget}, "He has had a bite! No, that was a snore."]
        talk:
          - dialogue: otto
        give cog:
          - mood: {otto: happy}
          - otto: That's the one! The gears are inside. I'd show you, but I've just got comfy.
        give full_can:
          - otto: Kind thought. But it takes a whole lake to turn that wheel.
        give flour:
          - mood: {otto: amazed}
          - otto: So that's what it looks like. Run it down to Mrs Crumb.
        give parcel:
          - otto: Not a stripe on me, friend. I had a look.
        give anything:
          - cycle:
              - otto: Is it heavy? Then no.
              - otto: Pop it down anywhere. I'll ignore it later.

      wheel:
        look:
          - if: *flowing
            then: Round and round it goes, showing off.
            else: It needs water, and a lot of it.
        push:
          - hero: It's as big as a house. Only the stream can turn it.
        use full_can:
          - hero: One can won't do it. It needs the whole stream.
      stream:
        use watering_can:
          - if: *flowing
            then:
              - &dip [hold: watering_can, pose: crouch, wait: 0.4]
              - together: [sound: pour, burst: {mark_dip: lake_splash}]
              - [lose: watering_can, get: full_can]
            else:
              - *dip
              - together: [sound: rattle, burst: {mark_dip: mill_dust}]
              - You scoop up some nice dry pebbles, and put them back.
        look:
          - if: *flowing
            then: It is making up for lost time.
            else: Dry as toast. Something upstream is holding the water back.
      duck:
        look: She is a sitting duck. There's nothing else to do.
      goldfish:
        look: [play: {packed_goldfish: leap}, "He has packed, and is waiting for the next stream out."]
      bathing_suit:
        look:
          - cycle:
              - [play: {otto_suit: cancan}, "Otto's. It has never been so dry, or so embarrassed."]
              - [play: {otto_suit: flex}, It gets more exercise than Otto does.]
      weathercock:
        name: weather fish
        look: [play: {weather_fish: spin}, It points to where the water went.]
      hoist:
        look:
          - cycle:
              - [play: {hoist_mouse: plunge}, A mouse is taking the lift.]
              - [play: {hoist_mouse: parachute}, Going up! And coming down.]
      pumpkins:
        look:
          - cycle:
              - [play: {big_pumpkin: coach}, They are hoping to be coaches when they grow up.]
              - [play: {big_pumpkin: rude}, That one will never be asked to the ball.]
      hedgehog:
        look: [play: {bedtime_hedgehog: snore}, "He has made his bed, and it keeps blowing away."]
        use bellows:
          - [face: left, pose: pump, sound: bellows]
          - animate: {bedtime_hedgehog: snore}
          - [pose: none, describe: His bed blows away again. He is wearing stripy pyjamas.]
          - animate: laugh
      signpost:
        look: “To the Dam. Beware of the Beaver's Opinions.”

  mill_loft:
    name: Inside the Mill
    music: meadow
    ambience:
      - {when: *flowing, use: river}
    look: Dust dances in the sunbeams. There are wheels within wheels.
    things:
      lost_letter:
        when: not found_in_mill_loft
        take:
          - set: found_in_mill_loft
          - sound: sparkle
          - paper_bird: Day 300. Tried to escape down some knotted sheets. Ran out of bed.
      loft_door:
        name: door
        to: mill
        direction: out
        look: It leads back out to the stream.

      axle:
        aliases: [gap, outline]
        look:
          - if: cog_fitted
            then: The brass cog fits as if it had never been a medal.
            else: A chalk outline shows where a cog should be. It has been missing since harvest.
        use: &gears
          - if: cog_fitted
            then: [hero: "They're just right. Nobody breathe."]
            else: [hint: The mill's gears are in pieces., view: gearbox]
        use cog: &fit_cog
          - hint: The mill is one cog short, and you have it.
          - lose: cog
          - set: cog_added
          - view: gearbox
        use medal:
          - hero: Right size, but no teeth.
      gears:
        aliases: [wheels]
        look:
          - if: cog_fitted
            then: Big one turns small one turns millstone. All they need is the stream.
            else: Big one turns… nothing. There's a gap.
        use: *gears
        use cog: *fit_cog

      chute:
        aliases: [hook]
        look: The flour comes out here. There is a hook for a sack.
        use sack:
          - [hold: sack, pose: offer]
          - move: {what: sack, to: hung_sack, seconds: 0.5, arc: 70}
          - lose: sack
          - set: sack_hung
          - [sound: flap, pose: none]
          - The sack hangs open, like a baby bird.
        use watering_can:
          - mood: thinking
          - hero: That would make glue. It needs a sack.
        use:
          - if: flour_ground
            then:
              - camera: {to: mark_spout, zoom: 1.6, seconds: 0.5}
              - [pose: leap, move: {what: hero, to: mark_hatch, seconds: 0.6, arc: 90, scale: 0.8}]
              - [sound: zip, move: {what: hero, scale: 0, seconds: 0.3}]
              - if: following(everett)
                then:
                  - if: hero == everett
                    then: [pose: {corinne: leap}, move: {what: corinne, to: mark_hatch, seconds: 0.6, arc: 110, scale: 0.8}]
                    else: [pose: {everett: leap}, move: {what: everett, to: mark_hatch, seconds: 0.6, arc: 110, scale: 0.8}]
                  - together: [sound: zip, move: {what: everett, scale: 0, seconds: 0.3}, move: {what: corinne, scale: 0, seconds: 0.3}]
              - burst: {mark_hatch: mill_dust}
              - picture: chute_ride
              - describe: The chute drops through the hill, loops the loop, and tips you out of the bakery ceiling.
              - if: following(everett)
                then: [pose: {tub_riders: both}]
                else:
                  - {if: hero == everett, then: [pose: {tub_riders: everett}], else: [pose: {tub_riders: corinne}]}
              - move: {what: tub_riders, scale: 0.48, seconds: 0}
              - mood: {everett: frightened, corinne: happy}
              - together:
                  - hero: So THAT'S how it gets to the bakeryyyy!
                  - - sound: tumble
                    # A slight arc keeps it from slowing down at each mark.
                    - move: {what: tub_riders, to: mark_chute_1, seconds: 0.5, arc: 1, turn: -45}
                    - move: {what: tub_riders, to: mark_chute_2, seconds: 0.35, arc: 1, turn: 10}
                    - move: {what: tub_riders, to: mark_chute_3, seconds: 0.3, arc: 1, turn: 35}
                    - sound: slide_up
                    - move: {what: tub_riders, to: mark_chute_4, seconds: 0.25, arc: 1, turn: 50}
                    - move: {what: tub_riders, to: mark_chute_5, seconds: 0.25, arc: 1, turn: 60}
                    - move: {what: tub_riders, to: mark_chute_6, seconds: 0.35, arc: 1, turn: 70}
                    - move: {what: tub_riders, to: mark_chute_7, seconds: 0.35, arc: 1, turn: 70}
                    - sound: whoosh
                    - move: {what: tub_riders, to: mark_chute_8, seconds: 0.25, arc: 1, turn: 60}
                    - move: {what: tub_riders, to: mark_chute_9, seconds: 0.2, arc: 1, turn: 50}
                    - move: {what: tub_riders, to: mark_chute_10, seconds: 0.25, arc: 1, turn: 25}
                    - move: {what: tub_riders, to: mark_chute_11, seconds: 0.3, arc: 1, turn: 0}
                    - move: {what: tub_riders, to: mark_chute_12, seconds: 0.3, arc: 1, turn: -50}
              - fade: out
              - picture: none
              - go: bakery
              - if: following(everett)
                then: [move: {what: everett, to: mark_ceiling, seconds: 0}, move: {what: corinne, to: mark_ceiling, seconds: 0}]
                else: [move: {what: hero, to: mark_ceiling, seconds: 0}]
              - fade: in
              - mood: {crumb: worried}
              - together:
                  - - move: {what: hero, to: mark_landing, seconds: 0.5, arc: 1, turn: 360}
                    - [pose: plop, sound: thud, burst: {mark_landing: mill_dust}]
                  - if: following(everett)
                    then:
                      - wait: 0.35
                      - if: hero == everett
                        then: [move: {what: corinne, to: mark_landing_too, seconds: 0.5, arc: 1, turn: -360}, pose: {corinne: plop}]
                        else: [move: {what: everett, to: mark_landing_too, seconds: 0.5, arc: 1, turn: -360}, pose: {everett: plop}]
                      - [sound: thud, burst: {mark_landing_too: mill_dust}]
              - crumb: Ooh! I only ordered flour.
            else: It goes a surprisingly long way down. It smells of buns at the far end.

      cord:
        aliases: [handle]
        look: The label says “Pull to Grind”.
        pull:
          - if: flour_ground
            then:
              - mood: worried
              - hero: That's enough flour. I'm still wearing the last lot.
            else:
              - if: not cog_fitted
                then:
                  - &tug [pose: {hero: stretch, grinding_cord: pulled}, sound: clonk, wait: 0.5, pose: {hero: none, grinding_cord: none}, mood: thinking]
                  - hero: Nothing. The gears don't join up.
                else:
                  - if: *flowing
                    then:
                      - hint: The wheel is turning and the gears are in. There is a cord to pull.
                      - together: [[walk: mark_cord, face: right], camera: {to: mark_stones, zoom: 1.6}]
                      - [pose: stretch, wait: 0.5]
                      - [pose: {hero: crouch, grinding_cord: pulled}, sound: clonk, wait: 0.5]
                      - [pose: {grinding_cord: none, whirling_stones: grind}, sound: gears]
                      - mood: {everett: frightened, corinne: amazed}
                      - together:
                          - [leap: {everett: mark_back_too}, face: {everett: right}]
                          - [leap: {corinne: mark_back}, face: {corinne: right}]
                      - together:
                          - [sound: rumble, shake: 1.8]
                          - if: sack_hung
                            then: [animate: {hung_sack: swell}]
                            else: [&spit [sound: puff, burst: {mark_spout: mill_dust}], *spit, *spit, *spit]
                      - set: [flour_ground, sack_given]
                      - if: sack_hung
                        then: [describe: "Rumble, grumble, WHUMP. Most of the flour goes in the sack."]
                        else: [describe: "Rumble, grumble, WHUMP. You hadn't thought of a sack. You sweep one full."]
                      - clear: sack_hung
                      - together:
                          - [sound: crash, shake: 0.7]
                          - camera: {to: mark_middle, seconds: 0.3}
                          - burst: {mark_blast: flour_blast}
                          - [wait: 0.1, burst: {mark_blast_middle: flour_blast}]
                          - [wait: 0.2, burst: {mark_blast_far: flour_blast}]
                          # Under the cloud, each child changes places with a floury double.
                          - - wait: 0.3
                            - pose: {whirling_stones: none}
                            - move: {what: everett, to: floured_everett, scale: 0, seconds: 0}
                            - move: {what: corinne, to: floured_corinne, scale: 0, seconds: 0}
                            - {if: here(everett), then: [pose: {floured_everett: blink}]}
                            - {if: here(corinne), then: [pose: {floured_corinne: blink}]}
                      - camera: {to: mark_snowmen, zoom: 1.8, seconds: 0.5}
                      - [wait: 1.4, sound: sneeze, wait: 0.3]
                      - pose: {floured_everett: none, floured_corinne: none}
                      - mood: {everett: happy, corinne: happy}
                      - together:
                          - if: here(everett)
                            then: [move: {what: everett, scale: 1, seconds: 0}, burst: {mark_everetts_nose: mill_dust}]
                          - if: here(corinne)
                            then: [move: {what: corinne, scale: 1, seconds: 0}, burst: {mark_corinnes_nose: mill_dust}]
                          - [wait: 0.1, play: {everett: laugh, corinne: laugh}, wait: 1]
                      - lose: sack
                      - get: flour
                      - [sound: solved, hold: flour, face: right]
                      - hero: We've made it snow indoors! And that chute looks just our size.
                      - dialogue: news
                    else:
                      - *tug
                      - hero: Nothing. The big wheel outside isn't turning.

      diagram:
        aliases: [picture]
        look: &diagram The water wheel's cog, a question mark, and the millstone's cog. Both arrows go round the same way.
        read: *diagram
      millstones:
        look: They have been through a lot together, mostly wheat.
      hopper:
        look: [play: {hopper_popcorn: pop}, "Full of grain, and ready to go."]
      cat:
        look:
          - cycle:
              - [play: {cat_asleep: sneeze}, She is really a black cat.]
              - [play: {cat_asleep: dream}, She is having a lovely dream. It was delicious.]
      sacks:
        look: Full of grain, and sewn shut. Otto has the empty ones.
      chef_mouse:
        look: [play: {mouse_chef: gobble}, "He is inspecting the wheat, one mouthful at a time."]
      hammock:
        look:
          - cycle:
              - [play: {mouse_hammock: watch}, The night watchmouse.]
              - [play: {mouse_hammock: roll}, He has turned over in his sleep.]
      trophy:
        look: [play: {trophy_snail: finish}, "“Slowest Miller.” Otto was too late to collect it, so they posted it."]
      scales:
        look: [play: {feather_scales: toss}, "A feather on one side, and it's winning."]
      round_window:
        look: It wanted to be a wheel, like everyone else in here.

dialogues:
  otto:
    do:
      - if: flour_ground
        then:
          - mood: {otto: sleepy}
          - otto: All that work. I had to have a lie-down, just from hearing it.
        else:
          - if: dragon_came
            then: [mood: {otto: amazed}, otto: "A dragon who can't sleep. It's the saddest thing I ever heard."]
            else: [mood: {otto: sleepy}, otto: "Afternoon. No rush."]
    choices:
      flour:
        say: We need some flour.
        when: not flour_ground
        do:
          - set: met_otto
          - mood: {otto: none}
          - if: stream_running
            then: [otto: "Help yourselves. Only I took the gears down to dust them."]
            else: [otto: "Help yourselves. There's just no water, and I took the gears down to dust them."]
          - dialogue: otto_needs
      fishing:
        say: Caught anything?
        do:
          - if: shared_biscuits
            then:
              - mood: {otto: happy}
              - otto: A jam biscuit, thanks to you two. Best catch of my life.
            else:
              - mood: {otto: none}
              - otto: Two leaves and a cold.
          - dialogue: otto
      bye:
        say: Don't get up.
        do:
          - mood: {otto: sleepy}
          - otto: Wasn't going to.

  otto_needs:
    choices:
      sack:
        say: Can we have a sack?
        do:
          - if: sack_given
            then: [otto: "You've had my pillow. The rest are full of grain."]
            else:
              - [hold: {otto: sack}, mood: {otto: sleepy}, sound: yawn]
              - animate: {otto: reach}
              - move: {what: sack, to: mark_pillow, seconds: 0.6, arc: 70, turn: -360}
              - [set: sack_given, get: sack]
              - otto: There. That was my pillow.
          - dialogue: otto_needs
      water:
        say: Where did the water go?
        when: not stream_running
        do:
          - mood: {otto: sleepy}
          - otto: Bodger shut the dam. He says he'll open it when somebody works out fair shares. I started, but I dropped off.
          - dialogue: otto_needs
      cog:
        say: Are all the mill's cogs there?
        when: not cog_fitted
        do:
          - mood: {otto: none}
          - otto: All but one. Gave it to the scarecrow in the orchard. He thinks it's a medal.
          - dialogue: otto_cog
      bye:
        say: We'll get started.

  otto_cog:
    choices:
      back:
        say: Can't you ask for it back?
        do:
          - mood: {otto: amazed}
          - otto: And break his straw heart? Not unless I had a real one to give him.
          - dialogue: otto_needs
      why:
        say: Why did you do that?
        do:
          - mood: {otto: happy}
          - otto: He looked sad. Also, it meant I could stop working.
          - dialogue: otto_needs

sprites:
  otto:
    animations:
      fidget_right: {sounds: {1: snore, 8: pop}}
  hoist_mouse:
    shadow: false
    animations:
      plunge: {sounds: {0: zip, 4: squeak, 9: slide_down, 11: thud}}
      parachute: {sounds: {0: creak, 3: sproing, 5: flap}}
  otto_suit:
    shadow: false
    animations:
      cancan: {sounds: {3: toot, 6: flap, 9: toot, 12: flap}}
      flex: {sounds: {0: whoosh, 3: tada, 11: raspberry}}
  weather_fish:
    shadow: false
    animations:
      spin: {sounds: {0: whirr, 16: slurp}}
  big_pumpkin:
    shadow: false
    animations:
      coach: {sounds: {0: twinkle_up, 6: toot, 16: pop}}
      rude: {sounds: {0: pop, 4: raspberry}}
  bedtime_hedgehog:
    shadow: false
    animations:
      snore: {sounds: {0: snore, 6: whoosh, 9: squeak}}
  packed_goldfish:
    shadow: false
    animations:
      leap: {sounds: {0: slide_up, 3: whistle, 9: plop}}
  cat_asleep:
    shadow: false
    animations:
      sneeze: {sounds: {2: sneeze, 8: miaow, 15: flap}}
      dream: {sounds: {0: purr, 7: munch, 13: burp}}
  mouse_chef:
    shadow: false
    animations:
      gobble: {sounds: {0: munch, 4: gulp, 6: slide_up, 11: raspberry}}
  mouse_hammock:
    shadow: false
    animations:
      watch: {sounds: {0: whistle, 6: squeak}}
      roll: {sounds: {0: whirr, 11: squeak}}
  trophy_snail:
    shadow: false
    animations:
      finish: {sounds: {0: yawn, 9: tada}}
  feather_scales:
    shadow: false
    animations:
      toss: {sounds: {0: creak, 5: sproing, 11: clang}}
  hopper_popcorn:
    shadow: false
    animations:
      pop: {sounds: {0: pop, 3: pop, 5: fizz, 8: pop, 12: pop}}
  hung_sack:
    shadow: false
    animations:
      swell: {sounds: {0: creak, 8: slide_up}}
  grinding_cord: {shadow: false}
  whirling_stones: {shadow: false}
  floured_everett:
    shadow: false
    animations:
      blink: {sounds: {5: tick, 7: tick}}
  floured_corinne: {shadow: false}
  tub_riders: {shadow: false}
