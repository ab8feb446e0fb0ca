# A book that teaches: each section opens with a lesson, and all its puzzles need that technique.
title: Sudoku, Step by Step
subtitle: From the first single to the XY-wing
author: Example Press
seed: 3
trim: 6x9in
hints: true        # the first hard step of every puzzle, apart from the answers
worked: [9, 25]    # these are solved step by step, with diagrams
sections:
  - title: Singles
    difficulty: easy
    lesson: hidden-single
    count: 8
  - title: Pointing
    require: pointing
    stop_at: pointing
    lesson: true   # teaches what the section requires
    count: 8
  - title: Pairs
    require: naked-pair
    stop_at: naked-pair
    lesson: true
    count: 8
  - title: X-wings
    require: x-wing
    stop_at: x-wing
    lesson: true
    count: 8
  - title: XY-wings
    require: xy-wing
    stop_at: xy-wing
    lesson: true
    candidates: true
    per_page: 1
    count: 4
