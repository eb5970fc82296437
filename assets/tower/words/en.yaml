names:
  health: health
  attack: attack
  speed: speed
  high: High risk
  medium: Medium risk
  low: Low risk
  easy: Easy
  normal: Normal
  hard: Hard
  custom: Custom
  enemies: Enemies
  poison: Poison
  healing: Healing
  weapon: weapon
  helmet: helmet
  chest: chest
  boots: boots
  wings: wings
  slime: the Slime
  rat: the Cheese Rat
  goblin: the Goblin
  toadstool: the Grumpy Toadstool
  bat: the Bat
  spider: Nana Spider
  magpie: the Burglar Magpie
  skeleton: the Skeleton
  wolf: the Wolf
  bee: the Muskebee
  pixie: the Pixie
  frog: Sir Croaksalot
  ghost: the Ghost
  mimic: the Biting Chest
  armour: the Empty Armour
  gargoyle: the Gargoyle
  wizard_cat: the Wizard's Cat
  yeti: the Yeti
  automaton: the Wind-up Soldier
  thundercloud: the Thundercloud
  griffin: the Star Griffin
  smoulder: the Dragon
  rolling_pin: rolling pin
  cheese_fork: cheese fork
  soup_ladle: soup ladle
  knitting_needle: knitting needle
  bone_club: funny bone
  fang_dagger: fang dagger
  stinger_rapier: stinger rapier
  reed_lance: reed lance
  icicle_sword: icicle sword
  clock_hand: minute hand
  thunder_wand: thunder wand
  dragon_blade: dragon blade
  paper_crown: paper crown
  colander: colander
  toadstool_cap: toadstool cap
  wolf_hood: wolf hood
  lily_helm: lily-pad helm
  plumed_helm: plumed helm
  stone_horns: stone horns
  wizard_hat: wizard's hat
  bobble_hat: bobble hat
  brass_goggles: brass goggles
  star_crown: star crown
  patched_jumper: patched jumper
  jelly_vest: jelly vest
  silk_cardigan: silk cardigan
  bone_mail: rattling mail
  honeycomb_mail: honeycomb mail
  bedsheet_cloak: bedsheet cloak
  treasure_plate: chest chestplate
  knight_plate: knight's armour
  fur_parka: shaggy parka
  cog_cuirass: cog cuirass
  dragon_scales: dragon scales
  odd_socks: odd socks
  jelly_wellies: jelly wellies
  mouse_slippers: mouse slippers
  paw_boots: paw boots
  pixie_shoes: pixie shoes
  frog_flippers: frog flippers
  iron_boots: iron boots
  cat_boots: cat's boots
  snowshoes: snowshoes
  spring_boots: spring boots
  lightning_boots: lightning boots
  comet_boots: comet boots
  cardboard_wings: cardboard wings
  leaf_wings: leaf wings
  bat_wings: bat wings
  magpie_wings: magpie wings
  bee_wings: bee wings
  pixie_wings: pixie wings
  ghost_wings: ghost wings
  stone_wings: stone wings
  clockwork_wings: clockwork wings
  cloud_wings: cloud wings
  griffin_wings: griffin wings
  dragon_wings: dragon wings
  tonic: tonic
  porridge: big breakfast
  fencing: fencing lesson
  skipping: skipping practice
  clover: four-leaf clover
  teapot: bottomless teapot
  umbrella: stout umbrella
  clothes_peg: nose peg
  banana_skin: banana skin
  cactus: pocket cactus
  ear_trumpet: ear trumpet
  phoenix_feather: phoenix feather
  pepper: hot pepper
  fizz: fizzy pop
  bubble: bubble shield
  sneezes: the sneezes
  treacle: treacle feet
  poisoned: tummy ache
  daily: Today
  wounds: damage taken
  guard: guard
  thorns: prickles
  echo: second hit
  pong: pong
  king_blorp: King Blorp
  professor: Professor Paws
  captain: Captain Rattle
  grey_lady: the Grey Lady
  lord_chomp: Lord Chomp
  countess: Countess Pinch
  queen_buzz: Queen Buzz
  general_tock: General Tock
  big_chill: Big Chill
  grandpa_cinder: Grandpa Cinder
  hedgehog: Hedgehog
  hare: Hare
  skunk: Skunk
  muscles: muscles
  padding: padding
  nimble: nimble feet
  chick: guard chick
  whiffy: a whiff
  duck: rubber duck
  medal: medal
  fight: Fight
  bonk: Bonk
  wallop: Wallop
  poke: Poke
  flap: Flap
  whiff: Stink bomb
  stomp: Stomp
  dodge: Dodge
  curl: Curl up
  strike: Strike
  smash: Big smash
  flurry: Flurry
  spit: Spit
  pinch: Pinch
  spikes: Spikes
  windup: Winding up
  nap: Daydreaming
  dizzy: Dizzy
  snack: Snack
  roar: Roar
  tick: Ticking
  boom: Boom
  unseen: Who knows?

