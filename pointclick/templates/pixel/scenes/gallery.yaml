rooms:
  gallery:
    name: Egypt
    look: The footprints go straight through the cat flap in the staff door.
    things:
      archway: {to: hall, direction: west, aliases: [hall]}
      mummy:
        look: King Toot-and-Come-In, aged three thousand and nine.
        talk:
          - mummy: Do you MIND? Some of us are trying to rest in peace.
          - dialogue: witness
        give sock:
          - hint: The mummy has cold feet.
          - lose: sock
          - set: mummy_snug
          - mummy: Both feet fit! I haven't felt my toes since the pyramids.
          - mummy: Take my crook. It's the only crook you'll catch tonight.
          - get: crook
        give anything: [mummy: No thank you. I keep my stomach in a jar.]
      snake:
        aliases: [noodle]
        look: The label says NOODLE. He has never once tripped over.
      spider:
        aliases: [webster]
        look: The label says WEBSTER. It takes him all morning to tie his eight shoelaces.
      carvings: {look: "Bird, eye, wiggle, sock. It means PLEASE DO NOT LICK THE PYRAMIDS."}
      keypad:
        look: It wants four numbers.
        use:
          - if: unlocked
            then: It has done its bit.
            else: [view: keys]
      staff_door:
        aliases: [cat flap]
        to: store
        direction: down
        needs: unlocked
        locked: [juno: "Locked, and I won't fit through the cat flap. It needs a code."]

  keys:
    name: The keypad
    things:
      one: {push: [sound: beep, press: {door_code: 1}]}
      two: {push: [sound: beep, press: {door_code: 2}]}
      three: {push: [sound: beep, press: {door_code: 3}]}
      four: {push: [sound: beep, press: {door_code: 4}]}
      five: {push: [sound: beep, press: {door_code: 5}]}
      six: {push: [sound: beep, press: {door_code: 6}]}
      seven: {push: [sound: beep, press: {door_code: 7}]}
      eight: {push: [sound: beep, press: {door_code: 8}]}
      nine: {push: [sound: beep, press: {door_code: 9}]}
      zero: {push: [sound: beep, press: {door_code: 0}]}

# A code runs `right` or `wrong` once it has had as many presses as its `order` is long.
codes:
  door_code:
    order: 8204
    hint: Read the note in the hall, then count each animal's legs.
    wrong: Bzzt. The keypad blows a small raspberry.
    right:
      - view: none
      - set: unlocked
      - sound: solved
      - animate: cheer
      - juno: Eight, two, none and four. Poor Noodle.

dialogues:
  witness:
    loop: true
    choices:
      thief:
        say: Did you see a thief?
        do:
          - set: heard_mummy
          - mummy: Only something small and wet, with a white hat on. It chewed my bandage.
          - mummy: Then it asked if I was its mummy. Well, what could I say?
      cold:
        say: Why are you shivering?
        when: not mummy_snug
        do: [mummy: They buried me with six hundred gold cups and NO SOCKS.]
      bye: {say: Sleep tight., leave: true}
