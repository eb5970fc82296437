# Each counter is the pigeonhole that a parcel is in: Granny, Mumble, Otto, Bodger, the castle.
flags: [post_sorted]
counters:
  teapot_at: {highest: 4, start: 3}
  hanky_at: {highest: 4, start: 2}
  pillow_at: {highest: 4, start: 4}
  brush_at: {highest: 4, start: 0}
  book_at: {highest: 4, start: 1}
  parcels_right: 5

rooms:
  sorting:
    name: Hopkins's Post
    look: Five parcels, five pigeonholes, and a lot of rain on the labels. Swap them about, then ring.
    changed:
      - sound: rustle
      - describe: >-
          Lumpy: {teapot_at|Granny|Mumble|Otto|Bodger|the castle}.
          Knotted: {hanky_at|Granny|Mumble|Otto|Bodger|the castle}.
          Squashy: {pillow_at|Granny|Mumble|Otto|Bodger|the castle}.
          Bristly: {brush_at|Granny|Mumble|Otto|Bodger|the castle}.
          Flat: {book_at|Granny|Mumble|Otto|Bodger|the castle}.
    things:
      lumpy_parcel: {swaps: teapot_at, look: “Now you can have your sock back.”}
      knotted_parcel: {swaps: hanky_at, look: “Tie a knot in it and you will never forget again.”}
      squashy_parcel: {swaps: pillow_at, look: “Softer than a flour sack.”}
      bristly_parcel: {swaps: brush_at, look: “Use twice a day after logs.”}
      flat_parcel: {swaps: book_at, look: “VERY PRIVATE. Fireproof.”}
      granny_hole: {name: Granny Bramble's picture, look: "Granny Bramble. You have seen her kitchen."}
      mumble_hole: {name: Mumble's picture, look: "Mumble, of the bridge. Poor Mumble and his riddles."}
      otto_hole: {name: Otto's picture, look: "Otto the miller. He fell asleep while it was being painted."}
      bodger_hole: {name: Bodger's picture, look: "Bodger the carpenter. He doesn't need a saw."}
      castle_hole: {name: castle's picture, look: "Somebody called S., at the castle. The picture is scorched."}
      post_bell:
        name: bell
        look: “Ring when sorted.”
        push:
          - sound: doorbell
          - if: teapot_at == 0 and hanky_at == 1 and pillow_at == 2 and brush_at == 3
            then:
              - hint: Read what is left of each label. Who wears a sock on a teapot? Who forgets? Who naps at a mill? Who chews wood?
              - set: post_sorted
              - view: none
              - sound: solved
              - animate: {hopkins: cheer}
              - hopkins: Sorted! On the SAME DAY! Wait there.
              - fade: out
              - sound: flutter
              - fade: in
              - hopkins: Back. Granny Bramble pays in jam, and I can't run on jam. You have it.
              - {if: not jam_given, then: [get: jam]}
              - if: not book_given
                then:
                  - hopkins: And take the castle's. I've been trying to deliver it for nine years.
                  - set: book_given
                  - get: abc_book
                  - hopkins: The path hides, the bridge is rolled up, and the doorbell's hand is down in Mumble's cellar.
                  - corinne: Somebody up there REALLY doesn't want visitors.
              - hopkins: Have my whistle, too. It's broken. Not a sound! It only annoys the dogs.
              - get: whistle
              - dialogue: news
            else:
              - put: {parcels_right: 0}
              - {if: teapot_at == 0, then: [add: {parcels_right: 1}]}
              - {if: hanky_at == 1, then: [add: {parcels_right: 1}]}
              - {if: pillow_at == 2, then: [add: {parcels_right: 1}]}
              - {if: brush_at == 3, then: [add: {parcels_right: 1}]}
              - {if: book_at == 4, then: [add: {parcels_right: 1}]}
              - hopkins: >-
                  {parcels_right|Not one is right! That takes talent.|One is right. My ears can tell.
                  |Two are right. Don't ask me which.|Three are right! Nearly!}
