// Writes the manual page and the completion scripts into the current folder.

#include "app/manual/description.h"

#include <fstream>

int main() {
    using namespace ks::manual;
    const std::vector<Command> commands = describeCommands();
    const auto write = [](const char* name, const std::string& text) {
        return !(std::ofstream(name) << text << std::flush).fail();
    };
    const bool areWritten =
        write("kernelscope.1", manPage(commands)) && write("kernelscope.bash", bashCompletion(commands)) &&
        write("_kernelscope", zshCompletion(commands)) && write("kernelscope.fish", fishCompletion(commands));
    return areWritten ? 0 : 1;
}
