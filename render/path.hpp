// Outlines made of lines and cubic curves, and the pens that stroke them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "render/units.hpp"

namespace gridpress::render {

class Path {
public:
    static Path line(Point from, Point to);
    static Path rectangle(Rect box, Length corner_radius = {});
    static Path circle(Point centre, Length radius);
    /// Closed. Corners are rounded by `corner_radius`, or by as much as their sides allow.
    static Path polygon(std::span<const Point> corners, Length corner_radius = {});
    /// With a radius for each corner.
    static Path polygon(std::span<const Point> corners, std::span<const Length> radii);
    /// Five points, one of them up, with its bounding box centred on `centre`: a level mark.
    static Path star(Point centre, Length radius);

    Path& move_to(Point point);
    Path& line_to(Point point);
    Path& curve_to(Point first_control, Point second_control, Point end);
    /// Turns the corner between the current point and `end` with an arc.
    Path& round_to(Point corner, Point end);
    Path& close();
    Path& append(const Path& other);

    bool empty() const { return verbs_.empty(); }

    /// Calls the follower's move, line, curve and close.
    template <typename Follower>
    void replay(Follower& follower) const {
        const Point* point = points_.data();
        for (const Verb verb : verbs_) {
            switch (verb) {
                case Verb::move: follower.move(*point++); break;
                case Verb::line: follower.line(*point++); break;
                case Verb::close: follower.close(); break;
                case Verb::curve:
                    follower.curve(point[0], point[1], point[2]);
                    point += 3;
                    break;
            }
        }
    }

private:
    enum class Verb : std::uint8_t { move, line, curve, close };

    std::vector<Verb> verbs_;
    std::vector<Point> points_;
};

// Both are in the order in which PDF and Cairo number them.
enum class Cap : std::uint8_t { butt, round, square };
enum class Join : std::uint8_t { mitre, round, bevel };

/// A mitre longer than this many line widths is bevelled.
constexpr double mitre_limit = 10;

struct Dash {
    Length on;
    Length off;  ///< Zero for a solid line.
    Length phase;

    bool operator==(const Dash&) const = default;
};

struct Stroke {
    Length width = Length::points(0.75);
    Ink ink;
    Cap cap = Cap::butt;
    Join join = Join::mitre;
    Dash dash;

    bool operator==(const Stroke&) const = default;
};

}  // namespace gridpress::render
