flags: [flowers_watered, honey_taken, tatters_booted, tatters_decorated, under_the_hive]

rooms:
  orchard:
    name: The Orchard
    music: meadow
    ambience: bees
    look:
      - if: flowers_watered
        then: It is always spring in the orchard, and now everyone is glad of it.
        else: Blossom drifts down like pink snow. Something is buzzing crossly.
    things:
      lost_letter:
        when: not found_in_orchard
        take:
          - set: found_in_orchard
          - sound: sparkle
          - paper_bird: Day 200. He made me a birthday cake. He also blew out the candles. We have a new ceiling.
      lane:
        to: crossroads
        direction: southeast
        look: It leads back to the crossroads.

      tatters:
        aliases: [scarecrow, stilts]
        look:
          - if: tatters_booted
            then: He keeps looking at his feet, and smiling.
            else: He is wobbling on two long poles. He doesn't look as if he likes it.
        talk:
          - dialogue: tatters
        give boots:
          - hint: Mr Tatters would come down off his stilts, if he had something for his feet.
          - lose: boots
          - sound: pop
          - set: tatters_booted
          - animate: {tatters: cheer}
          - tatters: The GROUND! Oh, it's just as lovely as it looked. Do take these horrid things.
          - get: poles
          - sound: solved
        give medal:
          - hint: The scarecrow's medal is really the mill's cog. He might swap it for a real one.
          - lose: medal
          - set: tatters_decorated
          - animate: {tatters: cheer}
          - tatters: A real one? For me? I did wonder why the old one had teeth.
          - get: cog
          - sound: solved
        give parcel:
          - tatters: Only my stilts are stripy. And tea goes straight through me.
        use bellows:
          - sound: bellows
          - tatters: I said NO BREEZE! Oh, there goes my elbow. It's in the hedge.
        give anything:
          - cycle:
              - tatters: Thank you, but it would only fall through me.
              - tatters: What a kind thought. I've never had one of my own.
        give gold:
          - tatters: Money? Oh, no. I want something that says “well done”.

      sunflowers:
        aliases: [flowers]
        look:
          - if: flowers_watered
            then: They are beaming, and covered in bees.
            else: Their tongues are hanging out. No wonder the bees have nothing to do but be cross.
        use watering_can:
          - hero: It's empty. The sunflowers give me a look.
        use full_can:
          - sound: pour
          - lose: full_can
          - get: watering_can
          - if: flowers_watered
            then: They burp.
            else: Glug. One petal lifts, and asks if that's all. They need a whole ditch full, and their ditch comes from the dam.

      hive:
        aliases: [honey, honeycomb, beehive]
        look:
          - if: honey_taken
            then: There is plenty left for the bees.
            else: A fat honeycomb is poking out. It is about two children high.
        take:
          - if: honey_taken
            then:
              - hero: One is enough. The rest is theirs.
            else:
              - if: not flowers_watered
                then:
                  - hero: Not with the bees at home. They need something better to do.
                else:
                  - if: hero == everett
                    then:
                      - walk: mark_boost
                      - set: under_the_hive
                      - everett: I am exactly half as tall as I need to be. I shall stand here, very still, and think.
                    else:
                      - if: under_the_hive and here(everett)
                        then:
                          - hint: The hive is about two children high. One of them is good at standing still, and one at climbing.
                          - walk: {everett: mark_boost}
                          - face: {everett: down}
                          - corinne: Don't move, Everett. Keep thinking.
                          - leap: {corinne: mark_shoulders}
                          - animate: {corinne: reach}
                          - set: honey_taken
                          - get: honeycomb
                          - everett: That is my EAR.
                          - leap: {corinne: mark_down}
                          - sound: solved
                        else:
                          - corinne: I can climb anything. But there isn't anything, just there, to climb.
        use bellows:
          - hero: That would only make them crosser. They need something better to do.
        use stick:
          - hero: Poke a beehive with a stick? I have read how that story ends.
        use poles:
          - hero: I'd knock the whole hive down, and then we'd all be sorry.
        use tape_measure:
          - Two children, exactly.
        use ladder:
          - hero: Eleven metres of ladder, for a hive? I would go straight past.
      bees:
        look: Bored, hungry and armed. Their sunflowers have wilted.
        talk:
          - The bees say “Bzzz off.”
        use bellows:
          - hero: Then they'd be cross AND faster.
        use full_can:
          - hero: Not the bees. The flowers!
      happy_bees:
        name: bees
        look: They are up to their knees in pollen. Those are the bees' knees.
      crows:
        look:
          - cycle:
              - They are supposed to be scared. They have brought a deckchair.
              - One of them has brought sandwiches.
      apple_tree:
        look: It is older than Granny Bramble, and has fewer wrinkles.
      nest_boxes:
        look: A block of flats. The middle one complains about the singing.
      worm:
        look: He has eaten himself a spare bedroom.
      mole:
        look: He was aiming for the seaside.
      marrow:
        look: Shh. It's growing.
      vegetables:
        look: Cabbages. Nobody has ever needed to guard them.

dialogues:
  tatters:
    do:
      - if: tatters_booted
        then:
          - tatters: I went for a walk! Four steps! I may do another tomorrow.
        else:
          - tatters: Hello, down there. Please don't make a breeze.
    choices:
      stilts:
        say: Why are you on stilts?
        when: not tatters_booted
        do:
          - tatters: The ground is damp, and I have nothing for my feet. I'm terrified of heights.
          - dialogue: tatters_stilts
      cog:
        say: That's an unusual medal.
        when: not tatters_decorated
        do:
          - tatters: It's for being outstanding in my field. It's the only thing I've ever won.
          - dialogue: tatters_cog
      proud:
        say: The new medal suits you.
        when: tatters_decorated
        do:
          - tatters: A crow saluted me this morning. Then it ate my hat.
      bye:
        say: Goodbye, Mr Tatters.

  tatters_stilts:
    choices:
      have:
        say: Could we have the poles?
        do:
          - tatters: And stand in the damp, in bare straw? I had a yellow pair of somethings, once.
          - dialogue: tatters_boots
      back:
        say: Don't look down.
        do:
          - tatters: Oh, why did you say that?

  tatters_boots:
    choices:
      where:
        say: What happened to them?
        do:
          - tatters: The crows flew off with them, toward Puddlewick. I heard a splash, and then no more splashing.
      promise:
        say: We'll keep our eyes open.

  tatters_cog:
    choices:
      truth:
        say: I'm afraid it's a cog from some machine.
        do:
          - tatters: Oh. Then I've never won anything at all. Let me keep it, and pretend.
      kind:
        say: You've earned a real gold one.
        do:
          - tatters: Do you think so? I shouldn't need this old thing, then.
