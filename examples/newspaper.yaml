# A daily Sudoku that grows harder through the week, with no Sunday issue.
title: The Morning Sudoku
author: Example Press
seed: 7
daily:
  week:
    mon: easy
    tue: easy
    wed: medium
    thu: medium
    fri: hard
    sat: expert
  first: {date: 2027-01-04, number: 1201}
  skip: [2027-12-25]
  dates:
    2027-02-13: {pattern: heart, difficulty: medium}
  width: 20p0
  formats: [pdf, eps, svg, png]
