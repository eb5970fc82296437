# What the sheets in assets/sprites/ cannot say for themselves. Other sprites need no entry.
sprites:
  everett: &child
    speed: 250
    stride: 132
    animations:
      release_right: {sounds: {8: pop}}
      knock_right: {sounds: {2: knock, 5: knock, 8: knock}}
      sneeze_right: {sounds: {4: sneeze}}
      eat_right: {sounds: {2: munch}}
  corinne: *child

  paper_bird: {speed: 420, stride: 160, shadow: false}

  sun_bell: {shadow: false}
  fish_bell: {shadow: false}
  leaf_bell: {shadow: false}
  star_bell: {shadow: false}

  winch:
    shadow: false
    animations:
      wind: {sounds: {0: creak, 8: crank}}

  puffball:
    shadow: false
    animations:
      swell: {sounds: {4: bellows, 21: pop}}
      boing: {sounds: {0: boing}}

  twinkle: {shadow: false}
  spores: {shadow: false}
  fireflies: {shadow: false}
