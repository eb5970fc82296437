flags: [wolf_friend, chest_showing, sun_showing, compass_found, path_found, heard_the_face]

counters: {explorations: 8}

rooms:
  wilds:
    name: The Wilds
    music: wilds
    ambience: wild_wood
    look: Mist, moss, and a great many eyes. Anything could be in that thicket.
    enter:
      - clear: [chest_showing, sun_showing]
      - if: not visited(wilds)
        then:
          - sound: giggle
          - mood: worried
          - hero: Did you hear that? Something giggled. Something with its mouth full.
    things:
      lost_letter:
        when: not found_in_wilds
        take:
          - set: found_in_wilds
          - sound: sparkle
          - paper_bird: Day 420. I left a book on his pillow, for a treat. He went very quiet, and hid it.
      way_back:
        name: way out
        to: crossroads
        direction: west
        look: It leads back to where the trees keep still.

      thicket:
        name: wild thicket
        aliases: [bush, eyes, wilds]
        look: It rustles. It blinks. It is a different thicket every time you explore it. {explorations|You haven't yet.|That's one.|It is starting to know you.}
        search: &explore
          - clear: [chest_showing, sun_showing]
          - sound: rustle
          - add: {explorations: 1}
          - chance:
              - weight: 2
                when: not has(silver_sword)
                do:
                  - &chest [sound: chest, set: chest_showing, mood: amazed, walk: mark_chest, face: right, animate: crouch]
                  - describe: A treasure chest! Inside is something long and shiny.
                  - hold: silver_sword
                  - &show_off [pose: stretch, sound: tada, wait: 1.2, pose: none, hold: none]
                  - get: silver_sword
              - weight: 2
                when: not has(gold)
                do:
                  - *chest
                  - describe: A treasure chest! It jingles.
                  - hold: gold
                  - *show_off
                  - get: gold
              - weight: 2
                when: not has(healing_vial)
                do:
                  - hold: healing_vial
                  - A little bottle hangs from a twig. The label says “For Ouches”.
                  - *show_off
                  - get: healing_vial
              - weight: 3
                do:
                  - set: sun_showing
                  - mood: happy
                  - play: {nosy_butterfly: stare}
                  - A quiet clearing. Nothing jumps out. A butterfly looks at you, and leaves.
                  - heal: 1
              - {weight: 2, do: [fight: slime]}
              - {weight: 2, do: [fight: goblin]}
              - weight: 1
                do:
                  - {if: wolf_friend, then: [wolf: "My fan! Help me rehearse. Pretend we've never met."]}
                  - fight: wolf
              - {weight: 2, do: [fight: pixie]}
        use compass: &seek
          - hint: The Sparkly Compass can sniff out the path, in the Wilds.
          - view: bushes

      brambles:
        when: not path_found
        aliases: [hedge]
        look: The castle is just beyond. So are ten thousand thorns.
        use:
          - if: has(compass)
            then: *seek
            else:
              - mood: thinking
              - hero: There's a path in there, hiding. Every time I look at a bush, it's under a different one.
        use compass: *seek
        use silver_sword:
          - hero: It's too blunt. It would only make them cross.
        use bellows:
          - They rustle. Somewhere underneath, a path holds its breath.
        use ladder:
          - hero: I could climb over. Into more brambles.

      hidden_path:
        when: path_found
        to: gorge
        direction: east
        needs: biscuits_baked and ladder_built and needle_found
        look: It glitters all the way to the castle.
        locked:
          - mood: {stone_face: cross}
          - stone_face: Nobody takes my path without packing properly.
          - {if: not ladder_built, then: [stone_face: "The bridge is rolled up, at Gulp Gorge. How will you cross? Flap?"]}
          - {if: not biscuits_baked, then: [stone_face: "No biscuits? How will anybody know that you read the letter?"]}
          - {if: not needle_found, then: [stone_face: "The castle's doorbell has no hand. The dragon hid it in Mumble's cellar."]}

      great_tree:
        aliases: [tree, roots]
        look: It is standing on tiptoe, so as not to tread on the thicket.
      waterfall:
        tags: [water]
        look: It falls, has a little rest, and falls again.
      frog:
        look:
          - play: {umbrella_frog: blow_away}
          - He moved here for the waterfall. Nobody told him it would be wet.
      snail:
        look:
          - play: {chimney_snail: blast_off}
          - Most snails carry a house. This one has added a chimney.
      signpost:
        aliases: [sign]
        look: “This Way”, “That Way”, “The Other Way”, “Up” and “Don't”.
      boot:
        aliases: [nest, chicks]
        look:
          - cycle:
              - - play: {boot_chicks: tower}
                - Three chicks live in it. They think that all the world smells of feet.
              - - play: {boot_chicks: cuckoo}
                - Four chicks. Their mother says that he is just big for his age.
      footprint:
        look:
          - cycle:
              - - play: {puddle_lodger: monster}
                - Four toes, and big enough to bath in. Let's not wait for the other foot.
              - - play: {puddle_lodger: duck}
                - It has filled up with rain, and a duck.
      beehive:
        aliases: [bees]
        look: Wild bees. They don't say please.
        take:
          - pose: gaze
          - roll: {dexterity: 14}
            then:
              - together: [sound: slurp, [pose: none, mood: happy, animate: cheer]]
              - You catch one drip of honey on your tongue. Mmm.
              - heal: 1
            else:
              - together: [sound: drip, [pose: none, mood: cross, animate: startle]]
              - You catch one drip of honey, in your ear.
      tiny_door:
        click: look
        look:
          - cycle:
              - - play: {door_prank: punch}
                - The note says “Gone to be mischievous. Back at six.”
              - - play: {door_prank: party}
                - It must be six.
        push:
          - roll: {charisma: 12}
            then: A tiny voice says, “What a lovely knock! Do come back when you're smaller.”
            else: A tiny voice says, “Nobody's in!”
      stone_face:
        aliases: [face]
        colour: "#6a7a6a"
        mood: [{when: not compass_found, use: stuffed}]
        look:
          - if: compass_found
            then: It is pretending to be asleep. One eye is open.
            else: Its cheeks are bulging, and light leaks out between its lips. Its nostrils are as big as buckets.
        talk:
          - if: compass_found
            then:
              - if: path_found
                then: [stone_face: "Ladder, biscuits, needle. And a vest."]
                else: [mood: {stone_face: happy}, stone_face: "It tasted of north. Go on, show it the brambles."]
            else:
              - set: heard_the_face
              - cycle:
                  - [stone_face: "Mmf? Compass? Whap compass?", sound: giggle, "Something inside it giggles."]
                  - stone_face: I'm mot opening my mouf. I hapn't so much as sneezed in fife fousand years.
                  - stone_face: There's no wimd in here, you see. Nothing tickles.
        open:
          - hero: Its jaw weighs more than the school.
        use bellows:
          - if: compass_found
            then: [mood: {stone_face: cross}, stone_face: "Once every five thousand years is plenty."]
            else:
              - hint: The stone face has something in its mouth. What makes anybody open their mouth, whether they like it or not?
              - hold: bellows
              - together: [walk: mark_nose, camera: {to: mark_nose_shot, zoom: 1.8, seconds: 0.6}]
              - face: right
              - pose: offer
              - wait: 0.5
              - animate: {stone_face: tickle}
              - animate: {stone_face: tickle}
              - pose: {stone_face: brink}
              - mood: {everett: worried, corinne: worried}
              - stone_face: Ah… AAH… AAAAH…
              - set: compass_found
              - face: {everett: right, corinne: right}
              - pose: {stone_face: sneeze, everett: plop, corinne: plop}
              - hold: {hero: none, stone_face: compass}
              - sound: sneeze
              - together:
                  - shake: 0.8
                  - move: {what: everett, to: mark_blown_near, arc: 60, turn: -360, seconds: 0.8}
                  - move: {what: corinne, to: mark_blown_far, arc: 90, turn: -360, seconds: 0.8}
                  - move: {what: compass, to: mark_sneeze, arc: 130, turn: -720, scale: 1.3, seconds: 1.1}
              - sound: thud
              - mood: {stone_face: happy, everett: amazed, corinne: amazed}
              - stone_face: …CHOO!
              - pose: {stone_face: none}
              - describe: Out shoots something round and glittering, laughing its needle off.
              - sound: giggle
              - burst: {compass: twinkle}
              - pose: {everett: none, corinne: none}
              - get: compass
              - sound: solved
              - hold: compass
              - pose: offer
              - mood: happy
              - hero: A compass! It says “Property of Hopkins. Finds hidden paths.” And it's only a bit damp.
        use feather_cap: &nearly
          - animate: {stone_face: tickle}
          - stone_face: Ah… ah… mo. It'd take a much bigger tickle than that.
        use pixie_dust: *nearly
        use stick: *nearly
        use whistle: *nearly
        give tasty:
          - stone_face: Mice try. I'm mot hungry. I hap just eaten.
      standing_stones:
        aliases: [stones, spiral]
        look: They have been standing for five thousand years. Nobody has offered them a chair.
        push:
          - pose: push
          - roll: {strength: 15}
            then:
              - together: [sound: rumble, shake: 0.5, [wait: 0.3, pose: startle]]
              - It rocks! A woodlouse underneath shouts, “Do you mind?”
            else:
              - together: [sound: scrape, wait: 0.8]
              - together: [pose: plop, [wait: 0.2, sound: thud]]
              - You push and push. Your feet go backwards. The stone does not.
      castle:
        look: So near, and yet so prickly.

sprites:
  stone_face:
    shadow: false
    animations:
      tickle_down: {sounds: {0: bellows, 2: sniff}}
  umbrella_frog:
    shadow: false
    animations:
      blow_away: {sounds: {0: whoosh, 7: slide_down, 9: splash, 13: ribbit}}
  chimney_snail:
    shadow: false
    animations:
      blast_off: {sounds: {0: kettle, 6: zip, 8: clonk}}
  boot_chicks:
    shadow: false
    animations:
      cuckoo: {sounds: {0: slide_up, 7: honk}}
      tower: {sounds: {0: tweet, 4: tweet, 12: tumble}}
  puddle_lodger:
    shadow: false
    animations:
      duck: {sounds: {0: bubble, 6: quack, 12: splash}}
      monster: {sounds: {3: slide_up, 6: toot, 13: splash}}
  door_prank:
    shadow: false
    animations:
      punch: {sounds: {0: creak, 3: sproing, 7: ting}}
      party: {sounds: {2: toot, 9: toot}}
  shy_bush:
    shadow: false
    animations:
      tiptoe: {sounds: {0: rustle}}
  nosy_butterfly:
    shadow: false
    animations:
      stare: {sounds: {0: flutter, 6: ting, 13: raspberry, 16: zip}}
