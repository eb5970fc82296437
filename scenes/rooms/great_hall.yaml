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
      - mood: {smoulder: amazed}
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
          - music: smoulder
          - mood: {smoulder: sleepy, everett: worried, corinne: worried}
          - sound: snore
          - together:
              - camera: {to: mark_audience, zoom: 1.1, seconds: 2.5}
              - walk: mark_tiptoe
          - sound: squeak
          - mood: {smoulder: amazed}
          - wait: 0.7
          - mood: {smoulder: none, hero: frightened}
          - &roar
            - together:
                - animate: {smoulder: roar}
                - [wait: 0.5, shake: 1]
                - - wait: 0.5
                  - pose: leap
                  - move: {what: hero, to: mark_tumbled, seconds: 0.5, turn: -360}
                  - pose: plop
          - smoulder: WHO DARES disturb Smoulder the Terr… oh. A child. Wipe your feet.
          - pose: none
          - if: dragon_came
            then:
              - mood: {smoulder: worried, hero: thinking}
              - smoulder: Is the goose coming? With the saucepans? I didn't MEAN to do the roof.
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
              - together: [camera: {to: mark_lever_shot, zoom: 2.2}, walk: mark_lever]
              - face: left
              - &outside [picture: gate_outside.tmx, camera: {to: mark_gateworks, zoom: 1.45, seconds: 0}]
              - pose: {everett: balance}
              - wait: 0.9
              - sound: boing
              - move: {what: everett, to: mark_off_the_stone, seconds: 0.4, arc: 40}
              - pose: {portcullis_down: slam, everett: plop}
              - together: [shake: 0.3, animate: {gate_dust: billow}]
              - wait: 0.6
              - picture: none
              - pose: pull
              - wait: 0.4
              - animate: {lever_up: throw}
              - set: portcullis_locked
              - clear: plate_held
              - wait: 0.3
              - *outside
              - move: {what: everett, to: mark_off_the_stone, seconds: 0}
              - mood: {everett: amazed}
              - together: [pose: {portcullis_down: rise}, animate: {chain_wheels: spin}]
              - pose: {chain_padlock: snap}
              - wait: 1
              - describe: The wheel spins, and the portcullis locks open.
              - sound: solved
              - animate: {everett: cheer}
              - pose: {everett: run}
              - move: {what: everett, to: mark_doormat, seconds: 1, scale: 0.85}
              - move: {what: everett, to: mark_indoors, seconds: 0.3, scale: 0.7}
              - place: {everett: great_hall}
              - follow: everett
              - picture: none
              - pose: {everett: none, corinne: none}
              - move: {what: everett, to: mark_threshold, seconds: 0}
              - camera: {to: winch, zoom: 1.4, seconds: 0}
              - mood: {everett: happy, corinne: happy}
              - wait: 0.4
              - walk: {everett: mark_inside}
              - everett: Thank you. I had pins and…
              - sound: growl
              - camera: {to: mark_face, zoom: 1.5, seconds: 0.5}
              - wait: 1
              - camera: {to: winch, zoom: 1.4, seconds: 0.4}
              - mood: {everett: frightened}
              - sound: gasp
              - animate: {everett: startle}
              - together:
                  - everett: …that is a DRAGON.
                  - animate: {corinne: laugh}

      smoulder:
        aliases: [dragon]
        mood:
          - {when: dragon_friend, use: happy}
          - {when: dragon_beaten, use: sad}
          - {when: lesson_begun, use: worried}
        look:
          - if: dragon_friend
            then: [play: {singed_cushion: burn}, He is sounding out “B”. It has set fire to a cushion.]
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
                      - dialogue: smoulder_parcel
                    else:
                      - hold: abc_book
                      - pose: offer
                      - mood: {smoulder: shy}
                      - smoulder: An ABC? Never seen it before. Must be for some other S.
                      - hold: none
                      - pose: none
                      - mood: thinking
                      - hero: He's blushing. Now why would a dragon want an ABC?
                      - dialogue: smoulder
        give biscuits:
          - mood: {smoulder: sad}
          - smoulder: They go to charcoal before I can taste them. Save them for upstairs.
        use silver_sword:
          - {if: dragon_friend, then: [mood: {smoulder: worried}]}
          - smoulder: If you want a fight, have the manners to ask for one.
        use bellows:
          - mood: {smoulder: worried}
          - smoulder: Please. I am quite hot enough.
        give anything:
          - {if: dragon_friend, then: [mood: {smoulder: happy}]}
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
          - if: dragon_friend
            then: ABC, and all facing the right way. He has given himself a star.
            else: Somebody with very big claws has been trying to write ABC. It has come out backwards.
          - *guess
      reading_chair:
        look: A small chair, beside a huge pillow. Somebody sits here every night and reads aloud.
      teddy:
        look:
          - cycle:
              - [play: {teddy_tricks: eye}, "He is called Mr Cinders, and he has been through a lot."]
              - [play: {teddy_tricks: bow_tie}, He used to be in show business.]
      night_light:
        look:
          - cycle:
              - [play: {counted_sheep: clear}, The fiercest creature in the land is a bit scared of the dark.]
              - [play: {counted_sheep: snag}, He has counted that sheep a million times. It is getting tired.]
      nest:
        aliases: [cushions]
        look: Other dragons sleep on gold. Other dragons have bad backs.
      cocoa:
        look:
          - cycle:
              - [play: {cocoa_bathers: dive}, A bucket of cocoa. He heats it himself.]
              - [play: {cocoa_bathers: shark}, That is the deep end.]
      fireplace:
        aliases: [fire]
        look: [play: {toast: pop}, He never needs matches. Or a toaster.]
      socks:
        look: [play: {sock_mouse: faint}, "Four legs, and he still ends up with an odd one."]
      tapestry:
        look: [play: {woven_knight: flee}, It used to show a knight beating a dragon. Somebody has made a few changes.]
      rose_window:
        look: It looks like the world's biggest fruit gum.

