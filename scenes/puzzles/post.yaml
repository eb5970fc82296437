# Each counter is the pigeonhole that a parcel is in: Granny, Mumble, Otto, Bodger, the castle.
flags: [post_sorted]
counters:
  teapot_at: {highest: 4, start: 3}
  hanky_at: {highest: 4, start: 2}
  pillow_at: {highest: 4, start: 4}
  brush_at: {highest: 4, start: 0}
  book_at: {highest: 4, start: 1}
  parcels_right: 5

items:
  abc_book:
    name: fireproof parcel
    aliases: [book, flat parcel]
    icon: assets/icons/fireproof_parcel.png
    look: &private It is for “S., The Castle. VERY PRIVATE.” It feels like a book, but it rattles.
    read: *private
    open:
      - hero: It says VERY PRIVATE. It has even got a lock on.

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
      otto_hole: {name: Otto's picture, look: "Otto the miller. It took three goes to paint him awake."}
      bodger_hole: {name: Bodger's picture, look: "Bodger the carpenter. He doesn't need a saw."}
      castle_hole: {name: castle's picture, look: "Somebody called S., at the castle. His last postcard was still warm."}
      post_bell:
        name: bell
        look: “Ring when sorted.”
        push:
          - sound: doorbell
          - if: teapot_at == 0 and hanky_at == 1 and pillow_at == 2 and brush_at == 3
            then:
              - hint: Read what is left of each label. Who wears a sock on a teapot? Who forgets? Who naps at a mill? Who chews wood?
              - sound: solved
              - fade: out
              - view: none
              - together:
                  - move: {what: hopkins, to: mark_hopkins, seconds: 0}
                  - move: {what: corinne, to: mark_behind, seconds: 0}
                  - move: {what: everett, to: mark_behind, seconds: 0}
              - move: {what: hero, to: mark_near, seconds: 0}
              - mood: {hopkins: amazed, everett: happy, corinne: happy}
              - face: {hopkins: left, everett: right, corinne: right}
              - camera: {to: hopkins, zoom: 1.6, seconds: 0}
              - fade: in
              - hopkins: Sorted! On the SAME DAY! Wait there.
              - face: {hopkins: right}
              - pose: {hopkins: laden}
              - sound: rustle
              - wait: 0.6
              - camera: {to: mail_cart, zoom: 1.2, seconds: 0.8}
              - pose: {hopkins: deliver}
              - sound: whirr
              - wait: 0.5
              - mood: {everett: amazed, corinne: amazed}
              - together:
                  - - sound: zip
                    - move: {what: hopkins, to: mark_corner, seconds: 0.9}
                    - move: {what: hopkins, to: mark_puddlewick, seconds: 0.8, scale: 0.05}
                  - - wait: 0.3
                    - move: {what: cart_upset, seconds: 0.9, arc: 150, turn: 540}
              - set: post_sorted
              - describe: He is off so fast that the wind turns his cart the right way up.
              - together: [sound: thud, shake: 0.3]
              - sound: doorbell
              - wait: 0.5
              - face: {hopkins: left}
              - pose: {hopkins: dash}
              - sound: whoosh
              - move: {what: hopkins, to: mark_corner, seconds: 0.4, scale: 1}
              - move: {what: hopkins, to: mark_hopkins, seconds: 0.5}
              - pose: {hopkins: none}
              - mood: {hopkins: happy}
              - camera: {to: hopkins, zoom: 1.6, seconds: 0.4}
              - {if: not jam_given, then: [hold: {hopkins: jam}]}
              - hopkins: Back. Granny Bramble pays in jam, and I can't run on jam. You have it.
              - if: not jam_given
                then:
                  - &hand_over [play: {hopkins: reach}, animate: reach, hold: {hopkins: none}]
                  - get: jam
              - if: not book_given
                then:
                  - mood: {hopkins: sad, everett: none, corinne: none}
                  - hold: {hopkins: abc_book}
                  - hopkins: And take the castle's. I've been trying to deliver it for nine years.
                  - *hand_over
                  - set: book_given
                  - get: abc_book
                  - hopkins: The path hides, the bridge is rolled up, and the doorbell's hand is down in Mumble's cellar.
                  - mood: thinking
                  - hero: Somebody up there REALLY doesn't want visitors.
              - mood: {hopkins: none}
              - hold: {hopkins: whistle}
              - hopkins: Have my whistle, too. It's broken. Not a sound! It only annoys the dogs.
              - *hand_over
              - get: whistle
              - dialogue: news
            else:
              - put: {parcels_right: 0}
              - {if: teapot_at == 0, then: [add: {parcels_right: 1}]}
              - {if: hanky_at == 1, then: [add: {parcels_right: 1}]}
              - {if: pillow_at == 2, then: [add: {parcels_right: 1}]}
              - {if: brush_at == 3, then: [add: {parcels_right: 1}]}
              - {if: book_at == 4, then: [add: {parcels_right: 1}]}
              - {if: parcels_right < 3, then: [mood: {hopkins: sad}], else: [mood: {hopkins: amazed}]}
              - hopkins: >-
                  {parcels_right|Not one is right! That takes talent.|One is right. My ears can tell.
                  |Two are right. Don't ask me which.|Three are right! Nearly!}
