flags: [fort_down]

rooms:
  tower:
    name: The Tallest Tower
    music: castle
    ambience: birdsong
    look:
      - if: came_from == castle_gate
        then: You tumble over the sill into more books than you knew there were.
        else: The sun is coming up. At the top of the stairs is a room made of books.
    enter:
      - if: dragon_came and not visited(tower)
        then:
          - sound: honk
          - Far below, something clanks. It is forty saucepans, marching, behind a hat.
    things:
      lost_letter:
        when: not found_in_tower
        take:
          - set: found_in_tower
          - sound: sparkle
          - paper_bird: Day 1,000. If anybody does come, I think I shall rather miss him.
      stairs_down:
        name: stairs
        to: great_hall
        direction: down
        needs: dragon_beaten or dragon_friend
        look: They lead down to the dragon.
        locked:
          - hero: There's a dragon lying across the bottom. We'd better use the window.
      window:
        aliases: [ladder]
        to: castle_gate
        direction: out
        needs: ladder_raised
        look: You can see the whole forest, right back to Granny Bramble's chimney.
        use ladder:
          - hero: It has to be stood up from the ground, outside the gate.
        locked:
          - hero: That's eleven metres and one thumb. Not without a ladder.

      book_fort:
        name: fort of books
        aliases: [fort, wall, peephole]
        look:
          - if: fort_down
            then: It was a good fort, with a strong beginning and a sudden end.
            else: Somebody has walled themselves in. One eye is watching you through a gap.
        talk:
          - if: fort_down
            then: There is nobody in it now.
            else:
              - A croaky voice says, “Go away, Smoulder! No more stories! And don't do your child voice.”
              - hero: We're not the dragon! We got your letter!
              - “Prove it. If you'd really read my letter, you'd have brought something.”
        give biscuits: &biscuits
          - hint: The letter asked for a ladder, or biscuits.
          - lose: biscuits
          - There is a sniff. “Are those… the ones with JAM in?”
          - Munch, munch. A lost voice comes back to see what the smell is.
          - sound: tumble
          - set: fort_down
          - sound: solved
          - place: {everett: tower, corinne: tower}
          - follow: [everett, corinne]
          - if: lead == everett
            then:
              - animate: {marigold: cheer}
              - marigold: You came! I'm Marigold. I sent four hundred letters. Mmf. Excuse my crumbs.
            else:
              - animate: {barnaby: cheer}
              - barnaby: You came! I'm Barnaby. I sent four hundred letters. Mmf. Excuse my crumbs.
          - dialogue: royal
        use biscuits: *biscuits
        use ladder:
          - “Anyone can have a ladder. What was the OTHER thing?”
        push:
          - hero: They'd fall on whoever is inside.
        give anything:
          - “That wasn't in my letter. Go away, Smoulder.”

      marigold:
        aliases: [princess]
        when: fort_down and lead == everett
        look: She has ink on her fingers, jam on her chin, and her walking boots already on.
        talk:
          - dialogue: royal
      barnaby:
        aliases: [prince]
        when: fort_down and lead == corinne
        look: He has a quill behind his ear, jam on his chin, and has been packed for three years.
        talk:
          - dialogue: royal

      blank_book:
        look: It says “MY ADVENTURES, by {lead|Marigold|Barnaby}”. All the pages are empty.
      desk:
        look: Its legs are made of dictionaries. It has a way with words.
      biscuit_tin:
        look: Empty. It has been licked so clean that you can see your face.
        use biscuits:
          - hero: They wouldn't last a second in there. Behind the books, a tummy rumbles.
      telescope:
        look: It is pointing at the bakery.
      globe:
        look: Every single country is marked “Go here”.
      paper_birds:
        look: Letters that are still waiting for a fair wind.
      book_stairs:
        look: Each step is a little harder than the last. The top one is algebra.
      crown:
        look: It makes a useful bookend.
      bookworm:
        look: He has been through every book in here. It left a hole in the plots.
      book_bed:
        look: The covers are hardback.

dialogues:
  royal:
    choices:
      wish:
        say: What will you do, now you're free?
        do:
          - if: lead == everett
            then:
              - marigold: I've read about everything, and done none of it. I want to climb a real mountain!
            else:
              - barnaby: I've read about everything, and done none of it. I want to paddle in a real sea!
          - dialogue: royal_dragon
      go:
        say: Shall we go?
        do:
          - dialogue: royal_leaving
      wait:
        say: Wait here. We have something to do first.

  royal_dragon:
    choices:
      smoulder:
        say: What about Smoulder?
        do:
          - if: lead == everett
            then:
              - marigold: He isn't wicked. He's lonely, and it came out wrong. I'd hate to leave him with nobody.
            else:
              - barnaby: He isn't wicked. He's lonely, and it came out wrong. I'd hate to leave him with nobody.
          - dialogue: royal
      us:
        say: You can start with our gorge.
        do:
          - dialogue: royal

  royal_leaving:
    choices:
      library:
        say: Let's invite everyone, and make the castle a library!
        when: dragon_friend and shared_biscuits and mumble_invited
        do:
          - Four hundred paper birds fly out of the window, each with an invitation.
          - end: open_library
      fly:
        say: Smoulder can read now. Let's ask him for a lift.
        when: dragon_friend
        do:
          - A large, shy nose appears at the window. “H,” it says, “is for Hop on.”
          - end: story_time
      march:
        say: We beat the dragon. Let's march out of the front door!
        when: dragon_beaten and not dragon_friend
        do:
          - You march down the stairs. The dragon pretends to be asleep.
          - end: champions
      creep:
        say: Down the ladder, quickly, before he notices!
        when: ladder_raised and not dragon_friend
        do:
          - Dong, dong, dong, go the rungs. Somehow, nobody hears.
          - end: great_escape
      wait:
        say: Not just yet.
