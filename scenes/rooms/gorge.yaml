flags: [ladder_laid, gorge_bridged]

sprites:
  bridge_rolled:
    shadow: false
    animations:
      unroll: {sounds: {0: snap, 2: tumble, 10: thud}}
  goat_chewing:
    shadow: false
    animations:
      headstand: {sounds: {3: sproing, 4: baa, 14: thud}}
      gulp: {sounds: {1: munch, 5: gulp, 8: burp}}
  skating_fossil:
    shadow: false
    animations:
      skate: {sounds: {1: squeak, 3: squeak, 6: zip, 10: crash, 12: rattle}}
  eagle_chick:
    shadow: false
    animations:
      jump: {sounds: {1: flutter, 7: slide_down, 13: sproing, 15: plop}}
      bus: {sounds: {1: tweet, 5: toot, 8: whoosh, 12: wah_wah}}
  windsock_flying:
    shadow: false
    animations:
      pong: {sounds: {0: flutter, 5: sniff, 9: slide_down, 13: thud, 18: flutter}}
  postbox_fire:
    shadow: false
    animations:
      hiccup: {sounds: {1: hiccup, 5: hiccup, 8: flame, 15: sizzle}}
  castle_snore:
    shadow: false
    animations:
      dream: {sounds: {0: snore, 9: baa, 15: puff}}

