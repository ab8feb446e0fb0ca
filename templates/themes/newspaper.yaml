# For newsprint: sans serif, solid black rules, and tints that survive the spread of the dots.
extends: classic

fonts:
  display: Lato
  text: Lato
  label: Lato
  fallbacks: [Noto Sans, Noto Sans Arabic, Noto Sans Hebrew, Noto Sans Devanagari, Noto Sans Thai, Noto Sans Symbols,
              Noto Sans Symbols2, Noto Sans Math]

text:
  heading: {weight: 900}
  level: {italic: false}
  reference: {italic: false}

puzzles:
  thin_rule: 0.5pt
  thick_rule: 1.6pt
  border: 2pt
  clue_weight: 700
  shade: 0.15

answers:
  thin_rule: 0.5pt
  thick_rule: 1pt
  border: 1pt
  thin_rule_tint: 1
  digit_share: 0.7
  shade: 0.15

ornament: ruled
marks: dots