about:
  tonic: Mends about a third of your health.
  clover: You find more coins.
  teapot: A healing sip on every floor.
  umbrella: You fall much less far.
  clothes_peg: Poison does half as much.
  banana_skin: Running away is easier.
  cactus: More prickles for whoever hits you.
  ear_trumpet: Hints fib half as often.
  phoenix_feather: Picks you up once when you drop.
  pepper: You hit much harder.
  fizz: You are much faster.
  bubble: Blows hurt much less.
  sneezes: Your attack is weaker.
  treacle: You are slower.
  poisoned: Every floor hurts a little.
  king_blorp: Hits bounce off him, unless he is dizzy. Guard his smash!
  professor: The same move twice running only makes him yawn.
  captain: He always gets up, unless you finish him with a hit after a Guard.
  grey_lady: She hides every other move, but she never changes her order.
  lord_chomp: Whatever he bites off you makes him better.
  countess: She has pinched your tricks, until you beat her.
  queen_buzz: Every hit makes her angrier. Make them big ones.
  general_tock: Four ticks, and he goes off. Be quick!
  big_chill: A blow that you don't guard freezes your next hit.
  grandpa_cinder: His fire burns you every round, whatever you do.
  hedgehog: Whoever hits you gets prickled.
  hare: Your hits come with a second one.
  skunk: Your touch leaves a pong, which hurts every round.
  fight: Hit for {hit}.
  guard: Your next hit is harder.
  bonk: Hit for {hit}, and stop their move.
  wallop: A wild hit, for {hit}.
  poke: Hit for {hit}, even through spikes.
  flap: Three hits of {hit}.
  whiff: Hurts for {pong} every round.
  stomp: Hit for {hit}, and weaken them.
  dodge: Every blow misses.
  curl: Guard, and gain {heals} health.
  strike: A plain blow, for {blow}.
  smash: A huge blow, for {blow}. A guard knocks them dizzy.
  flurry: Three quick blows, for {blow} each.
  spit: It hurts for {blow}, and no guard can stop it.
  pinch: A blow for {blow}. You lose coins too, unless you guard.
  spikes: A hit now does little, and hurts you for {prickles}.
  windup: Nothing now, but something big is coming.
  nap: Not looking! Hits count double.
  dizzy: Seeing stars! Hits count double.
  snack: They get better, unless you hit them.
  roar: They get much stronger, unless you hit them.
  tick: Nothing yet. Tick, tock.
  boom: A blast for {blow}. No guard can stop it.
  unseen: You can't see what is coming.
  high: More foes, the best gear, and more of whatever happens.
  medium: Some of everything.
  low: Fewer foes, gentler surprises, and mostly small change.

