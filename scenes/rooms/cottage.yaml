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
          - play: {granny: peer}
          - granny: Who's that? Is it the postman? You've shrunk, dear.
    things:
      lost_letter:
        when: not found_in_cottage
        take:
          - set: found_in_cottage
          - sound: sparkle
          - mood: {paper_bird: worried}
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
              - mood: cross
              - hero: I'm not the postman. I'm {hero}.
              - mood: {hero: none, granny: happy}
              - granny: Of course you are. I'm Granny Bramble, and I can't see a thing without my spectacles.
              - mood: {granny: none}
          - dialogue: granny
        give spoon: &swap_spoon
          - hold: spoon
          - together:
              - [walk: by_granny, face: {hero: right, granny: left}, pose: offer]
              - camera: {to: mark_chat, zoom: 1.7, seconds: 0.7}
              - hero: I think this is yours. It was in the flowerpot.
          - hold: {hero: none, granny: spoon}
          - pose: none
          - animate: {granny: peer}
          - mood: {granny: amazed}
          - granny: My spoon! Then what on earth have I been stirring with?
          - face: {granny: right}
          - move: {what: granny, to: mark_stir, seconds: 0.4, arc: 10}
          - hold: {granny: none}
          - animate: {granny: tug}
          - sound: slurp
          - face: {granny: left}
          - pose: {crank_in_soup: out, granny: compare}
          - mood: amazed
          - wait: 1.6
          - describe: Out of the soup comes an iron crank. She throws it to you, and the spoon into the pot.
          - move: {what: crank, to: mark_left_paw, seconds: 0}
          - move: {what: spoon, to: mark_right_paw, seconds: 0}
          - pose: {granny: none, hero: offer}
          - sound: whoosh
          - together:
              - move: {what: crank, to: mark_catch, seconds: 0.8, arc: 90, turn: -360}
              - move: {what: spoon, to: mark_soup, seconds: 0.8, arc: 110, turn: 360}
          - lose: spoon
          - set: [met_granny, spoon_returned]
          - pose: {crank_in_soup: none}
          - sound: plop
          - burst: {mark_soup: soup_splash}
          - get: crank
          - hold: crank
          - mood: {granny: happy, hero: happy}
          - sound: solved
          - together:
              - move: {what: granny, to: mark_granny, seconds: 0.4, arc: 10}
              - granny: Take it away, dear. I did think the soup tasted of iron.
        use spoon: *swap_spoon
        give spectacles: &return_spectacles
          - hold: spectacles
          - walk: by_granny
          - face: {hero: right, granny: left}
          - pose: offer
          - camera: {to: mark_chat, zoom: 1.9, seconds: 0.7}
          - hold: none
          - pose: none
          - lose: spectacles
          - animate: {granny: put_on}
          - set: spectacles_returned
          - describe: She puts them on upside down, and then the right way up.
          - mood: {granny: amazed, hero: happy}
          - sound: solved
          - together:
              - burst: {mark_eyes: twinkle}
              - granny: Oh! You're a {hero|boy|girl}! And that's not a tea cosy, that's my sock!
          - animate: {granny: cheer}
          - mood: {granny: none, hero: worried}
          - hero: I'm looking for my friend. {lead|She|He} ran into the forest.
          - hold: {granny: jar}
          - pose: {granny: offer}
          - granny: It's dark as a boot past the bridge. You'll need a light. Here.
          - hold: {granny: none}
          - pose: {granny: none}
          - hold: jar
          - mood: thinking
          - hero: It's… empty.
          - mood: {granny: happy}
          - granny: It is now, dear. But my old dad never bought a candle in his life. He just took a jar, and invited some light to dinner.
          - hold: none
          - pose: none
          - get: jar
          - mood: {granny: none, hero: none}
          - face: {granny: right}
          - pose: {granny: offer}
          - together:
              - camera: {to: mark_right_paw, zoom: 1.6, seconds: 0.7}
              - granny: And borrow my bellows, by the fire. I never go on a rescue without them.
          - face: {granny: left}
        use spectacles: *return_spectacles
        give parcel:
          - hold: parcel
          - walk: by_granny
          - face: {hero: right, granny: left}
          - pose: offer
          - camera: {to: armchair, zoom: 1.45, seconds: 0.7}
          - hold: {hero: none, granny: parcel}
          - pose: {hero: none, granny: offer}
          - sound: rattle
          - wait: 0.8
          - pose: {granny: none}
          - mood: {granny: amazed}
          - sound: whoosh
          - together:
              - move: {what: parcel, to: wrapping_paper, seconds: 1.2, arc: 150, turn: -360, scale: 1.7}
              - [wait: 0.4, face: left]
          - sound: rip
          - play: {wrapping_paper: idle}
          - wait: 0.2
          - lose: parcel
          - set: parcel_delivered
          - wait: 0.5
          - describe: She tears off the paper. It is a red and gold teapot.
          - mood: {granny: happy, hero: happy}
          - together: [animate: {new_teapot: whistle}, animate: {granny: cheer}]
          - granny: My new teapot! Now I can have my sock back. Soup for everybody!
          - sound: slurp
          - heal: 10
          - {if: not post_sorted, then: [granny: "That hare has a pot of my jam for you, if he ever sorts himself out."]}
        give bellows:
          - granny: Keep them a while, dear. There's always something that needs a puff.
        give crank:
          - granny: No, no, dear. That goes on the well.
        give mushroom:
          - granny: Not for the soup, thank you. It's far too well dressed.
        give berries:
          - mood: {granny: happy}
          - granny: Keep them, dear. I have enough jam to last until I'm two hundred.
        give lantern:
          - mood: {granny: amazed}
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
              - mood: {granny: cross}
              - granny: Nonsense, that's my wooden spoon. What else would I stir with?
        take: *ask_for_crank
        use spoon: *swap_spoon
        use mushroom:
          - mood: {granny: cross}
          - granny: I heard that! Nothing goes in my soup that I haven't met.

      fire:
        aliases: [hearth, fireplace, flames]
        look: It crackles and pops as if it's telling jokes.
        use bellows:
          - hold: none
          - face: left
          - together: [animate: pump, [wait: 0.3, sound: bellows]]
          - sound: flame
          - mood: {granny: amazed}
          - together:
              - animate: {hearth_flare: idle}
              - animate: startle
              - move: {what: granny, to: mark_granny, seconds: 0.5, arc: 50}
          - mood: {granny: cross}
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
        click: look
        look:
          - play: {tuesday_jam: burp}
          - Plum jam, pear jam, and one that just says “Tuesday”.
        use jar:
          - granny: Too runny, dear. Your guests would drown. Try something freshly picked.
        take:
          - mood: {granny: cross}
          - granny: Paws off, dear. That's next winter's breakfast.

      clock:
        name: cuckoo clock
        look:
          - set: saw_the_clock
          - cycle: [play: {tea_cuckoo: teatime}, play: {tea_cuckoo: overshoot}]
          - Granny stopped it on purpose, so that it is always teatime. Its short hand points to the four.

      armchair:
        aliases: [chair, knitting, scarf]
        look: A scarf is growing out of it. Granny hasn't been able to see where to stop.
        use:
          - hero: If I sit in that, I'll be asleep until spring.

      window:
        aliases: [pie]
        look:
          - play: {pie_birds: sing}
          - You can see the castle from here. You can also see a pie, which is closer.
        use jar:
          - hero: The pie won't fit. I need something smaller and juicier.

      teapot:
        aliases: [sock, table, tea]
        look:
          - if: parcel_delivered
            then:
              - play: {new_teapot: whistle}
              - Brand new, and not wearing anything. The tea tastes quite different.
            else:
              - play: {old_teapot: sip}
              - It is wearing a sock. That explains the flavour.
        use parcel:
          - hero: So this is the teapot with the sock! I should give the parcel to Granny Bramble.

      mouse:
        aliases: [mouse hole, hole]
        look:
          - cycle:
              - - play: {lodgers: tuba}
                - Granny's lodger. He pays one crumb a week in rent, and she gives him two back.
              - - play: {lodgers: tower}
                - He has put the rent up. Now she gives him three.

      portrait:
        aliases: [picture, painting, grandpa]
        look:
          - cycle: [play: {grandpa: cake}, play: {grandpa: show_off}]
          - Grandpa Bramble, in his best bow tie. He only sat still because he was promised cake.

