flags: [puffball_full]

rooms:
  hollow:
    name: Moonlight Hollow
    music: hollow
    ambience: [{when: act_two, use: birdsong}, night]
    look:
      - if: act_two
        then: The moon has gone to bed, and the hollow has turned out to be green.
        else: The moon is up, the toadstools are glowing, and the oak is very tall.
    enter:
      - if: not visited(hollow)
        then:
          - walk: mark_watch
          - face: right
          - if: lead == everett
            then:
              - corinne: Everett! Up here! I caught the letter!
              - mood: worried
              - everett: Are you stuck?
              - mood: {corinne: cross}
              - corinne: No. I'm just staying here for ever, on purpose.
            else:
              - everett: Corinne! Up here! I got the address!
              - mood: {corinne: amazed, everett: frightened}
              - corinne: You climbed a TREE?
              - everett: I was reading. I didn't notice until the branch broke.
    things:
      lost_letter:
        when: not found_in_hollow
        take:
          - set: found_in_hollow
          - sound: sparkle
          - mood: {paper_bird: amazed}
          - paper_bird: Day 30. I have learnt to fold paper birds. This one is probably a duck.
          - {if: not found_a_letter, then: [set: found_a_letter, "One of the letters that never arrived! It goes in the journal's scrapbook."]}
      way_back:
        name: dark path
        to: bridge
        direction: west
        look: With a lantern, it's only a path. The blinking things were rabbits.

      hill_path:
        when: act_two
        to: crossroads
        direction: east
        look: It climbs past the toadstools to the crossroads, and the daylight.
        go:
          - if: not visited(crossroads)
            then:
              - hero: Come on. There's a {lead|princess|prince} up there with nothing to read.
              - face: {everett: left, corinne: left}
              - sound: flutter
              - together:
                  - move: {what: paper_bird, to: mark_postscript, seconds: 0.9, arc: 50}
                  - camera: {to: mark_postscript, zoom: 1.6, seconds: 0.9}
              - mood: {paper_bird: worried}
              - paper_bird: P.S. Do be quiet on the way up. He gets so cross when he hasn't slept.
              - corinne: WHO does?
              - mood: {paper_bird: happy}
              - paper_bird: P.P.S. Did I mention the dragon?
              - mood: {everett: frightened, corinne: amazed}
              - together: [sound: rumble, shake: 0.6, animate: {everett: startle}, wait: 1.2]
              - mood: {everett: none, corinne: none}
          - go: crossroads

      corinne:
        aliases: [friend, girl]
        when: lead == everett and not act_two and not here(corinne)
        look: She has leaves in her pigtails, and is trying not to look down.
        talk:
          - dialogue: corinne_up_the_tree
        give lantern: &too_high
          - hero: I can't reach that high. I need to get {lead|her|him} down.
        give bellows: *too_high

      everett:
        aliases: [friend, boy]
        when: lead == corinne and not act_two and not here(everett)
        look: He is holding on with both hands, both knees and most of his scarf.
        talk:
          - dialogue: everett_up_the_tree
        give lantern: *too_high
        give bellows: *too_high

      paper_bird:
        aliases: [letter]
        look: It looks pleased with itself, for a piece of paper.
        read: [view: letter_page]
        talk:
          - play: {paper_bird: fidget}
          - mood: {paper_bird: happy}
          - paper_bird: P.S. If it's biscuits, I like the ones with jam in.

      puffball:
        name: giant puffball
        aliases: [cushion, spout]
        look:
          - if: act_two
            then: Plump, proud, and with two footprints in the top.
            else: It's as flat as a pancake. It has a little spout, like a beach ball.
        use:
          - if: act_two
            then:
              - leap: mark_bounce
              - together:
                  - animate: {puffball: boing}
                  - burst: {mark_bounce: spores}
                  - move: {what: hero, to: mark_landing, seconds: 0.9, arc: 190, turn: -360}
              - mood: happy
              - hero: Boing. Still got it.
            else:
              - hero: It would make a perfect cushion, if it wasn't flat.
              - hero: Pfff. Pfff. No, I'd be blowing until Christmas.
        use lantern:
          - hero: Now it's flat and well lit.
        use bellows:
          - if: act_two
            then:
              - hero: Any fuller and it will go off.
            else:
              - hint: The puffball is flat, and Granny Bramble has something that puffs.
              - hold: bellows
              - walk: mark_pump
              - face: right
              - hold: none
              - pose: pump
              - animate: {puffball: swell}
              - set: puffball_full
              - describe: Huff! Puff! FLOOMP! The puffball swells up as big as a sofa.
              - sound: solved
              - together:
                  - shake: 0.3
                  - [leap: mark_watch, face: right]
              - pose: call
              - hero: Jump! It's soft! Probably!
              - pose: gaze
              - if: lead == everett
                then:
                  - together:
                      - corinne: Probably is my favourite! WHEEEE!
                      - [wait: 0.3, leap: {corinne: mark_bounce}]
                  - place: {corinne: hollow}
                  - together:
                      - &bounce
                        - together:
                            - animate: {puffball: boing}
                            - burst: {mark_bounce: spores}
                        - pose: none
                      - move: {what: corinne, to: mark_landing, seconds: 0.9, arc: 190, turn: -360}
                  - &reunited
                    - mood: {everett: happy, corinne: happy}
                    - together: [animate: {everett: cheer}, animate: {corinne: cheer}]
                  - corinne: You came all this way in the dark? You didn't even have a list!
                  - everett: I had a spoon, for a bit.
                  - together:
                      - corinne: Next time, I'll wait for you.
                      - walk: {corinne: mark_watch}
                      - walk: mark_release
                else:
                  - together:
                      - everett: I'd like it written down that I was against this! WHEEEE!
                      - [wait: 0.3, leap: {everett: mark_bounce}]
                  - place: {everett: hollow}
                  - together:
                      - *bounce
                      - move: {what: everett, to: mark_landing, seconds: 0.9, arc: 190, turn: -360}
                  - *reunited
                  - everett: That was terrible. Can I do it again?
                  - corinne: After we've rescued the prince.
                  - together:
                      - everett: Thanks for finding me, Corinne.
                      - walk: {everett: mark_watch}
                      - walk: mark_release
              - face: {everett: right, corinne: right}
              - hold: lantern
              - hero: We know the dark path by heart now. Thank you, fireflies. Off you go!
              - hold: none
              - lose: lantern
              - together:
                  - burst: {mark_jar: fireflies}
                  - [pose: release, wait: 1.6, pose: {everett: gaze, corinne: gaze}]
                  - [wait: 0.6, sound: sparkle, camera: {to: mark_jar, zoom: 1.25, seconds: 1.6}]
              - describe: The fireflies spiral up past the moon. Then you both sleep on the puffball.
              - fade: out
              - move: {what: everett, to: mark_bed_1, seconds: 0}
              - move: {what: corinne, to: mark_bed_2, seconds: 0}
              - pose: {everett: sleep, corinne: sleep, puffball: bed}
              - camera: {to: puffball, zoom: 1.6, seconds: 0}
              - fade: in
              - sound: hoot
              - wait: 1.2
              - fade: out
              - set: act_two
              - fade: in
              - describe: Up comes the sun, and off goes the owl's alarm clock.
              - together:
                  - camera: {to: puffball, seconds: 1.2}
                  - animate: {sun_face: rise}
                  - - wait: 1
                    - play: {owl_dreams: alarm}
                    - wait: 0.5
                    - pose: {puffball: none}
                    - sound: boing
                    - together: [leap: {everett: mark_watch}, leap: {corinne: mark_landing}]
              - follow: [everett, corinne]
              - everett: I've made a list. The letter says a ladder, or biscuits. We'll take both.
              - corinne: Morning! Look, the sun has found us a path, just past the toadstools.
              - You can play as either child now. Click their pictures to swap.
              - Each has their own bag. To hand an item over, drag it to the other child's picture.

      oak:
        name: old oak
        aliases: [tree]
        look:
          - play: {oak_squirrel: sneeze}
          - It is nine hundred years old, and has no low branches. Not any more.
        go:
          - hero: One of us stuck up there is plenty.
        use bellows:
          - hero: It has stood up to nine hundred years of wind. It yawns.

      broken_branch:
        look: This was the way up. It isn't a way down.
        take:
          - hero: It's too heavy, and too broken.

      owl:
        colour: "#7a5a48"
        look:
          - cycle:
              - The only owl in the forest who sleeps at night.
              - He is dreaming of a lie-in.
        talk:
          - cycle:
              - - play: {owl_dreams: alarm}
                - mood: {owl: cross}
                - owl: Five more minutes, Mum.
              - - play: {owl_dreams: bubble}
                - mood: {owl: happy}
                - owl: Mmm. Mouse pudding.
        use lantern:
          - mood: {owl: amazed}
          - owl: Who turned the sun on?
        use bellows:
          - hero: Never puff a sleeping owl. That's a rule.
        give anything:
          - cycle:
              - owl: Leave it on the mat.

      glowcaps:
        name: glowing toadstools
        aliases: [mushrooms]
        look:
          - play: {bed_beetle: bounce}
          - Night lights, for beetles who are scared of the dark.

      pond:
        tags: [water]
        look:
          - cycle: [play: {pond_fish: juggle}, play: {pond_fish: shark}]
          - if: act_two
            then: There is a second sun in it. That one is wetter.
            else: There is a second moon in it. That one is wetter.

      moon:
        when: not act_two
        look:
          - cycle:
              - [play: {man_in_the_moon: yawn}, "Round, white and no help at all."]
              - [play: {man_in_the_moon: cow}, She very nearly made it that time.]

      sun:
        name: morning sun
        when: act_two
        look:
          - play: {sun_face: rise}
          - Up early, and very pleased about it.

      castle:
        aliases: [tower, window]
        look: One window is lit, at the very top. Somebody up there is still awake.

  letter_page:
    name: The Letter

