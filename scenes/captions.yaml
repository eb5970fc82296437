# Shown with these sounds, to players who have turned captions on.
captions:
  applause: Clapping
  baa: Baa!
  barrier: The barrier clatters up
  bell_fish: The fish bell rings
  bell_leaf: The leaf bell rings
  bell_star: The star bell rings
  bell_sun: The sun bell rings
  bellows: The bellows wheeze
  boing: Boing!
  burp: Burp!
  buzz: Bzzzz!
  caw: Caw! Caw!
  chest: A lid creaks open
  chitter: A small animal chatters
  clang: Clang!
  clatter: Clitter-clatter!
  clonk: Clonk!
  cluck: A hen clucks
  coins: Coins clink
  crank: A handle cranks round
  crash: Crash!
  creak: Something creaks
  croak: A frog croaks
  cuckoo: Cuckoo!
  doorbell: A doorbell jangles
  drip: Drip!
  fizz: Fizzzz!
  flame: Flames roar up
  flap: Flap, flap
  flutter: Wings flutter
  gasp: A gasp
  gears: Gears grind
  giggle: Someone giggles
  growl: Grrrr!
  gulp: Gulp!
  gush: Water gushes
  hammer: Bang!
  hiccup: Hic!
  honk: Honk!
  hoot: An owl hoots
  kettle: Steam whistles
  knock: Knock, knock, knock
  miaow: Miaow!
  munch: Munch, munch
  peal: All the bells peal
  plop: Plop!
  pop: Pop!
  portcullis: Chains rattle
  puff: Poof!
  purr: Purrrr
  quack: Quack, quack!
  raspberry: Someone blows a raspberry
  ratchet: Clickety-click
  rattle: Rattle, rattle
  ribbit: Ribbit!
  rip: Rrrip!
  roar: A great roar
  rumble: A deep rumble
  scrape: Something heavy scrapes
  scribble: Scribble, scribble
  sizzle: Something sizzles
  slide_down: A whistle slides down
  slide_up: A whistle slides up
  slurp: Slurp!
  snap: Snap!
  sneeze: Atchoo!
  sniff: Sniff, sniff
  snore: Someone snores
  solved: "A happy tune: that worked!"
  splash: Splash!
  sproing: Sproing!
  squeak: Squeak!
  stomp: Stomp!
  tada: Ta-da!
  thud: Thud!
  tick: Tick
  ting: Ting!
  toot: Toot, toot!
  tumble: Something tumbles down
  twang: Twang!
  tweet: Tweet, tweet!
  twinkle_up: A harp twinkles
  unlock: A lock clicks open
  wah_wah: A sad trombone
  wail: Woo-oo-ooo!
  whirr: Something whirrs
  whistle: A whistle blows
  whoosh: Whoosh!
  wingbeat: Great wings beat
  yawn: A big yawn
  zip: Zip!
