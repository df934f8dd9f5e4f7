#include <filesystem>
#include <fstream>

#include "harness/bench.hpp"

using namespace bench;

namespace {

constexpr int header_count = 50, structs_per_header = 4;
const std::string folder = WORK_FOLDER "/headers", output = WORK_FOLDER "/headers/out";

std::string struct_name(int header, int index) {
    return "Part" + std::to_string(header) + "Node" + std::to_string(index);
}

std::string write_header(int header) {
    std::string path = folder + "/part" + std::to_string(header) + ".hpp";
    std::ofstream file(path);
    file << "#pragma once\n#include <string>\n#include <vector>\n#include <ayna/annotate.h>\n"
         << "namespace game {\n";
    for (int i = 0; i < structs_per_header; i++) {
        std::string name = struct_name(header, i);
        file << "struct AYNA() " << name << " {\n"
             << "    int id = 0;\n    float weight = 1;\n    std::string name;\n"
             << "    std::vector<" << name << "> children;\n"
             << "    float total() const {\n        float sum = weight;\n"
             << "        for (const auto &child : children)\n            sum += child.total();\n"
             << "        return sum;\n    }\n};\n";
    }
    file << "}\n";
    return path;
}

/* Every run is cold: its output is removed once it is checked. */
contestant generating(const std::vector<std::string> &command, const std::string &file) {
    auto check = [=] {
        std::string text = read_file(file);
        for (int header = 0; header < header_count; header++)
            for (int i = 0; i < structs_per_header; i++)
                require(text.find(struct_name(header, i)) != std::string::npos,
                        "every struct in the output");
        std::filesystem::remove_all(output);
        std::filesystem::create_directory(output);
    };
    return {[=] { execute(command); }, check};
}

result headers() {
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(output);
    std::vector<std::string> ayna = {AYNA_GEN};
    std::ofstream umbrella(folder + "/all.hpp");
    for (int header = 0; header < header_count; header++) {
        ayna.push_back(write_header(header));
        umbrella << "#include \"" << ayna.back() << "\"\n";
    }
    umbrella.close();
    ayna.insert(ayna.end(), {"--module", "game", "-o", output, "--", "-std=c++17"});

    std::vector<std::string> castxml = {
        CASTXML, "--castxml-output=1", "--castxml-start",  "game", "-std=c++17", "-I", AYNA_INCLUDE,
        "-o",    output + "/game.xml", folder + "/all.hpp"};
    race_options options;
    options.min_rounds = 3;
    return race(generating(ayna, output + "/game.ayna.cpp"),
                generating(castxml, output + "/game.xml"), options);
}

const row gen_headers({"gen.headers", "50 C++ headers of 4 structs, cold", "castxml", 6}, headers);

} // namespace
