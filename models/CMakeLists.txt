find_package(simdjson 3.0 REQUIRED)
pkg_check_modules(yaml_cpp REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(libgit2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET GLOBAL zlib)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
find_library(CSV_LIBRARY csv REQUIRED)

# .ci/layers.py says which folder may include which.
kernelscope_library(ks_models
    SOURCES */*.cpp */*/*.cpp
    HEADERS ks_core_headers
    PUBLIC ks_gpu_worker
    PRIVATE ${CSV_LIBRARY} PkgConfig::libgit2 PkgConfig::xxhash PkgConfig::yaml_cpp PkgConfig::zlib PkgConfig::zstd
        Qt6::Sql simdjson::simdjson Threads::Threads)

include(CheckCXXSymbolExists)
block()
    set(CMAKE_REQUIRED_LIBRARIES PkgConfig::xxhash)
    check_cxx_symbol_exists(XXH3_64bits_dispatch xxh_x86dispatch.h XXHASH_DISPATCHES)
endblock()
target_compile_definitions(ks_models PRIVATE $<$<BOOL:${XXHASH_DISPATCHES}>:KERNELSCOPE_XXHASH_DISPATCHES>)
