#include "pipeline/explain/pages.hpp"

#include "pipeline/compose/pieces/stack.hpp"
#include "pipeline/diagnostics.hpp"
#include "pipeline/explain/figure.hpp"
#include "pipeline/kinds/kind.hpp"

namespace gridpress::explain {

using namespace render;
using compose::Keep;
using compose::TextRole;

namespace {

constexpr double narrowest_text_in_ems = 13;

}  // namespace

Frame Typesetter::title_of(const Passage& passage, Length width) const {
    return paragraph(passage.title, sheet_.emphasised(TextRole::body, {.bold = true}),
                     {width, Align::left, sheet_.theme().leading});
}

std::vector<Frame> Typesetter::lines_of(const Paragraph& paragraph, Length width) const {
    const TextStyle body = sheet_.style(TextRole::body);
    const Length indent = paragraph.listed ? sheet_.em() : Length();
    const ParagraphStyle style{width - indent, Align::left, sheet_.theme().leading};
    std::vector<Frame> lines;
    for (Frame& words : wrap(std::array{Span{paragraph.text, body}}, style)) {
        Frame& line = lines.emplace_back(Size{width, words.height()});
        if (paragraph.listed && lines.size() == 1)
            line.place(render::paragraph("•", body, {indent, Align::left, style.leading}), {});
        line.place(std::move(words), {indent, {}});
    }
    return lines;
}

Frame Typesetter::words_of(const Passage& passage, Length width) const {
    compose::Stack words(width, Align::left);
    words.add(title_of(passage, width));
    for (const Paragraph& paragraph : passage.paragraphs) {
        Length space = sheet_.em() * 0.2;
        for (Frame& line : lines_of(paragraph, width)) words.add(std::move(line), std::exchange(space, {}));
    }
    return words.take();
}

void Typesetter::add_passage(const Passage& passage, std::vector<Frame> figures) {
    const Length em = sheet_.em();
    const Length rest = figures.size() == 1 ? flow_.width() - figures.front().width() - em * 1.5 : Length();
    if (rest >= em * narrowest_text_in_ems) {
        Frame words = words_of(passage, rest);
        if (words.height() <= std::min(figures.front().height() * 1.7, flow_.height())) {
            Frame both({flow_.width(), std::max(words.height(), figures.front().height())});
            both.place(std::move(words), {});
            both.place(std::move(figures.front()), {rest + em * 1.5, {}});
            return flow_.block(std::move(both), em * 1.2);
        }
    }

    // Words stay whole, and with their figure, as long as that wastes little of a page.
    Frame words = words_of(passage, flow_.width());
    const Length figure_height = figures.empty() ? Length() : figures.front().height() + em;
    if (words.height() <= flow_.height() / (figures.empty() ? 6 : 3) &&
        words.height() + figure_height <= flow_.height()) {
        flow_.block(std::move(words), em, figures.empty() ? Keep::apart : Keep::with_next);
    } else {
        flow_.block(title_of(passage, flow_.width()), em, Keep::with_next);
        for (const Paragraph& paragraph : passage.paragraphs) {
            std::vector<Frame> lines = lines_of(paragraph, flow_.width());
            for (std::size_t index = 0; index < lines.size(); ++index) {
                const bool would_strand = lines.size() > 1 && (index == 0 || index + 2 == lines.size());
                flow_.block(std::move(lines[index]), index == 0 ? em * 0.2 : Length(),
                            would_strand ? Keep::with_next : Keep::apart);
            }
        }
    }
    for (Frame& figure : figures) flow_.figure(std::move(figure));
}

void Typesetter::add_step(const Passage& passage, const Puzzle& puzzle, const Symbols& symbols,
                          const PathStep& step, Length least_side) {
    const Diagram clues = family_of(puzzle.text).picture(puzzle, View::puzzle, symbols).diagram;
    const Voice voice(phrases_, puzzle, symbols);
    add_passage(passage,
                or_refuse(figures_of(sheet_, voice, clues, step, {flow_.width(), flow_.height()}, least_side),
                          place_));
}

void Typesetter::add_notation() {
    flow_.block(paragraph(phrases_.notation(), sheet_.style(TextRole::note), {flow_.width()}), sheet_.em());
}

Frame Typesetter::grid_of(const Diagram& diagram) const {
    return or_refuse(figure_of(sheet_, diagram, {flow_.width(), flow_.height()}), place_);
}

void Typesetter::add_explanation(const std::string& title, const Explanation& explanation) {
    const auto& [puzzle, symbols, path, summary, passages] = explanation;
    const Family& family = family_of(puzzle.text);
    const Picture start = family.picture(puzzle, View::puzzle, symbols);
    flow_.subheading(title);
    flow_.paragraph(summary, TextRole::body, Keep::with_next);
    flow_.figure(grid_of(start.diagram));
    for (const Passage& passage : passages) {
        passage.pictured ? add_step(passage, puzzle, symbols, path[*passage.pictured]) : add_passage(passage);
    }
    flow_.figure(grid_of(start.goal ? *start.goal : family.picture(puzzle, View::answer, symbols).diagram),
                 phrases_.say("solved"));
}

}  // namespace gridpress::explain
