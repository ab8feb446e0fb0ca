// Plain Sudokus for the tests of reading, solving and exporting.
#pragma once

#include <string>

namespace gridpress::test {

inline const std::string first_puzzle =
    "..3.....4..4..6.2..7.35.9.6..65.9.......7.......1.82..2.5.43.9..4.9..8..3.....1..";
inline const std::string first_answer =
    "963281754584796321172354986726539418831472569459168273215843697647915832398627145";
inline const std::string second_puzzle =
    "..5..47.23..1.........8.36....75.6...9.....7...7.62....46.3.........1..39.38..5..";
inline const std::string second_answer =
    "865394712324176958179285364431758629692413875587962431246539187758641293913827546";

/// 17 clues, none in its first row; it rates 2.3.
inline const std::string sparse_puzzle =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
inline const std::string two_solutions =
    "34.6.8572782359...6.1.423..273895...19547..3886423195.52716489.9185237.44369.71.5";
inline const std::string no_solution =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

}  // namespace gridpress::test
