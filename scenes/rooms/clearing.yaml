flags: [bucket_up]

rooms:
  clearing:
    name: The Sunny Clearing
    music: clearing
    ambience: birdsong
    look: A crooked cottage dozes in the sun. Far away stands a castle.
    things:
      lost_letter:
        when: not found_in_clearing
        take:
          - set: found_in_clearing
          - sound: sparkle
          - mood: {paper_bird: happy}
          - paper_bird: Day 1. A dragon has asked me in for one chapter. How exciting! Back by tea.
          - {if: not found_a_letter, then: [set: found_a_letter, "One of the letters that never arrived! It goes in the journal's scrapbook."]}
      paper_bird:
        when: letter_arrived and not chase_begun

      cottage_door:
        aliases: [blue door]
        to: cottage
        direction: in
        look: A note says, “Come in! Wipe your paws.” It is pinned on upside down.
        push:
          - granny: It's open, dear! At least, I think that's the door.
        go:
          - sound: creak
          - go: cottage

      path:
        name: river path
        aliases: [gate]
        to: bridge
        direction: east
        look: Small footprints lead toward the river. They were in a great hurry.

      well:
        aliases: [bucket, axle, rope]
        look:
          - if: bucket_up
            then: The bucket is up, and dripping proudly.
            else: Something gold glints in the bucket, far below. The handle is missing.
        use: &wind
          - if: bucket_up
            then:
              - hero: The bucket is up already. I could make a wish, but I'm too busy.
            else:
              - mood: amazed
              - hero: Something gold is glinting in the bucket, far below.
              - mood: thinking
              - hero: I can't wind it up without a handle. There's just a square peg where it goes.
        pull: *wind
        use spoon:
          - hero: It won't fit on the peg. I need a proper handle, with a square hole.
        use jar:
          - hero: The water can stay where it is. This jar is meant for better things.
        use crank:
          - hold: crank
          - walk: mark_crank
          - face: right
          - camera: {to: winch, zoom: 1.7, seconds: 0.8}
          - animate: reach
          - hold: none
          - lose: crank
          - pose: wind
          - animate: {winch: wind}
          - set: bucket_up
          - place: {spectacles: clearing}
          - describe: Clank, clank, clank. Up comes the bucket, wearing a pair of spectacles.
          - pose: none
          - mood: amazed
          - sound: sparkle
          - burst: {mark_glint: twinkle}
          - hero: The bucket is wearing spectacles!
          - sound: solved
          - animate: cheer
        use mushroom:
          - hero: I'd get a wish, and the well would get a mushroom. I may need it more.
        use bellows:
          - hold: none
          - walk: mark_puff
          - face: right
          - together: [animate: pump, [wait: 0.4, sound: bellows]]
          - sound: raspberry
          - together: [animate: {well_puff: idle}, [wait: 0.4, animate: startle]]
          - The well says “Pffft” back.
        use berries:
          - hero: That's how you get a well full of jam.

      cottage:
        aliases: [house, roof, chimney]
        look:
          - play: {attic_eye: wake}
          - Every wall leans a different way. Smoke and the smell of soup curl from the chimney.

      castle:
        aliases: [tower]
        look:
          - cycle: [play: {far_tower: wave}, play: {far_tower: snore}]
          - hero: That's where {lead|Princess Marigold|Prince Barnaby} is, waiting for a ladder or biscuits.

      signpost:
        aliases: [sign]
        look: &sign
          - play: {sign_arrows: spin}
          - One arrow says “Castle, a long way”. The other says “River, mind the troll”.
        read: *sign

      flowerpot:
        aliases: [pot, tulips, flowers]
        look:
          - cycle: [play: {tulips: duet}, play: {tulips: snap}]
          - One red tulip and one yellow. Whoever does the gardening can't see very well.
        use spoon:
          - hero: No. It belongs in a kitchen.
        use mushroom:
          - hero: No. I have only just unplanted one thing.

      washing:
        aliases: [bloomers, sock, line]
        click: look
        look:
          - cycle:
              - - play: {bloomers: billow}
                - One stripy sock, and bloomers big enough to sail a boat.
              - - play: {bloomers: dance}
                - The sock has a twin somewhere. The bloomers, thank goodness, do not.
        take:
          - hero: Those are the biggest pants I have ever seen, and I am leaving them alone.

      snail:
        colour: "#a8703c"
        look:
          - cycle:
              - [play: {garden_snail: race}, He is in a tremendous hurry.]
              - He has moved! No, that was you.
              - He is overtaking a pebble.
        talk:
          - cycle:
              - - play: {garden_snail: race}
                - mood: {snail: happy}
                - snail: A… new… record.
              - - play: {garden_snail: tangle}
                - mood: {snail: sleepy}
                - snail: Ssssslow… down… I'm… still… thinking… about… yesterday.
        give berries:
          - mood: {snail: amazed}
          - snail: No… thanks… I… don't… eat… fast… food.
        give anything:
          - cycle:
              - snail: Put… it… down… I'll… get… to… it… by… spring.

sprites:
  garden_snail:
    animations:
      race: {sounds: {0: ratchet, 4: flame, 13: puff, 16: tada}}
      tangle: {sounds: {1: slide_up, 5: ratchet, 9: twang}}
  bloomers:
    animations:
      dance: {sounds: {0: flap, 2: boing, 4: flap, 6: boing, 8: rip}}
      billow: {sounds: {0: whoosh, 10: raspberry}}
  tulips:
    animations:
      duet: {sounds: {0: toot, 2: tweet, 4: toot, 6: tweet, 8: tada}}
      snap: {sounds: {0: buzz, 10: snap, 12: gulp, 15: burp}}
  sign_arrows:
    animations:
      spin: {sounds: {0: whirr, 10: ting, 16: slide_down}}
  attic_eye:
    animations:
      wake: {sounds: {0: yawn, 9: sproing}}
  far_tower:
    animations:
      wave: {sounds: {0: whistle}}
      snore: {sounds: {0: snore}}
