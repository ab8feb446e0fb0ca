#include "render/preflight/bounds.hpp"

#include <algorithm>

#include "render/curve.hpp"

namespace gridpress::render {
namespace {

/// Follows a path with a pen, which has no width for a fill. Headings are one point long.
class Sweep {
public:
    explicit Sweep(const Stroke& pen) : pen_(pen), reach_(pen.width.in_points() / 2) {}

    void move(Point point) {
        end_open_path();
        start_ = current_ = point;
    }

    void line(Point end) {
        if (const auto heading = unit(end - current_)) {
            turn(*heading);
            cross(current_, *heading);
            cross(end, *heading);
        }
        current_ = end;
    }

    void curve(Point first_control, Point second_control, Point end) {
        constexpr int steps = 32;
        const Curve bend{current_, first_control, second_control, end};
        for (int step = 0; step <= steps; ++step) {
            const double time = 1.0 * step / steps;
            // A control point may lie on an end, where the curve then has no heading.
            const auto heading = unit(bend.heading(std::clamp(time, 1e-6, 1 - 1e-6)));
            if (!heading) continue;
            if (step == 0) turn(*heading);
            cross(bend.at(time), *heading);
            heading_ = *heading;
        }
        current_ = end;
    }

    void close() {
        line(start_);
        if (first_heading_) turn(*first_heading_);
        first_heading_.reset();
    }

    std::optional<Rect> finish() {
        end_open_path();
        return empty_ ? std::nullopt : std::optional(Rect::between(least_, most_));
    }

private:
    static std::optional<Point> unit(Point way) {
        const double length = distance({}, way).in_points();
        return length < 1e-12 ? std::nullopt : std::optional(way * (1 / length));
    }

    void include(Point point) {
        if (empty_) least_ = most_ = point;
        empty_ = false;
        least_ = {std::min(least_.x, point.x), std::min(least_.y, point.y)};
        most_ = {std::max(most_.x, point.x), std::max(most_.y, point.y)};
    }

    void cross(Point point, Point heading) {
        const Point aside = Point{heading.y, -heading.x} * reach_;
        include(point + aside);
        include(point - aside);
    }

    void include_disc(Point centre) {
        const Point corner{pen_.width / 2, pen_.width / 2};
        include(centre + corner);
        include(centre - corner);
    }

    void turn(Point heading) {
        if (!first_heading_) {
            first_heading_ = heading;
        } else if (pen_.join == Join::round) {
            include_disc(current_);
        } else if (const auto outward = unit(heading_ - heading); outward && pen_.join == Join::mitre) {
            const double half_angle_sine = distance({}, heading_ + heading).in_points() / 2;
            if (half_angle_sine * mitre_limit >= 1) include(current_ + *outward * (reach_ / half_angle_sine));
        }
        heading_ = heading;
    }

    void cap(Point end, Point outward) {
        if (pen_.cap == Cap::round) include_disc(end);
        if (pen_.cap == Cap::square) cross(end + outward * reach_, outward);
    }

    void end_open_path() {
        if (!first_heading_) return;
        cap(start_, *first_heading_ * -1);
        cap(current_, heading_);
        first_heading_.reset();
    }

    Stroke pen_;
    double reach_;
    Point start_;
    Point current_;
    Point heading_;
    std::optional<Point> first_heading_;
    Point least_;
    Point most_;
    bool empty_ = true;
};

}  // namespace

std::optional<Rect> bounds_of(const Figure& figure) {
    Sweep sweep(figure.stroke.value_or(Stroke{.width = {}, .join = Join::bevel}));
    figure.path.replay(sweep);
    return sweep.finish();
}

}  // namespace gridpress::render
