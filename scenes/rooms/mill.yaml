flags: [met_otto, sack_given, cog_fitted, sack_hung, flour_ground]

rooms:
  mill:
    name: The Old Mill
    music: meadow
    ambience:
      - {when: &flowing stream_running, use: river}
      - birdsong
    look:
      - if: *flowing
        then: The stream is back, and the big wheel is thundering round.
        else: It is always autumn at the mill. The wheel stands still over a dry stream.
    things:
      lost_letter:
        when: not found_in_mill
        take:
          - set: found_in_mill
          - sound: sparkle
          - paper_bird: Day 260. I have finished the books on the bottom shelf. The bookcase has fallen over.
      village_lane:
        to: village
        direction: west
        look: It leads back to Puddlewick.
      dam_path:
        to: dam
        direction: east
        look: It follows the stream bed up to Bodger's dam.
      mill_door:
        to: mill_loft
        direction: in
        look: It is floury round the handle.

      otto:
        aliases: [otter, miller]
        look:
          - cycle:
              - He is fishing in a dry stream. He says it saves all that bother with fish.
              - He has had a bite! No, that was a snore.
        talk:
          - dialogue: otto
        give cog:
          - otto: That's the one! The gears are inside. I'd show you, but I've just got comfy.
        give full_can:
          - otto: Kind thought. But it takes a whole lake to turn that wheel.
        give flour:
          - otto: So that's what it looks like. Run it down to Mrs Crumb.
        give parcel:
          - otto: Not a stripe on me, friend. I had a look.
        give anything:
          - cycle:
              - otto: Is it heavy? Then no.
              - otto: Pop it down anywhere. I'll ignore it later.

      wheel:
        look:
          - if: *flowing
            then: Round and round it goes, showing off.
            else: It needs water, and a lot of it.
        push:
          - hero: It's as big as a house. Only the stream can turn it.
        use full_can:
          - hero: One can won't do it. It needs the whole stream.
      stream:
        use watering_can:
          - if: *flowing
            then: [sound: pour, lose: watering_can, get: full_can]
            else: You scoop up some nice dry pebbles, and put them back.
        look:
          - if: *flowing
            then: It is making up for lost time.
            else: Dry as toast. Something upstream is holding the water back.
      duck:
        look: She is a sitting duck. There's nothing else to do.
      goldfish:
        look: He has packed, and is waiting for the next stream out.
      bathing_suit:
        look: Otto's. It has never been so dry, or so embarrassed.
      weathercock:
        name: weather fish
        look: It points to where the water went.
      hoist:
        look: A mouse is taking the lift.
      pumpkins:
        look: They are hoping to be coaches when they grow up.
      hedgehog:
        look: He has made his bed, and it keeps blowing away.
        use bellows:
          - sound: bellows
          - His bed blows away again. He holds his nose and shuts his eyes, and waits for his turn.
      signpost:
        look: “To the Dam. Beware of the Beaver's Opinions.”

  mill_loft:
    name: Inside the Mill
    music: meadow
    ambience:
      - {when: *flowing, use: river}
    look: Dust dances in the sunbeams. There are wheels within wheels.
    things:
      lost_letter:
        when: not found_in_mill_loft
        take:
          - set: found_in_mill_loft
          - sound: sparkle
          - paper_bird: Day 300. Tried to escape down some knotted sheets. Ran out of bed.
      loft_door:
        name: door
        to: mill
        direction: out
        look: It leads back out to the stream.

      axle:
        aliases: [gap, outline]
        look:
          - if: cog_fitted
            then: The brass cog fits as if it had never been a medal.
            else: A chalk outline shows where a cog should be. It has been missing since harvest.
        use: &gears
          - if: cog_fitted
            then: [hero: "They're just right. Nobody breathe."]
            else: [hint: The mill's gears are in pieces., view: gearbox]
        use cog: &fit_cog
          - hint: The mill is one cog short, and you have it.
          - lose: cog
          - set: cog_added
          - view: gearbox
        use medal:
          - hero: Right size, but no teeth.
      gears:
        aliases: [wheels]
        look:
          - if: cog_fitted
            then: Big one turns small one turns millstone. All they need is the stream.
            else: Big one turns… nothing. There's a gap.
        use: *gears
        use cog: *fit_cog

      chute:
        aliases: [hook]
        look: The flour comes out here. There is a hook for a sack.
        use sack:
          - lose: sack
          - set: sack_hung
          - The sack hangs open, like a baby bird.
        use watering_can:
          - hero: That would make glue. It needs a sack.
        use:
          - if: flour_ground
            then:
              - together: [sound: tumble, hero: So THAT'S how it gets to the bakeryyyy!]
              - go: bakery
            else: It goes a surprisingly long way down. It smells of buns at the far end.

      cord:
        aliases: [handle]
        look: The label says “Pull to Grind”.
        pull:
          - if: flour_ground
            then:
              - hero: That's enough flour. I'm still wearing the last lot.
            else:
              - if: not cog_fitted
                then:
                  - hero: Nothing. The gears don't join up.
                else:
                  - if: *flowing
                    then:
                      - hint: The wheel is turning and the gears are in. There is a cord to pull.
                      - sound: gears
                      - wait: 1.5
                      - set: [flour_ground, sack_given]
                      - if: sack_hung
                        then: Rumble, grumble, WHUMP. Most of the flour goes in the sack.
                        else: Rumble, grumble, WHUMP. You hadn't thought of a sack. You sweep one full.
                      - clear: sack_hung
                      - lose: sack
                      - get: flour
                      - sound: solved
                      - hero: We've made it snow indoors! And that chute looks just our size.
                      - dialogue: news
                    else:
                      - hero: Nothing. The big wheel outside isn't turning.

      diagram:
        aliases: [picture]
        look: &diagram The water wheel's cog, a question mark, and the millstone's cog. Both arrows go round the same way.
        read: *diagram
      millstones:
        look: They have been through a lot together, mostly wheat.
      hopper:
        look: Full of grain, and ready to go.
      cat:
        look: She is really a black cat.
      sacks:
        look: Full of grain, and sewn shut. Otto has the empty ones.
      chef_mouse:
        look: He is inspecting the wheat, one mouthful at a time.
      hammock:
        look: The night watchmouse.
      trophy:
        look: “Slowest Miller.” Otto was too late to collect it, so they posted it.
      scales:
        look: A feather on one side, and it's winning.
      round_window:
        look: It wanted to be a wheel, like everyone else in here.

dialogues:
  otto:
    do:
      - if: flour_ground
        then:
          - otto: All that work. I had to have a lie-down, just from hearing it.
        else:
          - if: dragon_came
            then: [otto: "A dragon who can't sleep. It's the saddest thing I ever heard."]
            else: [otto: "Afternoon. No rush."]
    choices:
      flour:
        say: We need some flour.
        when: not flour_ground
        do:
          - set: met_otto
          - otto: Help yourselves. There's just no water, and I took the gears down to dust them.
          - dialogue: otto_needs
      fishing:
        say: Caught anything?
        do:
          - if: shared_biscuits
            then:
              - otto: A jam biscuit, thanks to you two. Best catch of my life.
            else:
              - otto: Two leaves and a cold.
          - dialogue: otto
      bye:
        say: Don't get up.
        do:
          - otto: Wasn't going to.

  otto_needs:
    choices:
      sack:
        say: Can we have a sack?
        do:
          - if: sack_given
            then: [otto: "You've had my pillow. The rest are full of grain."]
            else: [animate: {otto: reach}, set: sack_given, get: sack, otto: There. That was my pillow.]
          - dialogue: otto_needs
      water:
        say: Where did the water go?
        do:
          - otto: Bodger shut the dam. He says he'll open it when somebody works out fair shares. I started, but I dropped off.
          - dialogue: otto_needs
      cog:
        say: Are all the mill's cogs there?
        when: not cog_fitted
        do:
          - otto: All but one. Gave it to the scarecrow in the orchard. He thinks it's a medal.
          - dialogue: otto_cog
      bye:
        say: We'll get started.

  otto_cog:
    choices:
      back:
        say: Can't you ask for it back?
        do:
          - otto: And break his straw heart? Not unless I had a real one to give him.
          - dialogue: otto_needs
      why:
        say: Why did you do that?
        do:
          - otto: He looked sad. Also, it meant I could stop working.
          - dialogue: otto_needs
