messages:
  met: "Out pops {monster}!"
  won: "{monster} has had enough, and sits down."
  lost: You have had enough. You lie down for a bit, and see stars.
  fled: "You run, and leave {monster} talking to thin air."