dialogues:
  corinne_up_the_tree:
    choices:
      jump:
        say: Can you jump down?
        do:
          - corinne: On to what? That puffball is flatter than my singing.
      told_you:
        say: I did say we needed a plan.
        once: true
        do:
          - corinne: I had a plan! It was “up”.
          - dialogue: corinne_up_the_tree
      bellows:
        say: I've brought some bellows.
        when: has(bellows)
        do:
          - corinne: Lovely. I'm up a TREE, Everett. I'm not a fire.
      bye:
        say: Stay there.
        do:
          - corinne: Very funny.

  everett_up_the_tree:
    choices:
      jump:
        say: Just jump!
        do:
          - everett: I've done the sums. With nothing soft down there, the answer is “splat”.
      view:
        say: How's the view?
        once: true
        do:
          - everett: I'll tell you when I open my eyes.
          - dialogue: everett_up_the_tree
      bellows:
        say: I've brought some bellows.
        when: has(bellows)
        do:
          - everett: Please don't point them at me. I'm wobbling enough.
      bye:
        say: Don't go anywhere.
        do:
          - everett: That is the whole problem.

sprites:
  man_in_the_moon:
    animations:
      yawn: {sounds: {2: yawn, 11: hiccup, 15: giggle}}
      cow: {sounds: {0: slide_up, 4: clonk, 9: slide_down}}
  sun_face:
    animations:
      rise: {sounds: {3: yawn, 10: twinkle_up, 16: ting}}
  owl_dreams:
    animations:
      alarm: {sounds: {0: rattle, 2: ting, 5: ting, 8: ting, 14: crash, 16: sproing}}
      bubble: {sounds: {0: snore, 13: pop}}
  bed_beetle:
    animations:
      bounce: {sounds: {0: boing, 2: ting, 4: boing, 6: ting, 8: boing, 10: giggle}}
  pond_fish:
    animations:
      shark: {sounds: {0: rumble, 9: splash, 12: quack, 15: quack}}
      juggle: {sounds: {0: plop, 8: slide_up, 11: gulp, 18: splash}}
  oak_squirrel:
    animations:
      sneeze: {sounds: {0: chitter, 4: munch, 9: sneeze, 13: tumble}}
