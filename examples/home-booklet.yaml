# Print booklet.pdf on both sides of A4, flipping on the short edge. Fold the sheets and staple them.
title: Holiday Sudoku
subtitle: For rainy afternoons
seed: 4

trim: a5                     # half a sheet; 5.5x8.5in for letter paper
booklet: true
copyright: false
contents: false
openers: false

sections:
  - {difficulty: easy, count: 8, per_page: 2}
  - {difficulty: medium, count: 10, per_page: 2}
  - {difficulty: hard, count: 6, per_page: 2}

solutions:
  per_page: 6
spare_grids: 2
