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
        use small_jug: [put: {small_jug_holds: 3}, &scooped {play: {scoop_dust: puff}}]
        use big_jug: [put: {big_jug_holds: 5}, *scooped]
      flour_bin:
        name: bin
        look: Tip a jug in here to empty it. The mouse will see that nothing is wasted.
        use small_jug: [put: {small_jug_holds: 0}, &tipped {play: {bin_dust: puff}}]
        use big_jug: [put: {big_jug_holds: 0}, *tipped]
      bowl:
        name: mixing bowl
        look:
          - if: first_measure
            then: Now it wants exactly four cups, in one go.
            else: It wants exactly two cups, in one go.
        use small_jug:
          - if: small_jug_holds == 2 and not first_measure
            then:
              - move: {what: small_jug, to: mark_tipping, seconds: 0.5, arc: 60, turn: 105}
              - &first
                - hint: Fill the big jug, and pour as much as will go into the small one. What is left?
                - put: {small_jug_holds: 0, big_jug_holds: 0}
                - set: first_measure
                - together: [sound: puff, burst: {mark_bowl: mill_dust}]
              - move: {what: small_jug, to: mark_small_jug, seconds: 0.4, arc: 40, turn: -105}
              - &tops_done
                - [sound: sparkle, mood: {crumb: happy}, play: {pegged_crumb: pleased}]
                - crumb: Two! That's the tops done. Now FOUR for the bottoms, all in one go.
            else: &not_that
              - [mood: {crumb: worried}, play: {pegged_crumb: doubtful}]
              - if: first_measure
                then: [crumb: "That's not four, pet. And all in one go, or it sulks."]
                else: [crumb: "That's not two, pet. Biscuits can tell."]
        use big_jug:
          - if: big_jug_holds == 2 and not first_measure
            then:
              - &tip_big_jug {move: {what: big_jug, to: mark_tipping_big, seconds: 0.5, arc: 60, turn: 105}}
              - *first
              - &stand_big_jug {move: {what: big_jug, to: mark_big_jug, seconds: 0.4, arc: 40, turn: -105}}
              - *tops_done
            else:
              - if: big_jug_holds == 4 and first_measure
                then:
                  - hint: You know how to get two. If those two were in the small jug, how much more would it take from a full big one?
                  - *tip_big_jug
                  - put: {small_jug_holds: 0, big_jug_holds: 0}
                  - set: dough_made
                  - together: [sound: puff, burst: {mark_bowl: mill_dust}]
                  - *stand_big_jug
                  - sound: solved
                  - animate: {pegged_crumb: pleased}
                  - animate: {pegged_crumb: tickled}
                  - describe: Four cups exactly! Mrs Crumb is so pleased that she sneezes her peg off.
                  - together:
                      - [pose: {pegged_crumb: sneeze}, sound: sneeze]
                      - shake: 0.4
                      - [wait: 0.2, burst: {mark_sneeze: flour_blast}]
                      - [wait: 0.4, burst: {mark_sneeze_far: flour_blast}]
                  - view: none
                  - dialogue: into_the_oven
                else: *not_that
      recipe_card:
        name: recipe
        look: “Two cups for the tops. Four for the bottoms. Do not sneeze.”

sprites:
  pegged_crumb:
    shadow: false
    animations:
      tickled: {sounds: {0: gasp}}
  scoop_dust: {image: assets/sprites/mill_dust.png, shadow: false}
  bin_dust:
    image: assets/sprites/mill_dust.png
    shadow: false
    animations:
      puff: {sounds: {2: gulp}}
