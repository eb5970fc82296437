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
              - mood: {bodger: cross}
              - bodger: Leave it. I've just got it how I like it.
            else:
              - hint: Bodger will let the lake out, if it is shared fairly.
              - view: sluices
        use rope:
          - mood: {bodger: cross}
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
              - together:
                  - camera: {to: mark_channel, zoom: 1.5}
                  - [sound: boing, pose: leap, move: {what: hero, to: mark_gate, seconds: 0.6, arc: 130}]
                  - if: following(everett)
                    then:
                      - if: hero == everett
                        then: [pose: {corinne: leap}, move: {what: corinne, to: mark_gate, seconds: 0.7, arc: 170}]
                        else: [pose: {everett: leap}, move: {what: everett, to: mark_gate, seconds: 0.7, arc: 170}]
              - if: following(everett)
                then: [move: {what: everett, scale: 0, seconds: 0}, move: {what: corinne, scale: 0, seconds: 0}, pose: {tub_riders: both}]
                else:
                  - move: {what: hero, scale: 0, seconds: 0}
                  - {if: hero == everett, then: [pose: {tub_riders: everett}], else: [pose: {tub_riders: corinne}]}
              - together: [sound: splash, burst: {mark_gate: lake_splash}]
              - mood: {everett: frightened, corinne: happy}
              - together:
                  - hero: WHEEEEE!
                  - - move: {what: tub_riders, seconds: 0.5, arc: 14, turn: -10}
                    - sound: gush
                    - move: {what: tub_riders, to: mark_bend, seconds: 0.6, arc: 24, turn: 24, scale: 0.9}
                    - move: {what: tub_riders, to: mark_slope, seconds: 0.45, arc: 14, turn: 10, scale: 0.65}
                    - move: {what: tub_riders, to: mark_brow, seconds: 0.45, arc: 10, turn: -30, scale: 0.42}
                    - sound: slide_up
                    - move: {what: tub_riders, to: mark_far_off, seconds: 0.9, arc: 90, turn: -360, scale: 0.05}
                    - [sound: ting, burst: {mark_far_off: twinkle}]
              # The dragon's visit may begin as they arrive, and then it has the stage.
              - if: news >= 2 and not dragon_came
                then: [go: village]
                else:
                  - fade: out
                  - go: village
                  - if: following(everett)
                    then: [move: {what: everett, to: fountain, scale: 0, seconds: 0}, move: {what: corinne, to: fountain, scale: 0, seconds: 0}]
                    else: [move: {what: hero, to: fountain, scale: 0, seconds: 0}]
                  - camera: {to: fountain, seconds: 0}
                  - fade: in
                  - together:
                      - [sound: splash, burst: {fountain: lake_splash}]
                      - if: following(everett) or hero == everett
                        then: [move: {what: everett, to: mark_spat_out, seconds: 0.9, arc: 280, turn: 360, scale: 1}, pose: {everett: plop}]
                      - if: following(everett) or hero == corinne
                        then: [wait: 0.3, move: {what: corinne, to: mark_tumble, seconds: 0.9, arc: 320, turn: -720, scale: 1}, animate: {corinne: cheer}]
                  - describe: The fountain spits you out in the middle of Puddlewick.
            else: *pull

      bodger:
        aliases: [beaver, carpenter]
        look: He measures twice, and bites once.
        talk:
          - dialogue: bodger
        give poles: &poles
          - hint: Bodger is waiting for those poles.
          - hold: poles
          - &toss [play: {hero: throw}, wait: 0.3, sound: whoosh]
          - move: {what: poles, to: mark_poles, seconds: 0.7, arc: 160, turn: 360, scale: 2}
          - lose: poles
          - set: [met_bodger, poles_given]
          - sound: clonk
          - bodger: Stripy. Hmph. Straight, though.
          - &build
            if: poles_given and rope_given and height_given
            then:
              - mood: {bodger: none}
              - together:
                  - [walk: mark_watch, face: right]
                  - if: hero == everett
                    then: [walk: {corinne: mark_watch_too}, face: {corinne: right}]
                    else: [walk: {everett: mark_watch_too}, face: {everett: right}]
                  - [walk: {bodger: mark_bench}, face: {bodger: left}]
                  - camera: {to: mark_yard, zoom: 1.7}
              - move: {what: bench_poles, to: mark_teeth, seconds: 0.3, arc: 40, scale: 0}
              - animate: {bodger: gnaw}
              - [pose: {sawdust_cloud: work}, sound: saw, mood: {everett: worried, corinne: amazed}]
              - move: {what: bench_rope, to: mark_teeth, seconds: 0.6, arc: 90, turn: -360, scale: 0}
              - [wait: 0.4, sound: hammer]
              - together: [camera: {to: mark_yard, zoom: 1.3, seconds: 1.5}, animate: {new_ladder: grow}]
              - describe: Gnaw, gnaw, knot, knot, spit.
              - set: ladder_built
              - [pose: {sawdust_cloud: none, new_ladder: stand}, mood: {bodger: happy, everett: amazed}]
              - together: [sound: solved, burst: {mark_teeth: mill_dust}]
              - together: [animate: {new_ladder: dong}, animate: {bodger: cheer}]
              - [pose: {new_ladder: folded}, animate: {new_ladder: fold}]
              - move: {what: new_ladder, to: mark_catch, seconds: 0.7, arc: 170, turn: -360, scale: 0.5}
              - pose: {new_ladder: none}
              - get: ladder
              - [hold: ladder, mood: {everett: happy, corinne: happy}]
              - bodger: One ladder. It folds. Don't ask how, it's a trade secret.
              - dialogue: news
        give rope: &rope
          - hint: Bodger is waiting for that rope.
          - hold: rope
          - *toss
          - move: {what: rope, to: mark_rope, seconds: 0.7, arc: 160, turn: 360, scale: 1.4}
          - lose: rope
          - set: [met_bodger, rope_given]
          - sound: thud
          - mood: {bodger: happy}
          - bodger: Bell rope. Makes good rungs. They may go “dong”.
          - *build
        give tape_measure:
          - mood: {bodger: cross}
          - bodger: I don't want the tape, I want the number. Go and measure the bell tower.
        give stick:
          - mood: {bodger: happy}
          - bodger: Heh. Heh heh. Sorry. It reminds me of a joke I told that troll.
        give parcel:
          - mood: {bodger: cross}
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
        look: [play: {lodge_baby: cuckoo}, "He built it himself, and has only eaten part of it."]
      heron:
        look:
          - cycle:
              - [play: {wellie_heron: empty}, She thought that boot felt wriggly.]
              - [play: {wellie_heron: stilts}, She is seeing if it's drier higher up.]
      leak:
        look: [play: {corked_leak: burst}, "Mended with a sticking plaster, and a kiss."]
      frog:
        look:
          - cycle:
              - [play: {frog_sheltering: drench}, He loves water. Just not from above.]
              - [play: {frog_sheltering: fly}, It saves hopping.]
      lunch:
        look: [play: {log_lunch: eat}, "Log, with a side of twigs."]
      toothbrush:
        look: A good carpenter looks after his tools.

dialogues:
  bodger:
    do:
      - if: ladder_built
        then:
          - mood: {bodger: happy}
          - bodger: Ladder all right? Course it is.
        else:
          - if: dragon_came
            then: [mood: {bodger: cross}, bodger: "Forty pitchforks, she's ordered. I'm making them slowly."]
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
          - mood: {bodger: none}
          - bodger: It takes two long poles, a rope, and the exact height. It's all on the blueprint.
          - dialogue: bodger_needs
      spring:
        say: Why have you shut the dam?
        when: not stream_running
        do:
          - mood: {bodger: cross}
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
          - mood: {bodger: cross}
          - bodger: Somebody's had my last two. Left bits of straw everywhere.
          - dialogue: bodger_needs
      rope:
        say: Where can we find rope?
        when: not rope_given
        do:
          - mood: {bodger: none}
          - bodger: Who round here pulls ropes for a living? They'll have a spare.
          - dialogue: bodger_needs
      height:
        say: How high is the castle's tower?
        when: not height_known
        do:
          - mood: {bodger: none}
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
          - mood: {bodger: cross}
          - bodger: GUESS? Wash your mouth out with sawdust.
          - dialogue: bodger_needs

sprites:
  bodger:
    speed: 170
    stride: 84
    animations:
      gnaw_right: {sounds: {0: munch, 6: munch, 11: munch}}
  wellie_heron:
    shadow: false
    animations:
      empty: {sounds: {0: pour, 7: pop, 12: plop}}
      stilts: {sounds: {0: creak, 3: slide_up, 7: caw, 11: sproing}}
  corked_leak:
    shadow: false
    animations:
      burst: {sounds: {0: creak, 6: pop, 8: fizz, 17: squeak}}
  frog_sheltering:
    shadow: false
    animations:
      drench: {sounds: {0: flap, 5: drip, 10: splash, 13: croak}}
      fly: {sounds: {0: slide_up, 4: ribbit, 8: slide_down}}
  log_lunch:
    shadow: false
    animations:
      eat: {sounds: {0: pop, 3: munch, 13: burp}}
  lodge_baby:
    shadow: false
    animations:
      cuckoo: {sounds: {0: creak, 4: cuckoo, 10: cuckoo, 15: knock}}
  sawdust_cloud: {shadow: false}
  new_ladder:
    shadow: false
    animations:
      grow: {sounds: {0: ratchet, 5: hammer, 10: ratchet}}
      dong: {sounds: {0: bell_leaf, 3: bell_fish, 6: bell_star}}
      fold: {sounds: {0: snap, 2: clatter}}
  loose_spring: {shadow: false}
