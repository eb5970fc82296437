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
          - lose: flour
          - set: flour_given
          - crumb: Flour! And still warm from the stones. Now, where's my measuring cup?
          - crumb: Oh. The mouse is having a bath in it. Can you manage with jugs, pet?
          - view: measuring
        give honeycomb: &honey
          - hint: Mrs Crumb is waiting for that honey.
          - lose: honeycomb
          - set: [met_crumb, honey_given]
          - crumb: Honey! With hardly any bee in it.
          - dialogue: into_the_oven
        give jam: &jam
          - hint: Mrs Crumb is waiting for that jam.
          - lose: jam
          - set: [met_crumb, jam_given]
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
              - crumb: Any hotter and we'll be baking the street.
            else:
              - hint: The oven's embers need air, just as the puffball did.
              - sound: bellows
              - wait: 1
              - sound: oven
              - set: oven_hot
              - crumb: WHOOSH! There go my eyebrows. Lovely!
              - dialogue: into_the_oven
        use full_can:
          - crumb: Don't you dare.
        use stick:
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
        look: The glass is covered in nose prints, all on the outside.
      window_box:
        look: The geraniums have had plenty to drink. Nobody would miss the can.
      dough:
        look: It rose, and then it went back to bed.
      gingerbread_man:
        look:
          - cycle:
              - He is halfway to freedom. You didn't see anything.
              - He has got as far as the sugar.
              - He holds a finger to his icing.
      pans:
        look: Daddy pan, Mummy pan, and four more than the story needs.
      mouse:
        look: A rival baker. His prices are very small.
      rock_cake:
        look: Mrs Crumb's first rock cake. It has held up the table for thirty years.
      cat:
        look: Do not slice.
      peel:
        name: bread shovel
        look: It's for getting loaves out, and customers.

dialogues:
  crumb:
    do:
      - if: shared_biscuits
        then:
          - crumb: There are my generous pets! The whole village has jam round its mouth.
        else:
          - if: biscuits_baked
            then:
              - crumb: Mind you don't eat them all on the way.
            else:
              - if: dragon_came
                then: [crumb: "The Mayor wants rock cakes, to throw. I said I'd rather feed the poor creature."]
                else: [crumb: "Sorry, pet. I've nothing to sell but the smell."]
    choices:
      biscuits:
        say: Could you bake us some jam biscuits?
        when: not biscuits_baked
        do:
          - set: met_crumb
          - crumb: Gladly! They take flour, honey, jam and a hot oven. Let's see what we're short of.
          - dialogue: crumb_needs
      share:
        say: We'd like to leave some for the village after all.
        when: biscuits_baked and not shared_biscuits and has(biscuits)
        do: &share
          - set: shared_biscuits
          - animate: {crumb: cheer}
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
          - crumb: Their sunflowers are parched, like everything else since Bodger shut the dam.
          - dialogue: crumb_needs
      sting:
        say: Do they sting?
        do:
          - crumb: I wouldn't know, pet. They take one look at me and feel outdone.
          - dialogue: crumb_needs

  into_the_oven:
    do:
      - if: dough_made and honey_given and jam_given
        then:
          - if: oven_hot
            then: [dialogue: baking]
            else: [crumb: "That's everything! If only my oven would wake up."]
        else:
          - if: dough_made
            then: [crumb: "The dough's ready. It only wants its honey and its jam."]

  baking:
    do:
      - animate: {crumb: cheer}
      - Mix, roll, splodge, bake. Ping!
      - set: biscuits_baked
      - get: biscuits
      - sound: solved
      - crumb: Two dozen! The first in a week. The whole village is sniffing at my window.
    choices:
      share: {say: Leave half for the village., do: *share}
      keep:
        say: We'd better take them all.
        do:
          - crumb: Well, it is a rescue. Tell me if you change your minds.
