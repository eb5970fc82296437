flags: [met_bodger, sluice_held, poles_given, rope_given, height_given, ladder_built]

rooms:
  dam:
    name: Bodger's Dam
    music: meadow
    ambience: rain
    look:
      - if: stream_running
        then: Soft rain, sawdust, and a stream that can't believe its luck.
        else: Soft rain, sawdust, and a lake that would love to be a stream.
    things:
      lost_letter:
        when: not found_in_dam
        take:
          - set: found_in_dam
          - sound: sparkle
          - paper_bird: Day 365. A whole year. He gave me a card. He had signed it with a drawing of a sock.
      mill_path:
        to: mill
        direction: west
        look: It leads down to the mill.

      lever:
        look: It lets the lake out, through three gates.
        pull: &pull
          - if: stream_running
            then:
              - bodger: Leave it. I've just got it how I like it.
            else:
              - hint: Bodger will let the lake out, if it is shared fairly.
              - view: sluices
        use rope:
          - bodger: No tying it down. That's how we lost the last village.
        use stick:
          - hero: The spring would snap it.
      sluice:
        aliases: [gate]
        tags: [water]
        look:
          - if: stream_running
            then: The water goes down it like a slide, all the way to Puddlewick.
            else: Three little doors for letting the lake out.
        use:
          - if: stream_running
            then:
              - together: [sound: splash, hero: WHEEEEE!]
              - go: village
            else: *pull

      bodger:
        aliases: [beaver, carpenter]
        look: He measures twice, and bites once.
        talk:
          - dialogue: bodger
        give poles: &poles
          - hint: Bodger is waiting for those poles.
          - lose: poles
          - set: [met_bodger, poles_given]
          - bodger: Stripy. Hmph. Straight, though.
          - &build
            if: poles_given and rope_given and height_given
            then:
              - sound: saw
              - animate: {bodger: cheer}
              - Gnaw, gnaw, knot, knot, spit.
              - set: ladder_built
              - get: ladder
              - sound: solved
              - bodger: One ladder. It folds. Don't ask how, it's a trade secret.
              - dialogue: news
        give rope: &rope
          - hint: Bodger is waiting for that rope.
          - lose: rope
          - set: [met_bodger, rope_given]
          - bodger: Bell rope. Makes good rungs. They may go “dong”.
          - *build
        give tape_measure:
          - bodger: I don't want the tape, I want the number. Go and measure the bell tower.
        give stick:
          - bodger: Heh. Heh heh. Sorry. It reminds me of a joke I told that troll.
        give parcel:
          - bodger: Do I look stripy?
        give anything:
          - cycle:
              - bodger: Is it wood? Then what's it for?
              - bodger: Hmph. Badly made.

      workbench:
        aliases: [bench]
        look: There is a saw on it, for when he has a loose tooth.
        use poles: *poles
        use rope: *rope
      blueprint:
        aliases: [plan]
        look: &plan Two poles, plus a rope, plus a measurement, makes a ladder.
        read: *plan
      lake:
        aliases: [water]
        tags: [water]
        look: It is full to the very top, and being careful not to cough.
      rainbow:
        look: Bodger says it's two centimetres out on the left.
      lodge:
        look: He built it himself, and has only eaten part of it.
      heron:
        look:
          - cycle:
              - She has one leg in the wash.
              - She has changed legs.
      leak:
        look: Mended with a sticking plaster, and a kiss.
      frog:
        look: He loves water. Just not from above.
      lunch:
        look: Log, with a side of twigs.
      toothbrush:
        look: A good carpenter looks after his tools.

dialogues:
  bodger:
    do:
      - if: ladder_built
        then:
          - bodger: Ladder all right? Course it is.
        else:
          - if: dragon_came
            then: [bodger: "Forty pitchforks, she's ordered. I'm making them slowly."]
            else: [bodger: "If it's wood, I can make it. If it isn't, go away."]
    choices:
      height:
        say: The tower is eleven metres and one thumb.
        when: height_known and not height_given
        do:
          - hint: Bodger is waiting to hear that measurement.
          - set: height_given
          - bodger: Whose thumb? Never mind. I'll allow for it.
          - *build
      ladder:
        say: Can you make us a ladder?
        when: not ladder_built
        do:
          - set: met_bodger
          - bodger: It takes two long poles, a rope, and the exact height. It's all on the blueprint.
          - dialogue: bodger_needs
      spring:
        say: Why have you shut the dam?
        when: not stream_running
        do:
          - bodger: Everybody wanted the most. So nobody gets any, until the gates are set fair. I've written it all down.
          - dialogue: bodger
      bye:
        say: We'll let you get on.

  bodger_needs:
    choices:
      poles:
        say: Where can we find poles?
        when: not poles_given
        do:
          - bodger: Somebody's had my last two. Left bits of straw everywhere.
          - dialogue: bodger_needs
      rope:
        say: Where can we find rope?
        when: not rope_given
        do:
          - bodger: Who round here pulls ropes for a living? They'll have a spare.
          - dialogue: bodger_needs
      height:
        say: How high is the castle's tower?
        when: not height_known
        do:
          - bodger: Same as Puddlewick's bell tower. Measure that.
          - dialogue: bodger_height
      bye:
        say: Right you are.

  bodger_height:
    choices:
      how:
        say: How do you measure a tower?
        do:
          - bodger: With a tape. Things go down more easily than up. That's all I'm saying.
          - dialogue: bodger_needs
      guess:
        say: Can't you just guess?
        do:
          - bodger: GUESS? Wash your mouth out with sawdust.
          - dialogue: bodger_needs
