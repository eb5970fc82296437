rooms:
  hall:
    name: The Great Hall
    look: Moonlight falls on an empty case. Tiny footprints lead away to Egypt.
    things:
      # His patrol is a polyline in maps/hall.tmx.
      grandpa:
        look: He has never lost an egg before, except in a spoon race.
        talk:
          - if: solved
            then: [grandpa: Follow those footprints! Babies like to be warm.]
            else:
              - if: seen_glass and heard_mummy
                then: [dialogue: whodunnit]
                else:
                  - grandpa: I've questioned the mammoth. He isn't talking.
                  - grandpa: Look at that glass, and find me a better witness.
        give anything: [grandpa: "You keep it. My pockets are full of toffee."]
      case:
        look: One cushion, no egg. The lock has not been touched, and the cushion is still warm.
      glass:
        name: broken glass
        look:
          - pose: inspect
          - set: seen_glass
          - juno: That's odd. All the glass fell OUTSIDE the case.
      footprints: {look: Three toes each. Either the thief is tiny or he is walking on forks.}
      note: {look: [view: note_page], read: [view: note_page]}
      mammoth:
        aliases: [fluffy]
        use sock: [juno: "It's his size, but he already has a fur coat."]
        look: "The label says FLUFFY. Four legs, one trunk, and no idea how to use a comb."
      dodo:
        aliases: [doris]
        look:
          # A cycle gives the next reply each time.
          - cycle:
              - The label says DORIS. She stands on her own two feet.
              - DORIS is stuffed, so she can't have blinked. Can she?
      portrait: {look: "Professor Purl runs the museum. If it stands still, she knits it something."}
      moon: {look: It was out all night. Very suspicious.}
      archway: {to: gallery, direction: east, aliases: [egypt]}

  # A close-up is a room opened by `view`. This one's words are a text object in its map.
  note_page: {name: The Professor's note}

dialogues:
  whodunnit:
    do: [grandpa: "Well, Detective? Who broke the case?"]
    loop: true
    choices:
      burglar:
        say: A burglar, with a hammer.
        once: true
        do: [grandpa: Wouldn't that knock the glass IN?]
      mummy:
        say: The mummy.
        once: true
        do: [grandpa: Him? He's far too wrapped up in himself.]
      egg:
        say: The egg.
        leave: true
        do:
          - hint: Who could push the glass outwards?
          - juno: The glass fell out, so it was broken from inside. Grandpa, it HATCHED!
          - sound: solved
          - together:
              - animate: cheer
              - mood: {grandpa: amazed}
          - grandpa: I KNEW I shouldn't have put it by the radiator.
          - grandpa: The poor mite will be starving. Take my sandwich.
          - set: solved
          - get: sandwich
      later: {say: I'm still thinking., leave: true}
