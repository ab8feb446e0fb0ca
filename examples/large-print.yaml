# Nothing in this book is under 18 pt: not the answers, the captions or the page numbers.
title: Sudoku in Comfort
subtitle: One big, clear puzzle on every page
author: Example Press
seed: 18

printer: kdp
trim: 8.5x11in
large_print: true

sections:
  - {difficulty: beginner, count: 20, per_page: 1}
  - {difficulty: easy, count: 32, per_page: 1}
  - {difficulty: medium, count: 28, per_page: 1}

solutions:
  per_page: 4
cover: {}
