# Each ending's map is drawn as its last tableau, so its script begins by putting things elsewhere.
# Only one of the two royals is in a picture, and a step for the other is passed over.
endings:
  champions:
    title: The Dragon Beaters
    victory: true
    picture: homecoming.tmx
    music: finale
    do:
      - fade: out
      - music: finale
      - picture: homecoming.tmx
      - describe: All Puddlewick turns out with lanterns. The champions ride in on a float, pulled by the snail.
      - move: {what: float, to: mark_float_sets_out, seconds: 0}
      - move: {what: everett, to: mark_everett_sets_out, seconds: 0}
      - move: {what: corinne, to: mark_corinne_sets_out, seconds: 0}
      - move: {what: marigold, to: mark_royal_sets_out, seconds: 0}
      - move: {what: barnaby, to: mark_royal_sets_out, seconds: 0}
      - camera: {to: mark_the_snail, zoom: 2, seconds: 0}
      - mood: {everett: happy, corinne: happy, marigold: happy, barnaby: happy, mayor: happy}
      - fade: in
      - sound: peal
      - together:
          - [wait: 1.2, sound: applause, camera: {to: mark_whole, seconds: 3}]
          - move: {what: float, to: mark_float_arrives, seconds: 5}
          - move: {what: everett, to: mark_everett_arrives, seconds: 5}
          - move: {what: corinne, to: mark_corinne_arrives, seconds: 5}
          - move: {what: marigold, to: mark_royal_arrives, seconds: 5}
          - move: {what: barnaby, to: mark_royal_arrives, seconds: 5}
      - sound: honk
      - if: dragon_came
        then: [mayor: "Beaten? ALREADY? But we had only just polished the saucepans!"]
      - mayor: Three cheers for the champions! The parade will reach the square by Thursday.
      - sound: tada
      - together:
          - animate: {mayor: cheer}
          - move: {what: corinne, seconds: 0.9, arc: 150, turn: 360}
          - move: {what: everett, seconds: 0.5, arc: 40}
      - pose: {marigold: idle, barnaby: idle}
      - mood: {marigold: thinking, barnaby: thinking}
      - camera: {to: mark_champions, zoom: 1.5, seconds: 0.8}
      - if: lead == everett
        then: [marigold: &bedtime "It's lovely. It's just… this is when he has his story."]
        else: [barnaby: *bedtime]
      - camera: {to: mark_lit_window, zoom: 3, seconds: 2}
      - fade: out
      - music: smoulder
      - picture: tower_alone.tmx
      - pose: {smoulder: sulk}
      - camera: {to: mark_bear, zoom: 1.3, seconds: 0}
      - fade: in
      - together:
          - camera: {to: mark_listener, seconds: 3}
          - smoulder: Once upon a time there was a dragon. And then… And then what, Mr Cinders?
      - fade: out
      - music: finale
      - picture: homecoming.tmx
      - camera: {to: mark_lit_window, zoom: 3, seconds: 0}
      - fade: in
      - camera: {to: mark_whole, seconds: 2}
      - wait: 1.5
    text: >-
      Puddlewick rang its bells all day for {lead|Princess Marigold|Prince Barnaby} and the two
      champions. But some nights, from the castle, you can hear a very big somebody trying to tell
      himself a story.

  great_escape:
    title: The Great Escape
    victory: true
    picture: escape.tmx
    music: finale
    do:
      - fade: out
      - music: hush
      - picture: escape.tmx
      - describe: The ladder goes right past the end of a sleeping dragon's nose.
      - move: {what: paper_bird, to: mark_note_falls, seconds: 0}
      - move: {what: mayor, to: mark_mayor_waits, seconds: 0}
      - move: {what: corinne, to: mark_low_rung, seconds: 0, scale: 0.8}
      - move: {what: everett, to: mark_high_rung, seconds: 0, scale: 0.7}
      - move: {what: marigold, to: mark_sill, seconds: 0, scale: 0.6}
      - move: {what: barnaby, to: mark_sill, seconds: 0, scale: 0.6}
      - pose: {everett: climb, corinne: climb, marigold: idle, barnaby: idle}
      - mood: {marigold: happy, barnaby: happy, everett: worried}
      - camera: {to: mark_the_nose, zoom: 1.2, seconds: 0}
      - fade: in
      - sound: snore
      - together:
          - - move: {what: corinne, to: mark_ladder_foot, seconds: 0.9, scale: 1}
            - pose: {corinne: balance}
            - move: {what: corinne, to: mark_first_down, seconds: 1.4}
          - - move: {what: everett, to: mark_ladder_foot, seconds: 2.2, scale: 1}
            - pose: {everett: balance}
            - move: {what: everett, to: mark_second_down, seconds: 0.8}
      - face: {everett: left, corinne: left}
      - pose: {everett: gaze, corinne: gaze}
      - camera: {to: mark_the_window, zoom: 2.3, seconds: 0.7}
      - if: lead == everett
        then: [marigold: &ladders "Don't worry. I have read ALL about ladders."]
        else: [barnaby: *ladders]
      - describe: "{lead|She|He} misses every rung, and lands with a crash."
      - mood: {marigold: amazed, barnaby: amazed, everett: frightened, corinne: frightened}
      - sound: slide_down
      - together:
          - move: {what: marigold, to: mark_ladder_foot, seconds: 1, arc: 30, turn: 720, scale: 1}
          - move: {what: barnaby, to: mark_ladder_foot, seconds: 1, arc: 30, turn: 720, scale: 1}
          - camera: {to: mark_the_nose, zoom: 1.2, seconds: 1}
      - sound: crash
      - pose: {everett: idle, corinne: idle, sleeper: peer}
      - face: {marigold: left, barnaby: left}
      - shake: 0.4
      - wait: 1
      - mood: {smoulder: sleepy}
      - smoulder: Mmf? Is somebody escaping?
      - corinne: No.
      - smoulder: Oh, good.
      - pose: {sleeper: none, everett: balance, corinne: balance}
      - sound: snore
      - face: {everett: right, corinne: right}
      - mood: {marigold: happy, barnaby: happy, everett: happy, corinne: happy}
      - describe: You tiptoe away. One last paper bird flutters down, and settles on his nose.
      - together:
          - camera: {to: mark_whole, seconds: 2.4}
          - move: {what: corinne, to: mark_corinne_away, seconds: 2}
          - move: {what: everett, to: mark_everett_away, seconds: 2}
          - - pose: {paper_bird: idle}
            - sound: flutter
            - move: {what: paper_bird, to: mark_nose, seconds: 2.4}
            - pose: {paper_bird: none}
      - wait: 0.3
      - walk: {marigold: mark_royal_away, barnaby: mark_royal_away}
      - music: finale
      - pose: {everett: none, corinne: none, marigold: cheer, barnaby: cheer}
      - if: dragon_came
        then:
          - move: {what: mayor, to: mark_mayor_comes, seconds: 1.3, arc: 110}
          - mayor: Rescued? With no battle? Then about turn, everybody, and mind the gorge.
      - wait: 2
    text: >-
      {lead|Princess Marigold|Prince Barnaby} was home in time for breakfast, and wrote it all down as
      Chapter One. Smoulder found a note on his nose. He is still waiting for somebody to read it to
      him.

  story_time:
    title: D is for Dragon
    victory: true
    picture: flight.tmx
    music: finale
    do:
      - &peace
        - fade: out
        - music: smoulder
        - picture: peace.tmx
        - mood: {smoulder: shy, everett: happy, corinne: happy, marigold: amazed, barnaby: amazed, mayor: cross}
        - camera: {to: mark_the_note, zoom: 1.5, seconds: 0}
        - fade: in
        - smoulder: I wrote you something. It took all the ink. It says S, O, R, Y.
        - mood: {marigold: happy, barnaby: happy}
        - if: lead == everett
          then: [marigold: &best "It's the best thing I have ever read. And I've read everything."]
          else: [barnaby: *best]
        - animate: {smoulder: cheer}
        - if: dragon_came
          then:
            - sound: honk
            - face: {everett: left, corinne: left, marigold: left, barnaby: left}
            - mood: {everett: worried, corinne: worried, marigold: none, barnaby: none}
            - camera: {to: mark_the_army, zoom: 1.2, seconds: 0.5}
            - mayor: DRAGON! Come out and be saucepanned! Have you anything to say?
            - mood: {smoulder: amazed}
            - camera: {to: mark_whole, seconds: 0.8}
            - smoulder: Yes. Your banner says “GO AWAY”. I READ it! Isn't that wonderful?
            - mood: {smoulder: happy, mayor: happy, everett: happy, corinne: happy}
            - mayor: …Oh. Well done. Put the saucepans down, everybody. No, fill them. We'll have cocoa.
            - together:
                - move: {what: ottos_pan, to: mark_pan_down, seconds: 0.7, arc: 150, turn: 540}
                - move: {what: bodgers_pan, to: mark_other_pan_down, seconds: 0.8, arc: 190, turn: -540}
                - animate: {otto: cheer, bodger: cheer}
                - [wait: 0.7, sound: clatter]
        - fade: out
        - music: finale
        - mood: {smoulder: happy, everett: happy, corinne: happy, marigold: happy, barnaby: happy}
      - picture: flight.tmx
      - describe: You all climb on. He flaps very hard, and up you go, over the gorge and the forest.
      - move: {what: dragon, to: mark_take_off, seconds: 0}
      - move: {what: dragon_head, to: mark_take_off, seconds: 0}
      - move: {what: riders, to: mark_take_off, seconds: 0}
      - move: {what: royal_rider, to: mark_take_off, seconds: 0}
      - pose: {dozy_cloud: doze}
      - camera: {to: mark_castle_behind, seconds: 0}
      - fade: in
      - wait: 0.5
      - sound: whoosh
      - together:
          - move: {what: dragon, to: mark_aloft, seconds: 1.6}
          - move: {what: dragon_head, to: mark_aloft, seconds: 1.6}
          - move: {what: riders, to: mark_aloft, seconds: 1.6}
          - move: {what: royal_rider, to: mark_aloft, seconds: 1.6}
      - mood: {everett: frightened}
      - everett: But his wings are far too small! It's in all the books!
      - smoulder: I haven't got to that page yet. Hold tight!
      - sound: wingbeat
      - together:
          - camera: {to: start, seconds: 5}
          - [wait: 1.2, sound: slide_down, wait: 1.4, sound: slide_up, wait: 1, sound: wingbeat]
          - [move: {what: dragon, to: mark_sagging, seconds: 2.6}, move: {what: dragon, to: mark_cruising, seconds: 2.4}]
          - [move: {what: dragon_head, to: mark_sagging, seconds: 2.6}, move: {what: dragon_head, to: mark_cruising, seconds: 2.4}]
          - [move: {what: riders, to: mark_sagging, seconds: 2.6}, move: {what: riders, to: mark_cruising, seconds: 2.4}]
          - [move: {what: royal_rider, to: mark_sagging, seconds: 2.6}, move: {what: royal_rider, to: mark_cruising, seconds: 2.4}]
      - camera: {to: mark_the_cloud, zoom: 1.5, seconds: 0.8}
      - smoulder: C is for Cloud! And A is for… A… Aaa…
      - describe: He sneezes. The cloud was not expecting it.
      - pose: {dragon_head: tickle}
      - sound: sniff
      - wait: 0.9
      - pose: {dragon_head: sneeze}
      - sound: sneeze
      - sound: flame
      - shake: 0.7
      - wait: 0.7
      - pose: {dozy_cloud: none, dragon_head: sorry}
      - sound: sizzle
      - wait: 1
      - mood: {smoulder: shy}
      - smoulder: S, O, R, Y.
      - pose: {dragon_head: none}
      - camera: {to: start, seconds: 1.6}
      - wait: 1.5
    text: >-
      Smoulder flew everybody home, and only singed one cloud. Now {lead|Marigold|Barnaby} sends him
      a postcard from every country on the globe, in nice big letters. He reads them himself.

  open_library:
    title: Open Every Day at Teatime
    victory: true
    picture: library.tmx
    music: finale
    do:
      - *peace
      - picture: library.tmx
      - describe: By four o'clock the great hall is full of books, buns and neighbours.
      - move: {what: hopkins, to: mark_outside, seconds: 0}
      - pose: {everett: idle, corinne: idle}
      - mood: {mumble: happy, granny: happy, crumb: happy, mayor: happy}
      - camera: {to: mark_front_door, zoom: 1.4, seconds: 0}
      - fade: in
      - sound: doorbell
      - face: {mumble: left}
      - mumble: Halt! What has a spine but no bones, and… Oh, never mind. Come IN!
      - sound: zip
      - move: {what: hopkins, to: mark_doorstep, seconds: 0.5, arc: 50}
      - face: {mumble: right}
      - camera: {to: mark_the_teapot, zoom: 1.3, seconds: 2}
      - crumb: Buns are out! Smoulder, dear, would you warm the pot?
      - describe: He warms the pot. The lid comes down again, in time.
      - together:
          - animate: {smoulder: roar}
          - - wait: 0.5
            - sound: flame
            - wait: 0.6
            - sound: kettle
            - move: {what: teapot_lid, seconds: 1.5, arc: 300, turn: 1080}
            - sound: ting
      - sound: applause
      - camera: {to: mark_the_book, zoom: 1.3, seconds: 1}
      - smoulder: Is everybody sitting comfortably? No? Then I'll begin.
      - smoulder: “One golden afternoon, a letter came flying out of the forest. All by itself.”
      - mood: {everett: amazed, corinne: amazed}
      - camera: {to: mark_whole, seconds: 1}
      - hero: Hang on. That's US!
      - pose: {everett: none, corinne: none}
      - sound: tada
      - animate: {smoulder: cheer}
      - wait: 1.5
    text: >-
      Mumble held the door, Mrs Crumb brought buns, and all Puddlewick came to borrow a book.
      Smoulder is never short of a story now. His favourite is by {lead|Marigold|Barnaby}, and you
      two are in it.
