# The mill takes twice what the orchard does, and the village one more than the orchard: 4, 2 and 3
# of nine buckets, or 6, 3 and 4 of thirteen. Only Everett can read that, and only Corinne can pull.
flags: [stream_running, read_bodgers_notes]
counters: {buckets: 13, mill_share: 8, orchard_share: 8, village_share: 8}

rooms:
  sluices:
    name: The Sluices
    look: One lake, three gates, and a lever to let it all go.
    enter:
      - if: buckets == 0
        then: [chance: [do: [put: {buckets: 9}], do: [put: {buckets: 13}]]]
      - {if: hero == everett, then: [set: read_bodgers_notes]}
    changed:
      - sound: creak
      - describe: "Mill: {mill_share}. Orchard: {orchard_share}. Village: {village_share}."
    things:
      mill_gate: {aliases: [mill], sets: mill_share, look: "It lets {mill_share} through to the mill."}
      orchard_gate: {aliases: [orchard], sets: orchard_share, look: "It lets {orchard_share} through to the orchard."}
      village_gate: {aliases: [village], sets: village_share, look: "It lets {village_share} through to Puddlewick."}
      notes:
        name: Bodger's notes
        look: &notes
          - if: hero == everett
            then:
              - everett: Share all {buckets} buckets. Twice as much for the mill as for the orchard. One more for the village than for the orchard.
            else:
              - corinne: Is that writing? I thought a woodlouse had walked through some ink.
        read: *notes
        use magnifying_glass:
          - Share all {buckets} buckets. Twice as much for the mill as for the orchard. One more for the village than for the orchard.
      big_lever:
        name: lever
        look: Its spring is as thick as your leg.
        pull:
          - if: hero == everett
            then:
              - everett: Nnngh. My feet have left the ground, and it hasn't noticed.
            else:
              - if: >-
                  buckets == 9 and mill_share == 4 and orchard_share == 2 and village_share == 3
                  or buckets == 13 and mill_share == 6 and orchard_share == 3 and village_share == 4
                then:
                  - hint: Everett can read the notes. Pick a number for the orchard, work out the other two, and see if they add up.
                  - hint: The lever needs the stronger of you.
                  - set: [stream_running, sluice_held, flowers_watered]
                  - sound: gush
                  - wait: 1.4
                  - view: none
                  - sound: solved
                  - animate: {bodger: cheer}
                  - bodger: Fair shares. Hmph. I suppose I can take the spring off.
                  - Far below, a wheel begins to turn. Further off, some sunflowers go SPROING.
                  - {if: has(watering_can) or has(full_can), then: [bodger: "You won't need that can now. I'll take it back to Mrs Crumb."]}
                  - lose: [watering_can, full_can]
                  - bodger: The sluice makes a fine slide down to the village. I don't recommend it.
                  - dialogue: news
                else:
                  - sound: splash
                  - cycle:
                      - bodger: Unfair shares! Now I've got a wet foot. Shut it!
                      - bodger: That's not what I wrote. I wrote it very neatly.
                      - bodger: Are you GUESSING? In my dam?