rooms:
  gorge:
    name: Gulp Gorge
    music: castle
    ambience: wind
    look:
      - if: gorge_bridged
        then: The bridge creaks in the wind. It is best crossed while thinking of something else.
        else: The path stops. The castle is on the other side of a great deal of nothing.
    things:
      lost_letter:
        when: not found_in_gorge
        take:
          - set: found_in_gorge
          - sound: sparkle
          - paper_bird: Day 500. He rolled up the bridge today. Somebody had come to ask him to sign something.
      wilds_path:
        name: hidden path
        to: wilds
        direction: west
        look: It glitters back to the Wilds.
      castle_road:
        to: castle_gate
        direction: east
        needs: gorge_bridged
        look: It winds up to the castle gate.
        locked:
          - mood: worried
          - hero: That's on the other side. Of THAT.
      chasm:
        aliases: [gap, gorge]
        look: You drop a pebble in. You'll let us know when it lands.
        use ladder: &lay
          - if: gorge_bridged
            then:
              - hero: We have a bridge now. The ladder can have a rest.
            else:
              - hint: A ladder works sideways, too.
              - hold: ladder
              - face: right
              - together:
                  - camera: {to: mark_ladder_leaning, zoom: 1.25}
                  - pose: offer
              - hold: none
              - lose: ladder
              - move: {what: ladder_across, to: mark_ladder_folded, seconds: 0, turn: -90, scale: 0.12}
              - sound: ratchet
              - pose: gaze
              - move: {what: ladder_across, to: mark_ladder_up, seconds: 1.1, scale: 1}
              - sound: creak
              - move: {what: ladder_across, seconds: 0.4, turn: -4}
              - move: {what: ladder_across, seconds: 0.4, turn: 4}
              - sound: slide_down
              - move: {what: ladder_across, to: mark_ladder_leaning, seconds: 0.5, arc: 6, turn: 30}
              - move: {what: ladder_across, to: mark_ladder_falling, seconds: 0.25, arc: 6, turn: 30}
              - move: {what: ladder_across, to: mark_ladder_down, seconds: 0.15, arc: 2, turn: 30}
              - set: ladder_laid
              - sound: barrier
              - together:
                  - shake: 0.3
                  - animate: startle
                  - move: {what: ladder_across, seconds: 0.3, arc: 16}
              - pose: none
              - mood: happy
              - hero: It just reaches! It's very wobbly, though.
        use tape_measure:
          - mood: worried
          - hero: Ten metres across, and don't ask how deep.
        use bellows:
          - hero: I'd need to be a lot more like a feather.
      bridge:
        name: rolled-up bridge
        when: not gorge_bridged
        look: A perfectly good bridge, rolled up on the far side and tied with a bow.
        use ladder: *lay
        use bellows:
          - hero: If it were a party blower, that would have worked beautifully.
      hung_bridge:
        name: rope bridge
        look: Most of the planks are still there.
      laid_ladder:
        name: ladder
        look: It wobbles if you so much as think about it.
        use:
          - if: not (here(everett) and here(corinne))
            then:
              - mood: worried
              - hero: Not with nobody holding the end.
            else:
              - if: hero == everett
                then:
                  - face: right
                  - pose: balance
                  - sound: creak
                  - move: {what: everett, to: mark_first_rung, seconds: 1.4}
                  - sound: gulp
                  - pose: startle
                  - move: {what: everett, to: mark_hold, seconds: 0.6, arc: 50}
                  - pose: none
                  - mood: frightened
                  - everett: I put one foot on it, and looked down. I am going to hold this end for a while.
                else:
                  - hint: The ladder needs somebody nimble to cross it. Play as Corinne.
                  - together:
                      - camera: {to: mark_span, zoom: 1.5}
                      - [leap: mark_first_rung, pose: balance]
                  - walk: {everett: mark_hold}
                  - face: {everett: right}
                  - pose: {everett: crouch}
                  - together:
                      - everett: I've got it. I won't let go, even if I sneeze.
                      - [sound: creak, move: {what: corinne, to: mark_middle, seconds: 2.4}]
                  - mood: worried
                  - corinne: Don't say sneeze!
                  - describe: Everett sneezes. The ladder snaps shut, and flips Corinne to the other side.
                  - pose: {everett: none}
                  - together:
                      - animate: {everett: sneeze}
                      - - wait: 0.75
                        - sound: sproing
                        - pose: leap
                        - together:
                            - move: {what: corinne, to: mark_far, seconds: 1.1, arc: 170, turn: 360}
                            - move: {what: ladder_across, to: mark_pocket, seconds: 1.1, arc: 120, turn: 360, scale: 0.01}
                  - clear: ladder_laid
                  - mood: {corinne: happy, everett: amazed}
                  - face: left
                  - sound: thud
                  - animate: plop
                  - [hold: ladder, pose: offer, wait: 0.5, hold: none]
                  - get: ladder
                  - pose: pull
                  - move: {what: corinne, to: mark_bow, seconds: 0.2}
                  - wait: 0.9
                  - pose: {bridge_rolled: unroll, corinne: none}
                  - wait: 0.9
                  - pose: {everett: plop}
                  - move: {what: everett, to: mark_knocked_back, seconds: 0.4, arc: 30}
                  - set: gorge_bridged
                  - pose: {bridge_rolled: none}
                  - sound: twang
                  - describe: One tug at the bow, and the bridge unrolls like a carpet.
                  - sound: solved
                  - animate: cheer
                  - corinne: Bless you!
                  - walk: {corinne: mark_landed}
                  - follow: everett
      goat:
        look:
          - cycle:
              - - play: {goat_chewing: headstand}
                - He is eating a treasure map. He has just got to the X.
              - - play: {goat_chewing: gulp}
                - He has eaten the X. Nobody will ever find it now.
      warning_sign:
        aliases: [sign]
        look: It shows the quick way down.
      umbrella:
        look: Somebody had an idea. It wasn't a good one.
      fossil:
        look:
          - play: {skating_fossil: skate}
          - So THAT is what happened to the dinosaurs.
      chick:
        look:
          - cycle:
              - - play: {eagle_chick: bus}
                - First flying lesson today. He has asked if there's a bus.
              - - play: {eagle_chick: jump}
                - His mother has tied him on, just in case.
      postbox:
        look:
          - play: {postbox_fire: hiccup}
          - The castle's postbox. Somebody sighed on it, and it caught fire.
      windsock:
        look:
          - play: {windsock_flying: pong}
          - It is a wind sock. Somewhere there is a cold wind foot.
      pine:
        look: It has been trying to leave for years.
      castle:
        look:
          - play: {castle_snore: dream}
          - One window is lit. A thin curl of smoke comes from another. It's snoring.
