# A mirror at 0 leans like / and at 1 like \. The shutter closes whenever one is turned, so the way
# has to be thought out in the dark. It goes sun, rusty, heart, moon, crown, fish, rusty, lock.
flags: [beam_on, case_open]
counters:
  sun_mirror: 1
  heart_mirror: 1
  moon_mirror: {highest: 1, start: 1}
  crown_mirror: {highest: 1, start: 1}
  fish_mirror: {highest: 1, start: 1}

rooms:
  mirrors:
    name: The Mirrors
    look: The needle's case has a lock that only starlight can open. Turn the mirrors, then pull the cord.
    changed:
      - clear: beam_on
      - sound: creak
      - describe: >-
          Sun {sun_mirror|/|\}, heart {heart_mirror|/|\}, moon {moon_mirror|/|\},
          crown {crown_mirror|/|\}, fish {fish_mirror|/|\}.
    things:
      sun_glass:
        name: sun mirror
        look: It is under the shutter. The rusty mirror is to its right.
        push: [{if: sun_mirror == 1, then: [put: {sun_mirror: 0}], else: [put: {sun_mirror: 1}]}]
      rusty_glass:
        name: rusty mirror
        look: It leans like /, and shines on both sides. The heart is above it, the fish below, and the lock to its right.
        push: It has rusted solid. It shines on both sides, though.
      heart_glass:
        name: heart mirror
        look: It is above the rusty mirror, with the moon to its left.
        push: [{if: heart_mirror == 1, then: [put: {heart_mirror: 0}], else: [put: {heart_mirror: 1}]}]
      moon_glass:
        name: moon mirror
        look: It is left of the heart, and a long way above the crown.
        push: [{if: moon_mirror == 1, then: [put: {moon_mirror: 0}], else: [put: {moon_mirror: 1}]}]
      crown_glass:
        name: crown mirror
        look: It is a long way below the moon, with the fish to its right.
        push: [{if: crown_mirror == 1, then: [put: {crown_mirror: 0}], else: [put: {crown_mirror: 1}]}]
      fish_glass:
        name: fish mirror
        look: It is below the rusty mirror, with the crown to its left.
        push: [{if: fish_mirror == 1, then: [put: {fish_mirror: 0}], else: [put: {fish_mirror: 1}]}]
      star_lock:
        name: glass case
        aliases: [lock]
        look: The needle is inside. The lock is a little eye, fast asleep.
        use anything: It doesn't want poking. It wants waking, with light.
      guard_dragon:
        name: little dragon
        look: He is guarding as hard as he can, with his eyes shut.
      shutter_cord:
        name: cord
        look: It opens the shutter, and lets the starlight down.
        pull:
          - set: beam_on
          - sound: sparkle
          - if: sun_mirror == 0
            then:
              - play: {lit_nose: sneeze}
              - It shines up the little dragon's nose. He mutters, “I wasn't asleep.”
          - if: sun_mirror == 1 and heart_mirror == 0
            then:
              - play: {chocolate_mouse: gorge}
              - It gets as far as the heart, and then melts some chocolate money.
          - if: sun_mirror == 1 and heart_mirror == 1 and moon_mirror == 1
            then:
              - play: {woken_bat: flap}
              - It gets as far as the moon, and wakes a bat.
          - if: sun_mirror == 1 and heart_mirror == 1 and moon_mirror == 0 and crown_mirror == 0
            then:
              - play: {tanned_piggy: bask}
              - It gets as far as the crown, and then gives the piggy bank a tan.
          - if: sun_mirror == 1 and heart_mirror == 1 and moon_mirror == 0 and crown_mirror == 1
            then:
              - if: fish_mirror == 1
                then:
                  - play: {bathing_worm: hide}
                  - It gets as far as the fish, and then lights up a worm's bathroom.
                else:
                  - hint: Trace the light with your finger before you pull. It has to use both sides of the rusty mirror.
                  - set: case_open
                  - wait: 1.4
                  - view: none
                  - together: [walk: mark_case, camera: {to: mark_catch, zoom: 1.8, seconds: 0.6}]
                  - face: right
                  - pose: {glass_case: wake}
                  - wait: 1.3
                  - describe: The lock blinks, yawns, and lets go.
                  - mood: {everett: amazed, corinne: amazed}
                  - sound: slide_up
                  - move: {what: glass_case, to: mark_skylight, turn: -30}
                  - pose: stretch
                  - sound: twinkle_up
                  - move: {what: star_needle, to: mark_catch, arc: 120, turn: 720}
                  - pose: offer
                  - get: star_needle
                  - hold: star_needle
                  - sound: solved
                  - mood: {everett: happy, corinne: happy}
                  - hero: The hand of the castle's doorbell!
                  - pose: none
                  - camera: {to: dragon, zoom: 2.2, seconds: 0.7}
                  - set: needle_found
                  - mood: {dragon: amazed}
                  - sound: gasp
                  - move: {what: dragon, arc: 50, seconds: 0.5}
                  - dragon: Oh no. I was guarding that. If I show you the quick way up, will you tell nobody?
                  - hold: none
                  - dialogue: news

sprites:
  lit_nose:
    shadow: false
    animations:
      sneeze: {sounds: {0: sniff, 6: sneeze, 7: flame}}
  chocolate_mouse:
    shadow: false
    animations:
      gorge: {sounds: {2: drip, 6: gulp, 11: burp}}
  woken_bat:
    shadow: false
    animations:
      flap: {sounds: {0: squeak, 1: flap, 7: chitter}}
  tanned_piggy:
    shadow: false
    animations:
      bask: {sounds: {0: sizzle, 2: pop, 5: slurp}}
  bathing_worm:
    shadow: false
    animations:
      hide: {sounds: {0: gasp, 2: quack, 4: zip, 9: raspberry}}
