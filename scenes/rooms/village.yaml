flags: [fountain_running, belfry_key_given, belfry_open, height_known, medal_given, mayor_credited,
        dragon_came, dragon_is_here, read_the_rules]

items:
  boots:
    name: yellow wellingtons
    aliases: [boots, wellies]
    room: village
    look: There is straw in the toes. Whose could they be?
    take:
      - if: fountain_running
        then:
          - get: boots
        else:
          - camera: {to: mark_fountain, zoom: 1.35, seconds: 0.5}
          - leap: mark_fin
          - face: right
          - pose: pull
          - animate: {fish_face: boggle}
          - if: hero == corinne
            then:
              - hint: Something is blocking Puddlewick's fountain. It will take the stronger of you.
              - sound: pop
              - hold: boots
              - pose: startle
              - set: fountain_running
              - sound: gush
              - together:
                  - move: {what: hero, to: mark_tumble, seconds: 0.9, arc: 140, turn: -360}
                  - &pull_back {camera: {to: fountain, zoom: 1.2, seconds: 0.6}}
              - describe: POP! The fish coughs, gargles, and starts to spout.
              - pose: none
              - mood: {everett: amazed, corinne: happy}
              - sound: solved
              - animate: cheer
              - move: {what: boots, to: hero, seconds: 0}
              - get: boots
            else:
              - pose: startle
              - sound: slide_down
              - together: [*pull_back, move: {what: hero, to: mark_tumble, seconds: 0.6, arc: 60}]
              - pose: plop
              - together: [sound: thud, shake: 0.2]
              - describe: The fish won't let go. Everett sits down suddenly.
              - mood: sad
              - everett: Note to self. I am not the strong one.
    use:
      - hero: Too big, and full of straw.

