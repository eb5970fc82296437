flags: [tape_hanging, tune_known, tune_played]

codes:
  song:
    order: [fish, sun, star, sun, leaf]
    hint: The song sheet is five riddles, and each answer is on a bell. One bell rings twice.
    right:
      - set: tune_played
      - wait: 0.4
      - sound: peal
      - &ring_by_themselves
        together:
          - animate: {fish_bell: ring}
          - [wait: 0.15, animate: {sun_bell: ring}]
          - [wait: 0.3, animate: {star_bell: ring}]
          - [wait: 0.45, animate: {leaf_bell: ring}]
      - *ring_by_themselves
      - describe: All five birds sing, and the tune rolls out over Puddlewick. Far below, somebody honks.
      - view: none
      - pose: {belfry_cuckoo: shut}
      - lose: song_sheet
      - together:
          - camera: {to: mark_cupboard, zoom: 1.5}
          - [walk: mark_under_cuckoo, face: right, mood: thinking]
          - [sound: honk, wait: 0.5, sound: gears]
      - together:
          - [pose: {belfry_cuckoo: burst}, wait: 1.5]
          - [wait: 0.9, pose: startle]
      - mood: {everett: amazed, corinne: amazed}
      - place: {rope: belfry}
      - move: {what: rope, to: mark_beak, seconds: 0, scale: 0.5}
      - move: {what: rope, to: mark_crown, seconds: 0.7, arc: 70, scale: 0.9}
      - sound: boing
      - describe: CUCKOO! The cupboard bursts open, and out drops a rope.
      - together:
          - [pose: plop, wait: 0.2, sound: thud]
          - [move: {what: rope, to: mark_rope, seconds: 0.8, arc: 110, scale: 1}, pose: {belfry_cuckoo: none}]
      - mood: {everett: happy, corinne: happy}
      - hero: I've found the rope. Or it found me.
      - pose: none
      - animate: cheer
      - dialogue: news
    wrong:
      - sound: clonk
      - That isn't how it goes. The brass birds shut their eyes.

sprites:
  belfry_cuckoo:
    shadow: false
    animations:
      rattle: {sounds: {1: knock, 3: knock, 6: squeak}}
      burst: {sounds: {1: knock, 3: knock, 5: knock, 10: sproing, 11: cuckoo}}
      encore: {sounds: {1: sproing, 2: cuckoo}}
  timid_gargoyle:
    shadow: false
    animations:
      peek: {sounds: {4: gasp, 8: gulp, 12: thud, 13: tweet}}
      fly: {sounds: {3: wingbeat, 6: wingbeat, 9: gasp, 13: crash}}
  pigeon_nodding:
    shadow: false
    animations:
      take_off: {sounds: {1: flutter, 8: flutter, 16: thud}}
      coo: {sounds: {1: slide_up, 9: raspberry, 15: thud}}
  old_weathercock:
    shadow: false
    animations:
      spin: {sounds: {1: whirr, 14: cluck, 18: clang}}
  hat_nest:
    shadow: false
    animations:
      dance: {sounds: {1: pop, 3: tweet, 7: tweet, 11: tweet}}
      rabbit: {sounds: {1: squeak, 5: tada}}
  belfry_bat:
    shadow: false
    animations:
      yawn: {sounds: {1: yawn, 10: squeak, 15: flap}}

renamed:
  counters: {tune: song}

