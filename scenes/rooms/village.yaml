flags: [fountain_running, belfry_key_given, belfry_open, height_known, medal_given, mayor_credited,
        dragon_came, dragon_is_here, read_the_rules]

rooms:
  village:
    name: Puddlewick
    music: village
    ambience: market
    look:
      - if: came_from == belfry
        then: After all those stairs, the cobbles feel wonderfully flat.
        else: Every house leans on its neighbour. It is market day, and there is one stall.
    enter:
      - if: tune_played and not medal_given and came_from == belfry
        then:
          - mayor: HONK! Who rang that? Come here at once, and be rewarded!
      - if: news >= 2 and not dragon_came
        then:
          - shake: 0.6
          - sound: roar
          - mood: {everett: worried, corinne: amazed}
          - mayor: DRAGON! Everybody get under something!
          - together: [walk: {everett: smoulder_stand}, walk: {corinne: smoulder_stand}]
          - set: dragon_is_here
          - move: {what: smoulder, to: mark_sky, seconds: 0}
          - move: {what: smoulder, to: mark_dragon, seconds: 0.8}
          - together: [sound: tumble, shake: 0.5]
          - smoulder: Um. ROAR. I have come for a story. Any story. I haven't slept for nine nights.
          - mayor: Take the notice board! Take the price list! It's all written down!
          - smoulder: Written… down. Yes. Of course. It's very… long, isn't it?
          - smoulder: Oh, never MIND!
          - together: [sound: roar, move: {what: smoulder, to: mark_sky, seconds: 0.7}]
          - describe: He gives one enormous sniff, which sets fire to a roof, and is gone.
          - fade: out
          - clear: dragon_is_here
          - set: dragon_came
          - sound: saw
          - wait: 1
          - fade: in
          - sound: honk
          - mayor: This means WAR! Barricades! Saucepans! At dawn, Puddlewick marches on the castle!
          - corinne: That wasn't war. Everett, he was crying.
          - sound: flutter
          - paper_bird: Please don't let them hurt him. I don't think I'm the one who needs rescuing.
          - everett: New list. One, get there before the Mayor. Two, find out what is wrong with that dragon.
    things:
      lost_letter:
        when: not found_in_village
        take:
          - set: found_in_village
          - sound: sparkle
          - paper_bird: Day 100. Through my telescope I can see the bakery. This is cruel.
      smoulder:
        when: dragon_is_here
      claw_prints:
        when: dragon_came
        look: They go up to the notice board, stop, and shuffle about for a long time.
      puddle:
        when: dragon_came
        look: It is warm, and salty. It didn't rain.
        use watering_can:
          - hero: Salt water would only make the flowers sad too.
      barricade:
        when: dragon_came
        look: It would stop any dragon that had promised not to fly.
      wanted_poster:
        when: dragon_came
        look: The Mayor drew it herself. She has left out the bags under his eyes.
      crossroads_road:
        name: hill road
        to: crossroads
        direction: west
        look: It climbs back to the crossroads.
      mill_lane:
        to: mill
        direction: east
        look: It follows a dry ditch to the mill.
      bakery_door:
        to: bakery
        direction: in
        look: “Mrs Crumb. Bread, Buns and Biscuits.”
      belfry_door:
        aliases: [padlock]
        to: belfry
        direction: up
        needs: belfry_open
        look: It leads up the bell tower. A sign says “Key from the Mayor, if you ask properly”.
        locked:
          - if: has(belfry_key)
            then: &unlock
              - hint: The Mayor's key has a bell on it.
              - lose: belfry_key
              - sound: unlock
              - set: belfry_open
              - The padlock springs open.
            else:
              - hero: Padlocked. The sign says, “Key from the Mayor, if you ask properly.”
        use belfry_key: *unlock
        use tiny_key: &wrong_key
          - hero: Wrong key. This lock has a bell on it.
        use cellar_key: *wrong_key
        use stick:
          - hero: I could pick the lock. But the Mayor is looking RIGHT at me.

      mayor:
        aliases: [goose, honk, hat]
        look:
          - cycle:
              - A goose under a hat. The hat is in charge.
              - The hat has grown a new grape since you last looked.
        talk:
          - sound: honk
          - dialogue: mayor
        give parcel:
          - mayor: I have no stripes, and my teapot has a crown.
        give song_sheet:
          - mayor: Such tiny writing. I only read things in capitals.
        give biscuits:
          - mayor: I never eat between speeches.
        give anything:
          - cycle:
              - mayor: The Mayor does not accept gifts. Unless they are larger.
              - mayor: Put it in writing, and I shall lose it personally.

      fountain:
        aliases: [fish, frog, water]
        look:
          - if: fountain_running
            then: The fish is spouting again. The frog has taken off his armbands.
            else: Bone dry. Somebody has stuffed a pair of wellingtons into the fish.
        use watering_can:
          - if: fountain_running
            then:
              - sound: pour
              - lose: watering_can
              - get: full_can
            else:
              - hero: Not a drop. The fish has its mouth full.
        use bellows:
          - The fish goes cross-eyed, but no more.
        use stick:
          - hero: They need pulling, not poking.

      notice_board:
        aliases: [notice, rules]
        look: &rules
          - set: read_the_rules
          - “RULES FOR ASKING. Never ask for a thing until you have run out of other things to say.”
          - “The Mayor cannot hear anybody who is taller than she is. Her hat has feelings too.”
        read: *rules

      bell_tower:
        aliases: [tower]
        look: They say it's exactly as tall as the castle's tower. The builder only had one drawing.
        use tape_measure:
          - hero: I throw one end up. It comes down again. It's very good at down.

      tape_end:
        name: end of the tape
        aliases: [tape]
        look: &measure
          - if: hero == everett
            then:
              - hint: The tape is hanging from the belfry. Its numbers are very small.
              - everett: Eleven metres, and one thumb. That's going on the list.
              - set: height_known
              - clear: tape_hanging
              - sound: solved
              - everett: The castle's tower is the same height. So that's how long our ladder must be.
            else:
              - corinne: It says… a squiggle, and then a smaller squiggle. Who makes numbers this size?
        read: *measure

      stall:
        look: Ribbons, wool and buttons. A card says “Gone to lunch. Borrow what you like.”
      bakery_window:
        look: The buns are made of plaster. The real ones ran out on Monday.
      pretzel_sign:
        look: It was meant to be a straight loaf, but the painter sneezed.
      cat:
        look:
          - cycle:
              - A fine crusty loaf. No, wait. It's breathing.
              - Definitely a cat. Loaves do not glare.
      duckling:
        look: He can swim perfectly well. He just likes the ring.
      bloomers:
        look: Not all of that is bunting.
      marrow:
        look: It won first prize, and now it won't walk anywhere.
        take:
          - hero: Its rosette says “Best Marrow”. The Mayor must have prizes for people, too.
      gargoyle:
        look: He has been about to lick that ice cream since 1482.
      clock:
        look: It has thirteen hours. The extra one is for lunch.
      paper_boat:
        look: The Puddlewick navy.

