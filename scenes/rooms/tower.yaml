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
      - if: came_from == castle_gate
        then:
          - move: {what: hero, to: mark_sill, seconds: 0}
          - pose: leap
          - move: {what: hero, to: mark_landing, seconds: 0.8, arc: 70, turn: -360}
          - sound: thud
          - pose: plop
          - wait: 0.7
          - pose: none
      - if: dragon_came and not visited(tower)
        then:
          - pose: {far_march: march}
          - sound: clatter
          - if: came_from == castle_gate
            then:
              - together: [walk: {everett: mark_by_window}, walk: {corinne: mark_second_at_window}]
              - face: {everett: right, corinne: right}
          - camera: {to: far_march, zoom: 2.6, seconds: 1.4}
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
          - if: dragon_friend or dragon_beaten
            then:
              - hero: We shan't need it now. We've got the stairs.
            else:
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
              - pose: {fort_dweller: suspect}
              - A croaky voice says, “Go away, Smoulder! No more stories! And don't do your child voice.”
              - mood: cross
              - hero: We're not the dragon! We got your letter!
              - “Prove it. My letter asked for two things, and only one of them smells of jam.”
        give biscuits: &biscuits
          - hint: The letter asked for a ladder, or biscuits.
          - hold: biscuits
          - together: [camera: {to: book_fort, zoom: 1.5}, walk: mark_offer]
          - face: right
          - pose: offer
          - pose: {fort_dweller: sniff}
          - describe: There is a sniff.
          - “Are those… the ones with JAM in?”
          - pose: {fort_dweller: none}
          - together:
              - animate: {fort_dweller: snatch}
              - [wait: 0.35, hold: none, pose: none, mood: amazed]
          - lose: biscuits
          - animate: {fort_dweller: munch}
          - describe: Munch, munch. A lost voice comes back to see what the smell is.
          - sound: rumble
          - mood: {everett: frightened, corinne: frightened}
          - together:
              - camera: {to: book_fort, zoom: 1.2}
              - if: hero == everett
                then: [together: [leap: {everett: mark_clear}, leap: {corinne: mark_behind}]]
                else: [together: [leap: {corinne: mark_clear}, leap: {everett: mark_behind}]]
              - - move: {what: fort_standing, seconds: 0.2, turn: 3}
                - move: {what: fort_standing, seconds: 0.25, turn: -7}
                - move: {what: fort_standing, seconds: 0.3, turn: 10}
          - face: {everett: right, corinne: right}
          - play: {avalanche: fall}
          - shake: 0.25
          - set: fort_down
          - place: {everett: tower, corinne: tower}
          - follow: [everett, corinne]
          - mood: {everett: amazed, corinne: amazed, marigold: amazed, barnaby: amazed}
          - describe: The fort falls down.
          - together: [animate: {marigold: eat}, animate: {barnaby: eat}]
          - sound: solved
          - mood: {everett: happy, corinne: happy, marigold: happy, barnaby: happy}
          - together: [animate: {marigold: cheer}, animate: {barnaby: cheer}]
          - if: lead == everett
            then:
              - marigold: You came! I'm Marigold. I sent four hundred letters. Mmf. Excuse my crumbs.
            else:
              - barnaby: You came! I'm Barnaby. I sent four hundred letters. Mmf. Excuse my crumbs.
          - if: not ladder_raised
            then:
              - mood: {everett: thinking, corinne: thinking}
              - everett: We built a ladder, too. It was on the list.
              - if: lead == everett
                then: [marigold: "Good! I've been getting at the top shelf with a fishing rod."]
                else: [barnaby: "Good! I've been getting at the top shelf with a fishing rod."]
              - mood: {everett: happy, corinne: happy}
          - dialogue: royal
        use biscuits: *biscuits
        use ladder:
          - pose: {fort_dweller: suspect}
          - “A ladder! Lovely. But I'm far too hungry to climb it. What was the OTHER thing?”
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
        look: [play: {tin_licker: lick}, Empty. It has been licked so clean that you can see your face.]
        use biscuits:
          - hero: They wouldn't last a second in there. Behind the books, a tummy rumbles.
      telescope:
        look:
          - cycle:
              - [play: {spyglass: fetch}, It is pointing at the bakery.]
              - [play: {spyglass: stare}, Somebody at the bakery has one too.]
      globe:
        look: [play: {standing_globe: spin}, Every single country is marked “Go here”.]
      paper_birds:
        look: Letters that are still waiting for a fair wind.
      book_stairs:
        look: Each step is a little harder than the last. The top one is algebra.
      crown:
        look: [play: {crown_frog: kiss}, It makes a useful bookend. The frog says that he is a prince.]
      bookworm:
        look:
          - cycle:
              - [play: {hungry_bookworm: dine}, He has been through every book in here. It left a hole in the plots.]
              - [play: {hungry_bookworm: flutter}, He has just eaten one about butterflies.]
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
              - mood: {marigold: weary}
              - marigold: I've read about everything, and done none of it.
              - mood: {marigold: amazed}
              - marigold: I want to climb a real mountain!
            else:
              - mood: {barnaby: weary}
              - barnaby: I've read about everything, and done none of it.
              - mood: {barnaby: amazed}
              - barnaby: I want to paddle in a real sea!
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
              - mood: {marigold: cross}
              - marigold: Three YEARS of the same story!
              - mood: {marigold: thinking}
              - marigold: He isn't wicked. He's lonely, and it came out wrong.
              - mood: {marigold: sad}
              - marigold: I'd hate to leave him with nobody.
            else:
              - mood: {barnaby: cross}
              - barnaby: Three YEARS of the same story!
              - mood: {barnaby: thinking}
              - barnaby: He isn't wicked. He's lonely, and it came out wrong.
              - mood: {barnaby: sad}
              - barnaby: I'd hate to leave him with nobody.
          - dialogue: royal
      us:
        say: You can start with our gorge.
        do:
          - dialogue: royal

  royal_leaving:
    do: [mood: {marigold: happy, barnaby: happy}]
    choices:
      library:
        say: Let's invite everyone, and make the castle a library!
        when: dragon_friend and shared_biscuits and mumble_invited
        do:
          - face: {everett: right, corinne: right, marigold: right, barnaby: right}
          - camera: {to: mark_writer, zoom: 1.7, seconds: 0.6}
          - pose: {marigold: reach, barnaby: reach}
          - animate: {invitation: write}
          - &to_the_window
            - face: {everett: right, corinne: right, marigold: right, barnaby: right}
            - mood: {everett: amazed, corinne: amazed, marigold: amazed, barnaby: amazed}
          - sound: flutter
          - pose: {invitations: fly, marigold: cheer, barnaby: cheer}
          - camera: {to: mark_flock, zoom: 1.15, seconds: 1}
          - sound: twinkle_up
          - wait: 1.4
          - describe: Four hundred paper birds fly out of the window, each with an invitation.
          - picture: invited.tmx
          - camera: {to: mark_guests, zoom: 1.35, seconds: 0}
          - sound: flutter
          - move: {what: paper_bird, to: mark_delivered, seconds: 1.2, arc: -60}
          - move: {what: paper_bird, to: mark_dropped, seconds: 0, scale: 0.01}
          - sound: rustle
          - pose: {invitation: open}
          - wait: 1.4
          - mood: {mumble: happy, granny: happy, crumb: happy, mayor: happy}
          - sound: applause
          - together: [animate: {mumble: cheer}, animate: {granny: cheer}, animate: {crumb: cheer}, animate: {mayor: cheer}]
          - face: {crumb: right, mayor: right}
          - sound: zip
          - together:
              - move: {what: mayor, to: mark_to_the_castle, seconds: 0.7, arc: 40}
              - move: {what: crumb, to: mark_to_the_castle, seconds: 1, arc: 40}
              - move: {what: invitation, to: mark_card_carried, seconds: 1.1, arc: 40}
              - move: {what: granny, to: mark_to_the_castle, seconds: 1.3, arc: 40}
              - move: {what: mumble, to: mark_to_the_castle, seconds: 1.6, arc: 40}
          - fade: out
          - end: open_library
      fly:
        say: Smoulder can read now. Let's ask him for a lift.
        when: dragon_friend
        do:
          - sound: wingbeat
          - *to_the_window
          - camera: {to: mark_view, zoom: 1.25}
          - animate: {shy_nose: peep}
          - describe: A large, shy nose appears at the window.
          - pose: {shy_nose: appear}
          - sound: pop
          - mood: {smoulder: shy}
          - smoulder: H… is for Hop on.
          - end: story_time
      march:
        say: We beat the dragon. Let's march out of the front door!
        when: dragon_beaten and not dragon_friend
        do:
          - sound: toot
          - together:
              - if: hero == everett
                then: [together: [walk: {corinne: mark_stairs}, walk: {everett: mark_by_stairs}]]
                else: [together: [walk: {everett: mark_stairs}, walk: {corinne: mark_by_stairs}]]
              - walk: {marigold: mark_royal_stairs}
              - walk: {barnaby: mark_royal_stairs}
          - describe: You march down the stairs. The dragon pretends to be asleep.
          - end: champions
      creep:
        say: Down the ladder, quickly, before he notices!
        when: ladder_raised and not dragon_friend
        do:
          - together:
              - [walk: {corinne: mark_landing}, leap: {corinne: mark_sill}, pose: {corinne: climb}]
              - walk: {everett: mark_second_at_window}
              - walk: {marigold: mark_by_window}
              - walk: {barnaby: mark_by_window}
          - sound: clonk
          - wait: 0.6
          - describe: Dong, dong, dong, go the rungs. Somehow, nobody hears.
          - end: great_escape
      wait:
        say: Not just yet.

