# Each counter is the peg that a cog is on; 0 is the shelf. Two cogs reach, on pegs 1 and 2, but turn
# the stone backwards. It takes three, on pegs 3, 4 and 5.
# Cogs that touch are spun by the same number of teeth, six or twelve, after which each looks as it did.
flags: [cog_added, ground_backwards]
counters: {big_cog_at: 5, middle_cog_at: 5, brass_cog_at: 5}

rooms:
  gearbox:
    name: The Gears
    look: The water wheel's cog is on the left, and the millstone's on the right. They don't touch.
    changed:
      - sound: clonk
      - describe: >-
          Big: {big_cog_at|shelf|low left|low right|high left|top|high right}.
          Middling: {middle_cog_at|shelf|low left|low right|high left|top|high right}.
      - if: cog_added
        then:
          - describe: "Brass: {brass_cog_at|shelf|low left|low right|high left|top|high right}."
      - if: big_cog_at == 1 and middle_cog_at == 2
        then:
          - set: ground_backwards
          - [wait: 0.3, sound: gears]
          - together:
              - move: {what: wheel_teeth, turn: 270, seconds: 3}
              - move: {what: big_cog, turn: -240, seconds: 3}
              - move: {what: big_low_arrow, turn: -360, seconds: 3}
              - move: {what: middle_cog, turn: 308.6, seconds: 3}
              - move: {what: middle_low_arrow, turn: 360, seconds: 3}
              - move: {what: stone_teeth, turn: -270, seconds: 3}
          - sound: wah_wah
          - They reach! But the stone turns backwards, and a pinch of flour hops out as wheat.
      - if: middle_cog_at == 3 and brass_cog_at == 4 and big_cog_at == 5
        then:
          - hint: Each cog turns the next one the other way. Two cogs turn the stone backwards, so go over the top with three, and match each to its gap.
          - [wait: 0.3, sound: gears]
          - together:
              - move: {what: wheel_teeth, turn: 270, seconds: 3}
              - move: {what: middle_cog, turn: -308.6, seconds: 3}
              - move: {what: middle_high_arrow, turn: -360, seconds: 3}
              - move: {what: brass_cog, turn: 432, seconds: 3}
              - move: {what: brass_arrow, turn: 360, seconds: 3}
              - move: {what: big_cog, turn: -240, seconds: 3}
              - move: {what: big_high_arrow, turn: -360, seconds: 3}
              - move: {what: stone_teeth, turn: 270, seconds: 3}
          - set: cog_fitted
          - view: none
          - [sound: solved, mood: {everett: happy, corinne: happy}]
          - together:
              - camera: {to: axle, zoom: 1.25, seconds: 0.5}
              - move: {what: cog_still, turn: -360, seconds: 1.2}
              - burst: {mark_cog: twinkle}
              - animate: cheer
          - hero: This way, that way, this way, that way, THIS way. It turns forwards!
    things:
      big_cog:
        swaps: big_cog_at
        look: Oak, and as big as a cartwheel.
      middle_cog:
        name: middling cog
        aliases: [middle cog]
        swaps: middle_cog_at
        look: Neither one thing nor the other, and quite happy about it.
      brass_cog:
        aliases: [small cog]
        when: cog_added
        swaps: brass_cog_at
        look: Small, shiny, and still a bit proud of having been a medal.
      peg_1:
        name: low left peg
        look: &peg A cog on this would have to touch its neighbours, and not squash them.
        use big_cog:
          - &clear_1
            - {if: big_cog_at == 1, then: [put: {big_cog_at: 0}]}
            - {if: middle_cog_at == 1, then: [put: {middle_cog_at: 0}]}
            - {if: brass_cog_at == 1, then: [put: {brass_cog_at: 0}]}
          - put: {big_cog_at: 1}
          - if: middle_cog_at != 2
            then:
              - &nudge [wait: 0.2, sound: ratchet]
              - together:
                  - move: {what: wheel_teeth, turn: 135, seconds: 1.1}
                  - move: {what: big_cog, turn: -120, seconds: 1.1}
                  - move: {what: big_low_arrow, turn: -360, seconds: 1.1}
        use middle_cog: [*clear_1, put: {middle_cog_at: 1}]
        use brass_cog: [*clear_1, put: {brass_cog_at: 1}]
        use cog: &add_cog
          - hint: The mill is one cog short, and you have it.
          - lose: cog
          - set: cog_added
          - sound: clonk
          - The brass cog joins the others. Now, where should they all go?
        use medal: &no_teeth
          - hero: Right size, but no teeth. It's the other way round from Mr Tatters's.
      peg_2:
        name: low right peg
        look: *peg
        use big_cog:
          - &clear_2
            - {if: big_cog_at == 2, then: [put: {big_cog_at: 0}]}
            - {if: middle_cog_at == 2, then: [put: {middle_cog_at: 0}]}
            - {if: brass_cog_at == 2, then: [put: {brass_cog_at: 0}]}
          - put: {big_cog_at: 2}
        use middle_cog: [*clear_2, put: {middle_cog_at: 2}]
        use brass_cog: [*clear_2, put: {brass_cog_at: 2}]
        use cog: *add_cog
        use medal: *no_teeth
      peg_3:
        name: high left peg
        look: *peg
        use big_cog:
          - &clear_3
            - {if: big_cog_at == 3, then: [put: {big_cog_at: 0}]}
            - {if: middle_cog_at == 3, then: [put: {middle_cog_at: 0}]}
            - {if: brass_cog_at == 3, then: [put: {brass_cog_at: 0}]}
          - put: {big_cog_at: 3}
        use middle_cog:
          - *clear_3
          - put: {middle_cog_at: 3}
          - if: brass_cog_at != 4
            then:
              - *nudge
              - together:
                  - move: {what: wheel_teeth, turn: 135, seconds: 1.1}
                  - move: {what: middle_cog, turn: -154.3, seconds: 1.1}
                  - move: {what: middle_high_arrow, turn: -360, seconds: 1.1}
            else: &spin_two
              - if: middle_cog_at == 3 and big_cog_at != 5
                then:
                  - *nudge
                  - together:
                      - move: {what: wheel_teeth, turn: 135, seconds: 1.1}
                      - move: {what: middle_cog, turn: -154.3, seconds: 1.1}
                      - move: {what: middle_high_arrow, turn: -360, seconds: 1.1}
                      - move: {what: brass_cog, turn: 216, seconds: 1.1}
                      - move: {what: brass_arrow, turn: 360, seconds: 1.1}
        use brass_cog: [*clear_3, put: {brass_cog_at: 3}]
        use cog: *add_cog
        use medal: *no_teeth
      peg_4:
        name: top peg
        look: *peg
        use big_cog:
          - &clear_4
            - {if: big_cog_at == 4, then: [put: {big_cog_at: 0}]}
            - {if: middle_cog_at == 4, then: [put: {middle_cog_at: 0}]}
            - {if: brass_cog_at == 4, then: [put: {brass_cog_at: 0}]}
          - put: {big_cog_at: 4}
        use middle_cog: [*clear_4, put: {middle_cog_at: 4}]
        use brass_cog: [*clear_4, put: {brass_cog_at: 4}, *spin_two]
        use cog: *add_cog
        use medal: *no_teeth
      peg_5:
        name: high right peg
        look: *peg
        use big_cog:
          - &clear_5
            - {if: big_cog_at == 5, then: [put: {big_cog_at: 0}]}
            - {if: middle_cog_at == 5, then: [put: {middle_cog_at: 0}]}
            - {if: brass_cog_at == 5, then: [put: {brass_cog_at: 0}]}
          - put: {big_cog_at: 5}
        use middle_cog: [*clear_5, put: {middle_cog_at: 5}]
        use brass_cog: [*clear_5, put: {brass_cog_at: 5}]
        use cog: *add_cog
        use medal: *no_teeth
      cog_shelf:
        name: shelf
        look:
          - if: cog_added
            then: Three cogs live here, when they aren't working.
            else: There are three chalk rings, and only two cogs. The small ring has a bit of straw in it.
        use big_cog: [put: {big_cog_at: 0}]
        use middle_cog: [put: {middle_cog_at: 0}]
        use brass_cog: [put: {brass_cog_at: 0}]
        use cog: *add_cog
        use medal: *no_teeth
      wheel_cog:
        name: water wheel's cog
        look: Its arrow goes the same way round as a clock.
        use cog: *add_cog
      stone_cog:
        name: millstone's cog
        look: Its arrow goes the same way round as a clock, too. “This Way for Flour.”
        use cog: *add_cog
