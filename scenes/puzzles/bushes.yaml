# The path hides under one of twelve bushes. The compass says how many steps away it is, with no
# diagonals, and after three misses the path moves.
counters: {path_column: 3, path_row: 2, sniffs: 3, steps: 5, last_steps: 5, compass_at: 12, last_at: 12}

rooms:
  bushes:
    name: Twelve Bushes
    look: The path is under one of them. Pick a bush, and the compass counts the hops from there.
    enter:
      - &hide
        - put: {sniffs: 0, compass_at: 0, last_at: 0}
        - chance: [do: [put: {path_column: 0}], do: [put: {path_column: 1}], do: [put: {path_column: 2}], do: [put: {path_column: 3}]]
        - chance: [do: [put: {path_row: 0}], do: [put: {path_row: 1}], do: [put: {path_row: 2}]]
    things:
      owl_bush:
        look: The owl knows, and is pretending not to.
        use: &owl
          - &mark
            - if: sniffs == 3
              then: [*hide]
            - put: {last_steps: 0, last_at: 0}
            - pour: {from: steps, to: last_steps}
            - pour: {from: compass_at, to: last_at}
          - put: {compass_at: 1}
          - &column_0 [{if: path_column == 1, then: [add: {steps: 1}]}, {if: path_column == 2, then: [add: {steps: 2}]}, {if: path_column == 3, then: [add: {steps: 3}]}]
          - &row_0 [{if: path_row == 1, then: [add: {steps: 1}]}, {if: path_row == 2, then: [add: {steps: 2}]}]
          - if: path_column == 0 and path_row == 0
            then: &found
              - hint: Count hops up, down and sideways, never slantwise. Try a corner, then another corner, and find the one bush that fits both numbers.
              - sound: sparkle
              - wait: 0.8
              - view: none
              - pose: {shy_bush: sit}
              - hold: compass
              - if: hero == everett
                then: [move: {what: everett, to: mark_bush, seconds: 0}, move: {what: corinne, to: mark_blown_near, seconds: 0}]
                else: [move: {what: corinne, to: mark_bush, seconds: 0}, move: {what: everett, to: mark_blown_near, seconds: 0}]
              - face: {everett: right, corinne: right}
              - camera: {to: brambles, zoom: 1.6, seconds: 0.6}
              - pose: offer
              - sound: giggle
              - wait: 1
              - set: path_found
              - pose: {shy_bush: tiptoe}
              - mood: {everett: amazed, corinne: amazed}
              - wait: 0.6
              - move: {what: shy_bush, to: mark_east, seconds: 2}
              - describe: The bush giggles, picks up its skirts and shuffles aside.
              - sound: solved
              - move: {what: compass, to: mark_path, arc: 90, turn: 360, seconds: 0.7}
              - mood: {everett: happy, corinne: happy}
              - pose: point
              - hero: Found you! It's the path to the castle!
              - pose: none
              - sound: raspberry
              - move: {what: compass, to: mark_west, arc: 30, turn: -1080, seconds: 1.4}
              - lose: compass
              - describe: The compass blows a raspberry, and rolls off to find somebody else who is lost.
            else: &miss
              - add: {sniffs: 1}
              - sound: tick
              - describe: "The compass counts {steps} {steps|hops|hop|hops}."
              - if: sniffs == 3
                then:
                  - sound: rustle
                  - sound: giggle
                  - together:
                      - [move: {what: bush_1, to: mark_plot_2, seconds: 0.5, arc: 50}, move: {what: bush_1, to: mark_plot_1, seconds: 0.5, arc: -50}]
                      - [move: {what: bush_2, to: mark_plot_1, seconds: 0.5, arc: -50}, move: {what: bush_2, to: mark_plot_2, seconds: 0.5, arc: 50}]
                      - [move: {what: bush_3, to: mark_plot_4, seconds: 0.5, arc: 50}, move: {what: bush_3, to: mark_plot_3, seconds: 0.5, arc: -50}]
                      - [move: {what: bush_4, to: mark_plot_3, seconds: 0.5, arc: -50}, move: {what: bush_4, to: mark_plot_4, seconds: 0.5, arc: 50}]
                      - [move: {what: bush_5, to: mark_plot_6, seconds: 0.5, arc: 50}, move: {what: bush_5, to: mark_plot_5, seconds: 0.5, arc: -50}]
                      - [move: {what: bush_6, to: mark_plot_5, seconds: 0.5, arc: -50}, move: {what: bush_6, to: mark_plot_6, seconds: 0.5, arc: 50}]
                      - [move: {what: bush_7, to: mark_plot_8, seconds: 0.5, arc: 50}, move: {what: bush_7, to: mark_plot_7, seconds: 0.5, arc: -50}]
                      - [move: {what: bush_8, to: mark_plot_7, seconds: 0.5, arc: -50}, move: {what: bush_8, to: mark_plot_8, seconds: 0.5, arc: 50}]
                      - [move: {what: bush_9, to: mark_plot_10, seconds: 0.5, arc: 50}, move: {what: bush_9, to: mark_plot_9, seconds: 0.5, arc: -50}]
                      - [move: {what: bush_10, to: mark_plot_9, seconds: 0.5, arc: -50}, move: {what: bush_10, to: mark_plot_10, seconds: 0.5, arc: 50}]
                      - [move: {what: bush_11, to: mark_plot_12, seconds: 0.5, arc: 50}, move: {what: bush_11, to: mark_plot_11, seconds: 0.5, arc: -50}]
                      - [move: {what: bush_12, to: mark_plot_11, seconds: 0.5, arc: -50}, move: {what: bush_12, to: mark_plot_12, seconds: 0.5, arc: 50}]
                  - Three misses! There is a giggle and a rustle. The path has gone to hide somewhere else.
        use compass: *owl
      web_bush:
        look: The spider has caught two leaves and a cold.
        use: &web
          - *mark
          - put: {compass_at: 2}
          - &column_1 [{if: path_column == 0, then: [add: {steps: 1}]}, {if: path_column == 2, then: [add: {steps: 1}]}, {if: path_column == 3, then: [add: {steps: 2}]}]
          - *row_0
          - if: path_column == 1 and path_row == 0
            then: *found
            else: *miss
        use compass: *web
      nest_bush:
        look: Three eggs, all facing the other way.
        use: &nest
          - *mark
          - put: {compass_at: 3}
          - &column_2 [{if: path_column == 0, then: [add: {steps: 2}]}, {if: path_column == 1, then: [add: {steps: 1}]}, {if: path_column == 3, then: [add: {steps: 1}]}]
          - *row_0
          - if: path_column == 2 and path_row == 0
            then: *found
            else: *miss
        use compass: *nest
      snail_bush:
        look: He saw the path go by. He was too slow to see where.
        use: &snail
          - *mark
          - put: {compass_at: 4}
          - &column_3 [{if: path_column == 0, then: [add: {steps: 3}]}, {if: path_column == 1, then: [add: {steps: 2}]}, {if: path_column == 2, then: [add: {steps: 1}]}]
          - *row_0
          - if: path_column == 3 and path_row == 0
            then: *found
            else: *miss
        use compass: *snail
      boot_bush:
        look: Somebody got this far.
        use: &boot
          - *mark
          - put: {compass_at: 5}
          - *column_0
          - &row_1 [{if: path_row == 0, then: [add: {steps: 1}]}, {if: path_row == 2, then: [add: {steps: 1}]}]
          - if: path_column == 0 and path_row == 1
            then: *found
            else: *miss
        use compass: *boot
      frog_bush:
        look: He is hiding too, but nobody is looking for him.
        use: &frog
          - *mark
          - put: {compass_at: 6}
          - *column_1
          - *row_1
          - if: path_column == 1 and path_row == 1
            then: *found
            else: *miss
        use compass: *frog
      kite_bush:
        look: It came down here to get out of the wind.
        use: &kite
          - *mark
          - put: {compass_at: 7}
          - *column_2
          - *row_1
          - if: path_column == 2 and path_row == 1
            then: *found
            else: *miss
        use compass: *kite
      mole_bush:
        look: He has been under all of them, but it was dark.
        use: &mole
          - *mark
          - put: {compass_at: 8}
          - *column_3
          - *row_1
          - if: path_column == 3 and path_row == 1
            then: *found
            else: *miss
        use compass: *mole
      sock_bush:
        look: So this is where they go.
        use: &sock
          - *mark
          - put: {compass_at: 9}
          - *column_0
          - &row_2 [{if: path_row == 0, then: [add: {steps: 2}]}, {if: path_row == 1, then: [add: {steps: 1}]}]
          - if: path_column == 0 and path_row == 2
            then: *found
            else: *miss
        use compass: *sock
      bee_bush:
        look: She is only passing through.
        use: &bee
          - *mark
          - put: {compass_at: 10}
          - *column_1
          - *row_2
          - if: path_column == 1 and path_row == 2
            then: *found
            else: *miss
        use compass: *bee
      toadstool_bush:
        look: Standing room only.
        use: &toadstool
          - *mark
          - put: {compass_at: 11}
          - *column_2
          - *row_2
          - if: path_column == 2 and path_row == 2
            then: *found
            else: *miss
        use compass: *toadstool
      hedgehog_bush:
        look: It is hard to tell where he stops and the bush begins.
        use: &hedgehog
          - *mark
          - put: {compass_at: 12}
          - *column_3
          - *row_2
          - if: path_column == 3 and path_row == 2
            then: *found
            else: *miss
        use compass: *hedgehog