dialogues:
  granny:
    do:
      - mood: {granny: none}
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
          - mood: {granny: happy}
          - granny: Soup, dear. Open wide.
          - sound: slurp
          - animate: eat
          - heal: 10
      bye:
        say: Goodbye, Granny.
        do:
          - mood: {granny: happy}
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
              - mood: {granny: amazed}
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
    do:
      - granny: And I've only been out once since, to plant a lovely tall tulip.
    choices:
      tell:
        say: I think you're stirring the soup with it.
        do:
          - mood: {granny: cross}
          - granny: Nonsense, this is my wooden spoon. Show me another, and I'll believe you.
      spoon:
        say: What sort of tulip?
        do:
          - mood: {granny: happy}
          - granny: A brown one, dear. Very flat on top. It hasn't been at all thirsty.
      polite:
        say: How mysterious.
        do:
          - granny: Isn't it? And my spoon has got so heavy lately.

sprites:
  granny_squinting:
    animations:
      amazed_right: {hand: [338, 163]}
      amazed_talk_right: {hand: [338, 163]}
      peer_right: {sounds: {1: sniff}}
      tug_right: {sounds: {2: squish, 6: squish}}
      put_on_right: {sounds: {3: squeak, 7: squeak, 10: ting}}
  tea_cuckoo:
    animations:
      teatime: {sounds: {1: cuckoo, 4: cuckoo, 7: cuckoo, 10: cuckoo, 13: slurp}}
      overshoot: {sounds: {1: sproing, 5: boing, 9: wah_wah}}
  old_teapot:
    animations:
      sip: {sounds: {0: slide_up, 8: slurp, 14: hiccup}}
  new_teapot:
    animations:
      whistle: {sounds: {0: kettle, 12: ting}}
  lodgers:
    animations:
      tuba: {sounds: {1: toot, 4: toot, 9: pop, 13: squeak}}
      tower: {sounds: {0: squeak, 2: squeak, 4: squeak, 8: tada}}
  grandpa:
    animations:
      cake: {sounds: {0: zip, 8: gulp, 10: munch}}
      show_off: {sounds: {0: whirr, 12: raspberry}}
  tuesday_jam:
    animations:
      burp: {sounds: {0: squish, 7: bubble, 10: burp}}
  pie_birds:
    animations:
      sing: {sounds: {0: pop, 2: tweet, 4: tweet, 6: tweet, 10: caw}}
