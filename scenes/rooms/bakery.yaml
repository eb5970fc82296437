flags: [met_crumb, flour_given, honey_given, jam_given, oven_hot, biscuits_baked, shared_biscuits]

rooms:
  bakery:
    name: Mrs Crumb's Bakery
    music: village
    ambience:
      - {when: oven_hot, use: hearth}
    look:
      - if: biscuits_baked
        then: The shelves are full, and it smells like a birthday.
        else: It is spotless and sunny. The shelves are bare, and the cakes in the window are plaster.
    things:
      lost_letter:
        when: not found_in_bakery
        take:
          - set: found_in_bakery
          - sound: sparkle
          - paper_bird: Day 101. The ones with JAM in. In case that wasn't clear.
      shop_door:
        to: village
        direction: out
        look: It leads out to the square.

      crumb:
        aliases: [baker, hedgehog]
        look: She keeps her doughnuts on her back, where she can't be tempted.
        talk:
          - if: dough_made and honey_given and jam_given and oven_hot and not biscuits_baked
            then: [dialogue: baking]
          - dialogue: crumb
        give flour: &flour
          - hint: Mrs Crumb is waiting for that flour.
          - hold: flour
          - &to_the_table [play: {hero: throw}, wait: 0.3, sound: whoosh]
          - move: {what: flour, to: mark_flour, seconds: 0.6, arc: 150, turn: 360}
          - lose: flour
          - set: flour_given
          - together: [sound: thud, burst: {mark_flour: mill_dust}]
          - mood: {crumb: happy}
          - crumb: Flour! And still warm from the stones. Now, where's my measuring cup?
          - mood: {crumb: worried}
          - crumb: Oh. The mouse is having a bath in it. Can you manage with jugs, pet?
          - view: measuring
        give honeycomb: &honey
          - hint: Mrs Crumb is waiting for that honey.
          - hold: honeycomb
          - *to_the_table
          - move: {what: honeycomb, to: mark_honey, seconds: 0.7, arc: 170, turn: 360}
          - lose: honeycomb
          - set: [met_crumb, honey_given]
          - sound: squish
          - mood: {crumb: happy}
          - crumb: Honey! With hardly any bee in it.
          - dialogue: into_the_oven
        give jam: &jam
          - hint: Mrs Crumb is waiting for that jam.
          - hold: jam
          - *to_the_table
          - move: {what: jam, to: mark_jam, seconds: 0.7, arc: 170, turn: 720}
          - lose: jam
          - set: [met_crumb, jam_given]
          - sound: ting
          - mood: {crumb: happy}
          - crumb: Granny Bramble's Tuesday! That's the best one.
          - dialogue: into_the_oven
        give sack:
          - crumb: It's the inside I need, pet. Take it to the mill.
        give parcel:
          - crumb: Prickles, pet, not stripes. That's not for me.
        give bellows:
          - crumb: Not me, pet. I'm puffed enough.
        give anything:
          - cycle:
              - crumb: That's not in the recipe, pet.
              - crumb: I've baked some odd things, but I draw the line.

      mixing_bowl:
        aliases: [bowl, table]
        look: Big enough to bath a badger. Don't ask how she knows.
        use:
          - if: flour_given and not dough_made and not biscuits_baked
            then: [hint: Mrs Crumb's flour is waiting to be measured., view: measuring]
            else: [crumb: "Hands off, pet, unless you're measuring."]
        use flour: *flour
        use honeycomb: *honey
        use jam: *jam

      oven:
        aliases: [fire, embers]
        look:
          - if: oven_hot
            then: It is roaring, and looks surprised about it.
            else: The embers are nearly out. They are gasping.
        use bellows:
          - if: oven_hot
            then:
              - mood: {crumb: worried}
              - crumb: Any hotter and we'll be baking the street.
            else:
              - hint: The oven's embers need air, just as the puffball did.
              - hold: bellows
              - together:
                  - [sound: boing, move: {what: hero, to: mark_bellows, seconds: 0.5, arc: 60}]
                  - camera: {to: mark_oven, zoom: 1.8, seconds: 0.5}
              - [face: {hero: right, crumb: right}, hold: none, pose: pump]
              - animate: {oven_face: wake}
              - set: oven_hot
              - describe: Huff, puff. The oven takes a deep breath, and coughs a fireball across the room.
              - pose: {oven_fireball: fly}
              - together:
                  - sound: oven
                  - shake: 0.4
                  - camera: {to: mark_shown, zoom: 1.4, seconds: 0.5}
                  - mood: {everett: frightened, corinne: amazed, crumb: worried}
                  - [pose: leap, move: {what: hero, to: oven_stand, seconds: 0.5, arc: 50}, face: left, pose: plop]
                  - move: {what: oven_fireball, to: mark_crumbs_face, seconds: 0.8, arc: 130}
              - [pose: {oven_fireball: none}, mood: {crumb: singed}]
              - together: [sound: sizzle, burst: {mark_crumbs_face: mill_dust}]
              - [camera: {to: crumb, zoom: 2.4, seconds: 0.4}, wait: 0.6]
              - crumb: WHOOSH! There go my eyebrows. Lovely!
              - dialogue: into_the_oven
        use full_can:
          - mood: {crumb: worried}
          - crumb: Don't you dare.
        use stick:
          - mood: thinking
          - hero: It has plenty of wood. It just can't get its breath.
        use sack:
          - crumb: We bake what goes IN the sack, pet.
        use whistle:
          - hero: Not nearly enough puff.

      recipe:
        aliases: [board]
        look: &recipe Flour, plus honey, plus jam, makes jam biscuits. It's the nicest sum you've seen.
        read: *recipe
      shelves:
        look:
          - if: biscuits_baked
            then: Loaves, cakes and buns. She got carried away.
            else: One cobweb and four crumbs. The crumbs are reserved.
      bow_window:
        name: window
        look:
          - cycle: [play: {window_noses: pig}, play: {window_noses: crowd}]
          - The glass is covered in nose prints, all on the outside.
      window_box:
        look: The geraniums have had plenty to drink. Nobody would miss the can.
      dough:
        look:
          - cycle:
              - [play: {dough_snoring: rise}, "It rose, and then it went back to bed."]
              - [play: {dough_snoring: bubble}, That is how the holes get in bread.]
      gingerbread_man:
        look:
          - cycle:
              - [play: {ginger_climber: bungee}, He is halfway to freedom. You didn't see anything.]
              - [play: {ginger_climber: disguise}, "Gingerbread man? No, this is somebody quite different."]
      pans:
        look:
          - cycle:
              - [play: {end_pans: swing}, "Daddy pan, Mummy pan, and four more than the story needs."]
              - [play: {end_pans: breakfast}, Baby pan has thrown his breakfast.]
      mouse:
        look:
          - cycle:
              - [play: {baker_mouse: juggle}, A rival baker. His prices are very small.]
              - [play: {baker_mouse: toss}, He gets very wrapped up in his work.]
      rock_cake:
        look: Mrs Crumb's first rock cake. It has held up the table for thirty years.
      cat:
        look:
          - cycle:
              - [play: {toasty_cat: slice}, Do not slice.]
              - [play: {toasty_cat: toast}, "Do not toast, either."]
      peel:
        name: bread shovel
        look: It's for getting loaves out, and customers.

dialogues:
  crumb:
    do:
      - if: shared_biscuits
        then:
          - mood: {crumb: happy}
          - crumb: There are my generous pets! The whole village has jam round its mouth.
        else:
          - if: biscuits_baked
            then:
              - crumb: Mind you don't eat them all on the way.
            else:
              - if: dragon_came
                then: [mood: {crumb: worried}, crumb: "The Mayor wants rock cakes, to throw. I said I'd rather feed the poor creature."]
                else: [mood: {crumb: worried}, crumb: "Sorry, pet. I've nothing to sell but the smell."]
    choices:
      biscuits:
        say: Could you bake us some jam biscuits?
        when: not biscuits_baked
        do:
          - set: met_crumb
          - mood: {crumb: happy}
          - crumb: Gladly! They take flour, honey, jam and a hot oven. Let's see what we're short of.
          - dialogue: crumb_needs
      share:
        say: We'd like to leave some for the village after all.
        when: biscuits_baked and not shared_biscuits and has(biscuits)
        do: &share
          - set: shared_biscuits
          - [hold: biscuits, pose: offer]
          - together: [animate: {crumb: cheer}, animate: {window_noses: crowd}, sound: applause]
          - [hold: none, pose: none]
          - mood: {crumb: happy}
          - crumb: Oh, you dears. If you ever need Puddlewick, Puddlewick will come running.
      tea:
        say: When is teatime?
        do:
          - crumb: When the kettle says, pet. Granny Bramble is stricter. She goes by the castle.
          - dialogue: crumb
      bye:
        say: Goodbye, Mrs Crumb.

  crumb_needs:
    choices:
      flour:
        say: Where do we get flour?
        when: not flour_given
        do:
          - crumb: From Otto, up Mill Lane. But his wheel hasn't turned all week.
          - dialogue: crumb_needs
      honey:
        say: Where do we get honey?
        when: not honey_given
        do:
          - crumb: The orchard, past the crossroads. The bees are in a foul mood, mind.
          - dialogue: crumb_bees
      jam:
        say: Where do we get jam?
        when: not jam_given
        do:
          - crumb: Only Granny Bramble's will do. She pays the postman in it, when he brings her anything.
          - dialogue: crumb_needs
      bye:
        say: We're on our way.

  crumb_bees:
    choices:
      why:
        say: Why are the bees cross?
        do:
          - mood: {crumb: worried}
          - crumb: Their sunflowers are parched, like everything else since Bodger shut the dam.
          - dialogue: crumb_needs
      sting:
        say: Do they sting?
        do:
          - mood: {crumb: happy}
          - crumb: I wouldn't know, pet. They take one look at me and feel outdone.
          - dialogue: crumb_needs

  into_the_oven:
    do:
      - if: dough_made and honey_given and jam_given
        then:
          - if: oven_hot
            then: [dialogue: baking]
            else: [mood: {crumb: worried}, crumb: "That's everything! If only my oven would wake up."]
        else:
          - if: dough_made
            then: [crumb: "The dough's ready. It only wants its honey and its jam."]

  baking:
    do:
      - mood: {crumb: happy, everett: amazed, corinne: amazed}
      - together:
          - [walk: mark_watch, face: right]
          - if: hero == everett
            then: [walk: {corinne: mark_watch_too}, face: {corinne: right}]
            else: [walk: {everett: mark_watch_too}, face: {everett: right}]
          - [face: {crumb: right}, move: {what: crumb, to: mark_kneading, seconds: 0.4, arc: 30}]
          - camera: {to: mark_flour, zoom: 1.45}
      - together:
          - [move: {what: table_flour, to: mark_bowl, seconds: 0.5, arc: 110, turn: 180, scale: 0}, sound: puff]
          - [wait: 0.3, move: {what: table_honey, to: mark_bowl, seconds: 0.5, arc: 110, turn: -180, scale: 0}, sound: plop]
          - [wait: 0.6, move: {what: table_jam, to: mark_bowl, seconds: 0.5, arc: 130, turn: -180, scale: 0}, sound: plop]
      - pose: {crumb: stir}
      - animate: {whirling_batter: mix}
      - [pose: {crumb: none, biscuit_tray: lump}, sound: squish, wait: 0.3]
      - together: [animate: {crumb: roll}, animate: {biscuit_tray: beaten}]
      - animate: {biscuit_tray: splodge}
      - [pose: {biscuit_tray: raw}, sound: whoosh]
      - together:
          - camera: {to: mark_oven, zoom: 1.7, seconds: 0.7}
          - move: {what: biscuit_tray, to: mark_oven, seconds: 0.7, arc: 110, scale: 0.9}
      - together: [animate: {oven_face: bake}, [wait: 1.35, pose: {biscuit_tray: baked}, wait: 0.8]]
      - describe: Mix, roll, splodge, bake. Ping!
      - together:
          - camera: {to: mark_kneading, zoom: 1.35, seconds: 0.7}
          - move: {what: biscuit_tray, to: mark_shown, seconds: 0.7, arc: 120, scale: 1.3}
      - set: biscuits_baked
      - [sound: solved, mood: {everett: happy, corinne: happy}, play: {window_noses: crowd}]
      - together:
          - [wait: 0.5, sound: whoosh, move: {what: biscuit_tray, to: mark_handed, seconds: 1.2, arc: 130, scale: 0.45}]
          - [animate: cheer, pose: offer]
          - [animate: {crumb: cheer}, face: {crumb: left}, move: {what: crumb, to: mark_crumb, seconds: 0.4, arc: 30}]
      - [pose: {biscuit_tray: none}, hold: biscuits, sound: plop, wait: 0.7, hold: none, pose: none]
      - get: biscuits
      - crumb: Two dozen! The first in a week. The whole village is sniffing at my window.
    choices:
      share: {say: Leave half for the village., do: *share}
      keep:
        say: We'd better take them all.
        do:
          - mood: {crumb: worried}
          - crumb: Well, it is a rescue. Tell me if you change your minds.

sprites:
  crumb:
    animations:
      roll_right: {sounds: {3: thud, 8: thud}}
      fidget_right: {sounds: {3: slurp}}
  toasty_cat:
    shadow: false
    animations:
      slice: {sounds: {0: miaow, 2: zip, 10: snap}}
      toast: {sounds: {1: ratchet, 7: ting, 12: thud, 14: miaow}}
  end_pans:
    shadow: false
    animations:
      swing: {sounds: {0: creak, 5: clang, 6: whirr, 16: ting}}
      breakfast: {sounds: {0: sproing, 2: sizzle, 9: slide_down}}
  dough_snoring:
    shadow: false
    animations:
      rise: {sounds: {0: yawn, 11: squish}}
      bubble: {sounds: {0: snore, 12: pop}}
  ginger_climber:
    shadow: false
    animations:
      bungee: {sounds: {0: slide_down, 4: boing, 11: twang}}
      disguise: {sounds: {0: zip, 3: whistle, 14: puff}}
  baker_mouse:
    shadow: false
    animations:
      juggle: {sounds: {0: squeak, 12: clonk}}
      toss: {sounds: {0: whoosh, 7: squish, 10: wail}}
  window_noses:
    shadow: false
    animations:
      pig: {sounds: {3: squish, 8: squeak}}
      crowd: {sounds: {3: sniff, 7: sniff, 11: baa}}
  oven_face:
    shadow: false
    animations:
      wake: {sounds: {2: bellows, 6: bellows, 10: bellows, 12: kettle}}
      bake: {sounds: {0: whirr, 15: ting}}
  oven_fireball: {shadow: false}
  whirling_batter:
    shadow: false
    animations:
      mix: {sounds: {0: whirr, 9: clatter}}
  biscuit_tray:
    shadow: false
    animations:
      splodge: {sounds: {1: plop, 3: plop}}