dialogues:
  smoulder:
    do:
      - if: dragon_friend
        then:
          - mood: {smoulder: happy}
          - smoulder: C is for Cat! This book is full of twists.
        else:
          - if: dragon_beaten
            then:
              - mood: {smoulder: sad}
              - smoulder: You won. Go on up. I'll just lie here, with nobody to read to me.
            else:
              - mood: {smoulder: none}
              - smoulder: Well? What do you want?
    choices:
      lesson:
        say: Let's go on with the blocks.
        when: lesson_begun and not dragon_friend
        do:
          - hint: Smoulder's lesson isn't finished.
          - dialogue: lesson
      guess:
        say: Smoulder… can't you read?
        when: secret_known and not (lesson_begun or dragon_friend or dragon_teased)
        do:
          - hint: Something is odd about the dragon's books, and about his slate.
          - mood: {smoulder: amazed}
          - sound: gasp
          - smoulder: Who TOLD you? Was it the bear?
          - &confession
            - camera: {to: mark_audience, zoom: 1.25}
            - mood: {smoulder: sad, everett: sad, corinne: sad}
            - smoulder: …No. I tried to pick it up, by peeping. It never comes out right.
            - dialogue: smoulder_secret
      sorry:
        say: We're sorry we laughed.
        when: dragon_teased
        do:
          - clear: dragon_teased
          - mood: {smoulder: shy}
          - smoulder: Hmph. Well. Nobody has ever said that before, either.
          - dialogue: smoulder
      why:
        say: Why do you keep the {lead|princess|prince} here?
        when: not dragon_friend and not lesson_begun
        do:
          - mood: {smoulder: sleepy}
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
          - mood: {smoulder: shy}
          - smoulder: A hall full of people, all reading. But who would visit a dragon?
          - mood: {smoulder: happy}
          - smoulder: You'd need a whole village that owed you a kindness. And a troll to hold the door.
      bye:
        say: We'll just look around.

  smoulder_stories:
    choices:
      yourself:
        say: Why not read them yourself?
        do:
          - mood: {smoulder: worried}
          - smoulder: I… my eyes are tired. And the print is small. And it's a Thursday.
          - if: secret_known
            then:
              - dialogue: smoulder_excuses
          - mood: thinking
          - hero: He's hiding something. It must be somewhere in this hall.
      fair:
        say: That isn't fair on {lead|her|him}.
        do:
          - mood: {smoulder: sad}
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

  smoulder_parcel:
    do:
      - hint: The private parcel was for “S.”, and Smoulder has a secret.
      - hold: abc_book
      - together:
          - camera: {to: mark_audience, zoom: 1.25}
          - walk: mark_pupil
      - face: right
      - pose: offer
      - mood: {smoulder: amazed}
      - sound: gasp
      - wait: 0.8
      - sound: whoosh
      - move: {what: abc_book, to: mark_paw, seconds: 0.7, arc: 90, turn: 360, scale: 1.8}
      - pose: none
      - mood: {everett: happy, corinne: happy}
      - smoulder: My parcel! I ordered it nine years ago. It has BLOCKS.
      - lose: abc_book
      - set: lesson_begun
      - mood: {smoulder: worried}
      - smoulder: It won't work, you know. The letters never keep still for me.
      - dialogue: lesson

  smoulder_excuses:
    do: Upside-down books. A backwards slate. What is the matter with him?
    choices:
      eyes:
        say: You need spectacles!
        do: [smoulder: "I can see a mouse from a mile up. It's not THAT."]
      lazy:
        say: You're just lazy.
        do: [mood: {smoulder: none}, smoulder: "Lazy! I have stared at page one for two hundred years."]
      cannot:
        say: Nobody ever taught you, did they?
        do: *confession
      burn:
        say: You're afraid of burning the pages.
        do: [mood: {smoulder: shy}, smoulder: "Yes! That's it! Let's say it's that."]

  smoulder_secret:
    choices:
      kind:
        say: Lots of people find reading hard. We could help.
        do:
          - mood: {smoulder: shy, everett: happy, corinne: happy}
          - {if: has(abc_book), then: [dialogue: smoulder_parcel]}
          - smoulder: I did send away for something, once. It never came. Ask that hare.
      tease:
        say: Ha! A great big dragon who can't read!
        do:
          - set: dragon_teased
          - mood: {smoulder: none}
          - animate: {hero: laugh}
          - *roar
          - mood: {smoulder: sad}
          - smoulder: And THAT is why I never tell anyone.

  smoulder_challenge:
    do:
      - if: dragon_friend or dragon_beaten
        then:
          - mood: {smoulder: shy}
          - smoulder: No more fighting, thank you.
        else:
          - mood: {smoulder: amazed}
          - smoulder: You want to FIGHT me? I am rather large, you know.
    choices:
      fight:
        say: Yes. On guard!
        when: not dragon_friend and not dragon_beaten and portcullis_locked
        do:
          - fight: smoulder
            won:
              - set: dragon_beaten
              - camera: {to: mark_audience, zoom: 1.3}
              - pose: {smoulder: none}
              - mood: {smoulder: none, everett: frightened, corinne: frightened}
              - together:
                  - animate: {smoulder: splutter}
                  - [leap: {everett: mark_blown}, face: {everett: right}]
                  - [leap: {corinne: mark_second}, face: {corinne: right}]
              - pose: {smoulder: sulk}
              - mood: {smoulder: sad, everett: amazed, corinne: amazed}
              - animate: {smoke_ring: rise}
              - describe: He takes one last, huge breath. Out comes a very small smoke ring.
              - sound: wah_wah
              - smoulder: Enough! You win. I've gone out. Take the stairs, and take my only friend.
              - mood: {everett: sad, corinne: sad}
              - hero: I thought winning would feel better than this.
            befriended:
              - mood: {smoulder: sleepy}
              - smoulder: Oh, I don't want to fight either. I only want my story.
              - dialogue: smoulder_stories
            lost:
              - granny: There you are, dear. A very sorry dragon dropped you off. He tucked you in, too.
      think:
        say: Perhaps not.
        when: not dragon_friend and not dragon_beaten

