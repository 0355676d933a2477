# kernels.ptx is kept beside its sources, so that a machine without the CUDA Toolkit still builds a runner that times on a
# GPU: a laptop copies its own to the host that has one. It is made anew here when those sources change.
set(ptx_file ${CMAKE_CURRENT_LIST_DIR}/kernels.ptx)
set(ptx_sources ${CMAKE_CURRENT_LIST_DIR}/kernels.cu ${CMAKE_CURRENT_LIST_DIR}/checksum.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ptx_file} ${ptx_sources})
execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${ptx_sources} OUTPUT_VARIABLE text)
string(SHA256 checksum "${text}")
set(heading "// Made by ptx.cmake from sources with the checksum ${checksum}.\n")

file(READ ${ptx_file} ptx)
if(NOT ptx MATCHES "^${heading}")
    find_package(CUDAToolkit 11.0 REQUIRED)
    execute_process(COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} -ptx -std=c++17 -arch=compute_75 -Werror=all-warnings
        -I${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_LIST_DIR}/kernels.cu -o core.ptx
        WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
    file(READ ${CMAKE_CURRENT_BINARY_DIR}/core.ptx ptx)
    # A driver refuses PTX for a newer version or GPU than its own, although these kernels use nothing new.
    string(REGEX REPLACE "^.*\n\\.version [0-9.]+\n\\.target sm_75" "${heading}.version 6.4\n.target sm_60" ptx "${ptx}")
    file(WRITE ${ptx_file} "${ptx}")
endif()
file(CONFIGURE OUTPUT core_ptx.cpp @ONLY CONTENT "namespace ks {\nextern const char* const kCorePtx = R\"ptx(@ptx@)ptx\";\n}\n")
