find_package(CLI11 2.1 REQUIRED)

kernelscope_library(ks_commands
    SOURCES commands/*.cpp commands/*/*.cpp
    HEADERS ks_core_headers
    PUBLIC ks_models
    PRIVATE CLI11::CLI11)
target_compile_definitions(ks_commands PRIVATE KERNELSCOPE_VERSION="${PROJECT_VERSION}")

kernelscope_library(ks_window
    SOURCES window/*.cpp
    HEADERS ks_widget_headers
    PUBLIC ks_views
    PRIVATE ks_gpu_cuda Qt6::DBus)
target_compile_definitions(ks_window PRIVATE KERNELSCOPE_VERSION="${PROJECT_VERSION}")
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(ks_window manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${pages} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md)

add_executable(kernelscope-window window_main.cpp)
target_link_libraries(kernelscope-window PRIVATE ks_commands ks_window ks_resources ks_translations)

add_executable(kernelscope main.cpp)
target_link_libraries(kernelscope PRIVATE ks_commands ks_resources ks_translations)
install(TARGETS kernelscope kernelscope-window)

add_executable(write-manual)
kernelscope_sources(write-manual manual/*.cpp)
target_compile_options(write-manual PRIVATE -O0)
target_link_libraries(write-manual PRIVATE ks_commands CLI11::CLI11)
target_compile_definitions(write-manual PRIVATE KERNELSCOPE_VERSION="${PROJECT_VERSION}")
set_target_properties(write-manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT kernelscope.1 kernelscope.bash _kernelscope kernelscope.fish
    COMMAND write-manual DEPENDS write-manual)
add_custom_target(manual DEPENDS kernelscope.1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/kernelscope.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/kernelscope.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME kernelscope)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_kernelscope DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/kernelscope.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)

# All that an installation needs.
add_custom_target(programs ALL)
add_dependencies(programs kernelscope manual)
add_dependencies(kernelscope kernelscope-window kernelscope-runner)