rooms:
  belfry:
    name: The Belfry
    music: none
    ambience: wind
    look: Wind, pigeons, and a very long way down.
    enter:
      - if: not visited(belfry)
        then:
          - if: here(everett)
            then:
              - pose: {everett: puff}
              - wait: 1.2
              - pose: {everett: none}
              - mood: {everett: worried}
              - everett: Two hundred and six. I'm going to stay away from the edges.
    things:
      lost_letter:
        when: not found_in_belfry
        take:
          - set: found_in_belfry
          - sound: sparkle
          - paper_bird: Day 150. He hums when he's happy. It sounds like a bee in a bath.
      stairs_down:
        name: trapdoor
        to: village
        direction: down
        look: Two hundred and six steps, and one very shiny banister.
      bell_frame:
        name: bells
        use: &ring [view: bells]
        go: *ring
        look: Four bells, each with a picture on it. Rods join them to the cuckoo's cupboard.
        use song_sheet:
          - hold: song_sheet
          - animate: offer
          - mood: thinking
          - hero: They can't read it. We'll have to ring them ourselves.

      ledge:
        aliases: [edge, sill, arch]
        look:
          - if: tape_hanging
            then: The tape goes down, and down. The end with the answer on it is in the square.
            else: From here it is a straight drop to the square. The cobbles look like crumbs.
        use tape_measure:
          - if: hero == corinne
            then:
              - hint: Bodger needs the tower's height. Which of you doesn't mind leaning over a ledge?
              - hold: tape_measure
              - together:
                  - camera: {to: mark_sill, zoom: 1.5}
                  - leap: mark_sill
              - mood: {corinne: happy, everett: frightened}
              - pose: crouch
              - wait: 0.6
              - sound: snap
              - hold: none
              - lose: tape_measure
              - set: tape_hanging
              - corinne: I'll hook this end on the ledge, and… wheee, down it goes!
              - picture: tape_drop
              - camera: {to: mark_tower, zoom: 1.56, seconds: 0}
              - sound: slide_down
              - move: {what: falling_tape, to: mark_cobbles, seconds: 1.5}
              - sound: honk
              - mood: {mayor: frightened}
              - together:
                  - move: {what: mayor, to: mark_safe_distance, seconds: 0.5, arc: 90}
                  - - move: {what: falling_tape, seconds: 0.6, arc: 130}
                    - move: {what: falling_tape, seconds: 0.35, arc: 35}
              - wait: 0.8
              - picture: none
              - leap: mark_off_the_sill
              - animate: cheer
            else:
              - hold: tape_measure
              - face: left
              - animate: pour
              - sound: gulp
              - pose: startle
              - move: {what: hero, to: mark_well_back, seconds: 0.5, arc: 30}
              - pose: none
              - mood: frightened
              - everett: I'd have to lean out. No. No, thank you. My knees have voted.
              - To hand something over, drag it to the other child.
        use rope:
          - hero: The stairs are quicker. Bodger can make better use of this.

      cupboard:
        aliases: [cuckoo, hatch]
        look:
          - if: tune_played
            then: [play: {belfry_cuckoo: encore}, "The cuckoo is out, and refuses to go back in."]
            else:
              - play: {belfry_cuckoo: rattle}
              - It says “Spare Rope”. It has no handle, only rods that run to the bells.
        open:
          - if: tune_played
            then: [play: {belfry_cuckoo: encore}, It is as open as it gets.]
            else:
              - play: {belfry_cuckoo: rattle}
              - hero: No handle. Only those rods.
      music_stand:
        look: It has been holding its breath, and its music, for years.
      gargoyle:
        look:
          - cycle:
              - - play: {timid_gargoyle: peek}
                - He asked for a job on the ground floor.
              - - play: {timid_gargoyle: fly}
                - He can fly perfectly well, until he notices.
      kite:
        look: It wanted to see the world, and this is as far as it got.
      castle:
        look: Its tower is just as high as this one. Somebody is waving a book.
      rooftops:
        look: From up here the Mayor is just a fruit salad.
      pigeons:
        look: They are queueing for the statue.
      plump_pigeon:
        look:
          - cycle:
              - - play: {pigeon_nodding: take_off}
                - He takes the stairs.
              - - play: {pigeon_nodding: coo}
                - That was meant to be a coo.
      nest:
        look:
          - cycle:
              - - play: {hat_nest: dance}
                - Three eggs, in the best address in town.
              - - play: {hat_nest: rabbit}
                - The flat downstairs is taken.
      weathercock:
        look:
          - play: {old_weathercock: spin}
          - He retired after a very changeable spring.
      cogs:
        look: They listen to the bells, and tell the cupboard.
      sleeping_bat:
        look:
          - play: {belfry_bat: yawn}
          - He moved here for the peace and quiet.

  bells:
    name: The Bells
    music: none
    ambience: wind
    look: Sun, fish, leaf and star. Five brass birds are listening for five right notes.
    things:
      step_back:
        name: way back
        # Only a game that was saved before this was a close-up has anyone standing here.
        when: at(everett, bells) or at(corinne, bells)
        to: belfry
        direction: out
        look: It leads back to the belfry.

      fish_bell:
        aliases: [fish]
        look: Silver, with a fish on it.
        push:
          - sound: bell_fish
          - animate: {fish_bell: ring}
          - describe: Dong, goes the fish.
          - {if: not tune_played, then: [press: {song: fish}]}
      sun_bell:
        aliases: [sun]
        look: Gold, with a sun on it.
        push:
          - sound: bell_sun
          - animate: {sun_bell: ring}
          - describe: Ding, goes the sun.
          - {if: not tune_played, then: [press: {song: sun}]}
      star_bell:
        aliases: [star]
        look: Copper, with a star on it.
        push:
          - sound: bell_star
          - animate: {star_bell: ring}
          - describe: Ting, goes the star.
          - {if: not tune_played, then: [press: {song: star}]}
      leaf_bell:
        aliases: [leaf]
        look: Green, with a leaf on it.
        push:
          - sound: bell_leaf
          - animate: {leaf_bell: ring}
          - describe: Bong, goes the leaf.
          - {if: not tune_played, then: [press: {song: leaf}]}

      brass_birds:
        aliases: [birds]
        look:
          - if: tune_known
            then: One wakes for each note. They are waiting for the five that the song sheet hints at.
            else: One wakes for each note. The tune must be written down somewhere.
      spider:
        look: She rings for tea, and then eats whoever brings it.
      conductor:
        look: He has been waiting eleven years for the orchestra.
      pigeon:
        look: She has been here before.
      sandwich:
        look: The last bell-ringer's lunch. He nailed it down because of the wind.
      carved_owl:
        look: Even the woodwork has earplugs.

  song_page:
    name: The Song Sheet
