flags: [heard_riddle, gate_open, lantern_made, heard_second_riddle, tiny_key_given, cellars_open,
        mumble_invited]

rooms:
  bridge:
    name: Mumble's Bridge
    music: bridge
    ambience: river
    look:
      - if: act_two
        then: The sun is climbing out of the river. Mumble has been up for hours, in case anybody came.
        else: The sun is sinking into the river. A troll is guarding the bridge, shyly.
    enter:
      - if: not visited(bridge)
        then:
          - mood: {mumble: worried}
          - mumble: Um. Halt? If that's all right.
    things:
      lost_letter:
        when: not found_in_bridge
        take:
          - set: found_in_bridge
          - sound: sparkle
          - mood: {paper_bird: happy}
          - paper_bird: Day 9. He has asked me to do the wolf's voice. I am told that it is very good.
          - {if: not found_a_letter, then: [set: found_a_letter, "One of the letters that never arrived! It goes in the journal's scrapbook."]}
      path_back:
        name: sunny path
        to: clearing
        direction: west
        look: It leads back to Granny Bramble's clearing.

      dark_path:
        aliases: [tunnel]
        to: hollow
        direction: east
        needs: lantern_made
        look: It is blacker than a bat's pyjamas. Something in there is blinking.
        locked:
          - if: gate_open
            then:
              - Far off, a small voice calls, “Hellooo? I'm a bit stuck!”
              - mood: worried
              - hero: That's {lead|Corinne|Everett}! But I can't see my own feet in there. I need a light.
            else: &far_side
              - hero: That's on the other side of the barrier.
        use lantern:
          - hero: That's better! Now I can just walk in.

      mumble:
        aliases: [troll]
        look:
          - cycle:
              - He is as big as a shed, and has a fern growing on his head. He looks worried.
              - [play: {mumble: roar}, He is practising his stern face. It keeps apologising.]
              - A beetle has climbed his fern, to see what all the fuss is about.
        talk:
          - if: gate_open
            then:
              - dialogue: mumble_friendly
          - if: not heard_riddle
            then:
              - set: heard_riddle
              - mumble: Nobody crosses my bridge without answering my riddle. Sorry.
              - mumble: What has a cap but no head, and a foot but no shoe?
              - animate: {mumble: think}
              - mood: {mumble: worried, hero: thinking}
              - mumble: Only… I've forgotten the answer. I'd know it if I SAW it.
          - dialogue: mumble
        give mushroom: &answer_riddle
          - hold: mushroom
          - &step_up
            - if: hero == everett
              then: [together: [walk: {corinne: mark_aside}, walk: mark_ask]]
              else: [together: [walk: {everett: mark_aside}, walk: mark_ask]]
            - face: {everett: right, corinne: right}
            - face: {mumble: left}
            - pose: offer
            - camera: {to: mark_chat, zoom: 1.5, seconds: 0.7}
            - pose: {hero: none, mumble: examine}
          - hold: {hero: none, mumble: mushroom}
          - if: not heard_riddle
            then:
              - mumble: Is that for me? I was just trying to remember the answer to my riddle…
          - &penny_drops
            - wait: 0.6
            - pose: {mumble: none}
            - mood: {mumble: amazed, hero: happy}
            - sound: ting
          - together:
              - burst: {mark_idea: twinkle}
              - mumble: A cap but no head… a foot but no shoe… MUSHROOM! That's it!
          - sound: solved
          - face: {mumble: right}
          - together:
              - move: {what: mushroom, to: mark_gallows, seconds: 1, arc: 90, turn: 360}
              - camera: {to: mumble, zoom: 1.3, seconds: 0.9}
              - animate: {mumble: cheer}
          - pose: {mumble: reach}
          - wait: 0.3
          - animate: {toll_pole: lift}
          - lose: mushroom
          - set: [heard_riddle, gate_open]
          - describe: He puts the mushroom on his sign, so as not to forget. Then up goes the barrier.
          - pose: {mumble: none}
          - mood: {mumble: happy}
          - face: {mumble: left}
          - together:
              - animate: cheer
              - mumble: Three years I've been trying to remember. I couldn't even let MYSELF across.
        use mushroom: *answer_riddle
        give stick: &answer_again
          - hint: What's brown and sticky? There is one lying about at the dam.
          - hold: stick
          - *step_up
          - together:
              - camera: {to: mark_close, zoom: 1.95, seconds: 0.5}
              - animate: throw
              - [wait: 0.4, sound: whoosh, move: {what: stick, to: mark_palm, seconds: 1.2, arc: 130, turn: 360, scale: 1.8}]
          - hold: {hero: none, mumble: stick}
          - lose: stick
          - *penny_drops
          - together:
              - burst: {mark_idea: twinkle}
              - mumble: Brown… and sticky… A STICK! Oh, that's good. That's very good.
          - hold: {mumble: none}
          - together: [animate: {mumble: giggle}, animate: laugh]
          - mood: {mumble: happy}
          - hold: {mumble: tiny_key}
          - pose: {mumble: examine}
          - sound: solved
          - together:
              - mumble: That's for the little door. I'm not much good at keeping people out, am I?
              - - wait: 0.9
                - pose: offer
                - move: {what: tiny_key, to: mark_catch, seconds: 1.1, arc: 130, turn: -360, scale: 1.7}
                - pose: {mumble: none, hero: none}
                - move: {what: tiny_key, seconds: 0, scale: 0}
                - hold: tiny_key
                - animate: cheer
          - hold: none
          - set: tiny_key_given
          - get: tiny_key
          - dialogue: mumble_future
        use stick: *answer_again
        give honeycomb:
          - mumble: Sticky, yes. But more gold than brown. I think it was a sort of joke.
        give jam:
          - mumble: Sticky, but red. And the beaver was laughing. I don't think it was REALLY sticky.
        give parcel:
          - mumble: I'm more blotchy than stripy.
        give spoon:
          - mumble: Is it a spoon? No… spoons don't wear caps.
        give berries:
          - mumble: No, thank you. The pips get stuck in my tusks. Something smaller might like them.
        give spectacles:
          - mumble: Those are Granny Bramble's. She'll be wanting them.
        use bellows:
          - sound: bellows
          - animate: {mumble: giggle}
          - mood: {mumble: happy}
          - mumble: Hee hee! That tickles my fern.
        give poles:
          - mumble: Ooh, that tingles a bit. But they're stripy. It was brown, and not so long.
        give biscuits:
          - mood: {mumble: amazed}
          - mumble: Brown AND sticky! …No. It's a good answer, but it isn't funny.
        give anything:
          - cycle:
              - mumble: Is that the answer? No. It's very nice, though.
              - mumble: Um. No. But thank you for thinking of me.

      barrier:
        aliases: [gate, pole]
        look:
          - if: gate_open
            then: It points at the sky. You may pass!
            else: A stripy pole blocks the bridge. The paint is still a bit wet.
        open: &lift
          - if: gate_open
            then:
              - hero: It's open already.
            else:
              - mood: {mumble: worried}
              - mumble: Please don't. Riddle first, or I'll have to do my roar, and it's embarrassing.
        push: *lift
        pull: *lift
        use crank:
          - mumble: It doesn't wind. It only goes up for riddles.

      toll_sign:
        aliases: [sign]
        look: &toll
          - play: {toll_worm: wriggle}
          - It says “TOLL, ONE RIDDLE”. Underneath, very small, it says “sorry”.
        read: *toll

      river:
        aliases: [water]
        tags: [water]
        click: look
        look:
          - cycle: [play: {river_life: shark}, play: {river_life: umbrella}]
          - Deep, cold and in a hurry.
        use:
          - sound: splash
          - mood: frightened
          - hero: Brrr! I'm not swimming in that. That's what bridges are for.
        use jar:
          - hero: A jar of river won't light anything up.

      troll_house:
        name: little door
        aliases: [house, milk, cellars]
        to: cellars
        direction: down
        needs: cellars_open
        locked:
          - if: has(tiny_key)
            then: &unlock
              - hint: Mumble's tiny key fits a tiny door.
              - hold: tiny_key
              - together:
                  - [leap: mark_rocks, face: right]
                  - camera: {to: mark_porch, zoom: 2, seconds: 0.8}
              - pose: crouch
              - move: {what: tiny_key, to: mark_lock, seconds: 0.6, arc: 30}
              - sound: unlock
              - together: [move: {what: tiny_key, seconds: 0.6, turn: 360}, burst: {mark_doorway: twinkle}]
              - lose: tiny_key
              - animate: {troll_door: open}
              - set: cellars_open
              - describe: The little door creaks open. Steps go down, and down, and down.
              - pose: none
              - sound: wingbeat
              - together: [burst: {mark_doorway: cellar_bats}, animate: startle]
              - mood: amazed
              - wait: 0.6
              - leap: mark_bank
              - face: right
            else:
              - if: act_two
                then:
                  - mumble: That's the way to the Old Cellars. I've got the key. Um. There's a riddle.
                else:
                  - mumble: That's only the cellars. Your friend went over the bridge, not under.
        use tiny_key: *unlock
        look: The door is far smaller than Mumble. Perhaps that's why he's always outside.

      frog:
        colour: "#5a8f3a"
        look: Just in case, you ask if it's a prince. It looks offended.
        talk:
          - cycle:
              - - play: {lily_frog: crown}
                - mood: {frog: cross}
                - frog: No kissing. Everybody asks.
              - - play: {lily_frog: balloon}
                - mood: {frog: amazed}
                - frog: That was only meant to be a croak.
        give anything:
          - mood: {frog: happy}
          - cycle:
              - frog: Is it a crown? Then no.

      boat:
        name: sunken boat
        click: look
        look:
          - play: {captain: bail}
          - Its name is “Unsinkable 2”.
        use:
          - hero: It's already full. Of river.

      bramble:
        name: bramble bush
        aliases: [thorns]
        look:
          - play: {hedgehog: inflate}
          - Nine parts prickle to one part pudding.

      fireflies:
        aliases: [firefly, swarm, glow worms]
        look: Hundreds of tiny lamps, with wings. They look hungry.
        take:
          - if: not gate_open
            then: *far_side
            else:
              - if: lantern_made
                then:
                  - hero: My lantern is full. The rest have the night off.
                else:
                  - hero: They slip through my fingers. They'd have to WANT to come.
        use jar:
          - if: gate_open
            then:
              - hero: They peep in, lick their lips, look all round it, and leave.
            else: *far_side
        use berries:
          - if: gate_open
            then:
              - hero: They love these! But I can't carry a whole swarm on one hand.
            else: *far_side
        use berry_jar:
          - if: gate_open
            then:
              - hint: The fireflies are hungry, and you have a jar with dinner in it.
              - view: reeds
            else: *far_side
        use bellows:
          - hero: That would only blow them out.

