heroes:
  everett:
    name: Everett
    gender: male
    colour: "#b8402f"
    voice: voice_everett
    stats: {investigation: 4, charisma: 3, strength: 0, dexterity: 1}
    room: clearing
    look: Red jacket, clean scarf, and a rucksack full of lists. He notices things.
    talk:
      - if: hero == everett
        then:
          - mood: thinking
          - everett: Note to self. Stop talking to self.
        else:
          - dialogue: each_other
  corinne:
    name: Corinne
    gender: female
    colour: "#1f7f92"
    voice: voice_corinne
    stats: {investigation: 1, charisma: 1, strength: 3, dexterity: 4}
    room: clearing
    look: Two pigtails, two red boots, and two knees that have been up a lot of trees.
    talk:
      - if: hero == corinne
        then:
          - mood: happy
          - corinne: Hello, me. You're doing brilliantly.
        else:
          - dialogue: each_other

dialogues:
  each_other:
    choices:
      plan:
        say: What should we do next?
        do:
          - if: met_smoulder
            then:
              - mood: {corinne: cross, everett: thinking}
              - corinne: We could fight him. Or go round the outside, with the ladder.
              - everett: Or find out what he really wants. People's rooms say a lot about them.
            else:
              - if: biscuits_baked and ladder_built and needle_found
                then:
                  - pose: {everett: read}
                  - mood: {everett: happy, corinne: amazed}
                  - everett: Biscuits, ladder, needle. Tick, tick, tick.
                  - corinne: Then it's the Wilds, and the hidden path, and the CASTLE!
                else:
                  - pose: {everett: read}
                  - mood: {everett: thinking, corinne: happy}
                  - everett: It's all in the journal. Biscuits, a ladder, and a way to get in.
                  - corinne: In any order! If we get stuck on one, let's try another.
      talents:
        say: What are we each good at?
        do:
          - mood: {everett: thinking, corinne: happy}
          - everett: I do small print, searching, and standing very still. And I'm heavier than I look. It's the lists.
          - corinne: I do climbing, pulling, high places and not thinking about it.
      to_bodger:
        say: Could you run this up to Bodger?
        when: met_bodger and (has(poles) or has(rope) or (height_known and not height_given)) and not at(everett, dam)
        do:
          - hint: You know what Bodger wants. Your friend could take it to him.
          - &set_off
            - if: hero == everett
              then:
                - mood: {corinne: happy}
                - corinne: Count to ten!
                - pose: {corinne: run}
              else:
                - mood: {everett: happy}
                - everett: I'll take the short cut. I've been saving it.
                - pose: {everett: run}
            - wait: 0.6
            - sound: zip
            # Only the friend is drawn on this map, so what follows is written for both children.
            - picture: errand
            - pose: {everett: run, corinne: run}
          - if: has(poles)
            then: [hold: {everett: poles, corinne: poles}]
            else: [{if: has(rope), then: [hold: {everett: rope, corinne: rope}]}]
          - &to_the_signpost
            together:
              - move: {what: everett, to: mark_signpost, seconds: 0.7, arc: 10}
              - move: {what: corinne, to: mark_signpost, seconds: 0.7, arc: 60}
          - together:
              - camera: {to: mark_dam, zoom: 1.8, seconds: 1.2}
              - move: {what: everett, to: mark_dam, seconds: 1.2, arc: 10}
              - move: {what: corinne, to: mark_dam, seconds: 1.2, arc: 60}
          - &hand_over [pose: {everett: offer, corinne: offer}, wait: 0.4]
          - animate: {bodger: reach}
          - hold: {everett: none, corinne: none}
          - {if: has(poles), then: [lose: poles, set: poles_given]}
          - {if: has(rope), then: [lose: rope, set: rope_given]}
          - {if: height_known, then: [set: height_given]}
          - if: poles_given and rope_given and height_given
            then:
              - sound: hammer
              - animate: {bodger: cheer}
              - hold: {everett: ladder, corinne: ladder}
              - wait: 0.6
          - &run_back
            - face: {everett: left, corinne: left}
            - pose: {everett: run, corinne: run}
            - sound: zip
            - together:
                - camera: {to: mark_signpost, seconds: 1.4}
                - move: {what: everett, to: mark_setting_off, seconds: 1.6, arc: 10}
                - move: {what: corinne, to: mark_setting_off, seconds: 1.6, arc: 60}
            - picture: none
            - hold: {everett: none, corinne: none}
            - {if: hero == everett, then: [pose: {corinne: puff}], else: [pose: {everett: puff}]}
          - if: poles_given and rope_given and height_given
            then:
              - describe: "{hero|Corinne|Everett} comes puffing back, with something long that goes “dong”."
              - hold: ladder
              - sound: clang
              - mood: amazed
              - wait: 1.2
              - hold: none
              - set: ladder_built
              - get: ladder
              - sound: solved
              - animate: cheer
              - dialogue: news
            else: "{hero|Corinne|Everett} comes puffing back. Bodger said “Hmph”, which is thank you."
      to_crumb:
        say: Could you run this down to Mrs Crumb?
        when: met_crumb and (has(jam) or has(honeycomb)) and not at(everett, bakery)
        do:
          - hint: You know what Mrs Crumb wants. Your friend could take it to her.
          - *set_off
          - if: has(jam)
            then: [hold: {everett: jam, corinne: jam}]
            else: [hold: {everett: honeycomb, corinne: honeycomb}]
          - *to_the_signpost
          - together:
              - camera: {to: mark_bakery, zoom: 1.8, seconds: 0.6}
              - move: {what: everett, to: mark_bakery, seconds: 0.6}
              - move: {what: corinne, to: mark_bakery, seconds: 0.6}
          - animate: {everett: eat, corinne: eat}
          - *hand_over
          - animate: {crumb: reach}
          - hold: {everett: none, corinne: none}
          - {if: has(jam), then: [lose: jam, set: jam_given]}
          - {if: has(honeycomb), then: [lose: honeycomb, set: honey_given]}
          - *run_back
          - "{hero|Corinne|Everett} comes back, rather sticky, and says that nearly all of it arrived."
      wait:
        say: Wait here for a bit.
        when: following(everett)
        do:
          - stay: [everett, corinne]
          - if: hero == everett
            then:
              - corinne: All right. I might climb something.
            else:
              - everett: Gladly. I'm behind with my lists.
      come:
        say: Come with me.
        when: not following(everett)
        do:
          - follow: [everett, corinne]
          - clear: plate_held
          - if: hero == everett
            then:
              - corinne: Race you!
            else:
              - everett: Coming. Walking, but coming.
      bye:
        say: Never mind.
