# Shown with these sounds, to players who have turned captions on.
captions:
  barrier: The barrier clatters up
  bell_fish: The fish bell rings
  bell_leaf: The leaf bell rings
  bell_star: The star bell rings
  bell_sun: The sun bell rings
  bellows: The bellows wheeze
  boing: Boing!
  chest: A lid creaks open
  clonk: Clonk!
  coins: Coins clink
  crank: A handle cranks round
  creak: Something creaks
  croak: A frog croaks
  doorbell: A doorbell jangles
  flutter: Wings flutter
  gears: Gears grind
  gush: Water gushes
  honk: Honk!
  hoot: An owl hoots
  peal: All the bells peal
  pop: Pop!
  portcullis: Chains rattle
  roar: A great roar
  solved: "A happy tune: that worked!"
  splash: Splash!
  tick: Tick
  tumble: Something tumbles down
  unlock: A lock clicks open
