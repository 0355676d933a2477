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
endif()

kernelscope_library(ks_gpu_cuda
    SOURCES "cuda/cpu_backend.cpp cuda/device_probe.cpp cuda/management.cpp cuda/ratio.cpp"
    PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(ks_gpu_cuda PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(KERNELSCOPE_CUDA)
    find_package(CUDAToolkit 11.0 QUIET)
endif()
if(CUDAToolkit_FOUND AND CUDAToolkit_NVCC_EXECUTABLE)
    message(STATUS "Using the CUDA Toolkit ${CUDAToolkit_VERSION}")
    set(oldest_architecture compute_60)
    if(CUDAToolkit_VERSION VERSION_GREATER_EQUAL 13)
        set(oldest_architecture compute_75)
    endif()
    add_custom_command(OUTPUT core_ptx.cpp
        COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} -ptx -std=c++17 -arch=${oldest_architecture} -I${PROJECT_SOURCE_DIR}
            -Wno-deprecated-gpu-targets $<$<BOOL:${KERNELSCOPE_WERROR}>:-Werror=all-warnings>
            ${CMAKE_CURRENT_SOURCE_DIR}/cuda/kernels.cu -o core.ptx
        COMMAND ${CMAKE_COMMAND} -DPTX=core.ptx -DOUTPUT=core_ptx.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/cuda/embed_ptx.cmake
        DEPENDS cuda/kernels.cu cuda/checksum.h cuda/embed_ptx.cmake
        COMMAND_EXPAND_LISTS)
    target_sources(ks_gpu_cuda PRIVATE cuda/gpu_backend.cpp ${CMAKE_CURRENT_BINARY_DIR}/core_ptx.cpp)
    # Headers only: the driver is loaded at run time, so the program also starts where there is none.
    target_include_directories(ks_gpu_cuda SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
    target_compile_definitions(ks_gpu_cuda PRIVATE KERNELSCOPE_WITH_CUDA)
else()
    message(STATUS "Building without the CUDA Toolkit")
endif()

add_library(kernelscope-core MODULE)
kernelscope_sources(kernelscope-core cuda/core.cpp)
target_link_libraries(kernelscope-core PRIVATE ks_gpu_cuda nlohmann_json::nlohmann_json)
# Python may bring an older C++ library than the compiler's, and loads that one first.
target_link_options(kernelscope-core PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL)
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
if(KERNELSCOPE_RUNNER_ONLY)
    # A cluster's compiler often comes from a module, whose libraries a job does not find.
    target_link_options(kernelscope-runner PRIVATE -static-libstdc++ -static-libgcc)
endif()
add_dependencies(kernelscope-runner kernelscope-core kernelscope-connect)

install(TARGETS kernelscope-runner)
install(TARGETS kernelscope-core kernelscope-connect DESTINATION ${support})
install(DIRECTORY harness DESTINATION ${support} PATTERN __pycache__ EXCLUDE)
