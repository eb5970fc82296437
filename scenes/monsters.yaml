# Each wants something, and says so. None takes an item that the story needs.
# `wish_granted` lasts only until the fight is settled, so that they stay overjoyed.
flags: [slime_friend, goblin_friend, pixie_friend, bat_friend, skeleton_friend, ghost_friend, wish_granted]

sprites:
  slime: {animations: {inflate_right: {sounds: {0: bellows, 4: bellows, 8: slide_up}}}}
  goblin: {animations: {taste_right: {sounds: {3: slurp, 8: sproing, 11: tada}}}}
  wolf: {animations: {accept_right: {sounds: {0: gasp, 3: applause}}}}
  pixie: {animations: {tangle_right: {sounds: {0: zip, 4: whirr, 12: zip}}}}
  bat:
    animations:
      listen_right: {sounds: {3: slide_up, 6: twinkle_up}}
      lick_right: {sounds: {0: slurp, 4: slurp}}
  skeleton: {animations: {mend_right: {sounds: {0: snap, 7: rattle, 12: giggle}}}}
  ghost:
    animations:
      whiten_right: {sounds: {0: flap, 6: twinkle_up}}
      boo_right: {sounds: {3: wail}}

monsters:
  slime:
    name: the Slime
    colour: "#5a8f2a"
    voice: voice_slime
    hp: 3
    smarts: 0.2
    art: |2
           o
        .-"""-.
       / o   o \
      (   \_/   )
       `~~~~~~~'
    greets:
      - Blorp. (It blows a bubble, and gazes after it with longing.)
      - Glub? (It jumps. It is trying to stay up.)
    rebuffs:
      - Blorp? (It has no ears.)
      - (It is thinking. This may take a year.)
    taunts:
      - Splat!
      - Blup blup blup.
      - Shlurp!
    won:
      - mood: {slime: sad}
      - slime: Blehhh.
      - get: wobbly_jelly
    lost: &carried_home
      - granny: There you are, dear. The beetles carried you here. Lost treasures often turn up again, if you keep exploring.
    befriended:
      - set: slime_friend
      - {if: not wish_granted, then: [mood: {slime: happy}]}
      - slime: Blorp! (It has never been so happy.)
      - get: healing_draught
      - if: wish_granted
        then:
          - clear: wish_granted
          - pose: gaze
          - sound: slide_up
          - move: {what: slime, to: mark_sky, seconds: 2}
    look: It keeps blowing one small bubble, and watching sadly as it floats away.
    when_hit:
      - Your arm goes in up to the elbow. Shlop.
      - You knock a bit off. It wobbles with surprise.
    when_hitting:
      - It sits on your foot.
      - It gives you a very wet hug.
    use bellows:
      - hold: bellows
      - &step_up [walk: mark_offer, face: right, camera: {to: mark_wish, zoom: 1.7, seconds: 0.6}]
      - hold: none
      - pose: pump
      - animate: {slime: inflate}
      - pose: none
      - mood: {slime: overjoyed, hero: amazed}
      - move: {what: slime, to: mark_hover, seconds: 1.2}
      - describe: It swells, and shines, and leaves the ground. It has always wanted to be a bubble.
      - &granted [set: wish_granted, settle: befriended]
    give anything:
      - sound: gulp
      - mood: {slime: sad, hero: thinking}
      - It swallows it, thinks, and gives it back. It only seems to like things that float.
      - mood: {slime: none, hero: none}

  goblin:
    name: the Goblin
    colour: "#6b7a2a"
    voice: voice_goblin
    hp: 4
    smarts: 0.7
    art: |2
        _.:::._
      <(-o---o-)>  _
        \ www /   (_)
        /|   |\____|
    greets:
      - Your money or your lunch! Lunch, please. Please let it be lunch.
      - Stand and deliver! Anything sweet. I've been cooking with bark.
    rebuffs:
      - I can't hear you. I'm wearing a colander.
      - Don't be nice to me! I'm working!
    taunts:
      - Taste my ladle!
      - That's for soup!
      - Ha! Mum said I'd never make a robber.
    won:
      - mood: {goblin: sad}
      - goblin: All right! You win! Rob ME, then. Go on.
      - if: has(gold)
        then: [goblin: "Oh. You've got it already. Have a dumpling.", heal: 1]
        else: [sound: coins, get: gold]
    lost: *carried_home
    befriended:
      - set: goblin_friend
      - {if: wish_granted, then: [clear: wish_granted], else: [mood: {goblin: happy}]}
      - goblin: You really think I could be a chef? Here, I shan't need a shield any more.
      - get: pot_lid
    look: That is a colander on his head, and a ladle in his hand. He has never had anything nice to cook.
    when_hit:
      - DONG! Right on the colander.
      - You rap his knuckles with his own ladle.
    when_hitting:
      - He ladles you, briskly.
      - He pelts you with a dumpling. It is like a brick.
    give tasty: &tasting
      - *step_up
      - pose: offer
      - animate: {goblin: taste}
      - pose: none
      - hold: none
      - mood: {goblin: overjoyed, hero: happy}
      - goblin: Is that… an INGREDIENT? Just a taste. Oh! Oh, I could do that with a sprig of mint!
      - *granted
    give jam: [hold: jam, *tasting]
    give honeycomb: [hold: honeycomb, *tasting]
    give biscuits: [hold: biscuits, *tasting]
    give wobbly_jelly: [hold: wobbly_jelly, *tasting]
    give anything:
      - mood: {goblin: sad, hero: thinking}
      - goblin: Can you eat it? Then what's the POINT of it?
      - mood: {goblin: none, hero: none}

  wolf:
    name: the Wolf
    colour: "#5a5f86"
    voice: voice_wolf
    hp: 5
    smarts: 0.9
    art: |2
        /\_.-o
       / o o \____
       \   ______*
       /  \vvvv
    greets:
      - Forty years on the stage, my dear, and not one prize. I could eat somebody.
      - You may applaud. I am the finest actor in this forest, and I have nothing shiny to show for it.
    rebuffs:
      - Do not interrupt me while I am being magnificent.
      - No autographs!
    taunts:
      - All the better to bop you with!
      - Did everyone see that? Shall I do it again?
    won:
      - mood: {wolf: sad}
      - wolf: Alas! I am slain! Slain! …Was that too much? Take my spare hat. I never wear green.
      - get: feather_cap
    lost: *carried_home
    befriended:
      - set: wolf_friend
      - {if: wish_granted, then: [clear: wish_granted], else: [mood: {wolf: happy}]}
      - wolf: At last, a fan! I shall tell you a secret, darling.
      - wolf: The dragon in the castle hates a fight. What he loves is a good story.
    look: He is leaving a space on his chest, in case anybody should want to pin something there.
    when_hit:
      - You tap him. He staggers about for a full minute.
      - You miss, but he dies a little anyway, for the practice.
    when_hitting:
      - He takes a bow, and you are in the way.
      - He flings out a paw, dramatically, into your ear.
    give prize: &prize_giving
      - *step_up
      - pose: offer
      - animate: {wolf: accept}
      - mood: {wolf: overjoyed}
      - wolf: An AWARD? For me? I had no idea! I'd like to thank my grandmother…
      - sound: yawn
      - pose: plop
      - wait: 1
      - The speech is so long that he forgets to take it.
      - pose: none
      - hold: none
      - *granted
    give medal: [hold: medal, *prize_giving]
    give gold: [hold: gold, *prize_giving]
    give ruby: [hold: ruby, *prize_giving]
    give cog: [hold: cog, *prize_giving]
    give anything:
      - mood: {wolf: sad, hero: thinking}
      - wolf: Charming. But it isn't SHINY, darling. It doesn't say “Best Wolf”.
      - mood: {wolf: none, hero: none}

  pixie:
    name: the Mischievous Pixie
    colour: "#3a6fb0"
    voice: voice_pixie
    hp: 2
    smarts: 1
    art: |2
         )))    *
      }{(^.^)}{/
         /|\
         / \
    greets:
      - Your shoelace is undone! No it isn't! Now it is!
      - Got anything long and tangly? I'm SO bored of shoelaces.
    rebuffs:
      - Na na na, I'm not listening!
      - Say it backwards and I might.
    taunts:
      - Boop!
      - Got your nose! Oh, yuck. Have it back.
    won:
      - mood: {pixie: sad}
      - pixie: Not fair! You were looking!
      - get: pixie_dust
    lost: *carried_home
    befriended:
      - set: pixie_friend
      - {if: wish_granted, then: [clear: wish_granted], else: [mood: {pixie: happy}]}
      - pixie: You're no fun to tease. I like you. Have an acorn. It isn't even a trick one.
      - get: lucky_acorn
    look: She is staring at your feet. She cannot leave a lace alone, and the longer the better.
    when_hit:
      - You flick her. She spins like a sycamore seed.
      - You blow her hat off.
    when_hitting:
      - She ties your shoes together, and says “Look behind you!”
      - She puts a beetle down your neck.
    give boots:
      - hold: boots
      - *step_up
      - pose: offer
      - sound: zip
      - move: {what: pixie, arc: 90, turn: 360, seconds: 0.7}
      - mood: {pixie: sad}
      - pixie: Where are the laces? Where are the LACES? That's cheating!
      - mood: {pixie: happy, hero: happy}
      - pixie: …That's brilliant.
      - pose: none
      - hold: none
      - settle: befriended
    give rope:
      - hold: rope
      - &longest_lace
        - *step_up
        - pose: offer
        - mood: {pixie: happy}
        - pixie: The biggest shoelace in the WORLD!
        - hold: none
        - pose: none
        - mood: {pixie: overjoyed, hero: amazed}
        - animate: {pixie: tangle}
        - sound: ting
        - animate: laugh
        - describe: She ties eleven knots in it, and herself into the twelfth. You let her out.
        - *granted
    give tape_measure: [hold: tape_measure, *longest_lace]
    give anything:
      - mood: {pixie: sad, hero: thinking}
      - pixie: Can't tie it. Don't want it.
      - mood: {pixie: none, hero: none}

  bat:
    name: the Jam Bat
    colour: "#7a4a86"
    voice: voice_bat
    hp: 2
    smarts: 0.6
    art: |2
      /\  /\_/\  /\
      \ \( o.o )/ /
       \/ ( v v) \/
    greets:
      - I vant to suck your… jam. Vot? I only hear very high voices.
      - Vot? Your mouth is moving, but it is all much too low.
    rebuffs:
      - Sorry, I only hear very high voices.
      - Talk louder. I have crumbs in my ears.
    taunts:
      - Flap flap BONK.
      - Nom! Bleh. You're not strawberry.
    won:
      - mood: {bat: sad}
      - bat: Ooh, I've gone all right-way-up.
      - get: healing_vial
    lost: *carried_home
    befriended:
      - set: bat_friend
      - {if: wish_granted, then: [clear: wish_granted], else: [mood: {bat: happy}]}
      - bat: You're sweeter than you taste. A tip. Sir Rattles is much nicer ven he is all there.
    look: Its ears are enormous, and tuned far higher than you can sing.
    when_hit:
      - You flap at it. It flaps back, and gets muddled.
      - It flies into your hand, and blames you.
    when_hitting:
      - It lands on your face.
      - It mistakes your nose for a strawberry.
    use whistle: &high_note
      - hold: whistle
      - camera: {to: hero, zoom: 2.4, seconds: 0.4}
      - pose: blow
      - wait: 1.2
      - camera: {to: bat, zoom: 2.4, seconds: 0.4}
      - animate: {bat: listen}
      - pose: none
      - hold: none
      - describe: You hear nothing at all. The bat goes pink.
      - mood: {bat: overjoyed, hero: happy}
      - bat: Vot a BEAUTIFUL thing to say!
      - &ringside [camera: {to: hero, zoom: 1.45, seconds: 0.5}]
      - *granted
    give whistle: *high_note
    give jam:
      - hold: jam
      - *ringside
      - &toss [play: throw, wait: 0.3, sound: whoosh]
      - move: {what: jam, to: mark_catch, arc: 110, turn: 360, seconds: 0.7}
      - move: {what: jam, scale: 0.05, seconds: 0.05}
      - hold: {bat: jam}
      - camera: {to: bat, zoom: 2.4, seconds: 0.4}
      - animate: {bat: lick}
      - mood: {bat: overjoyed, hero: happy}
      - bat: Tuesday! Just one lick. Ah, a very good year.
      - hold: {bat: none}
      - *ringside
      - *granted
    give anything:
      - mood: {bat: sad, hero: thinking}
      - bat: Vot? Speak up! No, not louder. HIGHER!
      - mood: {bat: none, hero: none}

  skeleton:
    name: Sir Rattles
    gender: male
    colour: "#8a7458"
    voice: voice_skeleton
    hp: 4
    attack: 1
    smarts: 0.8
    art: |2
        .-.    |
       (o.o)   |
        |=|  --+--
       /-+-\__/
        / \
    greets:
      - Halt! I have not laughed since I dropped my funny bone, on the stairs where you came in.
      - None shall pass! I have lost my sense of humerus. I last had it on the stairs.
    rebuffs:
      - Your words go in one ear and out of the other. Truly.
      - Flattery? I have no cheeks to blush.
    taunts:
      - Have at thee! And could you pass my hand back?
      - That one was humerus!
    won:
      - mood: {skeleton: sad}
      - skeleton: I've gone to pieces. Take the ruby. It only falls through me anyway.
      - get: ruby
    lost: *carried_home
    befriended:
      - set: skeleton_friend
      - {if: wish_granted, then: [clear: wish_granted], else: [mood: {skeleton: happy}]}
      - skeleton: Three hundred years, and no body to talk to! A tip, friend. Search whatever glints.
    look: He counts his ribs, then his arms, and comes out one short.
    when_hit:
      - You play a scale on his ribs.
      - His jaw drops. He asks you to wait while he finds it.
    when_hitting:
      - He elbows you. He is all elbow.
      - He throws a punch, and has to go and fetch it.
    give funny_bone:
      - hold: funny_bone
      - *ringside
      - pose: offer
      - wait: 0.7
      - pose: none
      - *toss
      - move: {what: funny_bone, to: mark_catch, arc: 140, turn: 720, seconds: 0.9}
      - lose: funny_bone
      - mood: {skeleton: overjoyed, hero: happy}
      - together: [camera: {to: skeleton, zoom: 2.2, seconds: 0.3}, animate: {skeleton: mend}]
      - wait: 1.2
      - *ringside
      - play: {everett: laugh, corinne: laugh}
      - skeleton: My funny bone! Ha! HA HA! Oh, I've just got three hundred years of jokes.
      - *granted
    give stick:
      - mood: {skeleton: sad}
      - skeleton: A wooden arm? I am not a pirate, madam or sir.
      - mood: {skeleton: none}
    give anything:
      - mood: {skeleton: sad, hero: thinking}
      - skeleton: That is not one of mine. Mine is lying on the stairs, giggling.
      - mood: {skeleton: none, hero: none}

  ghost:
    name: the Shy Ghost
    colour: "#a0608e"
    voice: voice_ghost
    hp: 3
    art: |2
        .---.
       / o o \
       | * o *|
       |*  *  |
       '^'^'^'
    greets:
      - Please don't look. Everything else was in the wash.
      - Um. Boo? It's no good. Nobody is scared of daisies.
    talk:
      - mood: {ghost: sad}
      - cycle:
          - ghost: Eek! It talks! I can't meet people, dressed like THIS.
          - ghost: I'm not here. I'm just some laundry. I hung my good sheet up when I came in.
      - mood: {ghost: none}
    taunts:
      - Sorry! Did that hurt? Sorry!
      - Wooo. If you don't mind.
    won:
      - mood: {ghost: sad}
      - ghost: Oh, I've come all unpegged.
      - get: healing_draught
    lost: *carried_home
    befriended:
      - set: ghost_friend
      - {if: wish_granted, then: [clear: wish_granted], else: [mood: {ghost: happy}]}
      - ghost: You're my first friend since I died. I'll tell you something.
      - ghost: The needle in the vault came off the castle's front door. Nobody has visited since.
    look: It is wearing a flowery duvet cover, and would give anything to be plain white again.
    when_hit:
      - Your hand goes through. It is terribly embarrassed for you both.
      - You tug a corner. It goes all creased.
    when_hitting:
      - It goes through you, like a cold drink.
      - It says “boo” so sadly that it hurts.
    give white_sheet:
      - hold: white_sheet
      - *ringside
      - pose: offer
      - mood: {ghost: happy}
      - ghost: White! With EYE holes! Don't look.
      - pose: none
      - *toss
      - move: {what: white_sheet, to: mark_catch, arc: 160, scale: 2, seconds: 0.9}
      - lose: white_sheet
      - &first_boo
        - mood: {ghost: overjoyed, hero: amazed}
        - together: [camera: {to: ghost, zoom: 2.2, seconds: 0.3}, animate: {ghost: whiten}]
        - together:
            - *ringside
            - animate: {ghost: boo}
            - [wait: 0.5, mood: {everett: frightened, corinne: frightened}, play: {everett: startle, corinne: startle}, shake: 0.5]
        - ghost: BOO! Oh, that felt lovely.
        - mood: {everett: happy, corinne: happy}
        - *granted
    use flour:
      - hold: flour
      - *ringside
      - *toss
      - move: {what: flour, to: mark_catch, arc: 160, turn: 180, seconds: 0.8}
      - sound: puff
      - move: {what: flour, scale: 0.05, seconds: 0.05}
      - describe: One puff, and the flowers vanish. It is whiter than it has ever been.
      - *first_boo
    give anything:
      - mood: {ghost: sad, hero: thinking}
      - ghost: It's very kind. But it wouldn't cover the flowers.
      - mood: {ghost: none, hero: none}
