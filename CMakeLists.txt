cmake_minimum_required(VERSION 3.25)
project(Kernelscope VERSION 0.1.0 LANGUAGES CXX)

option(KERNELSCOPE_CUDA "Use the CUDA Toolkit when it is installed" ON)
option(KERNELSCOPE_RUNNER_ONLY "Build only kernelscope-runner, which needs no Qt" OFF)
option(KERNELSCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests and the benchmark" ON)
set(KERNELSCOPE_SANITIZERS "" CACHE STRING "Value for -fsanitize, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

include(GNUInstallDirs)
find_package(nlohmann_json 3.11 REQUIRED)

# Designated initialisers that leave members at their defaults are deliberate.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees overlapping copies in std::string's own operator+.
    add_compile_options(-Wno-restrict)
endif()
add_compile_definitions(QT_NO_FOREACH)
if(KERNELSCOPE_WERROR)
    add_compile_options(-Werror)
endif()
if(KERNELSCOPE_SANITIZERS)
    add_compile_options(-fsanitize=${KERNELSCOPE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${KERNELSCOPE_SANITIZERS})
    add_compile_definitions(_GLIBCXX_ASSERTIONS QT_FORCE_ASSERTS)
endif()

# Each layer is a library of its own, so that a wrong dependency fails to link.
function(kernelscope_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(${name} STATIC ${layer_SOURCES})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
endfunction()

if(KERNELSCOPE_RUNNER_ONLY)
    add_subdirectory(gpu)
    add_subdirectory(resources/package)
    return()
endif()

set(CMAKE_AUTOMOC ON)
# Or no layer would start to compile before those below it are linked.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts DBus Sql Svg LinguistTools)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

add_subdirectory(models)
add_subdirectory(gpu)
add_subdirectory(views)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(resources/package)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
