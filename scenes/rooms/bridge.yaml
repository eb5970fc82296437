flags: [heard_riddle, gate_open, lantern_made, heard_second_riddle, tiny_key_given, cellars_open,
        mumble_invited]

rooms:
  bridge:
    name: Mumble's Bridge
    music: bridge
    ambience: river
    look:
      - if: came_from == hollow
        then: After the dark wood, the sunset seems as bright as noon.
        else: The sun is sinking into the river. A troll is guarding the bridge, shyly.
    enter:
      - if: not visited(bridge)
        then:
          - mumble: Um. Halt? If that's all right.
    things:
      lost_letter:
        when: not found_in_bridge
        take:
          - set: found_in_bridge
          - sound: sparkle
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
              - He is practising his stern face. It keeps apologising.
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
              - mumble: Only… I've forgotten the answer. I'd know it if I SAW it.
          - dialogue: mumble
        give mushroom: &answer_riddle
          - lose: mushroom
          - if: not heard_riddle
            then:
              - mumble: Is that for me? I was just trying to remember the answer to my riddle…
          - animate: {mumble: think}
          - mumble: A cap but no head… a foot but no shoe… MUSHROOM! That's it!
          - sound: solved
          - animate: {mumble: cheer}
          - sound: barrier
          - set: [heard_riddle, gate_open]
          - mumble: Three years I've been trying to remember. I couldn't even let MYSELF across.
        use mushroom: *answer_riddle
        give stick: &answer_again
          - hint: What's brown and sticky? There is one lying about at the dam.
          - lose: stick
          - animate: {mumble: think}
          - mumble: Brown… and sticky… A STICK! Oh, that's good. That's very good.
          - animate: {mumble: cheer}
          - set: tiny_key_given
          - get: tiny_key
          - sound: solved
          - mumble: That's for the little door. I'm not much good at keeping people out, am I?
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
          - mumble: Hee hee! That tickles my fern.
        give poles:
          - mumble: Ooh, that tingles a bit. But they're stripy. It was brown, and not so long.
        give biscuits:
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
              - mumble: Please don't. Riddle first, or I'll have to do my roar, and it's embarrassing.
        push: *lift
        pull: *lift
        use crank:
          - mumble: It doesn't wind. It only goes up for riddles.

      toll_sign:
        aliases: [sign]
        look: &toll It says “TOLL, ONE RIDDLE”. Underneath, very small, it says “sorry”.
        read: *toll

      river:
        aliases: [water]
        tags: [water]
        look: Deep, cold and in a hurry.
        use:
          - sound: splash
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
              - lose: tiny_key
              - sound: unlock
              - set: cellars_open
              - The little door creaks open. Steps go down, and down, and down.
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
          - sound: croak
          - frog: No kissing. Everybody asks.
        give anything:
          - cycle:
              - frog: Is it a crown? Then no.

      boat:
        name: sunken boat
        look: Its name is “Unsinkable 2”.
        use:
          - hero: It's already full. Of river.

      bramble:
        name: bramble bush
        aliases: [thorns]
        look: Nine parts prickle to one part pudding.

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
          - mumble: Oh, the poor man! No. It was something that grows.
          - dialogue: mumble_guesses
      give_up:
        say: I give up.
        do:
          - mumble: So did I. It's very restful.

  mumble_friendly:
    do:
      - mumble: Hello, {hero}. Cross as much as you like. I've been over six times.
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
          - mumble: Is that a job? If you ever find a door that needs holding, send for me!
      guard:
        say: You just need a louder roar.
        do:
          - mumble: roar. No. I'll keep working on it.
