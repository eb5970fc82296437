"""A puppet rig. A character draws its own head and torso; the rig adds limbs and moves it all.

    puppet = Puppet(skeleton, sleeve, legwear, torso=draw_torso, head=draw_head)
    acts = [clips.idle(acting.idle(REST)), Clip("walk_right", gait.walk(REST, stride=120))]
    save_sheet(assets, "baker", Cell(200, 270, feet=(100, 260)), puppet.film(acts))
    save_portrait(assets, "baker", Medallion("#f4d9a0", (0, -170), 1.5), puppet.portraits(REST))

A walker's stride must agree with `scenes/sprites.yaml`. Anything without arms and legs skips
`Puppet`, and hands its own lists of `Part` to the same two functions.
"""
