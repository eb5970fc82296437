# Each wants something, and says so. None takes an item that the story needs.
flags: [slime_friend, goblin_friend, pixie_friend, bat_friend, skeleton_friend, ghost_friend]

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
      - slime: Blehhh.
      - get: wobbly_jelly
    lost: &carried_home
      - granny: There you are, dear. The beetles carried you here. Lost treasures often turn up again, if you keep exploring.
    befriended:
      - set: slime_friend
      - slime: Blorp! (It has never been so happy.)
      - get: healing_draught
    look: It keeps blowing one small bubble, and watching sadly as it floats away.
    when_hit:
      - Your arm goes in up to the elbow. Shlop.
      - You knock a bit off. It wobbles with surprise.
    when_hitting:
      - It sits on your foot.
      - It gives you a very wet hug.
    use bellows:
      - sound: bellows
      - It swells, and shines, and leaves the ground. It has always wanted to be a bubble.
      - settle: befriended
    give anything: It swallows it, thinks, and gives it back. It only seems to like things that float.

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
      - goblin: All right! You win! Rob ME, then. Go on.
      - if: has(gold)
        then: [goblin: "Oh. You've got it already. Have a dumpling.", heal: 1]
        else: [sound: coins, get: gold]
    lost: *carried_home
    befriended:
      - set: goblin_friend
      - goblin: You really think I could be a chef? Here, I shan't need a shield any more.
      - get: pot_lid
    look: That is a colander on his head, and a ladle in his hand. He has never had anything nice to cook.
    when_hit:
      - DONG! Right on the colander.
      - You rap his knuckles with his own ladle.
    when_hitting:
      - He ladles you, briskly.
      - He pelts you with a dumpling. It is like a brick.
    give tasty:
      - goblin: Is that… an INGREDIENT? Just a taste. Oh! Oh, I could do that with a sprig of mint!
      - settle: befriended
    give anything:
      - goblin: Can you eat it? Then what's the POINT of it?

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
      - wolf: Alas! I am slain! Slain! …Was that too much? Take my spare hat. I never wear green.
      - get: feather_cap
    lost: *carried_home
    befriended:
      - set: wolf_friend
      - wolf: At last, a fan! I shall tell you a secret, darling.
      - wolf: The dragon in the castle hates a fight. What he loves is a good story.
    look: He is leaving a space on his chest, in case anybody should want to pin something there.
    when_hit:
      - You tap him. He staggers about for a full minute.
      - You miss, but he dies a little anyway, for the practice.
    when_hitting:
      - He takes a bow, and you are in the way.
      - He flings out a paw, dramatically, into your ear.
    give prize:
      - wolf: An AWARD? For me? I had no idea! I'd like to thank my grandmother…
      - The speech is so long that he forgets to take it.
      - settle: befriended
    give anything:
      - wolf: Charming. But it isn't SHINY, darling. It doesn't say “Best Wolf”.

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
      - pixie: Not fair! You were looking!
      - get: pixie_dust
    lost: *carried_home
    befriended:
      - set: pixie_friend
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
      - pixie: Where are the laces? Where are the LACES? That's cheating! …That's brilliant.
      - settle: befriended
    give rope: &longest_lace
      - pixie: The biggest shoelace in the WORLD!
      - She ties eleven knots in it, and herself into the twelfth. You let her out.
      - settle: befriended
    give tape_measure: *longest_lace
    give anything:
      - pixie: Can't tie it. Don't want it.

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
      - bat: Ooh, I've gone all right-way-up.
      - get: healing_vial
    lost: *carried_home
    befriended:
      - set: bat_friend
      - bat: You're sweeter than you taste. A tip. Sir Rattles is much nicer ven he is all there.
    look: Its ears are enormous, and tuned far higher than you can sing.
    when_hit:
      - You flap at it. It flaps back, and gets muddled.
      - It flies into your hand, and blames you.
    when_hitting:
      - It lands on your face.
      - It mistakes your nose for a strawberry.
    use whistle: &high_note
      - You hear nothing at all. The bat goes pink.
      - bat: Vot a BEAUTIFUL thing to say!
      - settle: befriended
    give whistle: *high_note
    give jam:
      - bat: Tuesday! Just one lick. Ah, a very good year.
      - settle: befriended
    give anything:
      - bat: Vot? Speak up! No, not louder. HIGHER!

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
      - Halt! I have not laughed since I dropped a bone on the stairs.
      - None shall pass! I have lost my sense of humerus.
    rebuffs:
      - Your words go in one ear and out of the other. Truly.
      - Flattery? I have no cheeks to blush.
    taunts:
      - Have at thee! And could you pass my hand back?
      - That one was humerus!
    won:
      - skeleton: I've gone to pieces. Take the ruby. It only falls through me anyway.
      - get: ruby
    lost: *carried_home
    befriended:
      - set: skeleton_friend
      - skeleton: Three hundred years, and no body to talk to! A tip, friend. Search whatever glints.
    look: He counts his ribs, then his arms, and comes out one short.
    when_hit:
      - You play a scale on his ribs.
      - His jaw drops. He asks you to wait while he finds it.
    when_hitting:
      - He elbows you. He is all elbow.
      - He throws a punch, and has to go and fetch it.
    give funny_bone:
      - lose: funny_bone
      - skeleton: My funny bone! Ha! HA HA! Oh, I've just got three hundred years of jokes.
      - settle: befriended
    give stick:
      - skeleton: A wooden arm? I am not a pirate, madam or sir.
    give anything:
      - skeleton: That is not one of mine. Perhaps it has been handed in, at the foot of the stairs.

  ghost:
    name: the Shy Ghost
    colour: "#a0608e"
    voice: voice_ghost
    hp: 3
    smarts: 1.2
    art: |2
        .---.
       / o o \
       | * o *|
       |*  *  |
       '^'^'^'
    greets:
      - Please don't look. Everything else was in the wash.
      - Um. Boo? It's no good. Nobody is scared of daisies.
    rebuffs:
      - Eek! It talks!
      - I'm not here. I'm just some laundry.
    taunts:
      - Sorry! Did that hurt? Sorry!
      - Wooo. If you don't mind.
    won:
      - ghost: Oh, I've come all unpegged.
      - get: healing_draught
    lost: *carried_home
    befriended:
      - set: ghost_friend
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
      - lose: white_sheet
      - ghost: White! With EYE holes! Don't look. …There. BOO! Oh, that felt lovely.
      - settle: befriended
    use flour:
      - One puff, and the flowers vanish. It is whiter than it has ever been.
      - settle: befriended
    give anything:
      - ghost: It's very kind. But it wouldn't cover the flowers.