sprites:
  marigold:
    speed: 230
    stride: 124
    animations:
      eat_right: {sounds: {2: munch}}
      fidget_right: {sounds: {5: flutter}}
  barnaby:
    speed: 190
    stride: 100
    animations:
      eat_right: {sounds: {2: munch}}
      fidget_right: {sounds: {5: flutter}}
  fort_dweller:
    shadow: false
    animations:
      sniff: {sounds: {0: sniff}}
      snatch: {sounds: {0: zip}}
      munch: {sounds: {0: munch, 5: munch}}
  avalanche:
    shadow: false
    animations:
      fall: {sounds: {0: tumble}}
  shy_nose:
    shadow: false
    animations:
      peep: {sounds: {2: sniff, 7: sniff}}
  far_march: {shadow: false}
  invitations: {shadow: false}
  hungry_bookworm:
    shadow: false
    animations:
      dine: {sounds: {0: munch, 10: burp}}
      flutter: {sounds: {0: flap, 3: flutter, 14: plop}}
  crown_frog:
    shadow: false
    animations:
      kiss: {sounds: {3: ribbit, 8: pop, 12: clonk}}
  spyglass:
    shadow: false
    animations:
      fetch: {sounds: {0: slide_up, 6: slide_down, 8: ting}}
      stare: {sounds: {0: pop, 6: squeak, 8: squeak}}
  standing_globe:
    shadow: false
    animations:
      spin: {sounds: {0: whirr, 10: slide_down, 12: quack}}
  tin_licker:
    shadow: false
    animations:
      lick: {sounds: {3: slurp, 9: hiccup}}
  invitation:
    shadow: false
    animations:
      write: {sounds: {0: scribble, 4: scribble, 11: rustle, 15: ting}}
