# A storyteller reads, and does the voices, and a second reader takes the men and the big monsters.
# Nobody is shifted by more than three semitones, since more costs clarity.
narrator: {voice: en_US-ljspeech-medium, pace: 0.8}

speakers:
  everett: {pace: 0.8, pitch: 1.3}
  corinne: {pace: 0.86, pitch: 2.8}
  paper_bird: {pace: 0.84, pitch: 2}
  marigold: {pace: 0.84, pitch: 2}
  barnaby: {pace: 0.82, pitch: 0.8}
  granny: {pace: 0.73, pitch: -1.2}
  crumb: {pace: 0.86, pitch: -0.6}
  mayor: {pace: 0.76, pitch: -2.2}
  little_gargoyle: {pace: 0.72, pitch: 2.2}
  pixie: {pace: 0.92, pitch: 3}
  bat: {pace: 0.88, pitch: 3}
  ghost: {pace: 0.68, pitch: 1.5}
  slime: {pace: 0.7, pitch: -3}
  snail: {pace: 0.55, pitch: -1}
  owl: {pace: 0.72, pitch: -1.6}
  goblin: {pace: 0.9, pitch: -2}

  smoulder: &smoulder {voice: &man en_US-john-medium, pace: 0.76, pitch: -2}
  dragon: *smoulder
  mumble: {voice: *man, pace: 0.78, pitch: -1}
  stone_face: {voice: *man, pace: 0.7, pitch: -2.5}
  bodger: {voice: *man, pace: 0.84, pitch: -0.5}
  wolf: {voice: *man, pace: 0.8, pitch: -1.2}
  frog: {voice: *man, pace: 0.8, pitch: -1.5}
  otto: {voice: *man, pace: 0.74}
  tatters: {voice: *man, pace: 0.78}
  skeleton: {voice: *man, pace: 0.84, pitch: 0.3}
  hopkins: {voice: *man, pace: 0.86, pitch: 0.5}

kilobits: 11.5

spellings:
  # Names and letters
  puddlewick: Puddle-wick
  puddlewick's: Puddle-wicks
  corinne: "[[kəɹˈɪn]]"
  P.P.S.: Pee pee ess,
  P.S.: Pee ess,
  “S.”: Ess
  S., The: Ess, the
  S., at: Ess, at
  ABC: A-B-C
  And A is for… A… Aaa…: And [[ˈeɪ]] is for, ah, aah
  D. R. A. G…: Dee, ar, eigh, jee.
  NOGARD: no-gard
  Buh… air: Bah, air
  Buh. Eh. Duh.: Bah. Eh. Duh.
  Dra… gon: "[[dɹˈæ]], [[ɡˈɑːn]]"
  like /: like a hill, going up to the right

  # Whoops
  WHEEEE: Whee
  WHEEEEE: Whee
  wheee: whee
  AAH… AAAAH…: Aah, aah!
  atchoo: ah-choo
  bakeryyyy: bakery
  blehhh: blah
  bleh: blah
  brrr: burr
  bzzz: buzz
  hellooo: hello
  hmph: humph
  mmf: umph
  mmm: yum
  nnngh: ugh
  pfff: puff
  pffft: poof
  shh: shush
  ssssslow: slow
  wooo: woo
  zzz: snore
  hapn't: happent

  # Words with two sounds
  I READ: I red
  you read the letter: you red the letter
  ever read: ever red
  have read: have red
  I've read: I've red
  having read: having red
  doesn't wind: doesn't wined
  wind it up: wined it up
  wind up: wined up
  takes a bow: takes a bough
  Bow very: Bough very
  bow tie: beau tie
  with a bow: with a beau
  cogs live: cogs liv
  chicks live: chicks liv
  close: cloze