dialogues:
  mumble:
    do:
      - mood: {mumble: none, hero: none}
      - mumble: A cap but no head, and a foot but no shoe. Any ideas?
    choices:
      show:
        say: Can you remember anything about it?
        do:
          - mumble: It was small and brown. I nearly trod on one, the last time I went to Granny Bramble's.
      say:
        say: Can't I just TELL you the answer?
        do:
          - mumble: You could. I'd have forgotten it by the time you finished. I need to hold one.
      guess:
        say: Let me guess…
        do:
          - dialogue: mumble_guesses
      friend:
        say: Did you let a {lead|girl|boy} across?
        once: true
        do:
          - mumble: "{lead|She jumped right over me.|He went between my legs. He did say excuse me.}"
          - mood: {mumble: worried}
          - mumble: Then {lead|she|he} ran up the dark path. I said halt, but only quietly.
          - dialogue: mumble
      bye:
        say: I'll go and look around.
        do:
          - mumble: It's in a book somewhere. Granny Bramble has a book.

  mumble_guesses:
    choices:
      bottle:
        say: A bottle?
        once: true
        do:
          - mumble: It has a cap… but no foot. Mine has never walked anywhere.
          - dialogue: mumble_guesses
      pirate:
        say: A very unlucky pirate?
        once: true
        do:
          - mood: {mumble: worried}
          - mumble: Oh, the poor man! No. It was something that grows.
          - dialogue: mumble_guesses
      give_up:
        say: I give up.
        do:
          - mood: {mumble: happy}
          - mumble: So did I. It's very restful.

  mumble_friendly:
    do:
      - mood: {mumble: happy}
      - mumble: Hello, {hero}. Cross as much as you like. I've been over six times.
      - mood: {mumble: none}
    choices:
      back_from_hollow:
        say: What if somebody was stuck up a tree?
        when: lantern_made and not act_two
        do:
          - mumble: The old oak? I used to jump off it, on to the big puffball.
          - mumble: That's why it's flat. I expect it just needs to get its breath back.
      dark:
        say: How do I get along the dark path?
        when: not lantern_made
        do:
          - mumble: I shut my eyes. Then it's only my own dark. Granny Bramble has a better way.
      riddle:
        say: Can we go down to the Old Cellars?
        when: act_two and not tiny_key_given
        do:
          - set: heard_second_riddle
          - mumble: If you answer my new riddle. What's brown and sticky?
          - animate: {mumble: think}
          - mood: {mumble: worried}
          - mumble: …Oh no. It's happened again. I'd know it if I saw it. The beaver told it to me.
      future:
        say: About your job, Mumble…
        when: tiny_key_given and not mumble_invited
        do:
          - dialogue: mumble_future
      doors:
        say: How is the practice going?
        when: mumble_invited
        do:
          - mood: {mumble: happy}
          - mumble: “Do come in!” I said it to a duck. It did!
      bye:
        say: Goodbye, Mumble.

  mumble_future:
    choices:
      invite:
        say: You'd be wonderful at letting people IN.
        do:
          - set: mumble_invited
          - animate: {mumble: cheer}
          - mood: {mumble: amazed}
          - mumble: Is that a job? If you ever find a door that needs holding, send for me!
      guard:
        say: You just need a louder roar.
        do:
          - animate: {mumble: roar}
          - mood: {mumble: worried}
          - mumble: roar. No. I'll keep working on it.

