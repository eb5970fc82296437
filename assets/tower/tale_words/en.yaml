tales:
  egg:
    text: An enormous egg sits here, in a bobble hat. It shivers.
    options:
      sit:
        label: Keep it warm
        lucky: You stuff it up your jumper. Walking is now more of a waddle.
      hat:
        label: Borrow the hat
        lucky: The egg has another one on underneath.
  hatching:
    text: Crack! Something climbs out of your jumper, and says “Mum”.
    options:
      adopt:
        label: Keep it
        lucky: It moves into your bag, and pecks whoever hits you.
      free:
        label: Let it go
        lucky: It leaves you its pocket money, and its very hot lunch.
  well:
    text: A wishing well. Indoors. Upstairs. Best not to ask where it goes.
    options:
      wish:
        label: Make a wish
        lucky: You wished for a pony. The well is slightly deaf.
        unlucky: The well blows a bubble at you.
      fish:
        label: Fish out the coins
        lucky: Somebody's wish comes untrue, with a distant “Oi!”
      shout:
        label: Shout down it
        lucky: “Keep it down!” says the echo, and throws a bottle.
  wisher:
    text: “I was a prince until three floors ago. Was that you?”
    options:
      repay:
        label: Pay him back
        lucky: He decides to stay a frog, and teaches you to hop.
      refuse:
        label: Look innocent
        lucky: He slaps you with a wet glove.
  mirror:
    text: This mirror pulls a face before you do.
    options:
      fierce:
        label: Look fierce
        lucky: You look so fierce that you fall over in fright.
      silly:
        label: Look silly
        lucky: The mirror laughs until it steams up. So do you.
  button:
    text: A big red button. It is very clearly not to be pressed.
    options:
      press:
        label: Press it
        lucky: It was the ejector floor!
        unlucky: It was the custard.
      leave:
        label: Walk away
        lucky: You are very proud of yourself. Behind you, something goes click.
  pressed:
    text: A goblin goes by, covered in custard. “I only pressed it a bit.”
    options:
      wipe:
        label: Wipe him down
        lucky: He is so grateful that he gives back a tonic he hadn't stolen yet.
      taste:
        label: Fetch a spoon
        lucky: It is very good custard. He stands quite still.
  troll:
    text: “This is my other bridge,” says Mumble, standing on a plank.
    options:
      joke:
        label: Tell a joke
        lucky: He laughs so hard that things fall out of his pockets.
        unlucky: He has heard it. He sighs, and it is dusty.
      toll:
        label: Pay the toll
        lucky: You are his first customer. There is a medal.
      duck:
        label: Crawl under the plank
        lucky: There is not much under a plank.
  scarecrow:
    text: “There's a dance upstairs,” sighs the scarecrow, “and me with no feet.”
    options:
      lend:
        label: Lend him your boots
        lucky: He puts both on his one pole, and hops away.
      straw:
        label: Ask for some straw
        lucky: It itches, but you bounce.
  dancer:
    text: “I won! Best Standing Still! I wore out your boots, though.”
    options:
      prize:
        label: Take his prize
        lucky: It was a hamper of odd clothes.
      dance:
        label: Learn his dance
        lucky: It is mostly leaning, and very good exercise.
  lost_ghost:
    text: A small ghost is lost. He is afraid of the dark, and of ghosts.
    options:
      hand:
        label: Hold his hand
        lucky: It is like holding a cold sneeze. He comes along.
      boo:
        label: Say boo
        lucky: He jumps out of his sheet, and drops his bus fare.
  ghosts_mum:
    text: “There you are, Dennis! However can I thank you?”
    options:
      feather:
        label: Accept a hug
        lucky: She goes right through you, and leaves a feather behind.
      tea:
        label: Stay for tea
        lucky: The cake is invisible, but filling.
  beaver:
    text: “Who built this?” says Bodger. “Oh. I did.”
    options:
      sharpen:
        label: Have things tightened
        lucky: He tightens your elbows. They do feel better.
      nails:
        label: Buy his hairbrush
        lucky: It turns out to be a cactus. He had wondered.
      hold:
        label: Hold the nail
        lucky: “When I nod, you hit it.” It goes as you'd expect.
  soup:
    text: Granny has carried soup up all these stairs. “It's bean.”
    options:
      bowl:
        label: Eat it all
        lucky: Something deep inside you begins to rumble.
      flask:
        label: Take some for later
        lucky: She screws the lid on so that no one will ever undo it. Nearly.
  burp:
    text: The bean soup has finished rumbling. It would like to leave.
    options:
      keep:
        label: Bottle it
        lucky: You cork it, at arm's length.
      ride:
        label: Point it downward
        lucky: Excuse you!
  bed:
    text: A small fat bed. It pats itself invitingly.
    options:
      nap:
        label: Have a nap
        lucky: You wake up mended. Your feet are still asleep.
      bounce:
        label: Bounce on it
        lucky: Nobody tells you to stop.
  dough:
    text: “One bun,” says the baker, “or some dough that I've lost control of.”
    options:
      bun:
        label: Eat the bun
        lucky: It is still warm, and so are you.
      rise:
        label: Take the dough
        lucky: It sits in your bag, breathing.
  risen:
    text: The dough has risen, baked itself, and packed a picnic.
    options:
      eat:
        label: Eat it
        lucky: It takes some time, and you enjoy all of it.
      wear:
        label: Wear it
        lucky: Nobody expects bread armour.
  bath:
    text: A hot bath, run by nobody. The duck looks at you as if it is in charge.
    options:
      soak:
        label: Get in
        lucky: You find your knees again.
      duck:
        label: Recruit the duck
        lucky: It has always wanted to see the world.
  trifle:
    text: A very old trifle blocks the way. It has started to think.
    options:
      eat:
        label: Eat your way through
        lucky: You will never smell the same again.
      creep:
        label: Squeeze past
        lucky: It breathes on you.
  cauldron:
    text: The label on this cauldron says “Probably fine”.
    options:
      sip:
        label: Have a sip
        lucky: It was fine! Your sleeves feel tight.
        unlucky: It was not fine.
      stir:
        label: Stir it, and run
        lucky: The spoon dissolves. So does a bit of your sock.
  honey:
    text: A bee is hiding a jar of honey tonic behind his back, and humming.
    options:
      grab:
        label: Grab it
        lucky: You are stung in alphabetical order.
      bow:
        label: Bow, and back away
        lucky: You back into the rest of the honey.
  piggy:
    text: A piggy bank looks up at you, and rattles hungrily.
    options:
      shake:
        label: Shake it
        lucky: It giggles, and coughs up.
      feed:
        label: Feed it
        lucky: It trots after you, clinking.
  fat_piggy:
    text: The piggy bank has caught up. It is too full to rattle.
    options:
      open:
        label: Pat its back
        lucky: That is what they call interest.
      pet:
        label: Scratch its ears
        lucky: It digs you up something lucky.
  tax:
    text: “Stair tax!” honks the Mayor. “I have just thought of it.”
    options:
      pay:
        label: Pay up
        lucky: You are the first person who ever has. There may be a ceremony.
      argue:
        label: Ask for a refund
        lucky: It is so confusing that you get one, and a peck.
  honour:
    text: The Mayor has come to honour the Taxpayer of the Year. The speech has chapters.
    options:
      listen:
        label: Hear it out
        lucky: You get the medal. Both your legs have gone to sleep.
      buffet:
        label: Slip off to the buffet
        lucky: The speech goes on without you.
  swap:
    text: “That hat,” whispers a magpie. “I must have it. I have nest plans.”
    options:
      hat:
        label: Sell your hat
        lucky: It moves in at once, with the children.
      'no':
        label: Say no
        lucky: It pays you just for a look.
  lost_purse:
    text: 'A chest, with a purse in it, with a note in it: “Not yours”.'
    options:
      keep:
        label: Keep it
        lucky: The note is now wrong.
      shout:
        label: Hand it in
        lucky: You post it through a hole marked “Lost”. It is lost at once.
  owner:
    text: “That's my purse! I stole it myself!”
    options:
      fight:
        label: Finders keepers
        lucky: He rolls up both sleeves, and one trouser leg.
      repay:
        label: Give it back
        lucky: He counts it, and steals it from himself for practice.
  thanks:
    text: “You gave BACK my purse? Is that allowed?”
    options:
      lunch:
        label: Share his lunch
        lucky: It is mostly pepper.
      lesson:
        label: Ask for a lesson
        lucky: “Hit them with the heavy end.” It had never occurred to you.
  cheese:
    text: Whoever pulls this sword from this cheese shall be king of something.
    options:
      pull:
        label: Pull
        lucky: Out it comes, with all that the last three heroes were wearing.
      eat:
        label: Eat the cheese
        lucky: The sword falls over. Nobody had thought of that.
  knitting:
    text: “Arms up, dear. I can knit anything, even boots.”
    options:
      prickly:
        label: Something prickly
        lucky: She uses the itchy wool.
      quick:
        label: Something quick
        lucky: She leaves out the slow stitches.
      smelly:
        label: Something smelly
        lucky: She unravels Grandpa's socks.
  beanstalk:
    text: A beanstalk is trying its best.
    options:
      climb:
        label: Climb it
        lucky: It is more of a leg-up.
      water:
        label: Water it with tonic
        lucky: It shoots off ahead, taking you part of the way.
      nibble:
        label: Nibble it
        lucky: It tastes of being good.
  giant_bean:
    text: The beanstalk is waiting for you, with its leaves on its hips.
    options:
      ride:
        label: Hold tight
        lucky: Your arms will never be the same length again.
      beans:
        label: Eat the beans
        lucky: You know what they say about beans.
  cannon:
    text: A cannon points at the ceiling. The ceiling has several child-shaped holes.
    options:
      pinch:
        label: A pinch of powder
        lucky: Pop.
      sack:
        label: The whole sack
        lucky: You make a new hole.
  lost_property:
    text: So this is where everything goes when it rolls under something.
    options:
      rummage:
        label: Rummage
        lucky: Eleven pencils, a tooth, and these.
      brolly:
        label: Take the umbrella
        lucky: There is always one. This one has a drink in the handle.
  dojo:
    text: “Welcome to the secret school of rat-fu. Everyone drops in.”
    options:
      chop:
        label: Chop the cheese
        lucky: It was a soft cheese, but it's a start.
      scurry:
        label: Run in the wheel
        lucky: You get nowhere, much faster than before.
  socks:
    text: A skeleton is sorting every odd sock in the world. None of them match.
    options:
      nest:
        label: Sleep in the clean pile
        lucky: You dream of pairs.
      worst:
        label: Take the worst one
        lucky: He passes it to you with tongs, and he has no nose.
  story_time:
    text: Smoulder is hiding here with a book. “It's got chapters,” he whispers.
    options:
      listen:
        label: Let him read to you
        lucky: He does all the voices, and sets fire to only one page.
      spell:
        label: Help with a hard word
        lucky: It was “the”. He gives you his bookmark.
  lift:
    text: Smoulder has followed you up. “You missed the ending! Need anything?”
    options:
      fly:
        label: Ask for a lift
        lucky: He tells you the ending on the way.
      toast:
        label: Ask for toast
        lucky: It is done on both sides, and so are you.
  miller:
    text: Otto the miller fell down here on Tuesday, and has not noticed.
    options:
      wake:
        label: Wake him
        lucky: “Five more floors,” he mumbles, and pays you to go away.
      tuck:
        label: Tuck him in
        lucky: He has a spare pillow. You put it down your front.
