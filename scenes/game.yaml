game:
  title: Forest Adventure
  id: forest-adventure
  cover: title.tmx
  atlas: atlas.tmx
  tips: true
  read_to_me: true
  music: title
  fight_music: scuffle
  safe_room: cottage
  start:
    - dialogue: whos_playing
  credits:
    - Story, pictures and music by the pointclick project
    - Lettered in Fredoka One and Atkinson Hyperlegible
    - Instruments from the FluidR3 soundfont by Frank Wen
    - Synthetic voices by Bryce Beattie, from LJ Speech and LibriVox
    - No snails were hurried in the making of this game
    - Thank you for playing, {lead}!

flags: [letter_arrived, chase_begun, act_two]

characters:
  paper_bird:
    name: paper bird
    colour: "#8a5aa6"
    voice: voice_paper_bird
  granny:
    name: Granny Bramble
    gender: female
    colour: "#8c3f6b"
    voice: voice_granny
    sprite:
      - {when: not spectacles_returned, use: granny_squinting}
  mumble:
    name: Mumble
    gender: male
    colour: "#4d7a3c"
    voice: voice_mumble
  hopkins: {name: Hopkins, gender: male, colour: "#2f5f9a", voice: voice_hopkins}
  mayor: {name: Mayor Honk, gender: female, colour: "#6a3f9a", voice: voice_mayor}
  crumb: {name: Mrs Crumb, gender: female, colour: "#b0566a", voice: voice_crumb}
  otto: {name: Otto, gender: male, colour: "#8a6a2f", voice: voice_otto}
  bodger: {name: Bodger, gender: male, colour: "#8a4a2a", voice: voice_bodger}
  tatters:
    name: Mr Tatters
    gender: male
    colour: "#9a7420"
    voice: voice_tatters
    sprite:
      - {when: tatters_booted and tatters_decorated, use: tatters_booted_medal}
      - {when: tatters_booted, use: tatters_booted}
      - {when: tatters_decorated, use: tatters_medal}
  smoulder:
    name: Smoulder
    gender: male
    colour: "#7a2f6a"
    voice: voice_smoulder
    mood: [{when: dragon_friend, use: happy}, {when: dragon_beaten, use: sad}]
  marigold: {name: Princess Marigold, gender: female, colour: "#c06a14", voice: voice_marigold}
  barnaby: {name: Prince Barnaby, gender: male, colour: "#3f5fb0", voice: voice_barnaby}

dialogues:
  whos_playing:
    do: Who's playing?
    choices:
      everett:
        say: Everett
        portrait: everett
        do:
          - lead: everett
          - switch: everett
          - dialogue: letter
      corinne:
        say: Corinne
        portrait: corinne
        do:
          - lead: corinne
          - switch: corinne
          - dialogue: letter

  letter:
    do:
      - set: letter_arrived
      - fade: out
      - picture: far_castle.tmx
      - describe: Far away, in a castle's tallest tower, somebody folds a letter into a bird and throws it.
      - fade: in
      - camera: {to: mark_far_tower, zoom: 2.4, seconds: 2.2}
      - fade: out
      - picture: opening.tmx
      - pose: {folded_letter: show}
      - mood: {marigold: thinking, barnaby: thinking}
      - camera: {to: mark_balcony, zoom: 1.4, seconds: 0}
      - fade: in
      - wait: 0.6
      - sound: rustle
      - together:
          - animate: {folded_letter: fold}
          - [animate: {marigold: reach, barnaby: reach}, animate: {marigold: reach, barnaby: reach}]
      - pose: {folded_letter: none, paper_bird: perch}
      - move: {what: paper_bird, to: mark_hands, seconds: 0}
      - mood: {marigold: happy, barnaby: happy}
      - sound: whoosh
      - together:
          - move: {what: paper_bird, to: mark_launched, seconds: 0.6, arc: 60}
          - camera: {to: start, seconds: 0.6}
      - wait: 0.3
      - sound: slide_down
      - mood: {marigold: sad, barnaby: sad}
      - move: {what: paper_bird, to: mark_fallen, seconds: 0.7, turn: 360}
      - wait: 0.8
      - sound: slide_up
      - pose: {paper_bird: none}
      - mood: {marigold: amazed, barnaby: amazed}
      - move: {what: paper_bird, to: mark_risen, seconds: 0.6}
      - pose: {marigold: cheer, barnaby: cheer, paper_bird: walk}
      - sound: flutter
      - wait: 0.5
      - together:
          - camera: {to: mark_chimney, seconds: 3.6}
          - - move: {what: paper_bird, to: mark_over_the_woods, seconds: 1.8, arc: -110}
            - sound: flutter
            - move: {what: paper_bird, to: mark_chimney, seconds: 1.8, arc: 150, turn: -360, scale: 0.4}
      - fade: out
      - picture: none
      - move: {what: paper_bird, to: mark_far, seconds: 0}
      - face: {everett: right, corinne: left}
      - fade: in
      - sound: flutter
      - together:
          - One golden afternoon, a letter came flying out of the forest. All by itself.
          - - move: {what: paper_bird, to: mark_hover, seconds: 2.4, turn: -360}
          - - wait: 0.6
            - pose: {everett: gaze, corinne: point}
            - camera: {to: mark_hover, zoom: 1.4, seconds: 1.8}
            - mood: {everett: amazed, corinne: amazed}
            - pose: {everett: none, corinne: none}
      - sound: rustle
      - picture: letter.tmx
      - paper_bird: HELP! I am stuck in the castle's tallest tower, and I have read ALL the books.
      - together:
          - camera: {to: mark_wish, zoom: 1.35, seconds: 1.2}
          - paper_bird: Please bring a ladder, or biscuits. Yours truly, {lead|Princess Marigold|Prince Barnaby}.
      - picture: none
      - mood: {everett: happy, corinne: happy}
      - if: lead == everett
        then:
          - everett: A real princess! Right. First we need a plan. And a list.
          - &bird_leaves
            - sound: flutter
            - mood: {everett: amazed, corinne: amazed}
            - together:
                - walk: {paper_bird: mark_sky}
                - camera: {to: mark_hover, seconds: 1}
          - face: {corinne: right}
          - pose: {corinne: point}
          - corinne: It's getting away! Last one there is a pickled egg!
          - mood: {corinne: happy, everett: worried}
          - walk: {corinne: mark_exit}
          - place: {corinne: nowhere}
          - &calls_after
            - face: right
            - pose: call
          - everett: Corinne, wait! It's nearly dark, and you haven't got a torch!
        else:
          - corinne: A real prince! Let's go and rescue him before tea!
          - *bird_leaves
          - pose: {everett: point}
          - everett: Hold on, I haven't copied down the address! Come back, letter!
          - mood: {everett: happy, corinne: worried}
          - walk: {everett: mark_exit}
          - place: {everett: nowhere}
          - *calls_after
          - corinne: Everett, wait! You get lost in your own bedroom!
      - set: chase_begun
      - pose: none
      - hero: I'd better find {lead|her|him}. The {lead|princess|prince} will need us both.