sprites:
  mumble:
    animations:
      amazed_right: {hand: [428, 138]}
      amazed_talk_right: {hand: [428, 138]}
      roar_right: {sounds: {0: gasp, 6: squeak}}
      giggle_right: {sounds: {0: giggle}}
  toll_pole:
    animations:
      lift: {sounds: {0: barrier, 3: twang}}
  troll_door:
    animations:
      open: {sounds: {0: creak}}
  lily_frog:
    animations:
      crown: {sounds: {0: tada, 6: growl, 11: zip, 13: gulp}}
      balloon: {sounds: {0: croak, 2: slide_up, 10: raspberry, 12: plop}}
  river_life:
    animations:
      shark: {sounds: {0: rumble, 9: splash, 12: quack, 15: quack}}
      umbrella: {sounds: {0: splash, 4: pop, 5: slide_down, 10: plop}}
  captain:
    animations:
      bail: {sounds: {0: bubble, 2: plop, 4: plop, 6: plop, 9: wah_wah}}
  toll_worm:
    animations:
      wriggle: {sounds: {3: squeak, 9: sproing, 13: munch, 16: hiccup}}
  hedgehog:
    animations:
      inflate: {sounds: {0: rustle, 2: bellows, 8: slide_up, 14: raspberry, 16: thud}}
