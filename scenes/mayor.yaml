# What Mayor Honk says in the village, and how to ask her properly.
dialogues:
  mayor:
    do:
      - if: dragon_came and not dragon_friend
        then:
          - mood: {mayor: cross}
          - mayor: HONK. You may address the General. I have promoted myself.
        else:
          - if: mayor_credited
            then:
              - mood: {mayor: happy}
              - mayor: Ah, my young assistants! Have I told you how I mended the bells?
            else:
              - mood: {mayor: none}
              - mayor: HONK. You may address the Mayor.
    choices:
      bells:
        say: Did you hear the bells?
        when: tune_played and not medal_given
        do:
          - hint: The Mayor will have heard those bells.
          - mood: {mayor: happy}
          - mayor: Our dear old tune! The whole village is asking who rang it. What shall I tell them?
          - dialogue: mayor_credit
      key:
        say: We'd like the key to the bell tower.
        when: not belfry_key_given
        do:
          - mood: {mayor: cross}
          - mayor: Then ask PROPERLY. There are rules. They are on the notice board.
          - dialogue: manners_first
      silent:
        say: Why don't the bells ring?
        when: not tune_played
        do:
          - mood: {mayor: sad}
          - mayor: Everyone has forgotten the tune. I'd give a medal to hear it again.
          - mayor: And the spare rope is shut in the cuckoo's cupboard, which only opens for that tune.
          - dialogue: mayor
      war:
        say: About the dragon…
        do:
          - if: dragon_came
            then: [mood: {mayor: cross}, mayor: "He singed a ROOF. Show me that he can behave, and I'll put the saucepans back."]
            else: [mood: {mayor: frightened}, mayor: "He keeps to his castle, and we keep to our market. Long may it last."]
          - dialogue: mayor
      shared:
        say: Did you get a biscuit?
        when: shared_biscuits
        do:
          - mood: {mayor: happy}
          - mayor: I had three. Officially, one. Puddlewick will not forget it.
      bye:
        say: Good day, Your Honkship.

  manners_first:
    choices:
      please:
        say: Please may we have the key?
        do: &unheard
          - mood: {mayor: none, everett: none, corinne: none}
          - sound: honk
          - mayor: Did somebody speak? It came from a long way up. Start again!
      hat: {say: What a wonderful hat!, do: *unheard}
      shout:
        say: (Stand on tiptoe and shout.)
        silent: true
        do: [animate: stretch, animate: call, *unheard]
      bow:
        say: (Bow very low.)
        silent: true
        do:
          - &take_places
            - together:
                - camera: {to: mark_audience, zoom: 1.7, seconds: 0.8}
                - move: {what: mayor, to: mark_mayor, seconds: 0.4, arc: 20}
                - [walk: mark_petitioner, face: right]
                - if: hero == everett
                  then: [walk: {corinne: mark_seconder}, face: {corinne: left}]
                  else: [walk: {everett: mark_seconder}, face: {everett: left}]
            - face: {mayor: left}
          - sound: slide_down
          - together: [animate: {everett: bow}, animate: {corinne: bow}]
          - describe: Down you go, until your nose is level with her knees.
          # A pose would end with this script. A mood keeps them low from one choice to the next.
          - mood: {everett: crouch, corinne: crouch, mayor: happy}
          - camera: {to: mark_audience, seconds: 0.4}
          - mayor: Ah, THERE you are. Continue.
          - dialogue: manners_second

  manners_second:
    choices:
      please:
        say: Please may we have the key?
        do: &hurt
          - camera: {to: mayor, zoom: 1.7, seconds: 0.4}
          - sound: wah_wah
          - mood: {mayor: sad}
          - mayor: HONK! Somebody here has been completely ignored, and is wilting. Start again!
      feet: {say: What splendid feet you have!, do: *hurt}
      hat:
        say: What a wonderful hat!
        do:
          - animate: {mayor: fidget}
          - mayor: This old thing? It's barely ripe. Continue.
          - dialogue: manners_third
      eat:
        say: Can I eat the banana?
        do: &rude
          - mood: {mayor: cross}
          - together: [animate: {mayor: honk}, [wait: 0.3, pose: {everett: plop, corinne: plop}]]
          - mayor: HONK! Out of order! Start again!

  manners_third:
    choices:
      now: {say: Now hand it over., do: *rude}
      bow:
        say: (Stand up again.)
        silent: true
        do: *unheard
      please:
        say: Please may we have the key?
        do:
          - hint: Get lower than the Mayor first. Then think of the hat's feelings. Ask last.
          - camera: {to: mark_audience, zoom: 2, seconds: 0.5}
          - sound: pop
          - pose: {mayor: doff}
          - hold: {mayor: belfry_key}
          - sound: ting
          - wait: 1
          - describe: She keeps it under her hat.
          - mood: {everett: amazed, corinne: amazed}
          - hold: {mayor: none, hero: belfry_key}
          - pose: {mayor: none}
          - animate: cheer
          - hold: none
          - mood: {everett: happy, corinne: happy}
          - set: belfry_key_given
          - get: belfry_key
          - sound: solved
          - mayor: Beautifully grovelled. Mind the stairs. There are two hundred and six.

  mayor_credit:
    choices:
      us:
        say: Tell them it was us!
        do:
          - mayor: Quite right. Honesty is my second-best hat.
          - &medal
            - hint: The Mayor promised a medal to whoever rang the old tune.
            - *take_places
            - mood: {mayor: happy}
            - sound: pop
            - pose: {mayor: doff}
            - hold: {mayor: medal}
            - wait: 0.6
            - move: {what: medal, to: mark_prize, seconds: 0.5, arc: 40, scale: 1.5}
            - pose: {mayor: none}
            - together:
                - animate: {everett: bow}
                - animate: {corinne: bow}
                - animate: {mayor: reach}
                - burst: {mark_prize: twinkle}
            - move: {what: medal, to: mark_catch, seconds: 0.3, scale: 1}
            - move: {what: medal, seconds: 0, scale: 0}
            - hold: {mayor: none, hero: medal}
            - mood: {everett: happy, corinne: happy}
            - sound: tada
            - sound: applause
            - together: [animate: {mayor: cheer}, animate: {everett: cheer}, animate: {corinne: cheer}]
            - hold: none
            - set: medal_given
            - get: medal
            - mayor: I award you the Order of the Golden Egg. You'll have to share it.
      her:
        say: You can say it was you.
        do:
          - set: mayor_credited
          - mood: {mayor: happy}
          - mayor: How kind! I have never been good at anything before.
          - *medal

sprites:
  mayor:
    speed: 130
    stride: 46
    animations:
      honk_right: {sounds: {3: honk}}
