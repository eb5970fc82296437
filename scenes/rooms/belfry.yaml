flags: [tape_hanging, tune_known, tune_played]

codes:
  song:
    order: [fish, sun, star, sun, leaf]
    hint: The song sheet is five riddles, and each answer is on a bell. One bell rings twice.
    right:
      - set: tune_played
      - wait: 0.4
      - sound: peal
      - All five birds sing, and the tune rolls out over Puddlewick. Far below, somebody honks.
      - view: none
      - lose: song_sheet
      - place: {rope: belfry}
      - CUCKOO! The cupboard bursts open, and out drops a rope.
      - dialogue: news
    wrong:
      - sound: clonk
      - That isn't how it goes. The brass birds shut their eyes.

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
              - lose: tape_measure
              - set: tape_hanging
              - corinne: I'll hook this end on the ledge, and… wheee, down it goes!
            else:
              - everett: I'd have to lean out. No. No, thank you. My knees have voted.
              - To hand something over, drag it to the other child.
        use rope:
          - hero: The stairs are quicker. Bodger can make better use of this.

      cupboard:
        aliases: [cuckoo, hatch]
        look:
          - if: tune_played
            then: The cuckoo is out, and refuses to go back in.
            else: It says “Spare Rope”. It has no handle, only rods that run to the bells.
        open:
          - if: tune_played
            then: It is as open as it gets.
            else:
              - hero: No handle. Only those rods.
      music_stand:
        look: It has been holding its breath, and its music, for years.
      gargoyle:
        look: He asked for a job on the ground floor.
      kite:
        look: It wanted to see the world, and this is as far as it got.
      castle:
        look: Its tower is just as high as this one. Somebody is waving a book.
      rooftops:
        look: From up here the Mayor is just a fruit salad.
      pigeons:
        look: They are queueing for the statue.
      plump_pigeon:
        look: He takes the stairs.
      nest:
        look: Three eggs, in the best address in town.
      weathercock:
        look: He retired after a very changeable spring.
      cogs:
        look: They listen to the bells, and tell the cupboard.
      sleeping_bat:
        look: He moved here for the peace and quiet.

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
          - {if: not tune_played, then: [press: {song: fish}]}
      sun_bell:
        aliases: [sun]
        look: Gold, with a sun on it.
        push:
          - sound: bell_sun
          - animate: {sun_bell: ring}
          - {if: not tune_played, then: [press: {song: sun}]}
      star_bell:
        aliases: [star]
        look: Copper, with a star on it.
        push:
          - sound: bell_star
          - animate: {star_bell: ring}
          - {if: not tune_played, then: [press: {song: star}]}
      leaf_bell:
        aliases: [leaf]
        look: Green, with a leaf on it.
        push:
          - sound: bell_leaf
          - animate: {leaf_bell: ring}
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
