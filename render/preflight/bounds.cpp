#include "render/preflight/bounds.hpp"

#include <algorithm>
#include <cmath>

#include "render/curve.hpp"

namespace gridpress::render {
namespace {

/// When the curve turns back along an axis, which is where it reaches furthest; 0 in place of never.
std::pair<double, double> turning_times(const Curve& curve, Length Point::*axis) {
    const double first = (curve.first_control.*axis - curve.start.*axis).in_points();
    const double second = (curve.second_control.*axis - curve.first_control.*axis).in_points();
    const double third = (curve.end.*axis - curve.second_control.*axis).in_points();
    // The roots of the derivative, in the form that stays exact when it is nearly linear.
    const double discriminant = second * second - first * third;
    if (discriminant < 0) return {};
    const double pivot = first - second + std::copysign(std::sqrt(discriminant), first - second);
    const auto within = [](double over, double under) {
        return under == 0 ? 0 : std::clamp(over / under, 0.0, 1.0);
    };
    return {within(pivot, first - 2 * second + third), within(first, pivot)};
}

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
        const Curve bend{current_, first_control, second_control, end};
        // A control point may lie on an end, where the curve then has no heading.
        const auto heading_at = [&](double time) {
            return unit(bend.heading(std::clamp(time, 1e-6, 1 - 1e-6)));
        };
        if (const auto heading = heading_at(0)) turn(*heading);
        const auto [first_x, second_x] = turning_times(bend, &Point::x);
        const auto [first_y, second_y] = turning_times(bend, &Point::y);
        for (const double time : {0.0, first_x, second_x, first_y, second_y, 1.0}) {
            heading_ = heading_at(time).value_or(heading_);
            cross(bend.at(time), heading_);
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