rooms:
  village:
    name: Puddlewick
    music:
      - {when: dragon_came and not dragon_friend, use: alarm}
      - village
    ambience: market
    look:
      - if: came_from == belfry
        then: After all those stairs, the cobbles feel wonderfully flat.
        else: Every house leans on its neighbour. It is market day, and there is one stall.
    enter:
      - if: tune_played and not medal_given and came_from == belfry
        then:
          - animate: {mayor: honk}
          - mood: {mayor: happy}
          - mayor: HONK! Who rang that? Come here at once, and be rewarded!
      - if: news >= 2 and not dragon_came
        then:
          - music: smoulder
          - pose: {dragon_shadow: glide}
          - move: {what: dragon_shadow, to: mark_far_west, seconds: 0}
          - sound: wingbeat
          - together:
              - move: {what: dragon_shadow, to: mark_far_east, seconds: 1.7, arc: 1}
              - [wait: 0.3, pose: {everett: gaze, corinne: gaze}]
          - fade: out
          - pose: {dragon_shadow: none, everett: none, corinne: none}
          - together:
              - move: {what: mayor, to: mark_mayor, seconds: 0}
              - move: {what: corinne, to: mark_cowering, seconds: 0}
              - move: {what: everett, to: mark_cowering_behind, seconds: 0}
          - face: {mayor: left, everett: left, corinne: left}
          - mood: {mayor: frightened, everett: frightened, corinne: amazed}
          - camera: {to: mayor, zoom: 1.7, seconds: 0}
          - fade: in
          - mayor: DRAGON! Everybody get under something!
          - set: dragon_is_here
          - pose: {smoulder: fly}
          - move: {what: smoulder, to: mark_sky, seconds: 0}
          - sound: wingbeat
          - together:
              - camera: {to: mark_visit, seconds: 0.6}
              - move: {what: smoulder, to: mark_dragon, seconds: 1.1}
          - pose: {smoulder: none}
          - together:
              - [sound: stomp, shake: 0.5]
              - move: {what: mayor, seconds: 0.5, arc: 70}
              - animate: {everett: startle, corinne: startle}
          - describe: A dragon in a nightcap lands in the square.
          - mood: {smoulder: sleepy}
          - pose: {story_wish: wish}
          - move: {what: story_wish, seconds: 0, scale: 0.1}
          - sound: twinkle_up
          - together:
              - move: {what: story_wish, seconds: 0.4, scale: 1}
              - camera: {to: mark_wishing, zoom: 1.15, seconds: 0.4}
          - wait: 1
          - smoulder: Um. ROAR. I have come for a story. Any story. I haven't slept for nine nights.
          - mayor: Take the notice board! Take anything! Just help yourself, and GO!
          - pose: {smoulder: peer}
          - mood: {smoulder: worried}
          - camera: {to: mark_notices, zoom: 1.2, seconds: 0.6}
          - smoulder: Help myself. Yes. That's… not really how I like them.
          - sound: slide_down
          - move: {what: story_wish, seconds: 0.7, scale: 0.1, turn: -40}
          - pose: {smoulder: none, story_wish: none}
          - mood: {smoulder: sad, everett: worried, corinne: worried}
          - camera: {to: smoulder, zoom: 1.6, seconds: 0.5}
          - wait: 0.6
          - smoulder: Oh, never MIND!
          - face: {smoulder: left}
          - together:
              - camera: {to: mark_sniff, zoom: 1.1, seconds: 0.6}
              - [pose: {dragon_tear: fall}, wait: 0.35, sound: splash]
          - pose: {smoulder: sniff}
          - sound: sniff
          - wait: 0.7
          - pose: {roof_fire: burn}
          - move: {what: roof_fire, to: mark_nostril, seconds: 0, scale: 0.3}
          - sound: flame
          - move: {what: roof_fire, to: mark_roof, seconds: 0.5, scale: 1}
          - music: alarm
          - pose: {smoulder: aghast}
          - wait: 0.7
          - face: {smoulder: right}
          - pose: {smoulder: fly}
          - sound: wingbeat
          - together:
              - move: {what: smoulder, to: mark_away, seconds: 0.9}
              - camera: {to: mark_visit, seconds: 0.8}
          - describe: He gives one enormous sniff, which sets fire to a roof, and is gone.
          - clear: dragon_is_here
          - mood: {mayor: cross}
          - face: {mayor: left}
          - pose: {flying_saucepan: fly}
          - sound: clatter
          - camera: {to: mayor, zoom: 2.6, seconds: 0.3}
          - wait: 1
          - move: {what: flying_saucepan, to: mark_wind_up, seconds: 0.5, arc: 30, turn: 70}
          - together:
              - animate: {mayor: throw}
              - - wait: 0.35
                - sound: whoosh
                - move: {what: flying_saucepan, to: mark_roof, seconds: 1.3, arc: 110, turn: -610}
              - [wait: 0.5, camera: {to: mark_visit, seconds: 0.5}]
          - pose: {flying_saucepan: none, roof_fire: douse}
          - sound: clang
          - sound: sizzle
          - describe: The Mayor puts it out with a flying saucepan.
          - camera: {to: mark_roof, zoom: 1.6, seconds: 0.5}
          - wait: 0.4
          - fade: out
          - pose: {roof_fire: none, dragon_tear: none}
          - set: dragon_came
          - sound: hammer
          - move: {what: mayor, to: mark_podium, seconds: 0}
          - camera: {to: mayor, zoom: 1.4, seconds: 0}
          - wait: 0.6
          - fade: in
          - animate: {mayor: honk}
          - mayor: This means WAR! Barricades! Saucepans! At dawn, Puddlewick marches on the castle!
          - leap: {mayor: mark_mayor}
          - mood: {everett: sad, corinne: sad}
          - if: here(everett) and here(corinne)
            then: [corinne: "That wasn't war. Everett, he was crying."]
            else: [hero: That wasn't war. He was crying.]
          - sound: flutter
          - pose: {paper_bird: walk}
          - move: {what: paper_bird, to: mark_hovering, seconds: 0.9, arc: -40, scale: 1.8}
          - pose: {everett: gaze, corinne: gaze}
          - paper_bird: Please don't let them hurt him. I don't think I'm the one who needs rescuing.
          - pose: {everett: none, corinne: none}
          - mood: {everett: thinking, corinne: thinking}
          - if: here(everett)
            then: [everett: "New list. One, get there before the Mayor. Two, find out what is wrong with that dragon."]
            else: [corinne: "Right. Get there before the Mayor, and find out what is wrong with that dragon."]
    things:
      lost_letter:
        when: not found_in_village
        take:
          - set: found_in_village
          - sound: sparkle
          - paper_bird: Day 100. Through my telescope I can see the bakery. This is cruel.
      smoulder:
        when: dragon_is_here
        sprite: smoulder_visiting
      claw_prints:
        when: dragon_came
        look: They go round and round, like somebody who cannot get comfortable.
      puddle:
        when: dragon_came
        look: It is warm, and salty. It didn't rain.
        use watering_can:
          - hero: Salt water would only make the flowers sad too.
      barricade:
        when: dragon_came
        look: It would stop any dragon that had promised not to fly.
      wanted_poster:
        when: dragon_came
        look: The Mayor drew it herself. She has left out the bags under his eyes.
      crossroads_road:
        name: hill road
        to: crossroads
        direction: west
        look: It climbs back to the crossroads.
      mill_lane:
        to: mill
        direction: east
        look: It follows a dry ditch to the mill.
      bakery_door:
        to: bakery
        direction: in
        look: “Mrs Crumb. Bread, Buns and Biscuits.”
      belfry_door:
        aliases: [padlock]
        to: belfry
        direction: up
        needs: belfry_open
        look: It leads up the bell tower. A sign says “Key from the Mayor, if you ask properly”.
        locked:
          - if: has(belfry_key)
            then: &unlock
              - hint: The Mayor's key has a bell on it.
              - hold: belfry_key
              - walk: mark_lock
              - face: left
              - camera: {to: mark_door, zoom: 1.7, seconds: 0.5}
              - pose: turn
              - sound: unlock
              - wait: 0.9
              - hold: none
              - lose: belfry_key
              - pose: none
              - sound: sproing
              - together:
                  - move: {what: padlock, to: mark_away, seconds: 1.3, arc: 1, turn: -540}
                  - [wait: 0.2, pose: gaze]
              - set: belfry_open
              - describe: The padlock springs open.
              - wait: 0.4
              - together: [sound: clang, shake: 0.2]
              - pose: none
              - animate: cheer
            else:
              - hero: Padlocked. The sign says, “Key from the Mayor, if you ask properly.”
        use belfry_key: *unlock
        use tiny_key: &wrong_key
          - hero: Wrong key. This lock has a bell on it.
        use cellar_key: *wrong_key
        use stick:
          - mood: worried
          - hero: I could pick the lock. But the Mayor is looking RIGHT at me.

      mayor:
        aliases: [goose, honk, hat]
        look:
          - cycle:
              - A goose under a hat. The hat is in charge.
              - The hat has grown a new grape since you last looked.
        talk:
          - sound: honk
          - dialogue: mayor
        give parcel:
          - mood: {mayor: cross}
          - mayor: I have no stripes, and my teapot has a crown.
        give song_sheet:
          - mayor: Such tiny writing. I only read things in capitals.
        give biscuits:
          - mood: {mayor: happy}
          - mayor: I never eat between speeches.
        give anything:
          - cycle:
              - mayor: The Mayor does not accept gifts. Unless they are larger.
              - mayor: Put it in writing, and I shall lose it personally.

      fountain:
        aliases: [fish, frog, water]
        look:
          - if: fountain_running
            then: The fish is spouting again. The frog has taken off his armbands.
            else: Bone dry. Somebody has stuffed a pair of wellingtons into the fish.
        use watering_can:
          - if: fountain_running
            then:
              - hold: watering_can
              - sound: pour
              - animate: offer
              - wait: 0.5
              - hold: none
              - lose: watering_can
              - get: full_can
            else:
              - hero: Not a drop. The fish has its mouth full.
        use bellows:
          - pose: pump
          - animate: {fish_face: boggle}
          - describe: The fish goes cross-eyed, but no more.
          - pose: none
          - animate: shrug
        use stick:
          - hero: They need pulling, not poking.

      notice_board:
        aliases: [notice, rules]
        look: &rules
          - set: read_the_rules
          - “RULES FOR ASKING. Never ask for a thing until you have run out of other things to say.”
          - “The Mayor cannot hear anybody who is taller than she is. Her hat has feelings too.”
        read: *rules

      bell_tower:
        aliases: [tower]
        look: They say it's exactly as tall as the castle's tower. The builder only had one drawing.
        use tape_measure:
          - hold: tape_measure
          - animate: throw
          - sound: slide_up
          - together: [pose: gaze, move: {what: tape_measure, to: mark_halfway_up, seconds: 0.6, turn: 360}]
          - sound: slide_down
          - move: {what: tape_measure, to: hero, seconds: 0.5, turn: 360}
          - sound: clonk
          - pose: plop
          - hero: I throw one end up. It comes down again. It's very good at down.

      tape_end:
        name: end of the tape
        aliases: [tape]
        look: &measure
          - if: hero == everett
            then:
              - hint: The tape is hanging from the belfry. Its numbers are very small.
              - together: [walk: mark_tape, walk: {corinne: mark_tape_watcher}]
              - face: {everett: right, corinne: left}
              - camera: {to: mark_small_print, zoom: 1.8, seconds: 0.6}
              - pose: crouch
              - wait: 0.8
              - everett: Eleven metres, and one thumb. That's going on the list.
              - pose: read
              - sound: scribble
              - wait: 0.9
              - sound: zip
              - together: [pose: startle, move: {what: tape_hanging_down, to: mark_tape_gone, seconds: 0.6}]
              - pose: none
              - mood: happy
              - set: height_known
              - clear: tape_hanging
              - sound: solved
              - everett: The castle's tower is the same height. So that's how long our ladder must be.
            else:
              - mood: cross
              - corinne: It says… a squiggle, and then a smaller squiggle. Who makes numbers this size?
        read: *measure

      stall:
        look: Ribbons, wool and buttons. A card says “Gone to lunch. Borrow what you like.”
      bakery_window:
        look: The buns are made of plaster. The real ones ran out on Monday.
      pretzel_sign:
        look:
          - play: {sneezing_loaf: sneeze}
          - It was meant to be a straight loaf, but the painter sneezed.
      cat:
        look:
          - cycle:
              - - play: {loaf_cat: rise}
                - A fine crusty loaf. No, wait. It's breathing.
              - - play: {loaf_cat: glare}
                - Definitely a cat. Loaves do not glare.
      duckling:
        look:
          - cycle:
              - - play: {duckling_bobbing: inflate}
                - He can swim perfectly well. He just likes the ring.
              - - play: {duckling_bobbing: dive}
                - Puddlewick's puddles are deeper than they look.
      bloomers:
        look: Not all of that is bunting.
      marrow:
        look: It won first prize, and now it won't walk anywhere.
        take:
          - hero: Its rosette says “Best Marrow”. The Mayor must have prizes for people, too.
      gargoyle:
        look:
          - play: {ice_cream: scoops}
          - He has been about to lick that ice cream since 1482.
      clock:
        look:
          - play: {lunch_hour: lunch}
          - It has thirteen hours. The extra one is for lunch.
      paper_boat:
        look:
          - cycle:
              - - play: {puddle_navy: salute}
                - The Puddlewick navy.
              - - play: {puddle_navy: kraken}
                - The enemy. They get on very well.

sprites:
  smoulder_visiting: {shadow: false}
  story_wish: {shadow: false}
  flying_saucepan: {shadow: false}
  loaf_cat:
    shadow: false
    animations:
      rise: {sounds: {0: purr, 2: slide_up, 7: ting, 13: puff}}
      glare: {sounds: {0: squeak, 10: miaow, 13: zip}}
  sneezing_loaf:
    shadow: false
    animations:
      sneeze: {sounds: {0: twang, 5: sneeze, 14: sproing}}
  ice_cream:
    shadow: false
    animations:
      scoops: {sounds: {0: plop, 2: plop, 4: plop, 12: squish}}
  lunch_hour:
    shadow: false
    animations:
      lunch: {sounds: {0: sproing, 3: cuckoo, 7: cuckoo, 11: burp}}
  duckling_bobbing:
    shadow: false
    animations:
      dive: {sounds: {0: splash, 4: bubble, 8: gush, 11: quack}}
      inflate: {sounds: {0: puff, 3: puff, 7: raspberry, 13: splash}}
  puddle_navy:
    shadow: false
    animations:
      salute: {sounds: {0: whistle, 5: pop, 12: plop}}
      kraken: {sounds: {0: bubble, 3: growl, 9: giggle}}
  fish_face:
    shadow: false
    animations:
      boggle: {sounds: {0: squeak, 4: bubble, 8: squeak}}
