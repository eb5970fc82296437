game:
  title: The Egg at Midnight
  # Saves are kept under the id. Leave it alone once anyone has played.
  id: egg_at_midnight
  cover: museum
  music: tiptoe
  # Apart from the lines, every step here only shows something. `pointclick film` records it.
  start:
    - picture: museum
    - together:
        - [wait: 1.5, camera: {to: lit_window, zoom: 2, seconds: 3}]
        - Midnight. Juno is helping Grandpa to guard the museum.
    - grandpa: Forty years on this job, Juno, and nothing has ever, EVER…
    - sound: crash
    - shake: 0.6
    - mood: {juno: amazed, grandpa: amazed}
    - picture: none
    - grandpa: …happened.
    - together:
        - camera: {to: case, zoom: 2, seconds: 2}
        - walk: {juno: by_case, grandpa: beside_case}
    - face: {juno: right, grandpa: left}
    - grandpa: The dinosaur egg! It's GONE! And I only just dusted it!
    - mood: {juno: none, grandpa: none}
    - pose: inspect
    - juno: Nobody can get out, so the thief is still inside. I'll look for clues.
    - grandpa: And I'll walk up and down. It's what I'm trained for.

theme:
  pixel_art: true
  speech: overhead
  logo: logo.png
  pictures: skin
  hide: [portraits]
  colours: {ink: "#e6f4f1", paper: "#161638", accent: "#ffd95e", fade: "#0b0a1c"}
  fonts: {body: fonts/midnight.ttf, heading: fonts/midnight.ttf}

flags: [seen_glass, heard_mummy, solved, mummy_snug, unlocked, shutter_up, wedged, found]

# Each figure is assets/sprites/ID.png, with the tags of its Aseprite JSON as poses and moods.
heroes:
  juno: {name: Juno, gender: female, room: hall, colour: "#ffd95e", look: A great detective. Up late.}

characters:
  grandpa: {name: Grandpa, gender: male, colour: "#c8e8ff"}
  mummy:
    gender: male
    colour: "#fffaea"
    mood: [{when: mummy_snug, use: snug}]
  meep: {name: Meep, gender: female, colour: "#8cd494", voice: meep}

sprites:
  juno: {speed: 60}
  grandpa: {speed: 36}

items:
  sock:
    name: giant sock
    room: hall
    keep: true
    look: Size 94. It would keep two ordinary feet very warm.
  crook:
    name: golden crook
    aliases: [stick]
    keep: true
    look: Long, strong, and only three thousand years old.
  sandwich:
    aliases: [lettuce]
    keep: true
    look: Lettuce and lettuce, with extra lettuce.

goals:
  who: {text: Find two clues and tell Grandpa who did it., done: solved}
  follow: {text: Follow the tiny footprints., done: found}

clues:
  glass: {text: All the broken glass is OUTSIDE the case., when: seen_glass}
  witness: {text: "The mummy saw something small, wet and hungry.", when: heard_mummy}
  socks:
    text: "The code is socks for Webster, Doris, Noodle and Fluffy."
    picture: icons/sock.png
    when: visited(note_page) and not unlocked

captions: {crash: Glass smashes, meep: Meep!, slam: The shutter slams}

endings:
  hatched:
    title: Case Cracked
    text: Nobody stole the egg. It was an inside job.
    picture: roof
    do:
      - picture: roof
      - camera: {to: picnic, zoom: 2, seconds: 0}
      - grandpa: Sixty-six million years in bed. And I thought YOU were hard to wake.
      - mummy: I call that a nice little lie-in.
      - meep: Meep!
      - camera: {to: start, zoom: 1, seconds: 3}

epilogue:
  professor: {text: Professor Purl knitted four more socks., picture: icons/sock.png}
  lunch: {text: Grandpa now brings ninety sandwiches to work., picture: icons/sandwich.png}
