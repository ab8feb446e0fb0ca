#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

using namespace gridpress::test;
using Names = std::vector<std::string>;

namespace {

const std::string small_book =
    "title: Très bien\nseed: 7\ntrim: 8.5x11in\nsections:\n  - difficulty: easy\n    count: 3\n    clues: "
    "30-32\n";

}  // namespace

TEST_CASE("the starter spec builds as it stands", "[build]") {
    const Scratch scratch;
    scratch.output_of("gridpress init && gridpress check book.yaml");
    CHECK(scratch.files() == Names{"book.yaml"});
    scratch.output_of("gridpress build book.yaml -o out && qpdf --check out/book.pdf");
    CHECK(scratch.files("out") == Names{"book.pdf", "manifest.json"});
    CHECK(scratch.output_of("jq .pages out/manifest.json") ==
          scratch.output_of("qpdf --show-npages out/book.pdf"));
    scratch.output_of(
        "cd out && jq -r '.files[] | .sha256 + \"  \" + .name' manifest.json | sha256sum --check");
}

TEST_CASE("every example builds a sound PDF", "[build]") {
    const Scratch scratch;
    scratch.output_of("cp -r '" + source_path("examples") + "' . && rm -f examples/*.lock");
    const Names specs = lines_of(scratch.output_of("grep -l '^sections:' examples/*.yaml"));
    CHECK(specs.size() >= 5);
    for (const std::string& spec : specs) {
        CAPTURE(spec);
        const Finished run =
            scratch.run("rm -rf out; gridpress build " + spec + " -o out && qpdf --check out/book.pdf");
        CHECK(run.exit == 0);
        CHECK_THAT(run.err, !contains("warning") && !contains("error"));
    }
}

TEST_CASE("a seed gives the same bytes in any folder, on any threads, at any hour, in any locale",
          "[build]") {
    const Scratch scratch;
    const std::string spec =
        small_book + "  - {count: 40, difficulty: hard}\n  - {count: 2, kind: killer}\ncover: {}\n";
    scratch.write("a/book.yaml", spec);
    scratch.write("b [2]/other.yaml", spec);
    scratch.output_of("SOURCE_DATE_EPOCH=1800000000 gridpress build a/book.yaml -o one --threads 1");
    scratch.output_of(
        "cd b* && SOURCE_DATE_EPOCH=1800030000 TZ=NZ-13 LC_ALL=de_DE.UTF-8 gridpress build other.yaml -o "
        "../two --threads 7");
    scratch.output_of("SOURCE_DATE_EPOCH=1900000000 gridpress build a/book.yaml -o years-later");
    CHECK(scratch.run("diff -r one two && diff -r one years-later && cmp a/book.lock b*/other.lock").exit ==
          0);
}

TEST_CASE("a spec as people type it gives the same book", "[build]") {
    const Scratch scratch;
    scratch.write("clean.yaml", small_book);
    scratch.write("typed.yaml",
                  "\xef\xbb\xbftitle: 'Très bien'\r\nseed: 007\r\ntrim: 8,5 x 11 in\r\nsections:\r\n- "
                  "{difficulty: Easy, count: 3, clues: 30 – 32}\r\n");
    CHECK(scratch
              .run("export SOURCE_DATE_EPOCH=1; gridpress build clean.yaml -o clean && gridpress build "
                   "typed.yaml -o typed && diff -r clean typed")
              .exit == 0);
}

TEST_CASE("a spec's mistakes are shown together, each at its place", "[build]") {
    const Scratch scratch;
    scratch.write("book.yaml",
                  "title: A\nsections:\n  - dificulty: easy\n    count: 3\n  - count: 2\n    clues: 10-16\n  "
                  "- difficulty: hrad\n    count: 1\n  - size: 6\n");
    const Finished run = scratch.run("gridpress build book.yaml -o out");
    CHECK(run.exit == 1);
    CHECK_THAT(run.err,
               contains("book.yaml:3:5: error: unknown key") && contains("did you mean `difficulty`?"));
    CHECK_THAT(run.err, contains("book.yaml:6:12: error:"));
    CHECK_THAT(run.err, contains("book.yaml:7:17: error:") && contains("did you mean `hard`?"));
    CHECK_THAT(run.err, contains("book.yaml:9:5: error: this section has no `count`"));
    CHECK(scratch.files() == Names{"book.yaml"});
}

TEST_CASE("a hopeless request stops, and says what it tried and what to loosen", "[build]") {
    const Scratch scratch;
    scratch.write("book.yaml", "title: A\nseed: 1\nsections:\n  - count: 50\n    clues: 18\n");
    const Finished run = scratch.run("gridpress build book.yaml -o out --threads 1");
    CHECK(run.exit == 1);
    CHECK_THAT(run.err, contains("book.yaml:5:12: error: no puzzle like this was found in") &&
                            contains("hint: allow more clues"));
}

TEST_CASE("a failed write leaves the last good book, manifest and lock", "[build]") {
    const Scratch scratch;
    scratch.write("book.yaml", small_book);
    scratch.output_of("gridpress build book.yaml -o out && mkdir ../kept && cp -r out book.lock ../kept");
    scratch.write("book.yaml", small_book + "  - count: 5\n");
    const Finished run = scratch.run("ulimit -f 8; gridpress build book.yaml -o out");
    CHECK(run.exit == 1);
    CHECK_THAT(run.err, contains("cannot write out/book.pdf"));
    CHECK(scratch.run("diff -r out ../kept/out && cmp book.lock ../kept/book.lock").exit == 0);
    CHECK(scratch.files() == Names{"book.lock", "book.yaml", "out"});
    CHECK(scratch.run("gridpress check book.yaml > /dev/full").exit == 1);
}

TEST_CASE("builds that race into one folder leave one book with its own manifest", "[build]") {
    const Scratch scratch;
    scratch.output_of(R"(
        for name in a b c; do echo "{title: $name, sections: {count: 5}}" > $name.yaml; done
        for name in a a b c; do gridpress build $name.yaml -o out & runs+=($!); done
        for run in "${runs[@]}"; do wait "$run" || exit; done
        cd out && jq -r '.files[] | .sha256 + "  " + .name' manifest.json | sha256sum --check)");
    CHECK(scratch.files("out") == Names{"book.pdf", "manifest.json"});
}

TEST_CASE("an installed tree works after it has been moved", "[build]") {
    const Scratch scratch;
    scratch.write("book.yaml", small_book);
    scratch.output_of(
        R"sh(cmake --install "$(dirname "$(which gridpress)")" --prefix "$PWD/here" && mv here there)sh");
    scratch.output_of("ln -s there/bin/gridpress linked && ./linked build book.yaml -o out");
    CHECK(scratch.has("out/book.pdf"));
    CHECK_THAT(scratch.run("rm -r there/share; ./linked check book.yaml").err,
               contains("templates are missing"));
}