sprites:
  smoulder:
    animations:
      roar_right: {sounds: {4: roar}}
      splutter_right: {sounds: {0: slide_up}}
      fidget_right: {sounds: {1: yawn}}
  lever_up:
    shadow: false
    animations:
      throw: {sounds: {0: creak, 4: clang, 5: portcullis}}
  woven_knight:
    shadow: false
    animations:
      flee: {sounds: {0: flame, 3: slide_up, 6: zip, 10: zip, 14: zip}}
  sock_mouse:
    shadow: false
    animations:
      faint: {sounds: {2: sniff, 5: squeak, 9: slide_down}}
  cocoa_bathers:
    shadow: false
    animations:
      dive: {sounds: {2: boing, 8: splash}}
      shark: {sounds: {0: bubble, 8: gulp}}
  teddy_tricks:
    shadow: false
    animations:
      eye: {sounds: {0: sproing, 11: pop}}
      bow_tie: {sounds: {0: whirr}}
  counted_sheep:
    shadow: false
    animations:
      clear: {sounds: {0: boing, 2: baa, 6: boing}}
      snag: {sounds: {0: boing, 2: twang, 6: baa}}
  toast:
    shadow: false
    animations:
      pop: {sounds: {0: ting, 6: sizzle}}
  smoke_ring:
    shadow: false
    animations:
      rise: {sounds: {0: puff}}
  singed_cushion:
    shadow: false
    animations:
      burn: {sounds: {0: flame}}
