#include "pipeline/commands/command.hpp"
#include "pipeline/draft.hpp"
#include "pipeline/io/console.hpp"

namespace gridpress {
namespace {

class Check final : public Command {
public:
    std::vector<Field> arguments() override { return fields_of(options_); }

    Exit run(Threads threads) override {
        write_output(describe(Draft(options_, threads).plan));
        return Exit::done;
    }

private:
    DraftOptions options_;
};

}  // namespace

std::unique_ptr<Command> make_check() {
    return std::make_unique<Check>();
}

}  // namespace gridpress
