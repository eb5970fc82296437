flags: [ladder_laid, gorge_bridged]

rooms:
  gorge:
    name: Gulp Gorge
    music: castle
    ambience: wind
    look:
      - if: gorge_bridged
        then: The bridge creaks in the wind. It is best crossed while thinking of something else.
        else: The path stops. The castle is on the other side of a great deal of nothing.
    things:
      lost_letter:
        when: not found_in_gorge
        take:
          - set: found_in_gorge
          - sound: sparkle
          - paper_bird: Day 500. He rolled up the bridge today. Somebody had come to ask him to sign something.
      wilds_path:
        name: hidden path
        to: wilds
        direction: west
        look: It glitters back to the Wilds.
      castle_road:
        to: castle_gate
        direction: east
        needs: gorge_bridged
        look: It winds up to the castle gate.
        locked:
          - hero: That's on the other side. Of THAT.
      chasm:
        aliases: [gap, gorge]
        look: You drop a pebble in. You'll let us know when it lands.
        use ladder: &lay
          - if: gorge_bridged
            then:
              - hero: We have a bridge now. The ladder can have a rest.
            else:
              - hint: A ladder works sideways, too.
              - lose: ladder
              - set: ladder_laid
              - sound: barrier
              - hero: It just reaches! It's very wobbly, though.
        use tape_measure:
          - hero: Ten metres across, and don't ask how deep.
        use bellows:
          - hero: I'd need to be a lot more like a feather.
      bridge:
        name: rolled-up bridge
        when: not gorge_bridged
        look: A perfectly good bridge, rolled up on the far side and tied with a bow.
        use ladder: *lay
        use bellows:
          - hero: If it were a party blower, that would have worked beautifully.
      hung_bridge:
        name: rope bridge
        look: Most of the planks are still there.
      laid_ladder:
        name: ladder
        look: It wobbles if you so much as think about it.
        use:
          - if: not (here(everett) and here(corinne))
            then:
              - hero: Not with nobody holding the end.
            else:
              - if: hero == everett
                then:
                  - everett: I put one foot on it, and looked down. I am going to hold this end for a while.
                else:
                  - hint: The ladder needs somebody nimble to cross it. Play as Corinne.
                  - walk: {everett: mark_hold}
                  - face: {everett: right}
                  - everett: I've got it. I won't let go, even if I sneeze.
                  - leap: mark_middle
                  - corinne: Don't say sneeze!
                  - leap: mark_far
                  - animate: reach
                  - sound: tumble
                  - set: gorge_bridged
                  - clear: ladder_laid
                  - One tug at the bow, and the bridge unrolls like a carpet.
                  - walk: {corinne: mark_landed}
                  - get: ladder
                  - sound: solved
                  - follow: everett
      goat:
        look:
          - cycle:
              - He is eating a treasure map. He has just got to the X.
              - He has eaten the X. Nobody will ever find it now.
      warning_sign:
        aliases: [sign]
        look: It shows the quick way down.
      umbrella:
        look: Somebody had an idea. It wasn't a good one.
      fossil:
        look: So THAT is what happened to the dinosaurs.
      chick:
        look: First flying lesson today. He has asked if there's a bus.
      postbox:
        look: The castle's postbox. Somebody sighed on it, and it caught fire.
      windsock:
        look: It is a wind sock. Somewhere there is a cold wind foot.
      pine:
        look: It has been trying to leave for years.
      castle:
        look: One window is lit. A thin curl of smoke comes from another. It's snoring.
