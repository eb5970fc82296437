# How to cut up and play the sheets in assets/sprites/, which tools/art/cast/ paints.
# `frames` is a count, or a list of columns. A missing left animation mirrors the right one.
# The children's `hand` points come from `python -m tools.art.cast.staging.hands`.
sprites:
  everett: &child
    frame: [196, 276]
    feet: [98, 262]
    speed: 250
    stride: 132
    animations: &acts
      walk_right:
        row: 0
        frames: 8
        hand: [[147, 172], [141, 178], [120, 184], [97, 184], [88, 185], [97, 187], [120, 184],
               [141, 174]]
      walk_down:
        row: 1
        frames: 8
        hand: [[119, 179], [121, 182], [129, 184], [127, 177], [127, 179], [130, 180], [132, 182],
               [123, 177]]
      walk_up:
        row: 2
        frames: 8
        hand: [[127, 179], [127, 181], [129, 184], [121, 178], [119, 179], [123, 181], [132, 182],
               [130, 176]]
      idle_right:
        row: 3
        frames: &breathe [0, 0, 0, 1, 2, 2, 2, 1, 0, 0, 0, 1, 2, 2, 2, 1, 0, 3]
        fps: 6
        hand: [124, 182]
      idle_down: {row: 4, frames: *breathe, fps: 6, hand: [126, 184]}
      idle_up: {row: 5, frames: *breathe, fps: 6, hand: [126, 184]}
      talk_right:
        row: 6
        frames: &chatter [0, 1, 2, 3, 1, 2, 3, 4, 2, 3, 4, 5, 0, 5]
        fps: 8
        hand: [[143, 166], [145, 137], [138, 126], [142, 131], [145, 137], [138, 126], [142, 131],
               [147, 143], [138, 126], [142, 131], [147, 143], [144, 163], [143, 166], [144, 163]]
      talk_down:
        row: 7
        frames: *chatter
        fps: 8
        hand: [[149, 170], [153, 138], [145, 126], [150, 131], [153, 138], [145, 126], [150, 131],
               [155, 145], [145, 126], [150, 131], [155, 145], [151, 167], [149, 170], [151, 167]]
      talk_up:
        row: 8
        frames: *chatter
        fps: 8
        hand: [[149, 170], [153, 138], [145, 126], [150, 131], [153, 138], [145, 126], [150, 131],
               [155, 145], [145, 126], [150, 131], [155, 145], [151, 167], [149, 170], [151, 167]]
      reach_right:
        row: 9
        frames: 5
        fps: 9
        hand: [[133, 181], [156, 172], [174, 155], [165, 165], [135, 180]]
      reach_down:
        row: 10
        frames: 5
        fps: 9
        hand: [[132, 191], [141, 200], [147, 205], [144, 202], [133, 192]]
      reach_up:
        row: 11
        frames: 5
        fps: 9
        hand: [[146, 173], [161, 132], [147, 96], [158, 115], [149, 170]]
      cheer:
        row: 12
        frames: [0, 1, 2, 2, 3, 4, 5, 5]
        fps: 10
        hand: [[135, 191], [155, 98], [155, 72], [155, 72], [155, 85], [154, 127], [149, 129], [149, 129]]
      shrug: {row: 13, frames: [0, 1, 2, 2, 2, 1, 0], fps: 10}
      leap: {row: 14, frames: 2, fps: 8}
      # Sitting, the feet point is the seat.
      sit:
        row: 15
        frames: [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7]
        fps: 7
        feet: [98, 202]
      sit_talk: {row: 16, frames: 8, fps: 8, feet: [98, 202]}
      amazed_right:
        row: 17
        frames: &feel [0, 1, 2, 1, 0, 1, 2, 1, 0, 1, 2, 1, 0, 3]
        fps: 6
        hand: [124, 113]
      amazed_talk_right:
        row: 18
        frames: &exclaim [0, 1, 2, 3, 1, 2, 1, 3]
        fps: 8
        hand: [124, 113]
      worried_right:
        row: 19
        frames: *feel
        fps: 6
        hand: [[135, 153], [134, 152], [134, 150], [134, 152], [135, 153], [134, 152], [134, 150],
               [134, 152], [135, 153], [134, 152], [134, 150], [134, 152], [135, 153], [135, 153]]
      worried_talk_right:
        row: 20
        frames: *exclaim
        fps: 8
        hand: [[135, 153], [134, 152], [134, 150], [134, 152], [134, 152], [134, 150], [134, 152],
               [134, 152]]
      happy_right:
        row: 21
        frames: *feel
        fps: 6
        hand: [[146, 131], [143, 127], [139, 124], [143, 127], [146, 131], [143, 127], [139, 124],
               [143, 127], [146, 131], [143, 127], [139, 124], [143, 127], [146, 131], [146, 131]]
      happy_talk_right:
        row: 22
        frames: *exclaim
        fps: 8
        hand: [[146, 131], [143, 127], [139, 124], [143, 127], [143, 127], [139, 124], [143, 127],
               [143, 127]]
      point_right: {row: 23, frames: [0, 0, 1, 2], fps: 10, loop: false}
      call_right: {row: 24, frames: [0, 0, 0, 1, 2], fps: 10, loop: false}
      # Four loops keep step with the winch's `wind`, and three with the puffball's `swell`.
      wind_right: {row: 25, frames: 8, fps: 13}
      pump_right: {row: 26, frames: 8, fps: 12, feet: [74, 262]}
      release_right:
        row: 27
        frames: [0, 0, 0, 1, 2, 1, 2, 2, 3, 3, 4, 4, 5, 6, 6, 7]
        fps: 10
        sounds: {8: pop}
        loop: false
      gaze_right: {row: 28, frames: 3, fps: 6, loop: false}
      sleep_right: {row: 29, frames: 4, fps: 2, feet: [98, 222]}
      fidget: {row: 30, frames: [0, 0, 1, 2, 2, 2, 3, 4, 4, 5, 6, 6, 7, 7, 0, 0], fps: 8}
  corinne:
    <<: *child
    animations:
      <<: *acts
      walk_right:
        row: 0
        frames: 8
        hand: [[151, 162], [145, 172], [120, 183], [90, 180], [80, 178], [90, 184], [120, 183],
               [145, 168]]
      walk_down:
        row: 1
        frames: 8
        hand: [[116, 175], [119, 179], [128, 183], [126, 174], [126, 175], [129, 177], [132, 181],
               [121, 174]]
      walk_up:
        row: 2
        frames: 8
        hand: [[126, 175], [126, 178], [128, 183], [119, 175], [116, 175], [121, 178], [132, 181],
               [129, 173]]
      idle_right: {row: 3, frames: *breathe, fps: 6, hand: [125, 181]}
      idle_down: {row: 4, frames: *breathe, fps: 6, hand: [126, 183]}
      idle_up: {row: 5, frames: *breathe, fps: 6, hand: [126, 183]}
      talk_right:
        row: 6
        frames: *chatter
        fps: 8
        hand: [[141, 169], [150, 147], [149, 136], [150, 141], [150, 147], [149, 136], [150, 141],
               [149, 152], [149, 136], [150, 141], [149, 152], [143, 167], [141, 169], [143, 167]]
      talk_down:
        row: 7
        frames: *chatter
        fps: 8
        hand: [[146, 173], [158, 148], [156, 136], [157, 142], [158, 148], [156, 136], [157, 142],
               [157, 154], [156, 136], [157, 142], [157, 154], [148, 171], [146, 173], [148, 171]]
      talk_up:
        row: 8
        frames: *chatter
        fps: 8
        hand: [[146, 173], [158, 148], [156, 136], [157, 142], [158, 148], [156, 136], [157, 142],
               [157, 154], [156, 136], [157, 142], [157, 154], [148, 171], [146, 173], [148, 171]]
      reach_right:
        row: 9
        frames: 5
        fps: 9
        hand: [[134, 179], [155, 170], [173, 155], [164, 165], [135, 179]]
      reach_down:
        row: 10
        frames: 5
        fps: 9
        hand: [[132, 190], [141, 198], [147, 204], [144, 201], [133, 191]]
      reach_up:
        row: 11
        frames: 5
        fps: 9
        hand: [[145, 172], [160, 132], [146, 97], [157, 115], [148, 169]]
      cheer:
        row: 12
        frames: [0, 1, 2, 2, 3, 4, 5, 5]
        fps: 10
        hand: [[135, 190], [154, 98], [154, 73], [154, 73], [154, 85], [154, 127], [149, 129], [149, 129]]
      amazed_right:
        row: 17
        frames: *feel
        fps: 6
        hand: [[164, 127], [164, 123], [163, 119], [164, 123], [164, 127], [164, 123], [163, 119],
               [164, 123], [164, 127], [164, 123], [163, 119], [164, 123], [164, 127], [164, 127]]
      amazed_talk_right:
        row: 18
        frames: *exclaim
        fps: 8
        hand: [[164, 127], [164, 123], [163, 119], [164, 123], [164, 123], [163, 119], [164, 123],
               [164, 123]]
      worried_right: {row: 19, frames: *feel, fps: 6, hand: [125, 166]}
      worried_talk_right: {row: 20, frames: *exclaim, fps: 8, hand: [125, 166]}
      happy_right:
        row: 21
        frames: *feel
        fps: 6
        hand: [[144, 113], [144, 105], [144, 97], [144, 105], [144, 113], [144, 105], [144, 97],
               [144, 105], [144, 113], [144, 105], [144, 97], [144, 105], [144, 113], [144, 113]]
      happy_talk_right:
        row: 22
        frames: *exclaim
        fps: 8
        hand: [[144, 113], [144, 105], [144, 97], [144, 105], [144, 105], [144, 97], [144, 105],
               [144, 105]]
      fidget: {row: 30, frames: [0, 1, 2, 3, 2, 1, 2, 3, 2, 1, 4, 4, 5, 5, 4, 5, 0, 6, 6, 6], fps: 10}

  granny: &granny
    frame: [260, 290]
    feet: [120, 282]
    animations:
      idle_right: {row: 0, frames: *breathe, fps: 5}
      talk_right: {row: 1, frames: *chatter, fps: 7}
      reach_right: {row: 2, frames: 5, fps: 7}
      cheer_right: {row: 3, frames: [0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5], fps: 10}
  granny_squinting: *granny

  mumble:
    frame: [370, 320]
    feet: [160, 312]
    animations:
      idle_right: {row: 0, frames: *breathe, fps: 4}
      talk_right: {row: 1, frames: *chatter, fps: 6}
      reach_right: {row: 2, frames: 5, fps: 6}
      cheer_right: {row: 3, frames: [0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5], fps: 9}
      think_right: {row: 4, frames: [0, 1, 2, 1, 0, 1, 2, 1, 0, 1, 2, 1], fps: 8}

  paper_bird:
    frame: [110, 110]
    feet: [55, 88]
    speed: 420
    stride: 160
    shadow: false
    animations:
      idle_right: {row: 0, frames: 8, fps: 14}
      walk_right: {row: 1, frames: 8}
      perch: {row: 2, frames: [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 2, 3, 0, 0, 0, 0, 0, 0], fps: 6}
      perch_talk: {row: 3, frames: [0, 1, 2, 0, 2, 1], fps: 9}

  # Props, which tools/art/props/ paints in their rooms' light.
  winch:
    frame: [236, 136]
    feet: [176, 134]
    shadow: false
    animations:
      idle: {row: 0, frames: [32]}
      wind: {row: 0, frames: 33, fps: 13, sounds: {0: creak, 8: crank}, loop: false}

  puffball:
    frame: [370, 250]
    feet: [185, 250]
    shadow: false
    animations:
      idle: {row: 0, frames: [1]}
      swell:
        row: 0
        frames: [0, 0, 0, 0, 2, 3, 4, 5, 5, 5, 6, 6, 7, 8, 9, 10, 10, 10, 11, 11,
                 12, 13, 14, 15, 16, 17, 18, 1, 1]
        fps: 12
        sounds: {4: bellows, 21: pop}
        loop: false
      boing: {row: 0, frames: [19, 20, 15, 13, 14, 16, 17, 1], fps: 16, sounds: {0: boing}}
      # Flattened under two sleepers, at `mark_bed_1` and `mark_bed_2`.
      bed: {row: 0, frames: [21]}

  twinkle:
    frame: [96, 96]
    feet: [48, 48]
    shadow: false
    animations:
      idle: {row: 0, frames: 9, fps: 15}

  spores:
    frame: [220, 150]
    feet: [110, 110]
    shadow: false
    animations:
      idle: {row: 0, frames: 10, fps: 14}

  fireflies:
    frame: [440, 440]
    feet: [206, 384]
    shadow: false
    animations:
      idle: {row: 0, frames: 42, fps: 12, wrap: true}
