# Smoulder learnt his letters by peeping over the top of a book, so to him they are upside down.
# The last word must be built to be read from his side of the table.
flags: [lesson_begun, read_first_word, read_second_word, read_nogard]
counters:
  first_b_at: {highest: 2, start: 2}
  first_e_at: {highest: 2, start: 1}
  first_d_at: {highest: 2, start: 0}
  second_b_at: {highest: 3, start: 3}
  second_e_at: {highest: 3, start: 0}
  second_a_at: {highest: 3, start: 1}
  second_r_at: {highest: 3, start: 2}
  second_b_over: 1
  second_e_over: {highest: 1, start: 1}
  second_a_over: {highest: 1, start: 1}
  second_r_over: 1
  third_d_at: {highest: 5, start: 1}
  third_r_at: {highest: 5, start: 3}
  third_a_at: {highest: 5, start: 0}
  third_g_at: {highest: 5, start: 2}
  third_o_at: {highest: 5, start: 4}
  third_n_at: {highest: 5, start: 5}
  third_d_over: 1
  third_r_over: {highest: 1, start: 1}
  third_a_over: 1
  third_g_over: {highest: 1, start: 1}
  third_o_over: 1
  third_n_over: 1

rooms:
  first_word:
    name: The First Word
    music: hush
    look: Smoulder lies beside you, with his chin on the table. Swap the blocks to spell the picture.
    changed:
      - sound: clonk
      - describe: "B: {first_b_at|1|2|3}. E: {first_e_at|1|2|3}. D: {first_d_at|1|2|3}."
      - if: >-
          first_b_at == 0 and first_e_at == 1 and first_d_at == 2
        then:
          - hint: The card shows a bed.
          - mood: {smoulder: worried}
          - together:
              - smoulder: Buh. Eh. Duh.
              - &sounding_out
                - [sound: ting, burst: {mark_letter_1: twinkle}]
                - [sound: ting, burst: {mark_letter_2: twinkle}]
                - [sound: ting, burst: {mark_letter_3: twinkle}]
          - mood: {smoulder: amazed}
          - sound: gasp
          - smoulder: …BED? That squiggle is BED?
          - mood: {smoulder: happy}
          - &gold_star
            - sound: sparkle
            - together:
                - animate: {smoulder: swoon}
                - move: {what: professor, seconds: 0.7, arc: 70, turn: 360}
                - [wait: 0.6, burst: {mark_gold_star: twinkle}]
          - smoulder: But I LOVE bed!
          - set: read_first_word
          - view: second_word
    things:
      card: {look: A picture of a bed.}
      smoulder:
        sprite: pupil
        mood: worried
        look: He is concentrating so hard that his ears are smoking.
        talk: [mood: {smoulder: worried}, smoulder: Shh. I'm staring at it.]
      first_b:
        name: block B
        swaps: first_b_at
      first_e:
        name: block E
        swaps: first_e_at
      first_d:
        name: block D
        swaps: first_d_at

  second_word:
    name: The Second Word
    music: hush
    look: He has got excited, and knocked some over. Click a block twice to turn it round.
    changed:
      - sound: clonk
      - describe: "B: {second_b_at|1|2|3|4}{second_b_over||, upside down}. E: {second_e_at|1|2|3|4}{second_e_over||, upside down}. A: {second_a_at|1|2|3|4}{second_a_over||, upside down}. R: {second_r_at|1|2|3|4}{second_r_over||, upside down}."
      - if: >-
          second_b_at == 0 and second_e_at == 1 and second_a_at == 2 and second_r_at == 3
          and second_b_over == 0 and second_e_over == 0 and second_a_over == 0 and second_r_over == 0
        then:
          - hint: The card shows Mr Cinders, who is a bear. Each block's stripe goes at the bottom.
          - mood: {smoulder: worried}
          - together:
              - smoulder: Buh… air.
              - [*sounding_out, sound: ting, burst: {mark_letter_4: twinkle}]
          - mood: {smoulder: amazed}
          - sound: boing
          - move: {what: teddy, to: mark_hug, seconds: 0.7, arc: 60, turn: -340}
          - smoulder: BEAR! Mr Cinders, you're a WORD!
          - mood: {smoulder: happy}
          - move: {what: teddy, to: mark_hug, seconds: 0.3, arc: 20}
          - *gold_star
          - smoulder: Do a hard one. Do ME. I shall go round and sit properly, like a real pupil.
          - set: read_second_word
          - view: third_word
    things:
      card: {look: A picture of a teddy bear.}
      smoulder:
        sprite: pupil
        mood: happy
        look: His tail is wagging. There goes the tapestry.
        talk: [mood: {smoulder: happy}, smoulder: Is that Mr Cinders? Is he IN it?]
      second_b:
        name: block B
        swaps: second_b_at
        use: [{if: second_b_over == 1, then: [put: {second_b_over: 0}], else: [put: {second_b_over: 1}]}]
      second_e:
        name: block E
        swaps: second_e_at
        use: [{if: second_e_over == 1, then: [put: {second_e_over: 0}], else: [put: {second_e_over: 1}]}]
      second_a:
        name: block A
        swaps: second_a_at
        use: [{if: second_a_over == 1, then: [put: {second_a_over: 0}], else: [put: {second_a_over: 1}]}]
      second_r:
        name: block R
        swaps: second_r_at
        use: [{if: second_r_over == 1, then: [put: {second_r_over: 0}], else: [put: {second_r_over: 1}]}]

  third_word:
    name: The Last Word
    music: hush
    look: Smoulder sits up very straight, on the far side of the table.
    changed:
      - sound: clonk
      - describe: "D: {third_d_at|1|2|3|4|5|6}{third_d_over||, upside down}. R: {third_r_at|1|2|3|4|5|6}{third_r_over||, upside down}. A: {third_a_at|1|2|3|4|5|6}{third_a_over||, upside down}. G: {third_g_at|1|2|3|4|5|6}{third_g_over||, upside down}. O: {third_o_at|1|2|3|4|5|6}{third_o_over||, upside down}. N: {third_n_at|1|2|3|4|5|6}{third_n_over||, upside down}."
      - if: >-
          third_d_at == 0 and third_r_at == 1 and third_a_at == 2 and third_g_at == 3
          and third_o_at == 4 and third_n_at == 5 and third_d_over == 0 and third_r_over == 0
          and third_a_over == 0 and third_g_over == 0 and third_o_over == 0 and third_n_over == 0
        then:
          - set: read_nogard
          - mood: {smoulder: sad}
          - smoulder: N… O… G… NOGARD? And they're all standing on their heads. Oh, I knew I was too stupid.
      - if: >-
          third_n_at == 0 and third_o_at == 1 and third_g_at == 2 and third_a_at == 3
          and third_r_at == 4 and third_d_at == 5 and third_d_over == 1 and third_r_over == 1
          and third_a_over == 1 and third_g_over == 1 and third_o_over == 1 and third_n_over == 1
        then:
          - hint: Where is Smoulder sitting? Think how the blocks look from over there.
          - hint: Build it for him, not for you. Start at the right, and turn every block upside down.
          - mood: {smoulder: worried}
          - together:
              - smoulder: D. R. A. G…
              - - *sounding_out
                - [sound: ting, burst: {mark_letter_4: twinkle}]
                - [sound: ting, burst: {mark_letter_5: twinkle}]
                - [sound: ting, burst: {mark_letter_6: twinkle}]
          - mood: {smoulder: amazed}
          - smoulder: They're keeping STILL. Wait. I've seen that squiggle before.
          - fade: out
          - sound: flap
          - picture: his_side
          - pose: {reader: study, peepers: hope}
          - camera: {to: mark_word, zoom: 1.9, seconds: 0}
          - fade: in
          - describe: He opens the ABC book, and slides one claw along a word. You both peep over the top.
          - mood: {smoulder: worried}
          - together:
              - smoulder: Dra… gon.
              - camera: {to: mark_table, seconds: 3.5}
              - - wait: 0.4
                - move: {what: claw, to: mark_half_way, seconds: 1.2}
                - wait: 0.5
                - move: {what: claw, to: mark_full_stop, seconds: 1.2}
          - pose: {reader: stare, peepers: gasp}
          - mood: {smoulder: amazed}
          - sound: ting
          - burst: {mark_word: twinkle}
          - smoulder: DRAGON. That's me. I'm in a book.
          - pose: {reader: melt}
          - mood: {smoulder: shy}
          - sound: twinkle_up
          - together:
              - camera: {to: mark_eyes, zoom: 1.45, seconds: 1.8}
              - smoulder: And nobody told me what it said. I…
          - wait: 0.5
          - music: finale
          - sound: solved
          - mood: {smoulder: happy}
          - pose: {reader: rejoice, peepers: cheer, leaping_letters: leap}
          - camera: {to: mark_table, seconds: 0.3}
          - together:
              - smoulder: I READ that!
              - [shake: 0.4, wait: 2.2]
          - fade: out
          - view: none
          - set: dragon_friend
          - clear: dragon_teased
          - picture: none
          - move: {what: everett, to: mark_second, seconds: 0}
          - move: {what: corinne, to: mark_pupil, seconds: 0}
          - camera: {to: mark_audience, zoom: 1.2, seconds: 0}
          - mood: {everett: happy, corinne: happy}
          - fade: in
          - together: [animate: {smoulder: cheer}, animate: {everett: cheer}, animate: {corinne: cheer}]
          - face: {everett: right, corinne: right}
          - everett: You could do it all along. You just learnt it from the wrong side of the book.
          - mood: {smoulder: amazed}
          - smoulder: Then all my books are the RIGHT way up? For me?
          - mood: {smoulder: happy}
          - corinne: You can turn them round later. Or stand on your head.
          - mood: {smoulder: shy}
          - smoulder: Go up, go up. Tell {lead|her|him} I'm sorry. Tell {lead|her|him} I'll do tonight's story.
    things:
      card: {look: A picture of a dragon. It is upside down. To you.}
      smoulder:
        sprite: pupil_opposite
        mood: worried
        look: He is looking at the blocks from the other side.
        talk:
          - mood: {smoulder: worried}
          - cycle:
              - smoulder: This is where I sit for my story. I always peep over the top of the book.
              - smoulder: It looks different from here. Is it meant to?
              - smoulder: Take your time. I've waited two hundred years.
      third_d:
        name: block D
        swaps: third_d_at
        use: [{if: third_d_over == 1, then: [put: {third_d_over: 0}], else: [put: {third_d_over: 1}]}]
      third_r:
        name: block R
        swaps: third_r_at
        use: [{if: third_r_over == 1, then: [put: {third_r_over: 0}], else: [put: {third_r_over: 1}]}]
      third_a:
        name: block A
        swaps: third_a_at
        use: [{if: third_a_over == 1, then: [put: {third_a_over: 0}], else: [put: {third_a_over: 1}]}]
      third_g:
        name: block G
        swaps: third_g_at
        use: [{if: third_g_over == 1, then: [put: {third_g_over: 0}], else: [put: {third_g_over: 1}]}]
      third_o:
        name: block O
        swaps: third_o_at
        use: [{if: third_o_over == 1, then: [put: {third_o_over: 0}], else: [put: {third_o_over: 1}]}]
      third_n:
        name: block N
        swaps: third_n_at
        use: [{if: third_n_over == 1, then: [put: {third_n_over: 0}], else: [put: {third_n_over: 1}]}]

sprites:
  pupil: {shadow: false}
  pupil_opposite: {shadow: false}
  reader: {shadow: false}
  peepers: {shadow: false}
  leaping_letters: {shadow: false}
