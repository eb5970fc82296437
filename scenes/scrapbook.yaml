flags: [found_a_letter, found_in_clearing, found_in_cottage, found_in_bridge, found_in_hollow,
        found_in_crossroads, found_in_village, found_in_bakery, found_in_belfry, found_in_orchard,
        found_in_mill, found_in_mill_loft, found_in_dam, found_in_wilds, found_in_gorge,
        found_in_castle_gate, found_in_great_hall, found_in_tower, found_in_the_stairs,
        found_in_the_corridor, found_in_the_store, found_in_the_bedroom, found_in_the_well,
        found_in_the_cell, found_in_the_vault]

scrapbook:
  letters:
    title: Letters that never arrived
    entries:
      clearing:
        text: Day 1. A dragon has asked me in for one chapter. How exciting! Back by tea.
        picture: icons/lost_letter.png
        when: found_in_clearing
      cottage:
        text: Day 2. It was a long chapter.
        picture: icons/lost_letter.png
        when: found_in_cottage
      bridge:
        text: Day 9. He has asked me to do the wolf's voice. I am told that it is very good.
        picture: icons/lost_letter.png
        when: found_in_bridge
      hollow:
        text: Day 30. I have learnt to fold paper birds. This one is probably a duck.
        picture: icons/lost_letter.png
        when: found_in_hollow
      cellar_stairs:
        text: Day 44. I have dropped this one down the drain, in case there are any helpful rats.
        picture: icons/lost_letter.png
        when: found_in_the_stairs
      crossroads:
        text: Day 52. To whoever finds this, the capital of Peru is Lima. I just like to be useful.
        picture: icons/lost_letter.png
        when: found_in_crossroads
      cellar_corridor:
        text: Day 88. The suit of armour and I are no longer speaking.
        picture: icons/lost_letter.png
        when: found_in_the_corridor
      village:
        text: Day 100. Through my telescope I can see the bakery. This is cruel.
        picture: icons/lost_letter.png
        when: found_in_village
      bakery:
        text: Day 101. The ones with JAM in. In case that wasn't clear.
        picture: icons/lost_letter.png
        when: found_in_bakery
      cellar_store:
        text: Day 123. Porridge again. He cooks it by looking at it.
        picture: icons/lost_letter.png
        when: found_in_the_store
      belfry:
        text: Day 150. He hums when he's happy. It sounds like a bee in a bath.
        picture: icons/lost_letter.png
        when: found_in_belfry
      orchard:
        text: Day 200. He made me a birthday cake. He also blew out the candles. We have a new ceiling.
        picture: icons/lost_letter.png
        when: found_in_orchard
      mill:
        text: Day 260. I have finished the books on the bottom shelf. The bookcase has fallen over.
        picture: icons/lost_letter.png
        when: found_in_mill
      mill_loft:
        text: Day 300. Tried to escape down some knotted sheets. Ran out of bed.
        picture: icons/lost_letter.png
        when: found_in_mill_loft
      cellar_bedroom:
        text: Day 333. He is scared of the dark. I am not to tell anybody. So don't read this.
        picture: icons/lost_letter.png
        when: found_in_the_bedroom
      dam:
        text: Day 365. A whole year. He gave me a card. He had signed it with a drawing of a sock.
        picture: icons/lost_letter.png
        when: found_in_dam
      wilds:
        text: Day 420. I left a book on his pillow, for a treat. He went very quiet, and hid it.
        picture: icons/lost_letter.png
        when: found_in_wilds
      gorge:
        text: Day 500. He rolled up the bridge today. Somebody had come to ask him to sign something.
        picture: icons/lost_letter.png
        when: found_in_gorge
      cellar_well:
        text: Day 555. I have read all about swimming. I expect I am excellent.
        picture: icons/lost_letter.png
        when: found_in_the_well
      castle_gate:
        text: Day 610. I have read the dictionary. It was the zebra.
        picture: icons/lost_letter.png
        when: found_in_castle_gate
      great_hall:
        text: Day 700. He always sits opposite me, and peeps over the top of the book. I pretend not to see.
        picture: icons/lost_letter.png
        when: found_in_great_hall
      cellar_cell:
        text: Day 777. It isn't really a prison. The door has never been locked. It's just that he looks at me.
        picture: icons/lost_letter.png
        when: found_in_the_cell
      cellar_vault:
        text: Day 900. His nephew has a job now, guarding something. They are both so proud.
        picture: icons/lost_letter.png
        when: found_in_the_vault
      tower:
        text: Day 1,000. If anybody does come, I think I shall rather miss him.
        picture: icons/lost_letter.png
        when: found_in_tower
  friends:
    title: Monsters who are friends now
    entries:
      slime:
        text: The Slime, who only wanted to float.
        picture: portraits/slime.png
        when: slime_friend
      goblin:
        text: The Goblin, who is opening a restaurant.
        picture: portraits/goblin.png
        when: goblin_friend
      wolf:
        text: The Wolf, who would like to thank his grandmother.
        picture: portraits/wolf.png
        when: wolf_friend
      pixie:
        text: The Mischievous Pixie, who has met her match.
        picture: portraits/pixie.png
        when: pixie_friend
      bat:
        text: The Jam Bat, who heard you at last.
        picture: portraits/bat.png
        when: bat_friend
      skeleton:
        text: Sir Rattles, who is still laughing.
        picture: portraits/skeleton.png
        when: skeleton_friend
      ghost:
        text: The Shy Ghost, who feels much more like herself.
        picture: portraits/ghost.png
        when: ghost_friend
      smoulder:
        text: Smoulder, who can read.
        picture: portraits/smoulder.png
        when: dragon_friend
  endings:
    title: Endings, from every game
    entries:
      champions: {text: The Dragon Beaters, picture: icons/silver_sword.png, ending: champions}
      great_escape: {text: The Great Escape, picture: icons/ladder.png, ending: great_escape}
      story_time: {text: D is for Dragon, picture: icons/abc_book.png, ending: story_time}
      open_library: {text: Open Every Day at Teatime, picture: icons/biscuits.png, ending: open_library}