greetings:
  slime:
  - “Blorp.”
  - “I used to be a pudding, you know.”
  rat:
  - “Paws off my Stilton!”
  - “You smell of not being cheese.”
  goblin:
  - “Your money or your lunch!”
  - “I've got a stick, and I've read the instructions!”
  toadstool:
  - “I was having a lovely sulk.”
  - “There isn't mushroom for both of us.”
  bat:
  - “Who turned the world upside down?”
  - “I heard you coming three floors ago.”
  spider:
  - “Hold still, dear. I'm measuring you.”
  - “Eight sleeves, dear? You'll grow into them.”
  magpie:
  - “Ooh. You look shiny.”
  - “Is that your nose? Can I have it?”
  skeleton:
  - “I have a bone to pick with you.”
  - “I'd let you by, but I haven't the heart.”
  wolf:
  - “So many stairs. Huff. Puff.”
  - “Have you seen three pigs? Asking for a friend.”
  bee:
  - “All for hum, and hum for all!”
  - “Buzz off, and that is an order!”
  pixie:
  - “I tied your laces together!”
  - “Guess which pocket I put the jam in.”
  frog:
  - “Hop it, varlet!”
  - “No kissing. I like being a frog.”
  ghost:
  - “Boo. Sorry, was that too loud?”
  - “I can see right through you. No, wait.”
  mimic:
  - “Free treasure. Lean closer.”
  - “I am an ordinary box. Burp.”
  armour:
  - “There is nobody in here.”
  - “Lovely echo, echo, echo.”
  gargoyle:
  - “Don't mention the pigeon.”
  - “The wind changed, and I stayed like this.”
  wizard_cat:
  - “The wizard is out. He is a mouse now.”
  - “I have knocked bigger things off shelves.”
  yeti:
  - “Shut that door! You're letting the warm in.”
  - “You never saw me. Nobody ever does.”
  automaton:
  - “Halt! Tick. Who goes, tock, there?”
  - “Prepare to be… would you wind me up?”
  thundercloud:
  - “Today will be YOU, with showers.”
  - “I had a silver lining, but it shrank.”
  griffin:
  - “Do you have an appointment?”
  - “Half eagle, half lion, all busy.”
  smoulder:
  - “I only came up here to read.”
  - “You made me lose my page.”
  king_blorp:
  - “Kneel! I would, but I haven't any knees.”
  professor:
  - “Do try to surprise me. Nobody has yet.”
  captain:
  - “Arr! I've fallen apart in better towers than this.”
  grey_lady:
  - “Don't look at me. I haven't ironed my sheet.”
  lord_chomp:
  - “Stay for dinner. You're it.”
  countess:
  - “What pretty tricks. What tricks?”
  queen_buzz:
  - “We are not amuzzzed.”
  general_tock:
  - “You are four seconds late for your defeat.”
  big_chill:
  - “Give us a hug. It only stings until spring.”
  grandpa_cinder:
  - “In my day, this tower was a bungalow.”
  pedlar:
  - “Special delivery! I do every tenth floor.”
  - “I took the lift. Didn't you know there was a lift?”
  - “Nobody claimed these, so they're for sale.”
  - “Sign here. No, that's my ear.”

farewells:
  slime: “Fine. I'm going to go and set.”
  rat: “Hard cheese for me, then.”
  goblin: “The instructions were upside down!”
  toadstool: “Good. Now I've something to sulk about.”
  bat: “From here it looks as if I won.”
  spider: “You've made me drop forty stitches.”
  magpie: “I'll just take this doorknob, and go.”
  skeleton: “I didn't have the guts for it.”
  wolf: “I'm out of puff. I've a bit of huff left.”
  bee: “That stings.”
  pixie: “It was ALL the pockets!”
  frog: “I shall retire to my pad.”
  ghost: “You've crushed my spirit. It's all I had.”
  mimic: “All right, I'll keep socks.”
  armour: “I feel so empty.”
  gargoyle: “Back to the gutter, then.”
  wizard_cat: “I meant to do that.”
  yeti: “Tell them I was taller.”
  automaton: “I sur… ren… d…”
  thundercloud: “Brighter later, I suppose.”
  griffin: “Tuesday it is.”
  smoulder: “Don't tell me how it ends.”
  king_blorp: “We abdicate. We may also be melting.”
  professor: “Well! I nearly opened both eyes.”
  captain: “Has anybody seen my other elbow?”
  grey_lady: “Oh, I could just die. Again.”
  lord_chomp: “I'll have the salad.”
  countess: “Have them back. And this is your tooth.”
  queen_buzz: “We shall be in our hive.”
  general_tock: “Is that the time?”
  big_chill: “Is it me, or is it dripping in here?”
  grandpa_cinder: “Off you go. Mind the moon, it's low.”

