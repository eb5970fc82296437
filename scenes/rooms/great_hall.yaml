flags: [met_smoulder, secret_known, dragon_teased, dragon_beaten, dragon_friend]

monsters:
  smoulder:
    hp: 8
    attack: 2
    smarts: 0.8
    art: |2
           /\/\    __
       ~  ( o o\__/  \
      ~ ~  \^^^   \/\/
            /|__|\__~>
    greets:
      - Oh, must we? Very well. ROAR.
    rebuffs:
      - I can't hear you over my own magnificence.
      - Don't be kind to me. It makes my smoke go funny.
    taunts:
      - That was only my eyebrow.
      - Mind the teddy!
      - I haven't slept, you know. I'm usually much worse.
    look: His eyes keep sliding toward your bag, and then toward his bookshelf.
    when_hit:
      - You whack a scale. It rings like a saucepan.
      - You tread on his tail. The news takes a while to reach him.
      - You catch him on the funny claw. A little smoke goes out of him.
    when_hitting:
      - He yawns, and you roll the length of the hall.
      - His tail goes by, and takes you with it.
    give abc_book:
      - smoulder: Is that… mine? Oh, I can't fight somebody who has brought the POST.
      - settle: befriended

rooms:
  great_hall:
    name: The Great Hall
    music: castle
    ambience: hearth
    look: It is as big as a field, and as snug as a sock.
    enter:
      - if: not met_smoulder
        then:
          - set: met_smoulder
          - sound: roar
          - smoulder: WHO DARES disturb Smoulder the Terr… oh. A child. Wipe your feet.
          - {if: dragon_came, then: [smoulder: "Is the goose coming? With the saucepans? I didn't MEAN to do the roof."]}
    things:
      lost_letter:
        when: not found_in_great_hall
        take:
          - set: found_in_great_hall
          - sound: sparkle
          - paper_bird: Day 700. He always sits opposite me, and peeps over the top of the book. I pretend not to see.
      gateway:
        to: castle_gate
        direction: out
        look: It leads out under the portcullis.
      tower_stairs:
        aliases: [stairs]
        to: tower
        direction: up
        needs: dragon_beaten or dragon_friend
        look: They wind up to the tallest tower.
        locked:
          - smoulder: Nobody goes up, and nobody comes down. Not until I've had my story.

      winch:
        aliases: [lever, wheel]
        look: It locks the portcullis open.
        pull:
          - if: portcullis_locked
            then:
              - hero: It can stay open. We may want to leave in a hurry.
            else:
              - hint: Everett is still standing on that stone. The winch would let him in.
              - sound: portcullis
              - set: portcullis_locked
              - clear: plate_held
              - sound: solved
              - place: {everett: great_hall}
              - follow: everett
              - everett: Thank you. I had pins and… that is a DRAGON.

      smoulder:
        aliases: [dragon]
        look:
          - if: dragon_friend
            then: He is sounding out “B”. It has set fire to a cushion.
            else: Enormous, scaly, and in need of a good night's sleep.
        talk:
          - if: not portcullis_locked
            then: &wait_for_everett
              - corinne: Not without Everett. He'd never forgive me for meeting a dragon first.
            else:
              - dialogue: smoulder
        give abc_book: &present
          - if: not portcullis_locked
            then: *wait_for_everett
            else:
              - if: dragon_teased
                then:
                  - smoulder: I want nothing from people who laugh at me.
                  - dialogue: smoulder
                else:
                  - if: secret_known
                    then:
                      - hint: The private parcel was for “S.”, and Smoulder has a secret.
                      - lose: abc_book
                      - set: lesson_begun
                      - smoulder: My parcel! I ordered it nine years ago. It has BLOCKS.
                      - smoulder: It won't work, you know. The letters never keep still for me.
                      - dialogue: lesson
                    else:
                      - smoulder: An ABC? Never seen it before. Must be for some other S.
                      - hero: He's blushing. I wonder what else in this hall would make him blush.
        give biscuits:
          - smoulder: They go to charcoal before I can taste them. Save them for upstairs.
        use silver_sword:
          - smoulder: If you want a fight, have the manners to ask for one.
        use bellows:
          - smoulder: Please. I am quite hot enough.
        give anything:
          - cycle:
              - smoulder: I have a hoard already. It's mostly cushions.
              - smoulder: Is it a story? Then no.

      bookshelf:
        aliases: [books]
        look:
          - Every single book is upside down.
          - &guess
            - hint: Something is odd about the dragon's books, and about his slate.
            - set: secret_known
      slate:
        look:
          - Somebody with very big claws has been trying to write ABC. It has come out backwards.
          - *guess
      reading_chair:
        look: A small chair, beside a huge pillow. Somebody sits here every night and reads aloud.
      teddy:
        look: He is called Mr Cinders, and he has been through a lot.
      night_light:
        look: The fiercest creature in the land is a bit scared of the dark.
      nest:
        aliases: [cushions]
        look: Other dragons sleep on gold. Other dragons have bad backs.
      cocoa:
        look: A bucket of cocoa. He heats it himself.
      fireplace:
        aliases: [fire]
        look: He never needs matches.
      socks:
        look: Four legs, and he still ends up with an odd one.
      tapestry:
        look: It shows a knight beating a dragon. The knight has been scorched out.
      rose_window:
        look: It looks like the world's biggest fruit gum.

dialogues:
  smoulder:
    do:
      - if: dragon_friend
        then:
          - smoulder: C is for Cat! This book is full of twists.
        else:
          - if: dragon_beaten
            then:
              - smoulder: You won. Go on up. I'll just lie here, with nobody to read to me.
            else:
              - smoulder: Well? What do you want?
    choices:
      lesson:
        say: Let's go on with the blocks.
        when: lesson_begun and not dragon_friend
        do:
          - hint: Smoulder's lesson isn't finished.
          - dialogue: lesson
      sorry:
        say: We're sorry we laughed.
        when: dragon_teased
        do:
          - clear: dragon_teased
          - smoulder: Hmph. Well. Nobody has ever said that before, either.
          - dialogue: smoulder
      why:
        say: Why do you keep the {lead|princess|prince} here?
        when: not dragon_friend and not lesson_begun
        do:
          - smoulder: I can't sleep without a story. And {lead|she|he} does all the voices. Or did, until I wore them out.
          - dialogue: smoulder_stories
      fight:
        say: Let us past, or else!
        when: not dragon_friend and not dragon_beaten
        do:
          - dialogue: smoulder_challenge
      wish:
        say: What would you like most of all?
        when: dragon_friend
        do:
          - smoulder: A hall full of people, all reading. But who would visit a dragon?
          - smoulder: You'd need a whole village that owed you a kindness. And a troll to hold the door.
      bye:
        say: We'll just look around.

  smoulder_stories:
    choices:
      yourself:
        say: Why not read them yourself?
        do:
          - smoulder: I… my eyes are tired. And the print is small. And it's a Thursday.
          - if: secret_known
            then:
              - dialogue: smoulder_excuses
          - hero: He's hiding something. It must be somewhere in this hall.
      fair:
        say: That isn't fair on {lead|her|him}.
        do:
          - smoulder: I know. I meant it to be just one chapter. That was three years ago.
          - dialogue: smoulder_stories
      back:
        say: Let's talk about something else.
        do:
          - dialogue: smoulder

  lesson:
    do:
      - {if: not read_first_word, then: [view: first_word]}
      - {if: read_first_word and not read_second_word, then: [view: second_word]}
      - {if: read_second_word, then: [view: third_word]}

  smoulder_excuses:
    do: Upside-down books. A backwards slate. What is the matter with him?
    choices:
      eyes:
        say: You need spectacles!
        do: [smoulder: "I can see a mouse from a mile up. It's not THAT."]
      lazy:
        say: You're just lazy.
        do: [smoulder: "Lazy! I have stared at page one for two hundred years."]
      cannot:
        say: Nobody ever taught you, did they?
        do:
          - smoulder: …No. I tried to pick it up, by peeping. It never comes out right.
          - dialogue: smoulder_secret
      burn:
        say: You're afraid of burning the pages.
        do: [smoulder: "Yes! That's it! Let's say it's that."]

  smoulder_secret:
    choices:
      kind:
        say: Lots of people find reading hard. We could help.
        do:
          - smoulder: I did send away for something, once. It never came. Ask that hare.
      tease:
        say: Ha! A great big dragon who can't read!
        do:
          - set: dragon_teased
          - sound: roar
          - smoulder: And THAT is why I never tell anyone.

  smoulder_challenge:
    do:
      - if: dragon_friend or dragon_beaten
        then:
          - smoulder: No more fighting, thank you.
        else:
          - smoulder: You want to FIGHT me? I am rather large, you know.
    choices:
      fight:
        say: Yes. On guard!
        when: not dragon_friend and not dragon_beaten and portcullis_locked
        do:
          - fight: smoulder
            won:
              - set: dragon_beaten
              - smoulder: Enough! You win. I've gone out. Take the stairs, and take my only friend.
            befriended:
              - smoulder: Oh, I don't want to fight either. I only want my story.
              - dialogue: smoulder_stories
            lost:
              - granny: There you are, dear. A very sorry dragon dropped you off. He tucked you in, too.
      think:
        say: Perhaps not.
        when: not dragon_friend and not dragon_beaten
