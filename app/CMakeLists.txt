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
        commands/code.cpp
        commands/command_line.cpp
        commands/compare.cpp
        commands/console.cpp
        commands/dataset.cpp
        commands/diff.cpp
        commands/errors.cpp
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
        commands/search.cpp
        commands/selection.cpp
        commands/summary.cpp
        commands/targets.cpp
        commands/verdicts.cpp
    PUBLIC ks_analysis ks_rerun
    PRIVATE ks_batch ks_dataset ks_diff ks_export ks_study CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(ks_commands PRIVATE KERNELSCOPE_VERSION="${PROJECT_VERSION}")

kernelscope_layer(ks_window
    SOURCES about_dialog.cpp batch_desk.cpp benchmark_tabs.cpp compare_dialog.cpp main_window.cpp rerun_dock.cpp
        run_dialogs.cpp settings.cpp tab_status_bar.cpp verdict_actions.cpp
    PUBLIC ks_views
    PRIVATE ks_export ks_gpu_cuda)
target_compile_definitions(ks_window PRIVATE KERNELSCOPE_VERSION="${PROJECT_VERSION}")

add_executable(kernelscope main.cpp)
target_link_libraries(kernelscope PRIVATE ks_commands ks_window ks_resources ks_translations)
add_dependencies(kernelscope kernelscope-runner)
install(TARGETS kernelscope)
