# Each milestone of act two opens `news`, so these come in order whichever way the player goes.
# The dragon's visit, in the village's `enter`, comes between the second and the third.
counters: {news: 3}

dialogues:
  news:
    do:
      - if: news == 2 and dragon_came
        then:
          - &meanwhile
            - fade: out
            - describe: Meanwhile, in the tallest tower…
          - picture: pictures/tower_alone.jpg
          - fade: in
          - smoulder: Once upon a… squiggle. There was a… squiggle, with a tail.
          - smoulder: And they all lived… Oh, what's the use, Mr Cinders? Everybody else can do it.
          - &back [fade: out, picture: none, add: {news: 1}, fade: in]
      - if: news == 1
        then:
          - *meanwhile
          - picture: pictures/tower_hoarse.jpg
          - fade: in
          - smoulder: Just one more chapter? A short one? You needn't do the voices.
          - "{lead|The princess|The prince} opens {lead|her|his} mouth. Out comes a very small squeak."
          - smoulder: Lost it? But where did you have it last? Oh, how shall I ever get to SLEEP?
          - *back
      - if: news == 0
        then:
          - *meanwhile
          - picture: pictures/tower_story.jpg
          - fade: in
          - “…and they all lived happily ever after. That's the eleventh time, Smoulder. May I go home now?”
          - smoulder: Tomorrow. Definitely tomorrow. Do the bit with the wolf again.
          - “You could always read it yourself.”
          - smoulder: I am far too busy being terrible. From the top, please.
          - *back
