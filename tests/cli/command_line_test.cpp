#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

using namespace gridpress::test;

TEST_CASE("a wrong command line exits with 2 and says what is right", "[command-line]") {
    const auto [command, message] = GENERATE(table<std::string, std::string>({
        {"gridpress", "Commands:"},
        {"gridpress inti", "did you mean `init`?"},
        {"gridpress init --thraeds 2", "did you mean `--threads`?"},
        {"gridpress init --thread 2", "unknown option `--thread`"},
        {"gridpress init --threads", "needs a value"},
        {"gridpress init --threads 0", "from 1 to 1024"},
        {"gridpress init --threads 1 --threads=2", "given twice"},
        {"gridpress init a b", "unexpected argument `b`"},
    }));
    const Scratch scratch;
    const Finished run = scratch.run(command);
    CAPTURE(command);
    CHECK(run.exit == 2);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, contains(message));
    CHECK(scratch.files().empty());
}

TEST_CASE("init never overwrites a spec", "[command-line]") {
    const Scratch scratch;
    scratch.write("book.yaml", "mine");
    CHECK(scratch.run("gridpress init").exit == 1);
    CHECK(scratch.read("book.yaml") == "mine");
    scratch.output_of("gridpress init second");
    CHECK(scratch.files() == std::vector<std::string>{"book.yaml", "second.yaml"});
}
