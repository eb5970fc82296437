sprites:
  berry_splat: {shadow: false}

items:
  spoon:
    name: wooden spoon
    room: clearing
    look: Somebody has planted it, and watered it. It hasn't grown.
    take:
      - get: spoon
      - mood: sad
      - hero: Sorry, spoon. You were never going to be a tulip.

  crank:
    name: iron crank
    aliases: [handle]
    look: A winding handle with a square hole in one end. It smells of leek and potato.

  spectacles:
    name: gold spectacles
    aliases: [glasses, specs]
    look: Round, gold and very thick. They would suit somebody with a stripy nose.
    use:
      - hold: spectacles
      - animate: stretch
      - hold: none
      - sound: slide_down
      - together: [pose: balance, shake: 1]
      - mood: amazed
      - hero: Whoa. Everything has gone wobbly. These must belong to someone else.

  mushroom:
    name: plump mushroom
    aliases: [toadstool]
    room: clearing
    look: It has one fat stalk, and is dressed for rain.
    use:
      - hold: mushroom
      - mood: thinking
      - hero: I never eat wild mushrooms. Not even handsome ones.

  jar:
    name: empty jar
    aliases: [jam jar]
    look: Clean, clear, and with air holes in the lid. There is room for something sweet.
    use berries:
      - hold: jar
      - together: [camera: {to: hero, zoom: 1.8}, pose: offer]
      - sound: slide_up
      - move: {what: berries, seconds: 1.1, arc: 150, turn: 360, scale: 0.5}
      - sound: squish
      - lose: [jar, berries]
      - hold: berry_jar
      - burst: {berry_jar: berry_splat}
      - pose: none
      - mood: happy
      - hero: Squish! Dinner is served. Now, who shall I invite?
      - hold: none
      - get: berry_jar
    use mushroom:
      - hero: It would fit, but it isn't very sweet.

  berries:
    name: juicy berries
    aliases: [raspberries, berry, fruit]
    room: bridge
    look: Sweet, sticky and already leaking. They need something to go in.
    use:
      - hold: berries
      - animate: eat
      - mood: happy
      - hero: Mmm. Just the one. I may need the rest.

  berry_jar:
    name: jar of berries
    aliases: [berry jar, bait, jam]
    look: A tiny glass restaurant. All it needs now is some tiny customers.

  lantern:
    name: firefly lantern
    aliases: [jar of fireflies, light, lamp]
    glow: "#ffb040"
    keep: true
    look: Eleven fireflies, having the best dinner of their lives. It lights up the darkest path.

  bellows:
    aliases: [pump]
    room: cottage
    look: Squeeze the handles, and a big puff of air comes out. Good for fires, or anything flat.
    use:
      - hold: bellows
      - animate: offer
      - sound: bellows
      - animate: startle
      - mood: amazed
      - hero: Pffft! Now my hair points backwards.
    take:
      - if: spectacles_returned
        then:
          - get: bellows
          - if: not bellows_borrowed
            then:
              - set: bellows_borrowed
              - granny: Mind where you point those, dear. I once blew up a hedgehog to twice his size.
              - mood: amazed
              - granny: He was thrilled.
        else:
          - mood: worried
          - granny: I heard that! I only lend things to people I can see.
