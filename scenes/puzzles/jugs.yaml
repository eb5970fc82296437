# Two cups first, and then four, from jugs of three and five.
flags: [first_measure, dough_made]
counters: {small_jug_holds: 3, big_jug_holds: 5}

rooms:
  measuring:
    name: Mrs Crumb's Table
    look: The big jug holds five cups, and the small one three. Neither has any marks.
    changed:
      - sound: rustle
      - describe: "Small jug: {small_jug_holds} of 3. Big jug: {big_jug_holds} of 5."
    things:
      small_jug:
        look: It holds three cups. There {small_jug_holds|is nothing|is one cup|are two cups|are three cups} in it.
        use big_jug: [pour: {from: big_jug_holds, to: small_jug_holds}]
      big_jug:
        look: It holds five cups. There {big_jug_holds|is nothing|is one cup|are two cups|are three cups|are four cups|are five cups} in it.
        use small_jug: [pour: {from: small_jug_holds, to: big_jug_holds}]
      flour_sack:
        name: sack of flour
        aliases: [flour, sack]
        look: Dip a jug in it, and it comes out full.
        use small_jug: [put: {small_jug_holds: 3}]
        use big_jug: [put: {big_jug_holds: 5}]
      flour_bin:
        name: bin
        look: Tip a jug in here to empty it. The mouse will see that nothing is wasted.
        use small_jug: [put: {small_jug_holds: 0}]
        use big_jug: [put: {big_jug_holds: 0}]
      bowl:
        name: mixing bowl
        look:
          - if: first_measure
            then: Now it wants exactly four cups, in one go.
            else: It wants exactly two cups, in one go.
        use small_jug:
          - if: small_jug_holds == 2 and not first_measure
            then: &first
              - hint: Fill the big jug, and pour as much as will go into the small one. What is left?
              - put: {small_jug_holds: 0, big_jug_holds: 0}
              - set: first_measure
              - sound: sparkle
              - crumb: Two! That's the tops done. Now FOUR for the bottoms, all in one go.
            else: &not_that
              - if: first_measure
                then: [crumb: "That's not four, pet. And all in one go, or it sulks."]
                else: [crumb: "That's not two, pet. Biscuits can tell."]
        use big_jug:
          - if: big_jug_holds == 2 and not first_measure
            then: *first
            else:
              - if: big_jug_holds == 4 and first_measure
                then:
                  - hint: You know how to get two. If those two were in the small jug, how much more would it take from a full big one?
                  - put: {small_jug_holds: 0, big_jug_holds: 0}
                  - set: dough_made
                  - sound: solved
                  - wait: 0.6
                  - view: none
                  - dialogue: into_the_oven
                else: *not_that
      recipe_card:
        name: recipe
        look: “Two cups for the tops. Four for the bottoms. Do not sneeze.”
