sprites:
  distant_dog: {shadow: false}

items:
  parcel:
    aliases: [teapot]
    look: The label says “To Gr… the stripy one. A new teapot, as yours keeps wearing a sock.”
    open:
      - hold: parcel
      - sound: clatter
      - mood: thinking
      - hero: It isn't mine. Besides, I think I can guess.
  whistle:
    aliases: [post whistle]
    look: Hopkins says that it is broken.
    use:
      - hold: whistle
      - together:
          - [animate: blow, animate: blow]
          - burst: {hero: distant_dog}
      - mood: thinking
      - You blow until you go purple. Not a sound. Three villages away, a dog sits up.
  jam:
    name: pot of jam
    tags: [tasty]
    look: The label says “Tuesday”. It is for Mrs Crumb's biscuits.
    use:
      - hold: jam
      - animate: eat
      - mood: happy
      - hero: Just one finger. Mmm. It does taste of Tuesday.
  sack:
    name: empty sack
    look: It has an otter-shaped dent in it. It should hang under the mill's chute.
  flour:
    name: sack of flour
    look: It puffs every time you take a step. Mrs Crumb will be pleased.
  cog:
    name: brass cog
    tags: [prize]
    look: It has been polished every day, by somebody very proud. The mill needs it back.
  medal:
    tags: [prize]
    look: The Order of the Golden Egg. The egg has hatched into a star.
  watering_can:
    name: empty watering can
    aliases: [can]
    room: bakery
    look: It is green, and as dry as a cream cracker.
    use on water:
      - hold: watering_can
      - pose: crouch
      - sound: pour
      - wait: 1.2
      - lose: watering_can
      - hold: full_can
      - pose: offer
      - sound: drip
      - wait: 0.5
      - get: full_can
  full_can:
    name: full watering can
    aliases: [can, water]
    look: It is dripping down your leg. Somebody must be thirstier than your sock.
  honeycomb:
    aliases: [honey]
    tags: [tasty]
    look: Everything you own is now slightly sticky. It is for Mrs Crumb.
  biscuits:
    name: jam biscuits
    tags: [tasty]
    look: Still warm. They are for the rescue, and you have counted them.
    use:
      - hold: biscuits
      - sound: sniff
      - mood: sad
      - hero: No. They are rescue biscuits. I'll just breathe in near them.
  stick:
    name: stick
    aliases: [brown stick]
    room: dam
    look: An ordinary brown stick. It couldn't be more stick-like if it tried.
  tiny_key:
    look: Its ribbon is the same colour as the little door under Mumble's bridge.
  belfry_key:
    name: bell-shaped key
    aliases: [belfry key]
    look: It goes “ting” when you walk.
  song_sheet:
    aliases: [music, song]
    room: belfry
    click: read
    look: &song
      - if: hero == everett
        then:
          - set: tune_known
          - if: not visited(song_page)
            then:
              - hold: song_sheet
              - pose: read
              - mood: happy
              - everett: Tiny, old and wiggly. My favourite sort of writing. It says…
          - view: song_page
        else:
          - hold: song_sheet
          - pose: read
          - mood: cross
          - corinne: It looks as if a spider fell in the ink. I've never had the patience for small print.
    read: *song
    use: *song
  rope:
    name: bell rope
    look: Red and white, and very strong. Bodger could make rungs of it.
  poles:
    name: long poles
    aliases: [stilts]
    look: Two of them. Don't turn round quickly.
    use rope:
      - mood: thinking
      - hero: I'd only make a knot with legs. This is a job for Bodger, at the dam.
  tape_measure:
    aliases: [tape]
    room: village
    look: It goes on for ever, in tiny numbers.
  ladder:
    look: Eleven metres and one thumb long. It folds up small enough for a pocket. Don't ask how.