hints:
  growl:
    hint: Something is growling.
    enemy: The growl has teeth at one end.
    misled: The growl was your own tummy.
  eyes:
    hint: An eye blinks in the keyhole.
    enemy: The eye has a friend, and they both look cross.
    misled: The eye was a marble, stuck in the keyhole.
  clank:
    hint: Metal clanks on stone.
    enemy: Somebody was clanking up and down, waiting for you.
    item: The clank was a wardrobe, with something left in it.
    misled: The clank was only the plumbing.
  snore:
    hint: Somebody is snoring.
    enemy: The snoring stops. Oops.
    heal: The snorer is a nurse, who has left out a snack.
    misled: The snore was the wind in a watering can.
  counting:
    hint: A voice is counting.
    enemy: “…ninety-nine, a hundred. Found you!”
    purse: A bank mouse has lost count, and gives up in disgust.
    misled: It was a parrot, practising its sums.
  giggle:
    hint: You hear a giggle.
    enemy: The giggler has been waiting all day to pounce.
    surprise: The giggler has run off, and left you a present.
    misled: The giggle was a ticklish hinge.
  scratching:
    hint: Something is scratching.
    enemy: Somebody was scratching your name on a list.
    coins: A hen has scratched up the floorboards.
    misled: The scratching was a twig at the window.
  fumes:
    hint: Green fumes curl out.
    poison: The fumes are just as bad as they look.
    misled: The fumes were somebody's pea soup, long gone.
  sweet:
    hint: It smells very sweet.
    poison: The sweet smell is a trifle, made ninety years ago.
    heal: The sweet smell is hot chocolate.
    misled: The sweet smell was a bar of soap.
  bubbling:
    hint: Something is bubbling.
    poison: A bubbling cauldron burps in your face.
    surprise: A parcel bobs up in a bubble bath.
    misled: The bubbling was a goldfish, singing.
  baking:
    hint: You can smell baking.
    heal: Fresh buns! The note says “Help yourself”.
    misled: No buns. It was a bun-scented candle.
  glitter:
    hint: The keyhole glitters.
    coins: The glitter is a trail of pocket money.
    purse: The glitter is a great fat clasp.
    misled: The glitter was just glitter. It is all over you.
  jingle:
    hint: Something jingles.
    coins: The jingle was a piggy bank with hiccups.
    item: The jingle was a coat hanger, and it isn't empty.
    misled: The jingle was a bell on a passing moth.
  polish:
    hint: It smells of polish.
    item: Somebody has polished this, just for you.
    misled: They had only polished the floor.
  ribbon:
    hint: A ribbon pokes out.
    surprise: You pull the ribbon, and a parcel follows.
    misled: The ribbon was a sleeping worm. Sorry, worm.
  draught:
    hint: A draught whistles past.
    floors_up: The draught is going up. So are these balloons, and so are you.
    floors_down: The draught comes from where the floor should be.
    misled: The draught was a mouse, learning to whistle.
  creak:
    hint: The floorboards creak.
    floors_down: Creak, creak, crack!
    enemy: The creak was somebody tiptoeing, badly.
    misled: The creak was an empty rocking chair.
  ping:
    hint: Something goes “ping!”
    floors_up: Ping! The lift is out of order. Please use the balloons.
    misled: The ping was an egg timer, with no egg.
  hollow:
    hint: The floor sounds hollow.
    floors_down: The doormat says “Mind the”. The rest has fallen through.
    misled: It was a woodpecker, practising indoors.

