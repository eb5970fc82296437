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
      - if: not visited(crossroads)
        then:
          - mood: {corinne: cross}
          - corinne: Four roads, and not one of them says “castle”.
          - mood: {everett: thinking}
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
          - mood: {hopkins: amazed}
          - hopkins: No, no, I gave it to YOU. I can't run with a teapot. It whistles.
        give biscuits:
          - mood: {hopkins: happy}
          - hopkins: No time! No time! Oh, go on then, just a sniff.
          - sound: sniff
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
              - mood: {hopkins: happy}
              - together:
                  - walk: {hopkins: mark_near}
                  - [sound: creak, move: {what: cart_ready, to: mark_road, seconds: 0.6, scale: 1.25}]
              - if: following(everett) and following(corinne)
                then:
                  - together: [leap: {corinne: mark_front_seat}, leap: {everett: mark_back_seat}]
                  - mood: {corinne: happy, everett: frightened}
                  - &send_off
                    - hopkins: Express delivery to the dam! Keep your ears in!
                    - face: {everett: right, corinne: right}
                    - pose: {hopkins: dash}
                    - sound: zip
                    - move: {what: hopkins, to: mark_hopkins, seconds: 0.3}
                    - pose: {hopkins: none}
                    - sound: tumble
                  - together:
                      - &roll_away
                        together:
                          - move: {what: cart_ready, to: mark_cart_gone, seconds: 1.3}
                          # He lands on the shadow that the cart leaves painted on the grass.
                          - - move: {what: hopkins, to: mark_waving, seconds: 0.4, arc: 40}
                            - play: {hopkins: cheer}
                      - move: {what: corinne, to: mark_front_gone, seconds: 1.3}
                      - move: {what: everett, to: mark_back_gone, seconds: 1.3}
                else:
                  - leap: mark_front_seat
                  - mood: amazed
                  - *send_off
                  - together: [*roll_away, move: {what: hero, to: mark_front_gone, seconds: 1.3}]
              - go: dam
            else:
              - hint: The postman at the crossroads looks as if he needs a hand.
              - view: sorting
        push:
          - if: post_sorted
            then:
              - hopkins: Get IN it, if you want a ride. I do the pushing.
            else:
              - walk: mark_pusher
              - face: left
              - pose: push
              - roll: {strength: 14}
                then:
                  - sound: creak
                  - move: {what: cart_upset, seconds: 0.6, arc: 70, turn: 180}
                  - pose: none
                  - mood: happy
                  - wait: 1
                  - sound: sproing
                  - move: {what: cart_upset, seconds: 0.5, arc: 70, turn: -180}
                  - sound: crash
                  - animate: startle
                  - describe: The cart flips the right way up, thinks about it, and flips back.
                  - hopkins: Thank you! It prefers it like that.
                else:
                  - sound: thud
                  - pose: plop
                  - hero: Oof. Somebody has posted an anvil.
      letters:
        aliases: [post]
        look: That's airmail.
      postbox:
        look:
          - cycle:
              - - play: {postbox_lodger: peep}
                - Something lives in it, and reads all the postcards.
              - - play: {postbox_lodger: lick}
                - It eats the bills.
      parcel:
        name: lumpy parcel
        when: not parcel_taken
        look: Whatever can it be? It has a spout, a handle and a lid.
        take:
          - if: post_sorted
            then:
              - animate: crouch
              - set: parcel_taken
              - get: parcel
              - mood: {hopkins: amazed}
              - hopkins: Granny Bramble's! I knew I'd forgotten one. Drop it in, if you're passing.
            else:
              - mood: {hopkins: amazed}
              - hopkins: Careful! That has to be sorted, with the ones in the cart.
      hedgehog:
        look:
          - cycle:
              - - play: {hedgehog_yawning: doze}
                - He is not a morning person. He is not really an afternoon person either.
              - - play: {hedgehog_yawning: curl}
                - That is quite enough day for one day.
        use bellows:
          - hold: bellows
          - walk: mark_huff
          - face: left
          - camera: {to: hedgehog, zoom: 1.6, seconds: 0.5}
          - hold: none
          - together:
              - animate: {hedgehog_yawning: swell}
              - [pose: pump, wait: 0.8, pose: gaze]
          - describe: He swells up as round as a football, floats a little, and sinks with a long, happy raspberry.
          - pose: none
          - animate: laugh
          - mood: happy
          - hero: Granny was right. He's thrilled.
      mole:
        look:
          - cycle:
              - - play: {mole_reading: headstand}
                - She has been reading that letter for an hour. It would help to turn it round.
              - - play: {mole_reading: kiss}
                - It was sealed with a kiss.
      nest:
        look:
          - cycle:
              - - play: {early_bird: snooze}
                - The early bird has slept through its alarm.
              - - play: {early_bird: reveille}
                - The worm has been up for hours.
      balloon:
        look:
          - play: {sheep_aloft: bungee}
          - cycle:
              - There is a sheep in it. Nobody knows how, least of all the sheep.
              - The sheep is getting the hang of this.
      cobweb:
        look:
          - play: {beaded_spider: parade}
          - The spider has hung out her best beads.
      far_castle:
        name: castle
        look: Somebody up there is waiting for a ladder, or biscuits. Best bring both.

