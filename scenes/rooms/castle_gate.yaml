flags: [needle_fitted, dial_solved, plate_held, portcullis_locked, ladder_raised, heard_the_timetable]

# Where the dial's hand points; 0 is twelve o'clock too.
counters: {hour: 12}

rooms:
  castle_gate:
    name: The Castle Gate
    music: castle
    ambience: night
    look:
      - if: came_from == tower
        then: The ground has never felt so good.
        else: The stars are out, and the castle is much bigger than it looked from home.
    things:
      lost_letter:
        when: not found_in_castle_gate
        take:
          - set: found_in_castle_gate
          - sound: sparkle
          - paper_bird: Day 610. I have read the dictionary. It was the zebra.
      gorge_road:
        to: gorge
        direction: west
        look: It leads back to the gorge.
      dial:
        use: &closer [view: dial]
        go: *closer
        look: A clock face with no hand. It seems to be the doorbell.
        use star_needle:
          - hero: It looks as if it would fit. Let's go closer.
          - *closer
      gateway:
        aliases: [doors, portcullis, gate]
        to: great_hall
        direction: in
        needs: portcullis_locked or (dial_solved and plate_held and hero == corinne and at(everett, castle_gate))
        look: Big enough for a dragon. That is not a comforting thought.
        locked:
          - if: not dial_solved
            then:
              - hero: Shut tight, and no knocker. There's just that dial on the wall.
            else:
              - if: plate_held and hero == everett
                then:
                  - everett: If I step off, it drops. And I can't be in two places. I've tried.
                else:
                  - hero: Now there's a portcullis. Its chain runs to that round stone.
        use cellar_key:
          - hero: There's no keyhole. Only the dial.
        push:
          - sound: clonk
          - A voice from the dial says, “There is a BELL.”

      plate:
        name: round stone
        aliases: [plate, footprints]
        look: It has footprints on it, and a chain that runs to the gate. It says “Stand Here”.
        use:
          - if: portcullis_locked
            then:
              - hero: No need. The portcullis is locked open.
            else:
              - if: not dial_solved
                then:
                  - hero: Something rattles behind the doors. They'll have to open first.
                else:
                  - if: hero == everett
                    then:
                      - hint: The round stone needs some weight on it. Everett's rucksack is full of lists.
                      - if: not plate_held
                        then:
                          - together:
                              - &machinery {camera: {to: mark_machinery, zoom: 1.3}}
                              - walk: mark_plate
                              - walk: {corinne: mark_gate_right}
                          - face: {everett: right, corinne: left}
                          - pose: leap
                          - move: {what: everett, to: mark_plate, seconds: 0.5, arc: 50}
                          - sound: thud
                          - pose: {everett: crouch}
                          - shake: 0.25
                          - sound: portcullis
                          - mood: {everett: amazed, corinne: amazed}
                          - together:
                              - [pose: {portcullis_down: rise}, animate: {chain_wheels: spin}]
                              - [wait: 0.5, pose: {everett: none}]
                          - animate: {corinne: cheer}
                          - describe: The stone sinks, the chain rattles, and up goes the portcullis.
                      - set: plate_held
                      - stay: [everett, corinne]
                      - mood: {everett: worried, corinne: happy}
                      - everett: I knew all these notebooks would come in useful. Only now I can't move.
                    else:
                      - if: not plate_held
                        then:
                          - together: [*machinery, walk: mark_plate]
                          - face: right
                          - &bounce
                            - pose: leap
                            - move: {what: corinne, to: mark_plate, seconds: 0.5, arc: 70}
                            - pose: none
                            - animate: {portcullis_down: twitch}
                          - *bounce
                      - mood: cross
                      - corinne: I'm too light, even when I jump. What weighs more than a ladder? Paperwork.
        use ladder:
          - hero: Not heavy enough. Bodger is too good.
        use anything:
          - hero: It doesn't even notice. It wants a whole person, and their luggage.

      window:
        look: That's the one. There are books on the sill, and somebody has been crying on them.
        use ladder: &raise
          - if: met_smoulder
            then:
              - hint: There is more than one way up a tower.
              - &up_it_goes
                - hold: ladder
                - together:
                    - camera: {to: tower, zoom: 1.15}
                    - walk: mark_raiser
                    - if: hero == everett
                      then: [walk: {corinne: mark_watcher}, face: {corinne: right}]
                    - if: hero == corinne and not plate_held
                      then: [walk: {everett: mark_watcher}, face: {everett: right}]
                - face: right
                - hold: none
                - pose: stretch
                - move: {what: ladder_leaning, to: mark_ladder_held, seconds: 0, scale: 0.2}
                - sound: slide_up
              - if: here(everett) and here(corinne) and not plate_held
                then:
                  - together:
                      - move: {what: ladder_leaning, to: mark_ladder_teetering, seconds: 1.2, scale: 1, turn: 20}
                      - [walk: {corinne: mark_watcher}, walk: {everett: mark_raiser}]
                  - pose: {everett: lift, corinne: none}
                  - face: {everett: right, corinne: right}
                  - sound: creak
                  - together:
                      - move: {what: ladder_leaning, to: mark_ladder_teetering, seconds: 0.8, turn: 8}
                      - leap: {corinne: mark_shoulders}
                  - pose: {corinne: perch}
                  - wait: 0.9
                  - move: {what: ladder_leaning, to: mark_ladder_up, seconds: 0.5, turn: -28}
                  - sound: clonk
                  - shake: 0.2
                  - describe: The ladder teeters. Corinne hops onto Everett's shoulders, and tips it against the sill.
                  - leap: {corinne: mark_watcher}
                else:
                  - &leans
                    - move: {what: ladder_leaning, to: mark_ladder_up, seconds: 1.2, scale: 1}
                    - sound: clonk
              - lose: ladder
              - set: ladder_raised
              - pose: {everett: none, corinne: none}
              - mood: {everett: happy, corinne: happy}
              - animate: {hero: cheer}
              - if: dragon_friend or dragon_beaten
                then:
                  - hero: Eleven metres and one thumb. Exactly! We could take the stairs, but we did BUILD it.
                else:
                  - hero: Eleven metres and one thumb. Exactly! Now we needn't trouble the dragon.
            else:
              - *up_it_goes
              - *leans
              - pose: gaze
              - animate: {window_tail: forbid}
              - sound: whoosh
              - together:
                  - animate: {window_tail: flick}
                  - move: {what: ladder_leaning, to: mark_ladder_flung, seconds: 0.9, arc: 160, turn: -450, scale: 0.01}
                  - [pose: plop, sound: thud]
              - describe: An eye fills the window. A tail wags “no”, and flicks the ladder straight back.
              - mood: cross
              - hero: Not while he can pop up there. Somebody has to go in by the front door, and keep him busy.
      tower:
        look: It is exactly one ladder high.
        use ladder: *raise
      raised_ladder:
        name: ladder
        to: tower
        direction: up
        look: It goes all the way to the window. The rungs go “dong”.
        go:
          - walk: mark_rung
          - pose: climb
          - sound: clonk
          - move: {what: hero, to: mark_sill, seconds: 1.6, scale: 0.7}
          - go: tower
      plaque:
        look: A teapot, carved in stone. They must take tea seriously here.
      moat_monster:
        look:
          - cycle:
              - [play: {monster_bathing: brush}, "It would love to eat you, but it has only just done its teeth."]
              - [play: {monster_bathing: dive}, It has lost its duck again.]
      gargoyle:
        look:
          - cycle:
              - [play: {roof_gargoyle: sneeze}, He has the same cold as his cousin in the cellars.]
              - [play: {roof_gargoyle: honk}, "Ships have been known to turn back."]
      sentry:
        look:
          - cycle:
              - [play: {sleeping_sentry: reveille}, "On guard, in a sense."]
              - [play: {sleeping_sentry: lodgers}, So THAT is who works the legs.]
      banner:
        look:
          - play: {hungry_crown: gobble}
          - The royal arms. A crown, and a jam biscuit with a bite out of it.
      sheets:
        look: An escape that ran out of bed.
      milk_bottles:
        look:
          - play: {milk_thief: guzzle}
          - Two for the dragon, and one for the prisoner.
      doormat:
        look: Three claws. Size ninety.
      chain:
        look: It runs from the round stone to the portcullis.
      moat:
        look: It has bubbles in it, and smells of lavender.
      aurora:
        look: The sky has put its best curtains up.

  dial:
    name: The Dial
    music: castle
    ambience: night
    look: The castle only answers the door at one time of day.
    things:
      step_back:
        name: way back
        # Only a game that was saved before this was a close-up has anyone standing here.
        when: at(everett, dial) or at(corinne, dial)
        to: castle_gate
        direction: out
        look: It leads back to the gate.
      dial_face:
        name: dial
        aliases: [socket, clock]
        when: not needle_fitted
        look: It has no hand, only a star-shaped hole in the middle.
        use star_needle:
          - hint: The dial has lost its hand, and the hole is the shape of a star.
          - lose: star_needle
          - set: needle_fitted
          - move: {what: needle_picture, seconds: 0.9, turn: 720}
          - sound: ting
          - burst: {mark_socket: twinkle}
          - describe: The star needle clicks into place, and points to twelve.
        use compass:
          - hero: Its needle won't come out. This needs one with a star on it.
      needle:
        name: dial
        aliases: [needle, clock, hand]
        when: needle_fitted
        sets: hour
        look: The needle points to {hour|twelve|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve}.
        changed: &turned
          - &teatime
            hint: Visitors come at teatime. The gargoyle knows how the dragon's afternoon goes, and Granny Bramble's clock has stopped at the answer.
          - sound: tick
          - describe: The needle points to {hour|twelve|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve}.
      right_knob:
        aliases: [clockwise]
        look: It turns the hand forward.
        use:
          - if: not needle_fitted
            then: &idle It spins round and round, and nothing else does.
            else:
              - {if: hour == 12, then: [put: {hour: 1}], else: [add: {hour: 1}]}
              - *turned
      left_knob:
        aliases: [anticlockwise]
        look: It turns the hand back.
        use:
          - if: not needle_fitted
            then: *idle
            else:
              - {if: hour == 0, then: [put: {hour: 11}], else: [add: {hour: -1}]}
              - *turned
      doorbell:
        aliases: [bell, button]
        look: Big, red and asking to be pushed.
        push:
          - sound: doorbell
          - play: {bell_push: ring, doorkeeper: wince}
          - mood: {little_gargoyle: cross}
          - if: dial_solved
            then:
              - little_gargoyle: It's OPEN.
            else:
              - if: needle_fitted and hour == 4
                then:
                  - *teatime
                  - camera: {to: doorkeeper, zoom: 1.6, seconds: 1.1}
                  - mood: {little_gargoyle: happy}
                  - pose: {doorkeeper: teatime}
                  - wait: 1
                  - little_gargoyle: Four o'clock? Teatime! Why didn't you say?
                  - view: none
                  - together:
                      - camera: {to: mark_arch, zoom: 1.35}
                      - [walk: {everett: mark_gate_left}, face: {everett: right}]
                      - [walk: {corinne: mark_gate_right}, face: {corinne: left}]
                  - pose: {doors_shut: swing}
                  - wait: 1.2
                  - sound: solved
                  - together: [animate: {everett: cheer}, animate: {corinne: cheer}]
                  - pose: {portcullis_down: slam}
                  - wait: 0.15
                  - set: dial_solved
                  - pose: {everett: plop, corinne: plop}
                  - together: [shake: 0.4, animate: {gate_dust: billow}]
                  - wait: 0.6
                  - describe: The great doors swing open. Down crashes a portcullis.
                  - pose: {everett: none, corinne: none}
                  - mood: {everett: sad, corinne: cross}
                  - hero: A portcullis. Of course there is.
                else:
                  - if: needle_fitted
                    then:
                      - little_gargoyle: Not teatime. Honestly. Don't you know how the afternoon goes?
                    else:
                      - mood: {little_gargoyle: amazed}
                      - little_gargoyle: I can't tell the time. Somebody has pinched the hand.
      plaque:
        look: &plaque “VISITORS AT TEATIME.”
        read: *plaque
      little_gargoyle:
        name: gargoyle
        colour: "#5a6f9a"
        look: He answers the door, and wears earmuffs so that he doesn't have to.
        talk:
          - set: heard_the_timetable
          - little_gargoyle: At one o'clock he lies down for two hours, and fails to sleep.
          - mood: {little_gargoyle: happy}
          - little_gargoyle: Then an hour of roaring practice. THEN the kettle goes on.
      mouse:
        look: She has been waiting for teatime since breakfast.
      spider:
        look: He is the second hand. He's a bit slow.

