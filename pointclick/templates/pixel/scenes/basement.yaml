# A timer counts while `when` holds. Speech and menus stop its clock.
timers:
  shutter:
    when: shutter_up and not wedged
    seconds: 10
    do: [clear: shutter_up, sound: slam, shake: 0.3, The shutter slams. How rude.]

rooms:
  store:
    name: The Store
    look: Something has chewed a hole in the shutter. Warm light leaks through.
    things:
      stairs: {to: gallery, direction: up}
      jars: {look: "Pickled eyeballs, pickled toads, and Grandpa's pickled onions. Never guess."}
      statue: {look: Julius Sneezer. The hat was not his idea.}
      crates: {look: "One diplodocus, 292 pieces. No instructions."}
      lever:
        pull:
          - if: shutter_up
            then: It's as pulled as it gets.
            else: [sound: ratchet, set: shutter_up, describe: The shutter rattles up. Something ticks.]
      shutter:
        to: boiler_room
        direction: east
        needs: wedged
        locked:
          - if: shutter_up
            then: [juno: It would slam behind me. I need something long to prop it open.]
            else: [juno: Too heavy. That wire runs to the lever.]
        use crook:
          - if: shutter_up
            then:
              - hint: Pull the lever, then prop the shutter open before it drops.
              - lose: crook
              - set: wedged
              - sound: solved
              - juno: Sorry, Your Majesty. It's a doorstop now.
            else: [juno: I have to get it open first.]

  boiler_room:
    name: The Boiler Room
    look: It is as warm as toast. The lost property box is breathing.
    things:
      way_out: {to: store, direction: west}
      boiler: {look: It gurgles like Grandpa after beans.}
      washing: {look: The Professor has been practising.}
      box:
        name: lost property box
        aliases: [eyes, baby]
        when: not found
        open:
          - sound: meep
          - juno: It's too shy to come out, but its tummy is rumbling. Grandpa always has food.
        use sandwich: &lunch   # `&` names a script, so that `*` can use it again
          - hint: Whoever is in the box is hungry.
          - hold: sandwich
          - camera: {to: hearth, zoom: 2, seconds: 1.5}
          - juno: Lettuce be friends?
          - set: found
          - together:
              - leap: {meep: hearth}
              - mood: amazed
          - meep: Meep!
          - hold: none
          - lose: sandwich
          - mood: none
          - juno: A baby triceratops! You're under arrest, for stealing yourself.
          - meep: Burp.
          - animate: cheer
          - end: hatched
        give sandwich: *lunch
      meep: {when: found}
