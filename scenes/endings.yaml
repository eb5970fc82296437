endings:
  champions:
    title: The Dragon Beaters
    victory: true
    do:
      - if: dragon_came
        then:
          - mayor: Beaten? ALREADY? But we've carried these saucepans all the way up the hill!
    text: >-
      Puddlewick rang its bells all day for {lead|Princess Marigold|Prince Barnaby} and the two
      champions. But some nights, from the castle, you can hear a very big somebody trying to tell
      himself a story.
  great_escape:
    title: The Great Escape
    victory: true
    do:
      - if: dragon_came
        then:
          - mayor: Rescued? With no battle? Then about turn, everybody, and mind the gorge.
    text: >-
      {lead|Princess Marigold|Prince Barnaby} was home in time for tea, and wrote it all down as
      Chapter One. Smoulder found a note on the little chair. He is still waiting for somebody to
      read it to him.
  story_time:
    title: D is for Dragon
    victory: true
    do: &peace
      - smoulder: I wrote you something. It took all the ink. It says S, O, R, Y.
      - if: lead == everett
        then: [marigold: "It's the best thing I have ever read. And I've read everything."]
        else: [barnaby: "It's the best thing I have ever read. And I've read everything."]
      - if: dragon_came
        then:
          - sound: honk
          - mayor: DRAGON! Come out and be saucepanned! Have you anything to say?
          - smoulder: Yes. Your banner says “GO AWAY”. I READ it! Isn't that wonderful?
          - mayor: …Oh. Well done. Put the saucepans down, everybody. No, fill them. We'll have cocoa.
    text: >-
      Smoulder flew everybody home, and only singed one cloud. Now {lead|Marigold|Barnaby} sends him
      a postcard from every country on the globe, in nice big letters. He reads them himself.
  open_library:
    title: Open Every Day at Teatime
    victory: true
    do: *peace
    text: >-
      Mumble held the door, Mrs Crumb brought buns, and all Puddlewick came to borrow a book.
      Smoulder is never short of a story now. His favourite is by {lead|Marigold|Barnaby}, and you
      two are in it.
