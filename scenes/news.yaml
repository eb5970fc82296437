# Each milestone of act two opens `news`, so these come in order whichever way the player goes.
# The dragon's visit, in the village's `enter`, comes between the second and the third.
# Only one of the two royals is in a picture, and a step for the other is passed over.
counters: {news: 3}

dialogues:
  news:
    do:
      - if: news == 2 and dragon_came
        then:
          - &meanwhile
            - fade: out
            - music: smoulder
            - describe: Meanwhile, in the tallest tower…
          - picture: tower_alone.tmx
          - mood: {smoulder: sad}
          - camera: {to: mark_bear, zoom: 1.7, seconds: 0}
          - fade: in
          - camera: {to: mark_listener, seconds: 1.6}
          - smoulder: Just you and me tonight, Mr Cinders. I don't suppose YOU know any stories?
          - describe: The teddy bear says nothing. A book slides off his knee.
          - sound: scrape
          - move: {what: red_book, to: mark_book_pushed, seconds: 0.5, turn: -14}
          - mood: {smoulder: worried}
          - camera: {to: mark_listener, zoom: 1.25, seconds: 0.4}
          - smoulder: That one? No. The light is bad, and I have a sore claw. Stop LOOKING at me like that.
          - describe: He snorts, and blows the book and the bear across the room.
          - mood: {smoulder: none}
          - together:
              - animate: {smoulder: attack}
              - camera: {to: mark_listener, seconds: 0.4}
              - - wait: 0.35
                - sound: whoosh
                - together:
                    - move: {what: red_book, to: mark_book_flung, seconds: 0.7, arc: 160, turn: 700}
                    - move: {what: mr_cinders, to: mark_flat_out, seconds: 0.5, arc: 70, turn: 84}
          - sound: crash
          - shake: 0.3
          - mood: {smoulder: sad}
          - wait: 0.5
          - smoulder: Oh, Mr Cinders. I didn't mean it. I'm just so TIRED.
          - &back [fade: out, picture: none, mood: {smoulder: none}, add: {news: 1}, fade: in]

      - if: news == 1
        then:
          - *meanwhile
          - picture: tower_hoarse.tmx
          - mood: {marigold: weary, barnaby: weary}
          - mood: {smoulder: sleepy}
          - camera: {to: mark_listener, zoom: 1.5, seconds: 0}
          - fade: in
          - smoulder: Just one more chapter? A short one? You needn't do the voices.
          - camera: {to: mark_invalid, zoom: 1.28, seconds: 0.9}
          - mood: {smoulder: happy}
          - pose: {lost_voice: read, marigold: weary_talk, barnaby: weary_talk}
          - wait: 1.5
          - pose: {lost_voice: none}
          - sound: slide_down
          - animate: {lost_voice: fail}
          - pose: {marigold: none, barnaby: none}
          - mood: {smoulder: amazed, marigold: amazed, barnaby: amazed}
          - wait: 0.7
          - describe: "{lead|The princess|The prince} opens {lead|her|his} mouth. Out comes a very small squeak."
          - pose: {lost_voice: squeak, marigold: cross_talk, barnaby: cross_talk}
          - wait: 1.4
          - pose: {lost_voice: none, marigold: none, barnaby: none}
          - mood: {marigold: sad, barnaby: sad}
          - mood: {smoulder: worried}
          - camera: {to: mark_listener, seconds: 0.7}
          - smoulder: Lost it? But where did you have it last? Oh, how shall I ever get to SLEEP?
          - sound: wah_wah
          - pose: {smoulder: sulk}
          - wait: 1.4
          - *back

      - if: news == 0
        then:
          - *meanwhile
          - picture: tower_story.tmx
          - mood: {smoulder: happy, marigold: weary, barnaby: weary}
          - camera: {to: mark_reader, zoom: 1.8, seconds: 0}
          - fade: in
          - together:
              - camera: {to: mark_listener, seconds: 2.4}
              - if: lead == everett
                then: [marigold: &ever_after "“…and they all lived happily ever after.”"]
                else: [barnaby: *ever_after]
          - sound: flap
          - together:
              - move: {what: marigold, to: mark_peeping, seconds: 0.6}
              - move: {what: barnaby, to: mark_peeping, seconds: 0.6}
          - if: lead == everett
            then: [marigold: &eleventh "That's the eleventh time, Smoulder. May I go home now?"]
            else: [barnaby: *eleventh]
          - smoulder: Tomorrow. Definitely tomorrow. Do the bit with the wolf again.
          - mood: {marigold: cross, barnaby: cross}
          - if: lead == everett
            then: [marigold: &yourself You could always read it yourself.]
            else: [barnaby: *yourself]
          - mood: {smoulder: none}
          - camera: {to: mark_listener, zoom: 1.4, seconds: 0.5}
          - smoulder: I am far too busy being terrible. From the top, please.
          - sound: roar
          - together:
              - animate: {smoulder: roar}
              - camera: {to: mark_listener, seconds: 0.4}
              - [wait: 0.5, shake: 0.6]
              - [wait: 0.5, move: {what: marigold, to: mark_hiding, seconds: 0.15}]
              - [wait: 0.5, move: {what: barnaby, to: mark_hiding, seconds: 0.15}]
              - [wait: 0.5, move: {what: mice, seconds: 0.6, arc: 90}]
          - *back

sprites:
  lost_voice:
    shadow: false
    animations:
      squeak: {sounds: {0: squeak}}