dialogues:
  hopkins:
    do:
      - if: post_sorted
        then:
          - if: dragon_came
            then: [mood: {hopkins: sad}, hopkins: "The Mayor has sent forty urgent letters. They all say “HONK”."]
            else: [mood: {hopkins: happy}, hopkins: "My two best posties! What can I do for you? Quickly!"]
        else:
          - mood: {hopkins: none}
          - hopkins: Hopkins, Forest Post. Can't stop! Well, I have stopped. But I can't!
    choices:
      delivered:
        say: How is the post today?
        do:
          - if: parcel_delivered
            then: [animate: {hopkins: cheer}, mood: {hopkins: amazed}, hopkins: "A teapot, in one piece! That isn't how we usually do it."]
            else: [hopkins: "Late! But it was late yesterday, so really it's on time."]
          - dialogue: hopkins
      trouble:
        say: What's the matter?
        when: not post_sorted
        do:
          - mood: {hopkins: sad}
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
          - mood: {hopkins: none}
          - hopkins: If I knew that, I'd have delivered their post! The path hides, somewhere in the Wilds.
          - dialogue: hopkins_compass
      bye:
        say: We'd better hop it.
        do:
          - mood: {hopkins: sad}
          - hopkins: I've heard that one.

  hopkins_trouble:
    choices:
      read:
        say: Could we sort them for you?
        do:
          - mood: {hopkins: amazed}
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
          - mood: {hopkins: none}
          - hopkins: I hope not. I'd have to knock.
          - dialogue: hopkins_parcel
      later:
        say: Perhaps later.

  hopkins_compass:
    choices:
      where:
        say: How do you find a path that hides?
        do:
          - mood: {hopkins: sad}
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
          - mood: {hopkins: none}
          - hopkins: There are monsters. But they all want something, poor things, and it's hardly ever a fight.
      thanks:
        say: Thanks!

sprites:
  hopkins: {speed: 270, stride: 124}
  hedgehog_yawning:
    shadow: false
    animations:
      doze: {sounds: {0: snore, 5: bubble, 9: sproing}}
      curl: {sounds: {0: yawn, 3: thud, 6: snore}}
      swell: {sounds: {0: bellows, 2: bellows, 5: slide_up, 10: raspberry}}
  mole_reading:
    shadow: false
    animations:
      headstand: {sounds: {0: munch, 4: pop, 6: ting}}
      kiss: {sounds: {0: sproing, 5: squeak, 8: twinkle_up}}
  early_bird:
    shadow: false
    animations:
      snooze: {sounds: {0: doorbell, 9: crash, 13: snore}}
      reveille: {sounds: {5: toot, 6: tweet, 9: zip}}
  postbox_lodger:
    shadow: false
    animations:
      lick: {sounds: {0: flutter, 4: slurp, 7: gulp, 11: burp}}
      peep: {sounds: {2: giggle, 10: gasp, 19: zip}}
  sheep_aloft:
    shadow: false
    animations:
      bungee: {sounds: {0: baa, 3: sproing, 9: boing}}
  beaded_spider:
    shadow: false
    animations:
      parade: {sounds: {1: slide_down, 4: sparkle, 15: zip}}
