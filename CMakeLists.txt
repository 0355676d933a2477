cmake_minimum_required(VERSION 3.25)
project(Kernelscope VERSION 0.1.0 LANGUAGES CXX)
# Most of the code spends its time in Qt, and compiles a third faster this way. A library that needs more asks for it.
string(REPLACE -O3 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

option(KERNELSCOPE_RUNNER_ONLY "Build only kernelscope-runner, which needs no Qt" OFF)
option(KERNELSCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(CMAKE_UNITY_BUILD "Compile the sources of each folder as one batch" ON)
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
    # So that ccache takes sources that use a precompiled header, and does not preprocess them a second time.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

include(GNUInstallDirs)
find_package(nlohmann_json 3.11 REQUIRED)

# Designated initialisers that leave members at their defaults are deliberate.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees overlapping copies in std::string's own operator+.
    add_compile_options(-Wno-restrict)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # With its usual 128 MB, GCC spends a tenth of a batch's time on collecting garbage.
    add_compile_options(--param=ggc-min-heapsize=800000)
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

# Each further argument is a batch: patterns, with spaces between them, whose sources are compiled as one. The private
# names of those sources must differ.
function(kernelscope_sources target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(batch ${ARGN})
        separate_arguments(patterns UNIX_COMMAND ${batch})
        file(GLOB sources CONFIGURE_DEPENDS ${patterns})
        string(REGEX REPLACE "/[^/ ]*( .*)?$" "" folder ${batch})
        string(MAKE_C_IDENTIFIER ${folder} name)
        target_sources(${target} PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
    endforeach()
endfunction()

# HEADERS names a target whose precompiled headers it uses.
function(kernelscope_library name)
    cmake_parse_arguments(PARSE_ARGV 1 library "" HEADERS "SOURCES;PUBLIC;PRIVATE")
    add_library(${name} STATIC)
    kernelscope_sources(${name} ${library_SOURCES})
    target_link_libraries(${name} PUBLIC ${library_PUBLIC} PRIVATE ${library_PRIVATE})
    if(library_HEADERS)
        target_precompile_headers(${name} REUSE_FROM ${library_HEADERS})
    endif()
endfunction()

if(KERNELSCOPE_RUNNER_ONLY)
    add_subdirectory(gpu)
    add_subdirectory(resources/package)
    return()
endif()

set(CMAKE_AUTOMOC ON)
# Or no library would start to compile before those below it are linked.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts DBus Sql Svg LinguistTools)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

# Only Qt and the standard library are precompiled, so that no edit of ours compiles everything again.
function(kernelscope_headers name library)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE ${library})
    list(TRANSFORM ARGN REPLACE ".+" "<\\0>")
    target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()
set(core_headers algorithm chrono functional map memory optional ranges set span stop_token thread
    QCoreApplication QDir QHash QRegularExpression QSet QTimer QVariant)
set(widget_headers ${core_headers} QAction QApplication QBoxLayout QComboBox QDialog QKeyEvent QLabel QLineEdit QMenu
    QPainter QPushButton QToolButton QTreeView)
kernelscope_headers(ks_core_headers Qt6::Core ${core_headers})
kernelscope_headers(ks_widget_headers Qt6::Widgets ${widget_headers})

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
