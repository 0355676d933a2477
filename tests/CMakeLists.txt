find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

foreach(bench compare_bench explore_bench history_bench sweep_bench turns_bench window_bench)
    add_executable(${bench} bench/${bench}.cpp)
    target_link_libraries(${bench} PRIVATE ks_window ks_resources ks_translations)
    target_precompile_headers(${bench} REUSE_FROM ks_widget_headers)
endforeach()

add_executable(read_floor bench/read_floor.cpp)
target_link_libraries(read_floor PRIVATE Threads::Threads)
target_compile_options(read_floor PRIVATE -O2)

# Optimising the rest would take longer than running it.
add_compile_options($<$<CONFIG:Release>:-O0>)
kernelscope_headers(ks_test_headers Qt6::Core ${core_headers})
kernelscope_headers(ks_window_test_headers Qt6::Widgets ${widget_headers})

# Naming a locale that the machine lacks would test nothing.
add_custom_command(OUTPUT de_DE.UTF-8/LC_NUMERIC COMMAND localedef -i de_DE -f UTF-8 ./de_DE.UTF-8)
add_custom_target(test_locale DEPENDS de_DE.UTF-8/LC_NUMERIC)
add_library(fake_driver MODULE gpu/fake_driver.cpp)

kernelscope_library(ks_test_support
    SOURCES support/*.cpp
    HEADERS ks_test_headers
    PUBLIC ks_models Qt6::Test
    PRIVATE PkgConfig::zlib PkgConfig::zstd)
target_compile_definitions(ks_test_support PUBLIC
    FAKE_DRIVER="$<TARGET_FILE:fake_driver>"
    KERNELSCOPE_PROGRAM="$<TARGET_FILE:kernelscope>"
    KERNELSCOPE_RUNNER="$<TARGET_FILE:kernelscope-runner>"
    TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
    TEST_LOCALES="${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(ks_test_support kernelscope-runner)
kernelscope_library(ks_test_window
    SOURCES support/window/*.cpp
    HEADERS ks_window_test_headers
    PUBLIC ks_test_support ks_window)

# One program for the test classes in these folders and below them. Each class is a CTest entry of its own.
function(kernelscope_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" HEADERS "FOLDERS;LINKS")
    list(TRANSFORM tests_FOLDERS APPEND /*_test.cpp)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${tests_FOLDERS})
    add_executable(${program} main.cpp)
    list(TRANSFORM files REPLACE "[^/]+$" *_test.cpp OUTPUT_VARIABLE batches)
    list(REMOVE_DUPLICATES batches)
    kernelscope_sources(${program} ${batches})
    target_precompile_headers(${program} REUSE_FROM ${tests_HEADERS})
    target_link_libraries(${program} PRIVATE ks_resources ks_translations ${tests_LINKS})
    foreach(file ${files})
        string(REPLACE _test.cpp "" name ${file})
        add_test(NAME ${name} COMMAND ${program} ${name})
    endforeach()
endfunction()

kernelscope_tests(models_test FOLDERS models HEADERS ks_test_headers LINKS ks_test_support Qt6::Sql)
kernelscope_tests(programs_test FOLDERS app/commands gpu HEADERS ks_test_headers LINKS ks_test_support ks_gpu_cuda)
add_dependencies(programs_test fake_driver kernelscope test_locale)
# Where there is a cuda.h, what gpu/cuda/driver.h spells out is held against it.
find_package(CUDAToolkit QUIET)
target_include_directories(programs_test SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
kernelscope_tests(window_test FOLDERS app/window views HEADERS ks_window_test_headers LINKS ks_test_window)
set_tests_properties(app/window/tour PROPERTIES COST 100 TIMEOUT 1800)

foreach(path cluster/audit_in_window cluster/follow_in_window gpu/rerun_in_window screenshots/screenshots)
    cmake_path(GET path FILENAME name)
    add_executable(${name} ${path}.cpp)
    target_link_libraries(${name} PRIVATE ks_test_window ks_resources ks_translations)
    target_precompile_headers(${name} REUSE_FROM ks_window_test_headers)
endforeach()

add_subdirectory(fuzz)

# They start the real programs, which find a Python that has PyTorch.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} gpu/*_test.py)
foreach(script ${scripts})
    string(REPLACE _test.py "" name ${script})
    add_test(NAME ${name} COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT KERNELSCOPE_RUNNER=$<TARGET_FILE:kernelscope-runner> SKIP_RETURN_CODE 77 COST 100)
endforeach()
