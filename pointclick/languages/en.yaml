# Every word that the engine shows to a player or reads from one.

name: English

# Letter case, accents and punctuation never matter. `a|b` is either word, and `up|` may be left out.
grammar:
  # THING is anything in reach, ITEM is something in the bag or a tool, and ANY is any words at all.
  # Tab offers the first word of each list's first phrasing.
  verbs:
    look:
      - look|l|peek|peer|stare|gaze at| THING
      - examine|x|inspect|check|study|watch|describe|see|view|investigate|admire|smell|sniff THING
      - check out THING
      - check THING out
      - have|take a look|peek at THING
      - look closer|closely at THING
      - look out|through|down|up THING
      - look out of THING
      - what|who is|are THING
      - whats|what's|whos|who's THING
      - what does|do THING look like
      - tell me about THING
      - show me THING
    take:
      - take|get|grab|collect|catch|pick|steal|nick|snatch|fetch|borrow|pocket|gather THING
      - pick|scoop up THING
      - pick|scoop THING up
      - take|get|pull out THING
      - take|get|pull THING out
      - take|get|grab|pick|pull THING from|off|out ANY
      - put THING in|into my|the| bag|pocket|inventory
      - take|bring THING with me
      - can|may|could i|we have THING
      - i want|need THING
      - give me THING
      - gimme THING
    drop:
      - drop|discard|dump|ditch THING
      - put|set|throw down|away THING
      - put|set|throw THING down|away
      - leave THING here|behind
      - put|leave|drop THING on the| ground|floor
      - get rid of THING
      - let go of THING
    open: [open|unlock|unwrap THING, open up THING, open THING up]
    close: [close|shut THING]
    push:
      - push|press|shove|move|knock|poke|ring|tap|nudge|prod THING
      - knock|push|press|tap on|at THING
    pull: [pull|tug|yank|lift|raise THING, pull|tug on|at THING, lift up THING, lift THING up, pull THING down, pull down THING]
    read: [read THING, what does THING say, whats|what's written on THING, what is written on THING]
    search:
      - search|explore THING
      - search|look|rummage|dig|peek|check in|inside|into|under|behind THING
      - search|rummage|dig through THING
      - search THING for ANY
      - whats|what's in|inside|under|behind THING
      - what is in|inside|under|behind THING
      - is there| anything|something in|inside|under|behind THING
    talk:
      - talk|speak|chat to|too|2|with| THING
      - ask|greet|question THING
      - ask THING about|for|if|where|what|how|why|who ANY
      - talk|speak|chat to|with THING about ANY
      - say hello|hi|hey|something to THING
      - hello|hi|hey THING
      - have a chat|word|talk with THING
    use:
      - use|operate|turn|eat|drink|wear|spin|wind|try THING
      - stand|sit|jump|step on THING
      - sit in THING
      - put|try on THING
      - put|try THING on
      - use|try ITEM on|with|in|into|at THING
      - use ITEM to|for ANY THING
      - put|place|stick|insert|fit|pour|hang|pop ITEM in|into|inside|on|onto|under|across|over|against THING
      - combine|mix|join ITEM with|and THING
      - tie|attach|add|connect ITEM to THING
      - unlock|open|catch|fill|water|fix|mend|wind|pump|inflate|light|measure|stir|turn THING with|using ITEM
      - blow|pump|fill|wind up THING with|using ITEM
      - blow|pump|fill|wind THING up with|using ITEM
      - fill ITEM at|from|in THING
      - fill up ITEM at|from|in THING
      - swap|switch|exchange ITEM with|and|for THING
      - empty|tip|drag|move|slide ITEM in|into|on|onto|to THING
    set:
      - set|turn|spin|move|slide|put|point|wind|change|tune THING to|at|on NUMBER oclock|o'clock|
      - set THING NUMBER
    give:
      - give|hand|offer|show|feed|pass|return|bring|deliver ITEM to|too|2 THING
      - give|hand|offer|show|feed|pass THING ITEM
      - give|hand ITEM back|over to THING
      - give|hand back|over ITEM to THING
      - give|hand THING ITEM back
      - give|hand THING back ITEM
      - let THING have ITEM
    go:
      - go|walk|run|head|move|step to|through|into|in|inside|up|down|out|along|over|across|toward|towards| THING
      - go|walk|run|head back|over|up|down|out to|into|of|through THING
      - go|walk|run|head back to| THING
      - enter|climb|follow|cross|visit THING
      - climb up|down|into|through THING
      - leave by|through THING
  look_around:
    - look|l
    - look around|about|round
    - have|take a look around|round|
    - look|examine|describe at|around| the|this| room|place|area
    - where am|are i|we
    - whats|what's here|around
    - what is here|around
    - what can|do i|we see
    - where can i|we go
    - exits
  # With nothing here to search, this looks around.
  search_around:
    - search|explore around|everywhere|here|
    - search|explore the|this| room|place|area
    - search|explore the|this| room|place|area for ANY
    - search|look around| for ANY
  # In a close-up, as does `back`. THING is the close-up's name.
  close_view:
    - close|leave|exit|out|done|finished
    - go|get|step|zoom|look out|away
    - close|leave|exit THING
    - put THING away|down
    - put away|down THING
    - step away from THING
  # In a close-up with digit keys.
  keying: [type|enter|press|push|dial|key|try| in| NUMBER]
  wait: [wait|z, wait a bit|while|moment|minute, wait for ANY, do nothing]
  switch: [switch|swap|change to|with| THING, play as THING, be|become THING]
  travel: [travel|go|return|walk|head|run back| to| THING, take me|us to THING]
  chores:
    inventory:
      - inventory|i|inv|bag|items
      - look|see in|inside|at| my|the| bag|inventory|pockets|items|stuff
      - open|check|show me| my|the| bag|inventory|pockets|items|stuff
      - what do|have i|we have|got
      - what am|are i|we carrying|holding
      - whats|what's in my|the bag|pockets|inventory
      - what is in my|the bag|pockets|inventory
    sheet: [stats|health|sheet|status, character sheet|, how am i, how much health do i have, show|check me| my stats|health]
    map: [map, look|show|open|check at|me| the|my| map]
    journal: [journal|goals|j|quests, to do list|, look|show|open|read|check at|me| the|my| journal|goals]
    scrapbook: [scrapbook|album, look|show|open|read at|me| the|my| scrapbook]
    hint:
      - hint|clue
      - im|i'm|were|we're stuck
      - i am stuck
      - what now|next
      - what do|should i|we do now|next|
      - give|get me| a hint|clue
      - i need|want a hint|clue
      - can i have|get a hint|clue
      - i dont|don't know what to do
    solve: [solve it|this|, solve the|this puzzle, solve|do it|this for me]
    help: [help me|, how do i play, instructions|commands, what can i do|type|say]
    undo: [undo|oops that|]
    save: [save, save it|game| as]
    load: [load|restore]
    delete: [delete save]
    rename: [rename game]
    language: [language]
    restart: [restart, play|start again|over, new game]
    quit: [quit, quit|exit the| game]
  tactics:
    talk: [talk|speak|chat|befriend, talk|speak|chat|befriend ANY, be nice|kind|friends, make friends]
    run: [run|flee|escape, run|flee|escape ANY, get away|out]
    fight: [fight|attack|hit|strike, fight|attack|hit|strike|kick|punch|bash|kill ANY]
  gentle_on: [gentle on|]
  gentle_off: [gentle off]
  directions:
    north: [north|n]
    south: [south|s]
    east: [east|e]
    west: [west|w]
    northeast: [northeast|ne, north east]
    northwest: [northwest|nw, north west]
    southeast: [southeast|se, south east]
    southwest: [southwest|sw, south west]
    up: [up|u|upstairs]
    down: [down|d|downstairs]
    in: [in|inside|enter|indoors]
    out: [out|outside|leave|exit|outdoors, leave|exit room|house|here, get out, get out of here]
  back: [back|b|backward|backwards|return, turn around|round|back, way i|we came]
  forward: [forward|f|forwards|ahead|onward, straight on|ahead|, keep going, carry on]
  left: [left, turn to| left]
  right: [right, turn to| right]
  again: [again|g|repeat, do|try it|that| again, one more time, same again]
  everything: [all|everything, all the|of| items|things|stuff, it all]
  # Words that part one command from the next.
  joiners: [and|then]
  articles: [the|a|an|some|my|this|that|these|those|his|her|its|their|our|your]
  # Chatter before a command, after it, and inside it.
  lead_ins:
    - please|pls|plz|ok|okay|now|so|um|er|well|just|first|next|also|maybe|quickly|carefully|hey|lets|let's|try|i|ill|i'll|we
    - can|could|may|will|would|shall i|we|you|u
    - i|we want|need|have|wish to
    - i wanna|will
    - i|we would like to
    - id|i'd like to
    - im|i'm going to
    - im|i'm gonna
    - i am going to
    - let me|us
    - try|time to|and
    - go and|to|
    - say|choose|pick
    - ask|tell him|her|them| about|
  tails: [please|pls|plz|now|thanks|again|too|first|next|quickly|carefully|instead|here|ok, thank you, for me, over there, some more, as well]
  padding: [big|little|small|old|nice|shiny|huge|tiny|funny|weird|strange|lovely|cute|pretty|really|very|quickly|carefully|gently|just|please]
  # These are in too many choices to pick one out by themselves.
  fillers: [what|who|how|why|where|do|does|did|is|are|was|am|be|have|can|will|i|me|you|we|it|he|she|they|to|of|in|on|at|for|and|s|t|ll|m]
  # A line with one of these does nothing.
  negations: [not|no|never|dont|don't|wont|won't|cant|can't|cannot|shouldnt|shouldn't|didnt|didn't|without|except|avoid|stop]
  # A hint that says to leave a talk picks the choice that has one of these.
  farewells: [bye|goodbye|farewell|later|leave|nothing, never mind, see you]
  yes: [yes|y|yeah|yep|ok|okay|sure]
  it: [it|them|him|her|that|this]
  me: [me|myself|self]
  one: [one|ones|number|option|choice]
  ordinals: [first, second, third, fourth, fifth]
  numbers: [zero|nought, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
            fifteen, sixteen, seventeen, eighteen, nineteen]
  tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, a|one| hundred]
  # What `language` takes, besides a language's code and its name for itself.
  languages: {ar: arabic, bg: bulgarian, bn: bengali, ca: catalan, cs: czech, cy: welsh, da: danish, de: german, el: greek,
    en: english, es: spanish, et: estonian, eu: basque, fa: persian, fi: finnish, fr: french, ga: irish, he: hebrew,
    hi: hindi, hr: croatian, hu: hungarian, id: indonesian, is: icelandic, it: italian, ja: japanese, ko: korean,
    lt: lithuanian, lv: latvian, nb: norwegian, nl: dutch, pl: polish, pt: portuguese, ro: romanian, ru: russian,
    sk: slovak, sl: slovenian, sr: serbian, sv: swedish, sw: swahili, th: thai, tr: turkish, uk: ukrainian,
    vi: vietnamese, zh: chinese}
  # Spellings that sound alike, applied in order. `$` is the end of a word.
  sounds: {wh: w, kn: n, wr: r, ph: f, ck: k, ce: se, ch: "1", c: k, x: ks, z: s, igh: i, alk: ork, le$: l, el$: l, al$: l,
           ey$: i, y$: i, ies$: is, e$: "", ee: i, ea: i, ie: i, oor: or, oo: u, ou: u, ew: u, ow: o, oa: o, aw: or, ai: a, ay: a, ur: er, ir: er}

# Run on every sentence that the engine composes.
contractions: {}

# A name that starts with a capital letter, or with one of the articles above, takes no article.
definite: the {name}
# A sentence may ask for a form of a name, as in `{thing:acc}`. Unless the name gives that form itself, the
# first rule that fits changes its first word or its ending: `acc: {der: den, ein: einen}`, or `acc: {-а: -у}`.
forms: {}
all_of: "{others} and {last}"
one_of: "{others} or {last}"
speech: "{speaker}: {text}"

# The sentence that a click stands for, and the verb alone for a menu.
sentences:
  look: look at {thing}
  take: take {thing}
  drop: drop {thing}
  open: open {thing}
  close: close {thing}
  push: push {thing}
  pull: pull {thing}
  read: read {thing}
  search: search {thing}
  talk: talk to {thing}
  use: use {thing}
  go: go to {thing}
  give: give {thing}
  use_item: use {item} on {thing}
  give_item: give {item} to {thing}
  set: set {thing} to {number}
  look_around: look
  close_view: go back
  wait: wait
  wait_for: wait for {timer}
  switch: switch to {thing}
  undo: undo
  gentle_on: gentle on
  gentle_off: gentle off

# When a thing has no reaction to a verb. Each thing keeps to one of the replies.
shrugs:
  look: ["You take a good look at {thing}. Nothing odd there.", "You see nothing special about {thing}."]
  take: ["You can't take {thing} with you.", "Nice try, but you can't carry off {thing}."]
  open: ["You can't find a way to open {thing}."]
  close: ["You can't find a way to close {thing}."]
  push: ["You give {thing} a push. Nothing happens.", "Pushing {thing} gets you nowhere."]
  pull: ["You give {thing} a tug. Nothing happens.", "Pulling {thing} gets you nowhere."]
  read: ["There is nothing to read on {thing}."]
  search: ["You search {thing}, and find nothing new."]
  talk: ["You say hello to {thing}. No answer.", "You get no reply from {thing}."]
  use: ["You can't think how to use {thing} like that."]
  set: ["There are no numbers on {thing} to set it to."]
  go: ["That is not a way to anywhere."]
  use_item:
    - You can't see how {item} would help with {thing}.
    - You introduce {item} to {thing}. They have nothing in common.
    - You wave {item} at {thing}, in case that helps. It doesn't.
    - "A bold idea! But it is no use trying {item} on {thing}."
  give_item: ["You offer {item}, but {thing} would rather you kept it.", "You hold out {item}. No interest from {thing}."]
  overlooked:
    - You search {thing} and find your own other hand. There is something else there, though.
    - Dust! You sneeze, and lose your place. Something is in there. Try again.
    - You look very hard at entirely the wrong bit of {thing}. Try again.
    - You find a spider. The spider finds you. You both scream. Try again.
    - Something glints, just as you blink. Try again.

refusals:
  unhurt: You feel fine. Save {thing} for when you don't.
  out_of_range: You can set {thing} to a whole number from 0 to {highest}.
  not_dropped_here: Step back first, if you want to put {thing} down.
  no_view: You aren't looking closely at anything.
  not_here: You can't see {thing} here.
  not_carried: You aren't carrying {thing}.
  already_carried: You already have {thing}.
  kept: You had better hang on to {thing}.
  locked: You can't get through {thing} yet.
  just_go: Nothing is stopping you. Just go through {thing}.
  try_giving: It might be more polite to give {item} to {thing}.
  try_using: Giving it won't help, but you could use {item} on {thing}.
  already_active: You are {thing} already.
  not_playable: You can't play as {thing} just now.
  choose_first: Pick one of the choices first, by its number.
  no_such_choice: There is no choice with that number.
  nothing_to_choose: There is nothing to choose just now.
  game_over: The story is over. You can undo, load, restart or quit.

troubles:
  blank: Type what you want to do, or type help.
  too_long: That is a lot of words. Keep it under {words} letters.
  unknown_word: I don't know the word “{words}”. Type help for some that I do.
  no_verb: What do you want to do with it? Try “look at {words}”.
  incomplete: “{words}”… what? Tell me the whole thing, or type help.
  not_seen: You can't see any “{words}” here.
  not_in_bag: You have no “{words}” in your bag.
  no_such_hero: There is no “{words}” to play as.
  no_way: You can't go that way.
  negated: You said “{words}”, so I did nothing.
  unasked: Yes to what? Try something like “look at” and a name.
  muddled: I know those words, but not “{words}” all together. Try something like “look at” and a name.
  nothing_there: There is nothing to do that with.
  no_it: I'm not sure what “{words}” means just now.

stats:
  attack: Attack
  defence: Defence
  investigation: Investigation
  strength: Strength
  dexterity: Dexterity
  charisma: Charisma

tactics: {talk: Talk, run: Run, fight: Fight}

# For the terminal. `monster` stands in for one that has no art.
banners:
  defeat: |2-
     ###   ###  #   # #####     ###  #   # ##### ####
    #     #   # ## ## #        #   # #   # #     #   #
    #  ## ##### # # # ####     #   # #   # ####  ####
    #   # #   # #   # #        #   #  # #  #     #  #
     ###  #   # #   # #####     ###    #   ##### #   #
    = = = = = = =  GAME OVER  = = = = = = = = = = = = =
  victory: |2-
      .  *  .   \o/   .  *  .
    >>>>>   VICTORY!   <<<<<
      '  *  '   / \   '  *  '
  monster: |2-
      (\_/)
     ( O O )
     /|vvv|\

messages:
  roll_passed: "{stat} roll: {sum}. You needed {target}. Success!"
  roll_failed: "{stat} roll: {sum}. You needed {target}. No luck!"
  met: "{monster} blocks your way!"
  talk_failed: You try a few kind words, but {monster} is not listening.
  run_failed: You run, but {monster} is quicker.
  struck: "You hit {monster} for {damage}. Health left: {left}."
  hurt: "{monster} hits you for {damage}. Your health: {left}."
  won: "{monster} loses the will to fight."
  befriended: You try a few kind words, and {monster} stops to listen.
  charmed: "{monster} is your friend now."
  fled: You get away from {monster}.
  lost: You lose the will to fight.
  woke: You wake up with full health, as good as new.
  woke_poorer: You wake up with full health, but without {things}.
  healed: "You feel better by {amount}. Your health: {left}."
  health: Health {left} of {most}
  gentle_on: Gentle fights are on. Whatever you try in a fight will work.
  gentle_off: Gentle fights are off.
  hint_here: There is something to do right here.
  hint_there: "There is something to do in this place: {place}."
  hint_explore: Try going somewhere that you haven't been yet.
  hint_thing: Take a closer look at {thing}.
  hint_pair: Could {item} have something to do with {thing}?
  hint_choice: One of these choices will help.
  hint_leave: There is nothing more that you need from this talk just now. It is time to leave it.
  hint_leave_by: "To leave, pick number {number}: {say}"
  hint_talk: A few kind words might get you past {foe}.
  hint_run: You don't have to beat {foe}. Running away will do.
  hint_fight: Stand your ground against {foe}, and see what comes of it.
  hint_outmatched: This fight is a hard one. You could do with some help.
  hint_wait: Some things only take time.
  hint_monster: There is something that {foe} would like much better than a fight.
  hint_offer: If you would like this puzzle done for you, type solve it.
  solved_for_you: Watch closely…
  not_solved_yet: I can do a puzzle for you once you have had three hints in its close-up.
  hint_look: Have a good look around.
  hint_exact: "Try this: {command}"
  hint_choose: "Pick number {number}: {say}"
  hint_stuck: There is no way on from here. Undo will take you back to where there is one.
  hint_too_hard: This game is too big for me to work out a hint.
  hint_over: You have reached the end. There is nothing left to solve!
  places: "You can travel to: {things}."
  no_journey: You can't get there from here just now.
  collected: "{title}: {count} of {most}"
  no_scrapbook: There is no scrapbook in this game.
  endings_spoiled: The list of endings that you have seen cannot be read. Its file has been left as it is, in saves/endings.
  hearts: "({name}: {left} of {most} hearts)"
  no_goals: There is nothing in the journal.
  no_map: There is no map of this place.
  which_one: "Which one: {things}?"
  numbered: "{thing} ({number})"
  gained: You now have {item}.
  dropped: You put down {item}.
  handed: You give {item} to {thing}.
  switched: You are now {thing}.
  done: Done.
  dial_reads: "{thing} is at {number}. You can set it to any number from 0 to {highest}."
  waited: Time passes.
  stepped_back: You step back.
  written: "“{words}”"
  nothing_happens: Nothing happens.
  in_sight: You can see {things}.
  ways: "Ways to go: {things}."
  way: "{thing} ({direction})"
  bag: You are carrying {things}.
  empty_bag: Your bag is empty.
  undone: Undone.
  nothing_to_undo: There is nothing to undo.
  default_save: my game
  saved: Saved as “{name}”.
  loaded: Loaded “{name}”.
  deleted: Deleted “{name}”.
  renamed: This game is now called “{name}”.
  carry_on: Which game would you like to play?
  settings_damaged: "{file} has a mistake near line {line}, so it is not being used. It has been left as it is."
  settings_unknown: "{file}: {things} could not be understood. The rest is in use."
  goodbye: Goodbye!
  the_end: The End
  game_fault: "This game has a fault: {why}"
  no_display: There is no display to open a window on, so the game will play here in the terminal.
  help: |
    Say what you want to do, like this: look at the door. Pick up the key and open the box.
    Talk to the cat. Give the fish to the cat. Use the key on the door. Take all. Again.
    To move: go north (or just n), go left, go back, or go and a door's name.
    Close up: set the dial to 4, pour the jug into the cup, swap one piece with another, go back. To let time pass: wait.
    If you are stuck, type hint.
    Also: inventory, journal, scrapbook, map, stats, switch to NAME, gentle on, undo, save NAME, load NAME.
    To look after saves: rename game NAME, delete save NAME.
  help_with_keys: Tab finishes a word. To stop playing, type quit.
  did_you_mean: Did you mean “{command}”? Type yes if you did.
  no_model: (The language model did not answer.)
  model_missing: "(Ollama has no model called {name}. To fetch it, run: ollama pull {name})"
  language_set: The game is now in English.
  language_named: "Language: {name}."
  languages_are: "Type language and one of these: {things}."
  earlier_save: earlier {name}
  rescue_save: rescued
  mishap: "Something went wrong inside the game. It is not your fault. The details are in: {log}"
  saves_are: "Your saves: {things}."
  save_missing: There is no save called “{name}”.
  save_damaged: The save “{name}” is damaged, so it was left alone.
  save_taken: The name “{name}” is already taken. Try another.
  save_newer: The save “{name}” comes from a newer version of pointclick.
  save_foreign: The save “{name}” belongs to another game.
  save_unreadable: "The save “{name}” could not be read: {why}."
  save_unwritable: "The game could not be saved: {why}."

keycaps: {Return: Enter, Escape: Esc, Space: Space, Up: Up, Down: Down, Left: Left, Right: Right, PageUp: Page Up}

interface:
  new_game: New game
  continue: Continue
  resume: Back to the game
  paused: Paused
  undo: Undo
  save: Save
  load: Load
  gentle_is_on: "Gentle fights: on"
  gentle_is_off: "Gentle fights: off"
  sheet: Character sheet
  hint: Hint
  language: "Language: {name}"
  journal: Journal
  map: Map
  scrapbook: Scrapbook
  clues: Clues
  to_do: Things to do
  tip_walk: Click the ground to walk
  tip_look: Right-click anything to look at it
  tip_take: Click something to pick it up, or to use it
  tip_use: Click an item in your bag, then click what to use it on
  tip_walk_gamepad: Move the stick, and press A on the ground to walk
  tip_look_gamepad: Press X on anything to look at it
  tip_take_gamepad: The shoulder buttons step through things. Press A to take or use one
  tip_use_gamepad: Press A on an item in your bag, then on what to use it on
  tip_walk_touch: Tap the ground to walk
  tip_look_touch: Hold your finger on anything to look at it
  tip_take_touch: Tap something to pick it up, or to use it
  tip_use_touch: Tap an item in your bag, then tap what to use it on
  thinking: Thinking… You can play on meanwhile.
  game_over: GAME OVER
  victory: Victory!
  well_done: You did it!
  needs: "{stat}: you need {target}"
  passed: Success!
  failed: No luck!
  from_items: "{bonus:+} from the bag"
  to_title: Title screen
  quit: Quit
  back: Back
  menu: Menu
  skip: Skip
  wait: Wait
  solve: Solve it for me
  more: More
  slot: Slot {number}
  rename: Rename
  delete: Delete
  rename_which: Which one needs a new name?
  delete_which: Which one do you want to delete?
  keep_it: Keep it
  delete_it: Delete “{name}”?
  new_name: A new name for “{name}”
  name_game: Name this game
  finished: Finished
  no_saves: Nothing has been saved yet.
  autosave: Autosave
  play_again: Play again?
  holding: use {item} on…
  prompt: Type what to do, then press Enter
  made_with: Made with pointclick
  saved_at: "{time:%Y-%m-%d, %H:%M}"
  played: Played for {played}
  name_it: Type a name for this save, or just choose Save.
  quick: Quick save
  oops: Oops!
  tower: The Endless Tower
  reveal: Show everything
  log: What was said
  page_before: Earlier
  page_after: Later
  settings: Settings
  settings_unkept: "These settings hold for now, but could not be kept: {why}."
  sample: This is how large the words will be as you play.
  "on": "on"
  "off": "off"
  music: "Music: {value}%"
  sounds: "Sounds: {value}%"
  voices: "Voices: {value}%"
  captions: "Sound captions: {value}"
  read_aloud: "Read aloud: {value}"
  no_speech: no voice found
  how_to_read: Shall I read the story to you?
  read_to_me: Read to me
  read_myself: I'll read myself
  reading: "Read to me: {value}"
  reading_all: everything
  reading_story: just the story
  reading_none: nothing
  text_size: "Text size: {value}%"
  text_speed: "Text speed: {value}"
  slow: slow
  normal: normal
  fast: fast
  instant: instant
  timers: "Timers run by themselves: {value}"
  auto_advance: "Text moves on by itself: {value}"
  high_contrast: "High contrast: {value}"
  reduced_motion: "Reduced motion: {value}"
  full_screen: "Full screen: {value}"
  keys: Keys
  usual_keys: Usual keys
  press_a_key: press a key…
  key_act: "Choose: {name}"
  key_back: "Back, skip, menu: {name}"
  key_next: "Next thing: {name}"
  key_up: "Up, last command: {name}"
  key_down: "Down, other verbs: {name}"
  key_left: "Left: {name}"
  key_right: "Right: {name}"
  key_reveal: "Show everything: {name}"
  key_hint: "Hint: {name}"
  key_undo: "Undo: {name}"
  key_log: "What was said: {name}"
  key_quick_save: "Quick save: {name}"
  key_quick_load: "Quick load: {name}"
  key_full_screen: "Full screen: {name}"
  prompt_short: Type what to do
  do_it: Go
  exits: Ways out
  bag: In your bag
  things: Things
  health: Health
  put_away: Put it away
  travel_to: travel to {place}
  most_saves: there is room for {count} saves, so delete one first
  stale: That page was out of date, so nothing was done. This is how things stand.
  store_is_away: The place where games are kept cannot be reached just now. Your game is safe.
  try_again: Try again
  refused: "That could not be done: {why}."
  why_403: it was asked for by another site
  why_404: there is no such page
  why_413: it is too long
  why_429: there have been too many requests, so wait a little
  why_other: the request made no sense
  too_many_visitors: Too many new games have been started from your network. Try again in an hour.
  needs_cookies: This game needs a cookie to remember where you are. Allow cookies for this site, then try again.
  start_afresh: Leave that game, and start a new one
  really_restart: Start a new game? This one will be kept, under Load.
  really_replace: There is a save called “{name}” already. Replace it?
  replace_it: Replace it
  play: Play
  sound: Sound
  run_timers: Timers run by themselves
  tip_drag: Drag the picture to look around. Spread two fingers to see it closer.
  no_connection: The game cannot be reached just now. It is safe, so try again.
  you_are_here: You are here
