goals:
  friend: {text: "Find {lead|Corinne|Everett}.", done: act_two}
  spectacles:
    text: Find Granny Bramble's spectacles.
    when: met_granny and not act_two
    done: spectacles_returned
  riddle:
    text: Show Mumble something with a cap but no head, and a foot but no shoe.
    when: heard_riddle and not act_two
    done: gate_open
  light:
    text: Make a light for the dark path.
    when: (gate_open or spectacles_returned) and not act_two
    done: lantern_made
  landing:
    text: Get {lead|Corinne|Everett} down from the oak.
    when: visited(hollow) and not act_two

  biscuits:
    text: Get some jam biscuits. Puddlewick has a bakery.
    when: act_two
    done: biscuits_baked
  flour:
    text: Bring Mrs Crumb flour from the mill.
    when: met_crumb and not biscuits_baked
    done: flour_given
  mill:
    text: Put the mill's gears back together.
    when: (met_otto or visited(gearbox)) and not flour_ground
    done: cog_fitted
  stream:
    text: Get Bodger to open the dam.
    when: (met_otto or visited(sluices)) and not (flour_ground and flowers_watered)
    done: stream_running
  dough:
    text: Measure out Mrs Crumb's flour.
    when: flour_given and not biscuits_baked
    done: dough_made
  honey:
    text: Bring Mrs Crumb honey from the orchard.
    when: met_crumb and not biscuits_baked
    done: honey_given
  jam:
    text: Bring Mrs Crumb some of Granny Bramble's jam.
    when: met_crumb and not biscuits_baked
    done: jam_given
  oven:
    text: Get Mrs Crumb's oven going.
    when: met_crumb and not biscuits_baked
    done: oven_hot
  parcel:
    text: Drop the teapot in at Granny Bramble's.
    when: parcel_taken
    done: parcel_delivered
  post:
    text: Help Hopkins with his post, at the crossroads.
    when: visited(crossroads) and not biscuits_baked
    done: post_sorted

  ladder:
    text: Get a ladder. There is a carpenter at the dam, past the mill.
    when: act_two
    done: ladder_built
  poles:
    text: Bring Bodger two long poles.
    when: met_bodger and not ladder_built
    done: poles_given
  rope:
    text: Bring Bodger a long, strong rope.
    when: met_bodger and not ladder_built
    done: rope_given
  height:
    text: Measure the bell tower, and tell Bodger.
    when: met_bodger and not ladder_built
    done: height_given
  tape:
    text: The tape is hanging from the belfry. See what it says at the bottom.
    when: tape_hanging

  path:
    text: Find the path to the castle. It is hiding in the Wilds.
    when: visited(crossroads)
    done: path_found
  needle:
    text: The castle's doorbell has lost its hand. Try the Old Cellars, under Mumble's bridge.
    when: post_sorted or path_found or tiny_key_given
    done: needle_found
  sticky:
    text: Show Mumble something brown and sticky.
    when: heard_second_riddle and not tiny_key_given

  castle:
    text: Take the hidden path, and get into the castle.
    when: path_found and biscuits_baked and ladder_built and needle_found
    done: met_smoulder
  mob:
    text: Reach the dragon before the Mayor does, and find out what is wrong with him.
    when: dragon_came
    done: secret_known or fort_down
  dragon:
    text: Help the dragon, or fight him, or find another way up.
    when: met_smoulder
    done: dragon_beaten or dragon_friend or ladder_raised
  rescue:
    text: Rescue {lead|Princess Marigold|Prince Barnaby}.
    when: act_two
    done: fort_down

clues:
  letter:
    text: “Please bring a ladder, or biscuits.”
    picture: rooms/letter_sheet/sheet.png
    when: letter_arrived and not fort_down
  riddle:
    text: What has a cap but no head, and a foot but no shoe?
    picture: pictures/clue_riddle.png
    when: heard_riddle and not gate_open
  second_riddle:
    text: What's brown and sticky? The beaver thought it was very funny.
    picture: pictures/clue_second_riddle.png
    when: heard_second_riddle and not tiny_key_given
  rules:
    text: Ask last. The Mayor cannot hear anybody taller than she is. Her hat has feelings too.
    picture: portraits/mayor.png
    when: read_the_rules and not belfry_key_given
  song:
    text: One who swims. One who's up early. One who stays up late. Early again. One who falls.
    picture: rooms/song_sheet/sheet.png
    when: tune_known and not tune_played
  shares:
    text: Share all {buckets} buckets. The mill gets twice what the orchard does, and the village one more than the orchard.
    picture: pictures/clue_shares.png
    when: read_bodgers_notes and not stream_running
  backwards:
    text: With two cogs between them, the millstone turns backwards.
    picture: icons/cog.png
    when: ground_backwards and not cog_fitted
  face:
    text: The stone face has its mouth full, and giggles. It hasn't sneezed for five thousand years.
    picture: portraits/stone_face.png
    when: heard_the_face and not compass_found
  clock:
    text: Granny Bramble's clock has stopped at teatime, with its short hand on the four.
    picture: pictures/clue_clock.png
    when: saw_the_clock and not dial_solved
  timetable:
    text: At one, two hours of lying down. Then an hour of roaring. Then tea.
    picture: pictures/clue_timetable.png
    when: heard_the_timetable and not dial_solved
  books:
    text: The dragon's books are upside down, and his ABC is backwards.
    picture: pictures/clue_books.png
    when: secret_known and not dragon_friend
