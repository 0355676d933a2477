# Debian wants manual pages compressed, and one for each program.
file(GLOB_RECURSE pages ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/*.1)
foreach(page ${pages})
    execute_process(COMMAND gzip -9n ${page} COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(GET page PARENT_PATH folder)
endforeach()
file(CREATE_LINK kernelscope.1.gz ${folder}/kernelscope-window.1.gz SYMBOLIC)
