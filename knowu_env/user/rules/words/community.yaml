post_visibility:
  cues: ["(see|sees|visible|visibility|audience|privacy) ~ posts?|posts? ~ (visible|visibility|audience|public|private)"]
  hints: ["visib\\w+|audience|privacy|who ~ see"]