dialogues:
  mayor:
    do:
      - if: dragon_came and not dragon_friend
        then:
          - mayor: HONK. You may address the General. I have promoted myself.
        else:
          - if: mayor_credited
            then:
              - mayor: Ah, my young assistants! Have I told you how I mended the bells?
            else:
              - mayor: HONK. You may address the Mayor.
    choices:
      bells:
        say: Did you hear the bells?
        when: tune_played and not medal_given
        do:
          - hint: The Mayor will have heard those bells.
          - mayor: Our dear old tune! The whole village is asking who rang it. What shall I tell them?
          - dialogue: mayor_credit
      key:
        say: We'd like the key to the bell tower.
        when: not belfry_key_given
        do:
          - mayor: Then ask PROPERLY. There are rules. They are on the notice board.
          - dialogue: manners_first
      silent:
        say: Why don't the bells ring?
        when: not tune_played
        do:
          - mayor: Everyone has forgotten the tune. I'd give a medal to hear it again.
          - mayor: And the spare rope is shut in the cuckoo's cupboard, which only opens for that tune.
          - dialogue: mayor
      war:
        say: About the dragon…
        do:
          - if: dragon_came
            then: [mayor: "He singed a ROOF. Show me that he can behave, and I'll put the saucepans back."]
            else: [mayor: "He keeps to his castle, and we keep to our market. He has never even borrowed a book."]
          - dialogue: mayor
      shared:
        say: Did you get a biscuit?
        when: shared_biscuits
        do:
          - mayor: I had three. Officially, one. Puddlewick will not forget it.
      bye:
        say: Good day, Your Honkship.

  manners_first:
    choices:
      please:
        say: Please may we have the key?
        do: &unheard
          - sound: honk
          - mayor: Did somebody speak? It came from a long way up. Start again!
      hat: {say: What a wonderful hat!, do: *unheard}
      shout: {say: (Stand on tiptoe and shout.), silent: true, do: *unheard}
      bow:
        say: (Bow very low.)
        silent: true
        do:
          - Down you go, until your nose is level with her knees.
          - mayor: Ah, THERE you are. Continue.
          - dialogue: manners_second

  manners_second:
    choices:
      please:
        say: Please may we have the key?
        do: &hurt
          - sound: honk
          - mayor: HONK! Somebody here has been completely ignored, and is wilting. Start again!
      feet: {say: What splendid feet you have!, do: *hurt}
      hat:
        say: What a wonderful hat!
        do:
          - mayor: This old thing? It's barely ripe. Continue.
          - dialogue: manners_third
      eat:
        say: Can I eat the banana?
        do: &rude
          - sound: honk
          - mayor: HONK! Out of order! Start again!

  manners_third:
    choices:
      now: {say: Now hand it over., do: *rude}
      bow:
        say: (Stand up again.)
        silent: true
        do: *unheard
      please:
        say: Please may we have the key?
        do:
          - hint: Get lower than the Mayor first. Then think of the hat's feelings. Ask last.
          - animate: {mayor: reach}
          - set: belfry_key_given
          - get: belfry_key
          - sound: solved
          - mayor: Beautifully grovelled. Mind the stairs. There are two hundred and six.

  mayor_credit:
    choices:
      us:
        say: Tell them it was us!
        do:
          - mayor: Quite right. Honesty is my second-best hat.
          - &medal
            - hint: The Mayor promised a medal to whoever rang the old tune.
            - animate: {mayor: cheer}
            - set: medal_given
            - get: medal
            - mayor: I award you the Order of the Golden Egg. You'll have to share it.
      her:
        say: You can say it was you.
        do:
          - set: mayor_credited
          - mayor: How kind! I have never been good at anything before.
          - *medal
