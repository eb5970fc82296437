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
              - hero: Something gold is glinting in the bucket, far below.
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
          - The well says “Pffft” back.
        use berries:
          - hero: That's how you get a well full of jam.

      cottage:
        aliases: [house, roof, chimney]
        look: Every wall leans a different way. Smoke and the smell of soup curl from the chimney.

      castle:
        aliases: [tower]
        look:
          - hero: That's where {lead|Princess Marigold|Prince Barnaby} is, waiting for a ladder or biscuits.

      signpost:
        aliases: [sign]
        look: &sign One arrow says “Castle, a long way”. The other says “River, mind the troll”.
        read: *sign

      flowerpot:
        aliases: [pot, tulips, flowers]
        look: One red tulip and one yellow. Whoever does the gardening can't see very well.
        use spoon:
          - hero: No. It belongs in a kitchen.
        use mushroom:
          - hero: No. I have only just unplanted one thing.

      washing:
        aliases: [bloomers, sock, line]
        look:
          - cycle:
              - One stripy sock, and bloomers big enough to sail a boat.
              - The sock has a twin somewhere. The bloomers, thank goodness, do not.
        take:
          - hero: Those are the biggest pants I have ever seen, and I am leaving them alone.

      snail:
        colour: "#a8703c"
        look:
          - cycle:
              - He is in a tremendous hurry.
              - He has moved! No, that was you.
              - He is overtaking a pebble.
        talk:
          - hero: Have you seen anything interesting today?
          - snail: Ssssslow… down… I'm… still… thinking… about… yesterday.
        give berries:
          - snail: No… thanks… I… don't… eat… fast… food.
        give anything:
          - cycle:
              - snail: Put… it… down… I'll… get… to… it… by… spring.
