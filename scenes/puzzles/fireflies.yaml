# Touching a firefly wakes it or puts it to sleep, and its neighbours too. Three first, then five.
flags: [all_five_came]
counters:
  tiny_lit: &awake {highest: 1, start: 1}
  plump_lit: *awake
  long_lit: 1
  spotty_lit: 1
  hairy_lit: 1

rooms:
  reeds:
    name: In the Reeds
    look: They will only go to dinner if they are all awake. Tickle one, and mind her elbows.
    changed:
      - hint: A tickle changes that firefly and the ones on each side of it. Try to leave three sleepers in a row, or two at an end.
      - sound: tick
      - describe: >-
          {tiny_lit|Asleep|Awake}, {plump_lit|asleep|awake}, {long_lit|asleep|awake},
          {spotty_lit|asleep|awake}, {hairy_lit|asleep|awake}.
      - if: plump_lit == 1 and long_lit == 1 and spotty_lit == 1
        then:
          - if: not all_five_came
            then:
              - sound: sparkle
              - wait: 0.7
              - set: all_five_came
              - move: {what: tiny_firefly, to: mark_wings_left, seconds: 0, scale: 0.1}
              - move: {what: hairy_firefly, to: mark_wings_right, seconds: 0, scale: 0.1}
              - sound: buzz
              - together:
                  - move: {what: tiny_firefly, to: mark_tiny, seconds: 1, arc: 80, turn: 360, scale: 1}
                  - move: {what: hairy_firefly, to: mark_hairy, seconds: 1, arc: 80, scale: 1}
              - sound: yawn
              - chance:
                  - do: [put: {tiny_lit: 0, plump_lit: 1, long_lit: 0, spotty_lit: 1, hairy_lit: 0}]
                  - do: [put: {tiny_lit: 1, plump_lit: 0, long_lit: 1, spotty_lit: 0, hairy_lit: 1}]
                  - do: [put: {tiny_lit: 0, plump_lit: 1, long_lit: 1, spotty_lit: 1, hairy_lit: 0}]
              - Two cousins turn up, and tell a very long story. Now look who has nodded off.
            else:
              - if: tiny_lit == 1 and hairy_lit == 1
                then:
                  - sound: sparkle
                  - wait: 0.5
                  - together:
                      - - sound: zip
                        - move: {what: tiny_halo, seconds: 0, scale: 0}
                        - move: {what: tiny_firefly, to: mark_jar_door, seconds: 0.7, arc: 90, scale: 0.3}
                        - move: {what: tiny_firefly, to: mark_seat_1, seconds: 0.5}
                      - - wait: 0.45
                        - sound: zip
                        - move: {what: plump_halo, seconds: 0, scale: 0}
                        - move: {what: plump_firefly, to: mark_jar_door, seconds: 0.7, arc: 90, scale: 0.3}
                        - move: {what: plump_firefly, to: mark_seat_2, seconds: 0.5}
                      - - wait: 0.9
                        - sound: zip
                        - move: {what: long_halo, seconds: 0, scale: 0}
                        - move: {what: long_firefly, to: mark_jar_door, seconds: 0.7, arc: 90, scale: 0.3}
                        - move: {what: long_firefly, to: mark_seat_3, seconds: 0.5}
                      - - wait: 1.35
                        - sound: zip
                        - move: {what: spotty_halo, seconds: 0, scale: 0}
                        - move: {what: spotty_firefly, to: mark_jar_door, seconds: 0.7, arc: 90, scale: 0.3}
                        - move: {what: spotty_firefly, to: mark_seat_4, seconds: 0.5}
                      - - wait: 1.8
                        - sound: zip
                        - move: {what: hairy_halo, seconds: 0, scale: 0}
                        - move: {what: hairy_firefly, to: mark_jar_door, seconds: 0.7, arc: 90, scale: 0.3}
                        - move: {what: hairy_firefly, to: mark_seat_5, seconds: 0.5}
                  - sound: munch
                  - camera: {to: waiting_jar, zoom: 2, seconds: 0.8}
                  - sound: twinkle_up
                  - move: {what: long_halo, to: mark_glow, seconds: 0, scale: 0.9}
                  - describe: All five file in to dinner. Then they tell their friends.
                  - wait: 0.9
                  - view: none
                  - lose: berry_jar
                  - hold: lantern
                  - pose: offer
                  - mood: amazed
                  - camera: {to: mark_lantern, zoom: 1.7, seconds: 0.6}
                  - set: lantern_made
                  - sound: solved
                  - burst: {mark_lantern: twinkle}
                  - mood: happy
                  - hero: A lantern! I'll let you all out after pudding.
                  - hold: none
                  - pose: none
                  - get: lantern
                  - animate: cheer
    things:
      tiny_firefly:
        when: all_five_came
        look: The baby. She sleeps with her night light off.
        push:
          - &tiny {if: tiny_lit == 1, then: [put: {tiny_lit: 0}], else: [put: {tiny_lit: 1}]}
          - &plump {if: plump_lit == 1, then: [put: {plump_lit: 0}], else: [put: {plump_lit: 1}]}
      plump_firefly:
        look: He has had dinner already, and is ready for another.
        push:
          - *tiny
          - *plump
          - &long {if: long_lit == 1, then: [put: {long_lit: 0}], else: [put: {long_lit: 1}]}
      long_firefly:
        look: All elbows. When she wriggles, both her neighbours know it.
        push:
          - *plump
          - *long
          - &spotty {if: spotty_lit == 1, then: [put: {spotty_lit: 0}], else: [put: {spotty_lit: 1}]}
      spotty_firefly:
        look: His mother was a ladybird.
        push:
          - *long
          - *spotty
          - &hairy {if: hairy_lit == 1, then: [put: {hairy_lit: 0}], else: [put: {hairy_lit: 1}]}
      hairy_firefly:
        when: all_five_came
        look: It's a miracle that his beard has never caught fire.
        push: [*spotty, *hairy]
      waiting_jar:
        name: jar
        look: A table for five, with a view of the river.
