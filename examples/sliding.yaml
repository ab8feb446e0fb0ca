# Sliding-tile puzzles, from ones for a pencil to ones for a real set of tiles.
title: Slide by Slide
subtitle: 48 sliding-tile puzzles
author: Example Press
seed: 15
trim: 6x9in
sections:
  - title: First steps
    kind: sliding
    size: 3
    difficulty: beginner
    count: 12
    per_page: 4
  - title: Eight tiles
    kind: sliding
    size: 3
    difficulty: easy
    count: 12
    per_page: 4
  - title: Fifteen tiles
    kind: sliding
    size: 4
    difficulty: medium
    count: 16
    per_page: 2
  - title: The long way round
    kind: sliding
    size: 4
    moves: 30-40          # the length of the shortest solution, instead of a grade
    count: 8
    per_page: 2
