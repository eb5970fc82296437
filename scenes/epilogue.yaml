# What became of everyone. The cards that hold are shown in this order.
epilogue:
  dragon_reads:
    text: Smoulder now reads in bed until three in the morning. He still gets no sleep at all.
    picture: portraits/smoulder.happy.png
    when: dragon_friend
  dragon_alone:
    text: Smoulder tells Mr Cinders a story every night. So far it has a beginning.
    picture: portraits/smoulder.sad.png
    when: not dragon_friend
  dragon_teased:
    text: He has not forgotten who laughed at him. He would write it down, if he could spell it.
    picture: portraits/smoulder.shy.png
    when: dragon_teased
  princess:
    text: Marigold tried swimming, having read all about it. She was not excellent. She went again the next day.
    picture: portraits/marigold.happy.png
    when: lead == everett
  prince:
    text: Barnaby paddled in a real sea. None of the books had mentioned the crab.
    picture: portraits/barnaby.amazed.png
    when: lead == corinne
  mayor_credited:
    text: Mayor Honk is famous for her bell ringing. She is having secret lessons, in case anybody asks.
    picture: portraits/mayor.happy.png
    when: mayor_credited
  mayor_honest:
    text: Mayor Honk put up a statue to the children who rang the bells. It is mostly of her.
    picture: portraits/mayor.happy.png
    when: medal_given and not mayor_credited
  granny_teapot:
    text: Granny Bramble loves her new teapot. It looked chilly, so she has given it a sock.
    picture: portraits/granny.happy.png
    when: parcel_delivered
  granny_waiting:
    text: Granny Bramble is still waiting for her teapot. The tea still tastes of sock.
    picture: portraits/granny.cross.png
    when: not parcel_delivered
  mumble_invited:
    text: Mumble lets everybody in now. He asks his riddles on the way out.
    picture: portraits/mumble.happy.png
    when: mumble_invited
  mumble_waiting:
    text: Mumble has thought of a third riddle. He wishes somebody would stop and chat.
    picture: portraits/mumble.worried.png
    when: not mumble_invited
  crumb_shared:
    text: Mrs Crumb has a new customer, who orders four hundred biscuits and bakes them himself.
    picture: portraits/crumb.singed.png
    when: shared_biscuits
  crumb_kept:
    text: Mrs Crumb asked if the dragon liked her biscuits. Everybody looked at their feet.
    picture: portraits/crumb.worried.png
    when: not shared_biscuits
  tatters_booted:
    text: Mr Tatters won a prize for his boots. He was outstanding in his field.
    picture: portraits/tatters.happy.png
    when: tatters_booted
  tatters_barefoot:
    text: Mr Tatters never did get any boots. The crows have started a collection.
    picture: portraits/tatters.sad.png
    when: not tatters_booted
  hopkins:
    text: Hopkins once delivered a parcel early. He had to go and lie down.
    picture: portraits/hopkins.amazed.png
    when: post_sorted
  bodger:
    text: Bodger has built a second ladder, for getting the first one down.
    picture: portraits/bodger.happy.png
    when: ladder_built
  otto:
    text: Otto caught something at last. It was a cold.
    picture: portraits/otto.sleepy.png
    when: met_otto
  slime:
    text: The Slime floated all the way to France, where he was very nearly pudding.
    picture: portraits/slime.overjoyed.png
    when: slime_friend
  goblin:
    text: The Goblin's restaurant has one star. He says he found it.
    picture: portraits/goblin.overjoyed.png
    when: goblin_friend
  wolf:
    text: The Wolf is still making his thank-you speech. He has got as far as his aunts.
    picture: portraits/wolf.overjoyed.png
    when: wolf_friend
  pixie:
    text: The Pixie has given up mischief, on Tuesdays.
    picture: portraits/pixie.overjoyed.png
    when: pixie_friend
  bat:
    text: The Jam Bat has joined the choir. Only dogs have complained.
    picture: portraits/bat.overjoyed.png
    when: bat_friend
  skeleton:
    text: Sir Rattles laughed his head off. If you find it, please tell Hopkins.
    picture: portraits/skeleton.overjoyed.png
    when: skeleton_friend
  ghost:
    text: The Shy Ghost said “Boo” to a goose. It was the Mayor.
    picture: portraits/ghost.overjoyed.png
    when: ghost_friend
  no_friends:
    text: The monsters have started a club, and talk about you a lot. There are biscuits, and bandages.
    picture: portraits/goblin.sad.png
    when: >-
      not (slime_friend or goblin_friend or wolf_friend or pixie_friend or bat_friend
      or skeleton_friend or ghost_friend)
  everett:
    text: Everett made a list of everything that had happened. Then he made a list of his lists.
    picture: portraits/everett.thinking.png
  corinne:
    text: Corinne was home first. She has mentioned the pickled egg every day since.
    picture: portraits/corinne.happy.png
  snail:
    text: The snail has just heard that a letter has come, and is setting off at once.
    picture: portraits/snail.amazed.png
