#include "pipeline/daily/streams.hpp"

#include "pipeline/kinds/kind.hpp"
#include "pipeline/lock/ask.hpp"
#include "pipeline/produce/seeds.hpp"

namespace gridpress::daily {
namespace {

/// What has been printed plays no part in the order, so that a date alone equals that date of a long run.
void open_bank(Stream& stream, Seed seed, const History& avoided, Threads threads) {
    const Request& request = *stream.request;
    if (request.seeds) {
        Bank seed_grids = read_seed_grids(request, threads);
        stream.types = {seed_grids.front().value.text.type};
        order_seed_grids(seed_grids, seed.with(stream.ask), avoided, {}, {});
        stream.source = shuffler_of(std::move(seed_grids), request);
        return;
    }
    const Bank bank = read_import(request, threads);
    History distinct;
    stream.imported = deal(bank, request, bank.size(), OnRepeat::passed_over, avoided, distinct, threads);
    report_import(stream.imported, request, 0, 1);
    stream.types.clear();
    for (const Placed<Puzzle>& each : stream.imported.puzzles) stream.types.insert(each.value.text.type);
}

}  // namespace

Streams::Streams(const Spec& spec, Seed seed, const History& avoided, Threads threads) {
    Diagnostics diagnostics;
    for (const Entry* entry : spec.entries()) {
        diagnostics.attempt([&] {
            const Request& request = entry->request;
            std::unique_ptr<Source> generator =
                request.seeds || request.import ? nullptr : generator_for(request);
            const std::string ask = ask_of(request, generator.get());
            Stream& stream = by_ask_[ask];
            by_entry_[entry] = &stream;
            if (stream.request == nullptr) {
                stream = {&request, ask, std::move(generator)};
                stream.types = {request.type()};
                if (!stream.source) open_bank(stream, seed, avoided, threads);
            }
            for (const PuzzleType& type : stream.types) check_symbols(entry->symbols, type, diagnostics);
        });
    }
    diagnostics.stop_on_errors();
}

}  // namespace gridpress::daily
