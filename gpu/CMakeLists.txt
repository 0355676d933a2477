# Only the worker uses Qt.
set(CMAKE_AUTOMOC OFF)
# The build folder is laid out like an installation, where the runner looks for these beside bin/.
set(support lib/kernelscope)

kernelscope_library(ks_gpu_protocol
    SOURCES protocol/*.cpp
    PUBLIC nlohmann_json::nlohmann_json)

if(NOT KERNELSCOPE_RUNNER_ONLY)
    kernelscope_library(ks_gpu_worker
        SOURCES worker/*.cpp
        HEADERS ks_core_headers
        PUBLIC ks_gpu_protocol Qt6::Core)
    set_target_properties(ks_gpu_worker PROPERTIES AUTOMOC ON)
    target_compile_definitions(ks_gpu_worker PRIVATE KERNELSCOPE_VERSION="${PROJECT_VERSION}")
endif()

include(cuda/ptx.cmake)
kernelscope_library(ks_gpu_cuda
    SOURCES "cuda/*_backend.cpp cuda/device_probe.cpp cuda/management.cpp cuda/ratio.cpp"
    PRIVATE ${CMAKE_DL_LIBS})
target_sources(ks_gpu_cuda PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/core_ptx.cpp)
set_target_properties(ks_gpu_cuda PROPERTIES POSITION_INDEPENDENT_CODE ON)

add_library(kernelscope-core MODULE)
kernelscope_sources(kernelscope-core cuda/core.cpp cuda/older_libc.cpp)
target_link_libraries(kernelscope-core PRIVATE ks_gpu_cuda nlohmann_json::nlohmann_json)
# It is copied to hosts with older libraries. So it brings its C++ library, and takes the C library that Python has loaded
# without asking for this machine's versions of its functions.
target_link_options(kernelscope-core PRIVATE -static-libstdc++ -nolibc LINKER:--exclude-libs,ALL,--gc-sections,--as-needed)
add_library(kernelscope-connect MODULE)
kernelscope_sources(kernelscope-connect connect/connect.cpp)
target_link_options(kernelscope-connect PRIVATE LINKER:--as-needed)
set_target_properties(kernelscope-core kernelscope-connect PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${support})
# The calls that it times go through it.
foreach(target ks_gpu_cuda kernelscope-core)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3>)
endforeach()
if(KERNELSCOPE_SANITIZERS)
    # Python cannot load a library that needs a sanitizer's run time.
    foreach(target ks_gpu_cuda kernelscope-core kernelscope-connect)
        target_compile_options(${target} PRIVATE -fno-sanitize=all)
        target_link_options(${target} PRIVATE -fno-sanitize=all)
    endforeach()
endif()
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${support})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/harness ${PROJECT_BINARY_DIR}/${support}/harness SYMBOLIC)

add_executable(kernelscope-runner)
kernelscope_sources(kernelscope-runner runner/*.cpp)
target_link_libraries(kernelscope-runner PRIVATE ks_gpu_protocol)
target_compile_definitions(kernelscope-runner PRIVATE KERNELSCOPE_VERSION="${PROJECT_VERSION}")
if(NOT KERNELSCOPE_SANITIZERS)
    # It must start on any host that it is copied to.
    target_link_options(kernelscope-runner PRIVATE -static LINKER:--gc-sections $<$<CONFIG:Release>:-s>)
endif()
add_dependencies(kernelscope-runner kernelscope-core kernelscope-connect)

install(TARGETS kernelscope-runner)
install(TARGETS kernelscope-core kernelscope-connect DESTINATION ${support})
install(DIRECTORY harness DESTINATION ${support} PATTERN __pycache__ EXCLUDE)
