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
    look: Smoulder lies beside you, with his chin on the table. Swap the blocks to spell the picture.
    changed:
      - sound: clonk
      - describe: "B: {first_b_at|1|2|3}. E: {first_e_at|1|2|3}. D: {first_d_at|1|2|3}."
      - if: >-
          first_b_at == 0 and first_e_at == 1 and first_d_at == 2
        then:
          - hint: The card shows a bed.
          - wait: 0.4
          - smoulder: Buh. Eh. Duh. …BED? That squiggle is BED? But I LOVE bed!
          - set: read_first_word
          - sound: sparkle
          - view: second_word
    things:
      card: {look: A picture of a bed.}
      smoulder: {look: He is concentrating so hard that his ears are smoking., talk: [smoulder: Shh. I'm staring at it.]}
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
    look: He has got excited, and knocked some over. Click a block twice to turn it round.
    changed:
      - sound: clonk
      - describe: "B: {second_b_at|1|2|3|4}{second_b_over||, upside down}. E: {second_e_at|1|2|3|4}{second_e_over||, upside down}. A: {second_a_at|1|2|3|4}{second_a_over||, upside down}. R: {second_r_at|1|2|3|4}{second_r_over||, upside down}."
      - if: >-
          second_b_at == 0 and second_e_at == 1 and second_a_at == 2 and second_r_at == 3
          and second_b_over == 0 and second_e_over == 0 and second_a_over == 0 and second_r_over == 0
        then:
          - hint: The card shows Mr Cinders, who is a bear. Each block's stripe goes at the bottom.
          - wait: 0.4
          - smoulder: Buh… air. BEAR! Mr Cinders, you're a WORD!
          - smoulder: Do a hard one. Do ME. I shall go round and sit properly, like a real pupil.
          - set: read_second_word
          - sound: sparkle
          - view: third_word
    things:
      card: {look: A picture of a teddy bear.}
      smoulder: {look: His tail is wagging. There goes the tapestry., talk: [smoulder: Is that Mr Cinders? Is he IN it?]}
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
          - smoulder: N… O… G… NOGARD? And they're all standing on their heads. Oh, I knew I was too stupid.
      - if: >-
          third_n_at == 0 and third_o_at == 1 and third_g_at == 2 and third_a_at == 3
          and third_r_at == 4 and third_d_at == 5 and third_d_over == 1 and third_r_over == 1
          and third_a_over == 1 and third_g_over == 1 and third_o_over == 1 and third_n_over == 1
        then:
          - hint: Where is Smoulder sitting? Think how the blocks look from over there.
          - hint: Build it for him, not for you. Start at the right, and turn every block upside down.
          - wait: 0.8
          - smoulder: D. R. A. …Dra-gon. DRAGON. That's me. I'm in a book. I READ that!
          - sound: solved
          - view: none
          - set: dragon_friend
          - clear: dragon_teased
          - animate: {smoulder: cheer}
          - mood: {everett: happy, corinne: happy}
          - everett: You were never stupid. You just learnt it from the wrong side of the book.
          - smoulder: Then all my books are the RIGHT way up? For me?
          - corinne: You can turn them round later. Or stand on your head.
          - smoulder: Go up, go up. Tell {lead|her|him} I'm sorry. Tell {lead|her|him} I'll do tonight's story.
    things:
      card: {look: A picture of a dragon. It is upside down. To you.}
      smoulder:
        look: He is looking at the blocks from the other side.
        talk:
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
