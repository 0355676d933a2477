find_package(CLI11 2.1 REQUIRED)

kernelscope_layer(ks_commands
    SOURCES
        commands/baseline.cpp
        commands/benchmarks/compare.cpp
        commands/benchmarks/list.cpp
        commands/benchmarks/report.cpp
        commands/benchmarks/selection.cpp
        commands/benchmarks/summary.cpp
        commands/benchmarks/summary_json.cpp
        commands/board_text.cpp
        commands/code.cpp
        commands/command_line.cpp
        commands/compare.cpp
        commands/console.cpp
        commands/dataset.cpp
        commands/diff.cpp
        commands/errors.cpp
        commands/filtering.cpp
        commands/interruption.cpp
        commands/json_output.cpp
        commands/list.cpp
        commands/mapping.cpp
        commands/on_target.cpp
        commands/options.cpp
        commands/pairing.cpp
        commands/report.cpp
        commands/rerun.cpp
        commands/rerun_options.cpp
        commands/review.cpp
        commands/rules.cpp
        commands/search.cpp
        commands/selection.cpp
        commands/summary.cpp
        commands/summary_json.cpp
        commands/targets.cpp
        commands/verdicts.cpp
    PUBLIC ks_analysis ks_rerun
    PRIVATE ks_batch ks_dataset ks_diff ks_export ks_study CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(ks_commands PRIVATE KERNELSCOPE_VERSION="${PROJECT_VERSION}")

kernelscope_layer(ks_window
    SOURCES
        about_dialog.cpp
        batch_desk.cpp
        benchmark_tabs.cpp
        compare_dialog.cpp
        desktop_scheme.cpp
        main_window.cpp
        numbers_switch.cpp
        rerun_dock.cpp
        run_dialogs.cpp
        settings.cpp
        settings_dialog.cpp
        shortcuts_dialog.cpp
        tab_keeper.cpp
        tab_records.cpp
        tab_status_bar.cpp
        verdict_actions.cpp
        window_habits.cpp
        window_menus.cpp
    PUBLIC ks_views
    PRIVATE ks_export ks_gpu_cuda Qt6::DBus)
target_compile_definitions(ks_window PRIVATE KERNELSCOPE_VERSION="${PROJECT_VERSION}")

add_executable(kernelscope-window window_main.cpp)
target_link_libraries(kernelscope-window PRIVATE ks_commands ks_window ks_resources ks_translations)

add_executable(kernelscope main.cpp)
target_link_libraries(kernelscope PRIVATE ks_commands ks_resources ks_translations)
install(TARGETS kernelscope kernelscope-window)

add_executable(write-manual manual/completion.cpp manual/description.cpp manual/main.cpp manual/man_page.cpp)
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
