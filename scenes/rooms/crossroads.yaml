flags: [parcel_taken, parcel_delivered, book_given]

rooms:
  crossroads:
    name: The Crossroads
    music: meadow
    ambience: birdsong
    look:
      - if: came_from == wilds
        then: After the Wilds, it is lovely to see trees that mind their own business.
        else: Four roads meet on a windy hill, and the air is full of somebody's post.
    enter:
      - {if: came_from == village or came_from == wilds, then: [face: {hopkins: right}]}
      - if: not visited(crossroads)
        then:
          - corinne: Four roads, and not one of them says “castle”.
          - everett: A postman would know. And I'm drawing a map, so we needn't walk anywhere twice.
    things:
      lost_letter:
        when: not found_in_crossroads
        take:
          - set: found_in_crossroads
          - sound: sparkle
          - paper_bird: Day 52. To whoever finds this, the capital of Peru is Lima. I just like to be useful.
          - {if: not found_a_letter, then: [set: found_a_letter, "One of the letters that never arrived! It goes in the journal's scrapbook."]}
      hollow_path:
        to: hollow
        direction: west
        look: Back to Moonlight Hollow, and Mumble's bridge, and Granny Bramble.
      village_road:
        to: village
        direction: east
        look: Down there is Puddlewick. You can see its bell tower.
      orchard_lane:
        to: orchard
        direction: northwest
        look: It smells of blossom, and sounds of bees.
      wilds_track:
        name: dark track
        to: wilds
        direction: northeast
        look: It leads to the Wilds. Two pairs of eyes are waiting to show you in.

      hopkins:
        aliases: [hare, postman]
        look:
          - cycle:
              - A hare in a postman's cap. Even standing still, he is running late.
              - He has looked at his watch four times since you started looking at him.
        talk:
          - dialogue: hopkins
        give parcel:
          - hopkins: No, no, I gave it to YOU. I can't run with a teapot. It whistles.
        give biscuits:
          - hopkins: No time! No time! Oh, go on then, just a sniff.
        give anything:
          - cycle:
              - hopkins: No stamp! Can't touch it!
              - hopkins: Not without an address!

      signpost:
        aliases: [sign]
        look: &arms An apple, an owl, some houses and a claw. Nothing at all points to the castle.
        read: *arms
      mail_cart:
        aliases: [cart]
        look:
          - if: post_sorted
            then: Hopkins says that it gets to the dam in no time, if you don't steer.
            else: It took the corner too fast. Five wet parcels are waiting to be sorted.
        use: &sort
          - if: post_sorted
            then:
              - hopkins: Express delivery to the dam! Keep your ears in!
              - sound: tumble
              - go: dam
            else:
              - hint: The postman at the crossroads looks as if he needs a hand.
              - view: sorting
        push:
          - roll: {strength: 14}
            then:
              - The cart flips the right way up, thinks about it, and flips back.
              - hopkins: Thank you! It prefers it like that.
            else:
              - hero: Oof. Somebody has posted an anvil.
      letters:
        aliases: [post]
        look: That's airmail.
      postbox:
        look: Something lives in it, and reads all the postcards.
      parcel:
        name: lumpy parcel
        when: not parcel_taken
        look: Whatever can it be? It has a spout, a handle and a lid.
        take:
          - if: post_sorted
            then:
              - set: parcel_taken
              - get: parcel
              - hopkins: Granny Bramble's! I knew I'd forgotten one. Drop it in, if you're passing.
            else:
              - hopkins: Careful! That has to be sorted, with the ones in the cart.
      hedgehog:
        look: He is not a morning person. He is not really an afternoon person either.
        use bellows:
          - sound: bellows
          - He swells up as round as a football, floats a little, and sinks with a long, happy raspberry.
          - hero: Granny was right. He's thrilled.
      mole:
        look: She has been reading that letter for an hour. It would help to turn it round.
      nest:
        look: The early bird has slept through its alarm.
      balloon:
        look:
          - cycle:
              - There is a sheep in it. Nobody knows how, least of all the sheep.
              - The sheep waves. It is getting the hang of this.
      cobweb:
        look: The spider has hung out her best beads.
      far_castle:
        name: castle
        look: Somebody up there is waiting for a ladder, or biscuits. Best bring both.

dialogues:
  hopkins:
    do:
      - if: post_sorted
        then:
          - if: dragon_came
            then: [hopkins: "The Mayor has sent forty urgent letters. They all say “HONK”."]
            else: [hopkins: "My two best posties! What can I do for you? Quickly!"]
        else:
          - hopkins: Hopkins, Forest Post. Can't stop! Well, I have stopped. But I can't!
    choices:
      delivered:
        say: How is the post today?
        do:
          - if: parcel_delivered
            then: [animate: {hopkins: cheer}, hopkins: "A teapot, in one piece! That isn't how we usually do it."]
            else: [hopkins: "Late! But it was late yesterday, so really it's on time."]
          - dialogue: hopkins
      trouble:
        say: What's the matter?
        when: not post_sorted
        do:
          - hopkins: It rained on my labels! Five parcels, and I don't know whose is whose.
          - dialogue: hopkins_trouble
      label:
        say: Whose is that teapot?
        when: post_sorted
        do:
          - hopkins: Somebody stripy, whose old one has to wear a sock.
          - dialogue: hopkins
      castle:
        say: How do we get to the castle?
        when: not path_found
        do:
          - hopkins: If I knew that, I'd have delivered their post! The path hides, somewhere in the Wilds.
          - dialogue: hopkins_compass
      bye:
        say: We'd better hop it.
        do:
          - hopkins: I've heard that one.

  hopkins_trouble:
    choices:
      read:
        say: Could we sort them for you?
        do:
          - hopkins: Could you? You'd have to know a bit about the neighbours.
          - dialogue: hopkins_parcel
      later:
        say: Good luck with that.

  hopkins_parcel:
    choices:
      help:
        say: Let's have a look.
        do:
          - hint: The postman at the crossroads looks as if he needs a hand.
          - view: sorting
      tiger:
        say: Is one of them a tiger?
        once: true
        do:
          - hopkins: I hope not. I'd have to knock.
          - dialogue: hopkins_parcel
      later:
        say: Perhaps later.

  hopkins_compass:
    choices:
      where:
        say: How do you find a path that hides?
        do:
          - hopkins: I had a Sparkly Compass for that. A giggly thing. I put it down on a rock to tie my ears back, and when I looked, it had gone.
          - dialogue: hopkins_monsters
      back:
        say: About something else…
        do:
          - dialogue: hopkins

  hopkins_monsters:
    choices:
      safe:
        say: Is it dangerous?
        do:
          - hopkins: There are monsters. But they all want something, poor things, and it's hardly ever a fight.
      thanks:
        say: Thanks!
