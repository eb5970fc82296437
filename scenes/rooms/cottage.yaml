flags: [met_granny, spoon_returned, spectacles_returned, bellows_borrowed, read_book, saw_the_clock]

rooms:
  cottage:
    name: Granny Bramble's Kitchen
    music: cottage
    ambience: hearth
    look: It is warm, round and full of jam.
    enter:
      - if: not visited(cottage)
        then:
          - granny: Who's that? Is it the postman? You've shrunk, dear.
    things:
      lost_letter:
        when: not found_in_cottage
        take:
          - set: found_in_cottage
          - sound: sparkle
          - paper_bird: Day 2. It was a long chapter.
          - {if: not found_a_letter, then: [set: found_a_letter, "One of the letters that never arrived! It goes in the journal's scrapbook."]}
      door:
        name: front door
        to: clearing
        direction: out
        look: It leads back out into the sunshine.

      granny:
        aliases: [badger, grandma]
        look:
          - if: spectacles_returned
            then: An old badger with bright eyes. She doesn't miss a thing.
            else: An old badger, squinting hard. She is smiling kindly at the clock.
        talk:
          - if: not met_granny
            then:
              - set: met_granny
              - hero: I'm not the postman. I'm {hero}.
              - granny: Of course you are. I'm Granny Bramble, and I can't see a thing without my spectacles.
          - dialogue: granny
        give spoon: &swap_spoon
          - lose: spoon
          - set: [met_granny, spoon_returned]
          - hero: I think this is yours. It was in the flowerpot.
          - granny: My spoon! Then what on earth have I been stirring with?
          - animate: {granny: reach}
          - get: crank
          - granny: Take it away, dear. I did think the soup tasted of iron.
          - sound: solved
        use spoon: *swap_spoon
        give spectacles: &return_spectacles
          - lose: spectacles
          - animate: {granny: reach}
          - set: spectacles_returned
          - sound: solved
          - animate: {granny: cheer}
          - granny: Oh! You're a {hero|boy|girl}! And that's not a tea cosy, that's my sock!
          - hero: I'm looking for my friend. {lead|She|He} ran into the forest.
          - granny: It's dark as a boot past the bridge. You'll need a light. Here.
          - get: jar
          - hero: It's… empty.
          - granny: It is now, dear. But my old dad never bought a candle in his life. He just took a jar, and invited some light to dinner.
          - granny: And borrow my bellows, by the fire. I never go on a rescue without them.
        use spectacles: *return_spectacles
        give parcel:
          - lose: parcel
          - set: parcel_delivered
          - animate: {granny: cheer}
          - granny: My new teapot! Now I can have my sock back. Soup for everybody!
          - heal: 10
          - {if: not post_sorted, then: [granny: "That hare has a pot of my jam for you, if he ever sorts himself out."]}
        give bellows:
          - granny: Keep them a while, dear. There's always something that needs a puff.
        give crank:
          - granny: No, no, dear. That goes on the well.
        give mushroom:
          - granny: Not for the soup, thank you. It's far too well dressed.
        give berries:
          - granny: Keep them, dear. I have enough jam to last until I'm two hundred.
        give lantern:
          - granny: Beautiful! Now off you go and find your friend.
        give anything:
          - cycle:
              - granny: That's kind, dear, but I'd only put it in the soup.
              - granny: You keep it. You look like somebody who is going to need things.

      cauldron:
        aliases: [soup, pot, crank, handle]
        look:
          - sound: bubble
          - if: spoon_returned
            then: Leek and potato, stirred with a spoon. Much better.
            else: Leek and potato soup. An iron crank is standing in it, where a spoon should be.
        use: &ask_for_crank
          - if: spoon_returned
            then:
              - granny: It isn't ready, dear. It needs another week.
            else:
              - hero: There's an iron crank in your soup. Can I have it?
              - granny: Nonsense, that's my wooden spoon. What else would I stir with?
        take: *ask_for_crank
        use spoon: *swap_spoon
        use mushroom:
          - granny: I heard that! Nothing goes in my soup that I haven't met.

      fire:
        aliases: [hearth, fireplace, flames]
        look: It crackles and pops as if it's telling jokes.
        use bellows:
          - sound: bellows
          - granny: Ooh! Steady on. You'll singe my stripes.

      book:
        name: big book
        aliases: [field guide]
        look: &book
          - set: read_book
          - “PARTS OF THINGS. A boot has a tongue, but cannot taste. A potato has eyes, but cannot see.”
          - “A comb has teeth. A river has a mouth. Anything that stands on a stalk has a foot.”
        read: *book

      jam_shelf:
        aliases: [jam, jars, honey, shelves]
        look: Plum jam, pear jam, and one that just says “Tuesday”.
        use jar:
          - granny: Too runny, dear. Your guests would drown. Try something freshly picked.
        take:
          - granny: Paws off, dear. That's next winter's breakfast.

      clock:
        name: cuckoo clock
        look:
          - set: saw_the_clock
          - Granny stopped it on purpose, so that it is always teatime. Its short hand points to the four.

      armchair:
        aliases: [chair, knitting, scarf]
        look: A scarf is growing out of it. Granny hasn't been able to see where to stop.
        use:
          - hero: If I sit in that, I'll be asleep until spring.

      window:
        aliases: [pie]
        look: You can see the castle from here. You can also see a pie, which is closer.
        use jar:
          - hero: The pie won't fit. I need something smaller and juicier.

      teapot:
        aliases: [sock, table, tea]
        look:
          - if: parcel_delivered
            then: Brand new, and not wearing anything. The tea tastes quite different.
            else: It is wearing a sock. That explains the flavour.
        use parcel:
          - hero: So this is the teapot with the sock! I should give the parcel to Granny Bramble.

      mouse:
        aliases: [mouse hole, hole]
        look:
          - cycle:
              - Granny's lodger. He pays one crumb a week in rent, and she gives him two back.
              - He has put the rent up. Now she gives him three.

      portrait:
        aliases: [picture, painting, grandpa]
        look: Grandpa Bramble, in his best bow tie. He only sat still because he was promised cake.

