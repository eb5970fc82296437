flags: [took_the_sheet, took_the_bone]

areas:
  cellars:
    size: [3, 3]
    entrance: cellar_stairs
    goal: cellar_vault
    templates: [cellar_corridor, cellar_store, cellar_bedroom, cellar_well, cellar_cell]
    monsters: [bat, skeleton, ghost]
    key: cellar_key
    prize: star_needle
    placed: [magnifying_glass]
    hidden: [ruby, healing_draught, lucky_acorn]
    exits:
      north: {name: north arch, look: It leads further in. Or possibly further out.}
      south: {name: south steps, look: Somebody has thoughtfully lit the lanterns.}
      east: {name: east arch, look: A draught of old socks blows through it.}
      west: {name: west arch, look: It is dark through there. Cosy dark.}
    lock:
      name: iron gate
      aliases: [padlock, lock]
      look: Starlight shines through the bars. The padlock is huge, and very rusty.
    locked:
      - hero: Locked. There must be a big rusty key in one of these rooms.
    unlocked:
      - sound: unlock
      - The padlock yawns, and drops off.

templates:
  cellar_stairs:
    <<: &cellar {music: cellars, ambience: drips}
    name: The Cellar Stairs
    look: Daylight trickles down the steps, and thinks better of it.
    things:
      lost_letter:
        when: not found_in_the_stairs
        take:
          - set: found_in_the_stairs
          - sound: sparkle
          - paper_bird: Day 44. I have dropped this one down the drain, in case there are any helpful rats.
      stairs:
        to: bridge
        direction: up
        look: Up there are sunshine, fresh air and hardly any skeletons.
      doormat:
        look: It says “WIPE YOUR FOOT”. One is all that fits.
      sleepy_bat:
        look: It has never got the hang of hanging.
      coat_pegs:
        aliases: [coats]
        look: A hat with horns, and a raincoat with four sleeves.
      spare_sheet:
        when: not took_the_sheet
        look: White, with two eye holes. It must belong to somebody.
        take: [set: took_the_sheet, get: white_sheet]
      umbrella_stand:
        look: “LOST PROPERTY.” An umbrella, a sword and a swordfish, and something white underneath.
        take:
          - if: took_the_bone
            then: The swordfish would rather stay.
            else: [set: took_the_bone, You rummage past the swordfish. There is something else at the bottom., get: funny_bone]
      signpost:
        aliases: [sign]
        look: “Treasure, this way. Or that way. We keep moving the rooms.”
      lost_property:
        aliases: [trunk]
        hiding_place: true
        search: You find a shiny button. It isn't even yours.
        look: Nine socks and a trumpet. Something glints underneath.

  cellar_corridor:
    <<: *cellar
    name: The Draughty Corridor
    look: Torches flicker. The portraits are all pretending not to watch.
    things:
      lost_letter:
        when: not found_in_the_corridor
        take:
          - set: found_in_the_corridor
          - sound: sparkle
          - paper_bird: Day 88. The suit of armour and I are no longer speaking.
      armour:
        name: suit of armour
        look: It has given up battles, and does the dusting.
      marshmallows:
        look: Somebody is toasting them. Somebody you can't see.
        take:
          - Somebody you can't see passes you one, done just right.
          - heal: 2
      banner:
        look: The family motto is “We'll Get There Eventually”.
      aunt_portrait:
        name: troll portrait
        look: Mumble's Great-Aunt Grumble. Her eyes follow you, to check that you've washed.
      uncle_portrait:
        name: empty portrait
        look: Invisible Uncle Bert. It's a very good likeness.
        talk:
          - cycle:
              - “Over here,” says a voice behind you. “That's only my picture.”
              - “Every monster down here has lost something,” says Uncle Bert. “I'd start with the lost property.”
              - “You're standing on my foot. No, the other one.”
      urn:
        hiding_place: true
        search: The glint turns out to be a sweet wrapper.
        look: Big, blue and cracked. Something glints under the lid.

  cellar_store:
    <<: *cellar
    name: The Store Room
    look: It smells of apples, oak and a cheese that has gone too far.
    things:
      lost_letter:
        when: not found_in_the_store
        take:
          - set: found_in_the_store
          - sound: sparkle
          - paper_bird: Day 123. Porridge again. He cooks it by looking at it.
      barrels:
        look: Apples, fish, fizz and socks. The fifth barrel is looking at you.
        talk:
          - cycle:
              - The fifth barrel says, “Knock knock.” You say, “Who's there?” It has forgotten.
              - The fifth barrel says, “I'm not a monster. I'm a pickle with ambitions.”
              - The fifth barrel whispers, “The bat can't hear a word you say. You're all far too low.”
      sausages:
        look: Somebody got bored, and made a sausage dog.
      cheeses:
        look: One has a mouse living in it. One has had to be tied down.
        take:
          - You cut a slice. It tries to get back to the others.
          - heal: 2
      potatoes:
        look: All potatoes have eyes. These ones blink.
      mousetrap:
        look: It makes an excellent deckchair.
      crate:
        hiding_place: true
        search: Straw, straw, and one very polished nail.
        look: It says “This Way Up”, upside down. Something glints in the straw.

  cellar_bedroom:
    <<: *cellar
    name: The Spare Bedroom
    look: It is very pink, and somebody is snoring.
    things:
      lost_letter:
        when: not found_in_the_bedroom
        take:
          - set: found_in_the_bedroom
          - sound: sparkle
          - paper_bird: Day 333. He is scared of the dark. I am not to tell anybody. So don't read this.
      bed:
        look: A ghost is asleep under the sheet. Or else the ghost IS the sheet.
        use:
          - You bounce on it, just once. The snoring goes “wheee”.
          - heal: 3
      painted_window:
        look: It is always sunny here. The sun is done in crayon.
      fangs:
        aliases: [teeth]
        look: False fangs, in a glass. Even vampires get old.
      slippers:
        look: One, two, three slippers. Best not to meet the owner.
      teddy:
        look: Three eyes, two horns, and loved nearly bald.
      wardrobe:
        hiding_place: true
        search: Shiny coat hangers. The monster says, “Shut the door!”
        look: The monster in here is scared of children. Something glints by its tail.
        talk:
          - cycle:
              - The monster says, “Is it a child? Tell me it isn't a child.”
              - The monster says, “That poor ghost. Flowery, at her age! I'd lend her mine, but it has stripes.”

  cellar_well:
    <<: *cellar
    name: The Well Room
    look: Green light ripples over the ceiling. Drip. Drip. Atchoo.
    things:
      lost_letter:
        when: not found_in_the_well
        take:
          - set: found_in_the_well
          - sound: sparkle
          - paper_bird: Day 555. I have read all about swimming. I expect I am excellent.
      well:
        look: You call “Hello!” The echo says, “I'm in the bath!”
        talk:
          - cycle:
              - You call “Who's the cleverest?” The echo says, “I am.”
              - You call “Any tips?” The echo says, “Mirrors have two sides. Pass the soap.”
              - You call “Goodbye!” The echo says, “At LAST.”
      duck:
        name: pirate duck
        look: The terror of the seven bathtubs.
      gargoyle:
        look: Six hundred years in the damp. No wonder he has a cold.
        use bellows:
          - ATCHOO! He says that it's the first time he has been able to smell in six hundred years, and he wishes he couldn't.
        use white_sheet:
          - hero: It is NOT a hanky. Somebody else needs it more.
      frog:
        look: He hasn't caught anything yet, except the gargoyle's cold.
      lifebelt:
        look: It has been tested, and found tasty.
      clam:
        name: giant clam
        hiding_place: true
        search: The glint turns out to be its gold tooth.
        look: It is keeping its mouth nearly shut. Something glints inside.

  cellar_cell:
    <<: *cellar
    name: The Comfy Cell
    look: The door has been open for years, but the prisoners keep coming back.
    things:
      lost_letter:
        when: not found_in_the_cell
        take:
          - set: found_in_the_cell
          - sound: sparkle
          - paper_bird: Day 777. It isn't really a prison. The door has never been locked. It's just that he looks at me.
      tally_marks:
        look: Somebody counted ninety days, then lost count and drew a flower.
      noughts_and_crosses:
        aliases: [spider]
        look: The spider always wins. She gets eight goes.
        use:
          - cycle:
              - You draw a cross in the middle. The spider draws eight noughts, and shakes your hand eight times.
              - You go first, and draw three crosses very quickly. The spider is shocked, and then impressed.
              - It's a draw. The spider draws it.
      barred_window:
        look: The bars have been bent, to make room for the geraniums.
      bunk:
        aliases: [bed]
        look: Five mattresses. Even the ball and chain are knitted.
      cake:
        look: There might be a saw hidden in it. It's hard to be sure.
        take:
          - You eat round the saw.
          - heal: 2
      loose_stone:
        hiding_place: true
        search: The arrow was telling the truth. The glint is a snail trail.
        look: An arrow says “Nothing Hidden Here”. Something glints behind it.

  cellar_vault:
    <<: *cellar
    name: The Starry Vault
    look: A beam of starlight falls through the roof, however deep you are.
    things:
      lost_letter:
        when: not found_in_the_vault
        take:
          - set: found_in_the_vault
          - sound: sparkle
          - paper_bird: Day 900. His nephew has a job now, guarding something. They are both so proud.
      pedestal:
        look: A cushion fit for a star.
        use:
          - {if: not needle_found, then: [view: mirrors], else: Only the dent is left.}
      hoard:
        name: heap of gold
        look: It is all chocolate. That's why the guard is so sleepy.
      dragon:
        name: little dragon
        look: A guard dragon. He is only on work experience.
        talk:
          - if: needle_found
            then:
              - dragon: Stand on that flagstone. Hold on to your hair.
              - sound: boing
              - go: bridge
            else:
              - dragon: Zzz. Uncle Smoulder said not to let anybody have it. He doesn't want visitors. They always bring a newspaper.
      trophy:
        look: First prize for Losing a Sock.
      piggy_bank:
        look: His Majesty is not to be shaken.
      chest:
        look: Pearls, mostly. They are glued in.