messages:
  title: The Endless Tower
  met: It's {foe}!
  attack: You hit for {amount}.
  thorns: Your prickles hurt for {amount}.
  enemy: '{foe} hits you for {amount}.'
  poison: Poison! You lose {amount} health.
  lingering: Your tummy gurgles. You lose {amount} health.
  heal: You stop for a snack, and gain {amount} health.
  tonic: Glug! You gain {amount} health.
  mending: 'A sip of tea: {amount} health.'
  revival: The phoenix feather flares, and you are up again with {amount} health!
  already_well: You felt fine already.
  coins: You pick up {amount} coins.
  purse: A whole purse, with {amount} coins in it!
  loot: It drops {amount} coins.
  spare: You find {amount} coins instead.
  milestone: Floor {floor}! The tower pays you {amount} coins.
  won: '{foe} gives up!'
  got_away: You get away, and back to the doors.
  cornered: '{foe} is in the way!'
  got: '{name}! {about}'
  lasting: '{about} Floors left: {turns}.'
  wore_off: 'Worn off: {name}.'
  rose: Whoosh! Up you go, to floor {floor}.
  fell: Bump! You land in a nook, by floor {floor}.
  worn_out: You can't climb another step. The beetles carry you down.
  gave_up: You slide all the way down the banister.
  door: '{risk}: {hint}'
  ware: '{name}, {price} coins: {about}'
  do_flee: Run
  do_drink: Tonic ({count})
  do_move_on: Goodbye
  do_give_up: End this run
  really_give_up: Really end it?
  decimal_point: .
  numbers: health {health}/{full}, attack {attack}, speed {speed}
  standing: Floor {floor}  ·  {numbers}  ·  {coins} coins
  result: '{name}: floor {floor} in {time}'
  floor: Floor {floor}
  time: 'Time: {time}'
  wins: 'Fights won: {count}'
  earned: 'Coins for the shop: {count}'
  wallet: '{coins} coins'
  record: A new record!
  nameless: Climber
  resume: Carry on from floor {floor}
  new_run: New climb
  shop: Shop
  records: Best climbs
  no_records: Nobody has climbed yet.
  back: Back
  leave: Leave for now
  again: Climb again
  start: Start climbing
  name: Who is climbing?
  difficulty: Difficulty
  replaces: This ends the climb that you left on floor {floor}.
  for_good: For good ({owned}/{most})
  next_climb: Next climb ({owned})
  sold_out: Sold out
  too_dear: Not enough coins
  empty_slot: '{slot}: nothing yet'
  how: Choose a door. Its hint tells you what may be behind, but one in ten fibs.
  pick_number: Type a number from 1 to {count}, or quit.
  is_over: This climb is over.
  quit: quit
  echo: And again, for {amount}.
  pong: The pong hurts for {amount}.
  guarded: You guard, and lose only {amount}.
  prickles: Ouch, spikes! You lose {amount}.
  flames: The fire singes you for {amount}.
  rest: 'You get your breath back: {amount} health.'
  theft: '{foe} pinches {amount} coins!'
  health_change: '{amount:+} health'
  coins_change: '{amount:+} coins'
  spoilt: '{name}: stopped!'
  grew: '{foe} roars, and grows stronger.'
  recovered: '{foe} gains {amount} health.'
  dodged: Missed!
  toppled: '{foe} falls over, dizzy!'
  yawned: '{foe} has seen that one, and yawns.'
  reassembled: '{foe} puts himself together again!'
  fibbed: That hint was a fib!
  found: You find some gear. Which will you wear?
  wore: 'You put on: {gear}.'
  set_made: A full {family} set! {about}.
  parted: 'You part with: {name}.'
  guard_title: Guard
  flee_about: '{odds}% to get away.'
  drink_about: Gain {amount} health.
  keep_mine: Leave them
  offer: '{title}: {about}'
  intention: 'Next: {name}. {about}'
  goes_first: They are faster, so their blow lands first.
  reeks: 'Pong: {amount} a round'
  in_place_of: 'In place of: {gear}.'
  gives_trick: 'Trick: {name}.'
  loses_trick: No more {name}.
  breaks_set: Breaks your {family} set!
  family_about: '{about} With {size} pieces: {bonus}.'
  costs: Costs {price} coins
  costs_thing: 'Costs: {name}'
  floors_change: Floors +{count}
  some_gear: A choice of gear
  a_fight: A fight
  some_sequel: Something will come of it
  gamble: '{odds}%: {lucky}. Or else: {unlucky}'
  promise: Something is waiting for you, from floor {floor}.
  daily: Climb of the day
  daily_about: The same tower for everyone today, with nothing from the shop.
  book: The tower book
  book_foes: Foes {count}/{most}
  book_gear: Gear {count}/{most}
  unmet: Not met yet
  lives_on: Floors {first} to {last}
  keeps: Keeper of floor {floor}
  flee_more: It gains no floor, and if it fails, the foe has a free go.
  you_lose: You lose {amount}
  unharmed: No harm
  finishes: This wins!
  ends_climb: Ends your climb!
  boring: He has just seen that, so it does nothing.
  spent: Used
  once: A trick works once in each fight.
  keeper_ahead: A keeper waits on floor {floor}.
