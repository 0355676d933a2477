#pragma once

#include <dlfcn.h>

namespace ks {

/// A library of NVIDIA's driver. It is loaded at run time, so that the program also starts where there is
/// none, and never closed, since it starts threads of its own.
class Library {
public:
    explicit Library(const char* name) : handle_(dlopen(name, RTLD_NOW | RTLD_LOCAL)) {}

    bool isLoaded() const { return handle_ != nullptr; }

    /// Null if there is none.
    template <typename Function>
    Function* find(const char* name) const {
        return isLoaded() ? reinterpret_cast<Function*>(dlsym(handle_, name)) : nullptr;
    }

    /// Whether the function exists and returned 0.
    template <typename Function, typename... Arguments>
    bool succeeds(const char* name, Arguments... arguments) const {
        auto* function = find<Function>(name);
        return function != nullptr && function(arguments...) == 0;
    }

private:
    void* handle_;
};

} // namespace ks