sprites:
  doors_shut:
    shadow: false
    animations:
      swing: {sounds: {0: unlock, 2: creak}}
  portcullis_down:
    shadow: false
    animations:
      slam: {sounds: {2: crash}}
      twitch: {sounds: {0: ting, 2: clonk}}
  chain_wheels:
    shadow: false
    animations:
      spin: {sounds: {0: ratchet}}
  gate_dust: {shadow: false}
  window_tail:
    shadow: false
    animations:
      forbid: {sounds: {0: growl, 3: zip}}
  bell_push: {shadow: false}
  doorkeeper:
    shadow: false
    animations:
      teatime: {sounds: {1: pour}}
  roof_gargoyle:
    shadow: false
    animations:
      sneeze: {sounds: {0: sniff, 4: sneeze, 9: clonk, 17: pop}}
      honk: {sounds: {3: honk, 8: honk}}
  sleeping_sentry:
    shadow: false
    animations:
      lodgers: {sounds: {0: creak, 3: squeak, 15: clang}}
      reveille: {sounds: {1: plop, 4: toot, 6: sproing, 9: clang}}
  monster_bathing:
    shadow: false
    animations:
      brush: {sounds: {0: scribble, 12: ting}}
      dive: {sounds: {0: splash, 6: bubble, 8: quack, 15: plop}}
  milk_thief:
    shadow: false
    animations:
      guzzle: {sounds: {0: slurp, 4: slurp, 9: burp}}
  hungry_crown:
    shadow: false
    animations:
      gobble: {sounds: {3: zip, 5: munch, 11: hiccup}}
  chain_padlock:
    shadow: false
    animations:
      snap: {sounds: {4: clang}}
