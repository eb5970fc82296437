# The mill takes twice what the orchard does, and the village one more than the orchard: 4, 2 and 3
# of nine buckets, or 6, 3 and 4 of thirteen. Only Everett can read that, and only Corinne can pull,
# but either steps in unasked for the other.
flags: [stream_running, read_bodgers_notes]
counters: {buckets: 13, mill_share: 8, orchard_share: 8, village_share: 8}

rooms:
  sluices:
    name: The Sluices
    look: One lake, three gates, and a lever to let it all go.
    enter:
      - if: buckets == 0
        then: [chance: [do: [put: {buckets: 9}], do: [put: {buckets: 13}]]]
      - if: here(everett) and not read_bodgers_notes
        then:
          - if: hero == corinne
            then: [mood: thinking, corinne: Is that writing? I thought a woodlouse had walked through some ink.]
          - mood: {everett: happy}
          - everett: Small print! My favourite. I'll copy it out big.
          - sound: scribble
          - set: read_bodgers_notes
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
          - if: read_bodgers_notes
            then:
              - hero: Share all {buckets} buckets.
              - hero: Twice as much for the mill as for the orchard. One more for the village than for the orchard.
            else:
              - corinne: Is that writing? I thought a woodlouse had walked through some ink.
        read: *notes
        use magnifying_glass:
          - Share all {buckets} buckets.
          - Twice as much for the mill as for the orchard. One more for the village than for the orchard.
      big_lever:
        name: lever
        look: Its spring is as thick as your leg.
        pull:
          - if: not here(corinne)
            then:
              - [sound: creak, mood: cross]
              - everett: Nnngh. My feet have left the ground, and it hasn't noticed.
            else:
              - if: >-
                  buckets == 9 and mill_share == 4 and orchard_share == 2 and village_share == 3
                  or buckets == 13 and mill_share == 6 and orchard_share == 3 and village_share == 4
                then:
                  - hint: Everett can read the notes. Pick a number for the orchard, work out the other two, and see if they add up.
                  - hint: The lever needs the stronger of you.
                  - view: none
                  - together:
                      - camera: {to: mark_works, zoom: 1.5}
                      - [walk: {corinne: mark_under_lever}, face: {corinne: left}]
                      - [walk: {everett: mark_clear}, face: {everett: left}]
                      - [move: {what: bodger, to: mark_bodger, seconds: 0}, face: {bodger: left}]
                  - {if: hero == everett, then: [describe: Corinne rolls up her sleeves and takes the lever.]}
                  - [pose: {corinne: stretch}, sound: boing]
                  - move: {what: corinne, to: mark_lever_up, seconds: 0.4, arc: 50}
                  - sound: creak
                  - move: {what: corinne, turn: 12, seconds: 0.35}
                  - move: {what: corinne, turn: -24, seconds: 0.35}
                  - set: [stream_running, sluice_held]
                  - pose: {loose_spring: loose}
                  - mood: {everett: amazed, corinne: happy}
                  - together:
                      - [move: {what: corinne, to: mark_lever_down, seconds: 0.15, turn: 12}, pose: {corinne: plop}]
                      - [sound: sproing, move: {what: loose_spring, to: mark_spring_gone, seconds: 0.9, arc: 60, turn: 900}]
                      - [sound: gush, shake: 0.7]
                      - [burst: {mark_gate: lake_splash}, burst: {mark_bend: lake_splash}]
                  - [sound: solved, mood: {bodger: happy}, play: {bodger: cheer}, pose: {corinne: none}]
                  - bodger: Fair shares. Hmph. I was going to take that spring off anyway.
                  - describe: Far below, a wheel begins to turn. Further off, some sunflowers go SPROING.
                  - fade: out
                  - picture: mill_flood
                  - camera: {to: mark_view, zoom: 1.6, seconds: 0}
                  - together:
                      - move: {what: racing_wheel, scale: 0, seconds: 0}
                      - move: {what: new_stream, scale: 0, seconds: 0}
                      - move: {what: alarmed_duck, scale: 0, seconds: 0}
                      - move: {what: happy_duck, scale: 0, seconds: 0}
                      - move: {what: great_wave, scale: 0.1, seconds: 0}
                  - [mood: {otto: sleepy}, fade: in, sound: rumble]
                  - move: {what: great_wave, to: mark_looming, scale: 1, seconds: 1.4}
                  - move: {what: bored_duck, scale: 0, seconds: 0}
                  - move: {what: alarmed_duck, scale: 1, seconds: 0}
                  - [sound: quack, wait: 0.6, sound: gush]
                  - together:
                      - move: {what: great_wave, to: mark_breaking, scale: 1.3, turn: -25, seconds: 0.5}
                      - move: {what: alarmed_duck, seconds: 0.7, arc: 220, turn: 360}
                  - together:
                      - move: {what: great_wave, scale: 0, seconds: 0.2}
                      - move: {what: still_wheel, scale: 0, seconds: 0}
                      - move: {what: alarmed_duck, scale: 0, seconds: 0}
                      - move: {what: racing_wheel, scale: 1, seconds: 0}
                      - move: {what: new_stream, scale: 1, seconds: 0}
                      - move: {what: happy_duck, scale: 1, seconds: 0}
                      - [mood: {otto: amazed}, move: {what: otto, seconds: 0.5, arc: 50}]
                      - [sound: splash, burst: {mark_spray: lake_splash}]
                      - burst: {mark_wash: lake_splash}
                  - [sound: gears, wait: 1.3]
                  - if: not flowers_watered
                    then:
                      - [fade: out, picture: orchard, camera: {to: sunflowers_wilted, zoom: 1.5, seconds: 0}, fade: in]
                      - [pose: {ditch_water: roll}, move: {what: ditch_water, to: mark_path, seconds: 0}, sound: gush]
                      - move: {what: ditch_water, to: mark_path_end, seconds: 0.7, arc: 1}
                      - move: {what: ditch_water, to: mark_soil, seconds: 0.5, arc: 70}
                      - [pose: {ditch_water: soak}, sound: splash, burst: {mark_soil: lake_splash}, pose: {ditch_water: none}]
                      - set: flowers_watered
                      - together: [sound: sproing, burst: {mark_over_bed: twinkle}, wait: 1.2]
                  - [fade: out, picture: none, mood: {bodger: none, everett: happy}, fade: in]
                  - {if: has(watering_can) or has(full_can), then: [bodger: "You won't need that can now. I'll take it back to Mrs Crumb."]}
                  - lose: [watering_can, full_can]
                  - bodger: The sluice makes a fine slide down to the village. I don't recommend it.
                  - dialogue: news
                else:
                  - [pose: {sluice_lever: pulled}, sound: splash]
                  - together: [burst: {mark_mill: lake_splash}, burst: {mark_orchard: lake_splash}, burst: {mark_village: lake_splash}]
                  - [pose: {sluice_lever: none}, sound: twang, mood: {bodger: soggy}]
                  - cycle:
                      - bodger: Unfair shares! Now I've got a wet foot. Shut it!
                      - bodger: That's not what I wrote. I wrote it very neatly.
                      - bodger: Are you GUESSING? In my dam?

sprites:
  sluice_lever: {shadow: false}
