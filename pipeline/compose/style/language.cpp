#include "pipeline/compose/style/language.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "pipeline/compose/style/layers.hpp"
#include "pipeline/spec/values.hpp"
#include "pipeline/words.hpp"

namespace gridpress::compose {
namespace {

constexpr std::string_view defining_language = "en";

Field phrases_field(Phrases& phrases) {
    return {"phrases", "Your own wording for any fixed phrase, by its key in templates/languages/en.yaml",
            dictionary_reader({}, [&phrases](const Node& key, const Node& value, Diagnostics& diagnostics) {
                read(text(phrases[key.text]), value, diagnostics);
            })};
}

Language read_language(const Placed<std::string>& name_or_path) {
    Language language{.place = name_or_path.place};
    read_layers(
        language_folder, name_or_path,
        {{"code", "The language's tag, such as de", text(language.code)}, phrases_field(language.phrases)});
    return language;
}

/// The first `{name}` at or after `from`, with its braces; empty if there is none.
std::string_view next_gap(std::string_view phrase, std::size_t from) {
    const std::size_t open = phrase.find('{', from);
    const std::size_t close = phrase.find('}', open);
    return close == std::string_view::npos ? "" : phrase.substr(open, close - open + 1);
}

std::vector<std::string> gaps_of(std::string_view phrase) {
    std::vector<std::string> gaps;
    for (std::string_view gap = next_gap(phrase, 0); !gap.empty();
         gap = next_gap(phrase, gap.data() + gap.size() - phrase.data())) {
        gaps.emplace_back(gap);
    }
    return gaps;
}

void check_phrases(const Phrases& phrases, const Phrases& defined) {
    Diagnostics diagnostics;
    for (const auto& [key, phrase] : phrases) {
        const auto definition = defined.find(key);
        if (definition == defined.end()) {
            std::vector<std::string> keys;
            for (const auto& known : defined) keys.push_back(known.first);
            std::string hint = suggestion(key, keys);
            if (!hint.ends_with('?')) hint = "the keys are in " + language_folder.path_of(defining_language);
            diagnostics.error(phrase.place, {fmt::format("unknown phrase {}", in_backticks(key)), hint});
            continue;
        }
        const std::vector<std::string> allowed = gaps_of(definition->second.value);
        for (const std::string& gap : gaps_of(phrase.value)) {
            if (std::ranges::count(allowed, gap) > 0) continue;
            diagnostics.error(phrase.place, {fmt::format("nothing fills {} in `{}`", in_backticks(gap), key),
                                             allowed.empty() ? "remove it" : suggestion(gap, allowed)});
        }
    }
    diagnostics.stop_on_errors();
}

}  // namespace

std::string Language::say(std::string_view key, std::initializer_list<Filling> fillings) const {
    const auto found = phrases.find(key);
    if (found == phrases.end()) {
        refuse(place, {fmt::format("the language has no phrase `{}`", key),
                       "add it under `phrases:`, or start the language's file with `extends: en`"});
    }
    // One pass, so that braces in a filling stay as they are.
    std::string said;
    std::string_view rest = found->second.value;
    for (std::string_view gap = next_gap(rest, 0); !gap.empty(); gap = next_gap(rest, 0)) {
        const auto* filling = std::ranges::find(fillings, gap.substr(1, gap.size() - 2), &Filling::first);
        const std::size_t start = gap.data() - rest.data();
        said.append(rest.substr(0, start)).append(filling == fillings.end() ? gap : filling->second);
        rest.remove_prefix(start + gap.size());
    }
    return said.append(rest);
}

std::vector<Field> language_fields(Placed<std::string>& language, Phrases& phrases) {
    return {{"language", "The language of the fixed words, or a file of your own",
             suggesting(text(language, "NAME"), {"en", "de", "fr", "es", "it", "pt", "nl"})},
            phrases_field(phrases)};
}

Language load_language(const Placed<std::string>& name_or_path, const Phrases& overrides) {
    Language language = read_language(name_or_path);
    const Phrases defined = name_or_path.value == defining_language
                                ? language.phrases
                                : read_language({std::string(defining_language)}).phrases;
    for (const auto& [key, phrase] : overrides) language.phrases[key] = phrase;
    check_phrases(language.phrases, defined);
    return language;
}

}  // namespace gridpress::compose