dialogues:
  granny:
    do:
      - granny: What can I do for you, dear?
    choices:
      friend:
        say: Have you seen my friend {lead|Corinne|Everett}?
        when: not act_two
        once: true
        do:
          - granny: A blur went past, shouting at a bird. It was heading for the river.
          - dialogue: granny
      spectacles:
        say: Where did you lose your spectacles?
        when: not spectacles_returned and not has(spectacles)
        do:
          - granny: I leaned over the well to say good morning to the echo. Plop!
          - dialogue: granny_well
      found:
        say: I found these in the well.
        when: has(spectacles)
        do: *return_spectacles
      light:
        say: How do I make a light, again?
        when: spectacles_returned and not lantern_made
        do:
          - granny: Some lights have wings, dear. And a sweet tooth.
          - dialogue: granny
      riddle:
        say: What has a cap but no head, and a foot but no shoe?
        when: heard_riddle and not gate_open
        do:
          - granny: Has Mumble forgotten again? It's not a person, I know that much. Try my big book.
          - dialogue: granny
      jam:
        say: Could we have some jam?
        when: act_two and not post_sorted and not jam_given
        do:
          - granny: Jam is for thank-yous, dear. Now, if somebody found the teapot I ordered…
          - granny: That hare was bringing it. He only ever gets as far as the crossroads.
          - dialogue: granny
      castle:
        say: Do you know the castle?
        when: act_two
        do:
          - granny: I used to go for tea. They wouldn't open the door at any other time. I set my clock by it, and there it has stayed.
          - dialogue: granny
      soup:
        say: We're feeling a bit battered.
        when: act_two
        do:
          - granny: Soup, dear. Open wide.
          - heal: 10
      bye:
        say: Goodbye, Granny.
        do:
          - granny: Goodbye, dear. Wrap up warm.

  granny_well:
    choices:
      wind:
        say: Why not wind up the bucket?
        do:
          - if: spoon_returned
            then:
              - granny: That's a job for young arms, dear.
              - dialogue: granny
            else:
              - granny: The crank has vanished! I had it in my paw when I came in to make the soup.
              - dialogue: granny_soup
      echo:
        say: What did the echo say?
        once: true
        do:
          - granny: “Plop.”
          - dialogue: granny_well
      back:
        say: Let's talk about something else.
        do:
          - dialogue: granny

  granny_soup:
    choices:
      tell:
        say: I think you're stirring the soup with it.
        do:
          - granny: Nonsense, this is my wooden spoon. Show me another, and I'll believe you.
          - granny: I've only been out once today, to plant a lovely tall tulip.
      spoon:
        say: What sort of tulip?
        do:
          - granny: A brown one, dear. Very flat on top. It hasn't been at all thirsty.
      polite:
        say: How mysterious.
        do:
          - granny: Isn't it? And my spoon has got so heavy lately.
