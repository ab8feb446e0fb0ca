# A hundred puzzles in three grades, to print at home on letter paper.
title: Sudoku for the Train
subtitle: 100 puzzles, from easy to hard
author: Example Press
seed: 2027
sections:
  - difficulty: easy
    count: 40
    per_page: 4
  - difficulty: medium
    count: 40
    per_page: 4
  - title: Lean and mean
    difficulty: hard
    count: 20
    per_page: 2
    clues: 24-26
solutions:
  per_page: 9
