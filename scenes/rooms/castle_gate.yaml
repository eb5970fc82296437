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
                      - sound: portcullis
                      - set: plate_held
                      - stay: [everett, corinne]
                      - everett: I knew all these notebooks would come in useful. Only now I can't move.
                    else:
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
              - lose: ladder
              - set: ladder_raised
              - hero: Eleven metres and one thumb. Exactly! Now we needn't trouble the dragon.
            else:
              - hero: We should try the front door first. You can't just climb into people's castles.
      tower:
        look: It is exactly one ladder high.
        use ladder: *raise
      raised_ladder:
        name: ladder
        to: tower
        direction: up
        look: It goes all the way to the window. The rungs go “dong”.
      plaque:
        look: A teapot, carved in stone. They must take tea seriously here.
      moat_monster:
        look:
          - cycle:
              - It would love to eat you, but it has only just done its teeth.
              - Now it is flossing.
      gargoyle:
        look: He has the same cold as his cousin in the cellars.
      sentry:
        look: On guard, in a sense.
      banner:
        look: The royal arms. A crown, and a jam biscuit with a bite out of it.
      sheets:
        look: An escape that ran out of bed.
      milk_bottles:
        look: Two for the dragon, and one for the prisoner.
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
          - sound: sparkle
          - The star needle clicks into place, and points to twelve.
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
          - if: dial_solved
            then:
              - little_gargoyle: It's OPEN.
            else:
              - if: needle_fitted and hour == 4
                then:
                  - *teatime
                  - little_gargoyle: Four o'clock? Teatime! Why didn't you say?
                  - set: dial_solved
                  - view: none
                  - sound: creak
                  - sound: solved
                  - The great doors swing open. Behind them is a portcullis. Of course it is.
                else:
                  - if: needle_fitted
                    then:
                      - little_gargoyle: Not teatime. Honestly. Don't you know how the afternoon goes?
                    else:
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
          - little_gargoyle: Then an hour of roaring practice. THEN the kettle goes on.
      mouse:
        look: She has been waiting for teatime since breakfast.
      spider:
        look: He is the second hand. He's a bit slow.
