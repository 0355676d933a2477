find_package(simdjson 3.0 REQUIRED)
pkg_check_modules(yaml_cpp REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(libgit2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET GLOBAL zlib)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
find_library(CSV_LIBRARY csv REQUIRED)

kernelscope_layer(ks_base
    SOURCES base/fences.cpp base/format.cpp base/language.cpp base/numbers.cpp base/paths.cpp base/phrase.cpp
        base/strings.cpp
    PUBLIC Qt6::Core)

kernelscope_layer(ks_files
    SOURCES files/beside.cpp files/decoding.cpp files/duckdb.cpp files/packed_name.cpp files/spool.cpp files/unpack.cpp
    PUBLIC ks_base
    PRIVATE PkgConfig::zlib PkgConfig::zstd)

kernelscope_layer(ks_run
    SOURCES run/audit.cpp run/episode.cpp run/flag.cpp run/rerun_mark.cpp run/run.cpp run/source.cpp run/stage.cpp run/task.cpp run/text_cursor.cpp run/turn.cpp
    PUBLIC ks_files
    PRIVATE PkgConfig::xxhash Threads::Threads)
include(CheckCXXSymbolExists)
block()
    set(CMAKE_REQUIRED_LIBRARIES PkgConfig::xxhash)
    check_cxx_symbol_exists(XXH3_64bits_dispatch xxh_x86dispatch.h XXHASH_DISPATCHES)
endblock()
target_compile_definitions(ks_run PRIVATE $<$<BOOL:${XXHASH_DISPATCHES}>:KERNELSCOPE_XXHASH_DISPATCHES>)

kernelscope_layer(ks_benchmark
    SOURCES benchmark/log.cpp benchmark/measurement.cpp benchmark/unit.cpp
    PUBLIC ks_run)

kernelscope_layer(ks_json
    SOURCES json/json_indent.cpp json/json_repair.cpp json/json_span.cpp json/string_end.cpp
    PUBLIC ks_base
    PRIVATE nlohmann_json::nlohmann_json simdjson::simdjson)

kernelscope_layer(ks_readers
    SOURCES
        readers/agentic.cpp
        readers/baseline.cpp
        readers/benchmarks/autotuning.cpp
        readers/benchmarks/builder.cpp
        readers/benchmarks/google_benchmark.cpp
        readers/benchmarks/kernel_categories.cpp
        readers/benchmarks/labels.cpp
        readers/benchmarks/liger_file.cpp
        readers/benchmarks/liger_history.cpp
        readers/benchmarks/nvbench.cpp
        readers/benchmarks/precision.cpp
        readers/benchmarks/ray_results.cpp
        readers/benchmarks/ray_tune.cpp
        readers/benchmarks/results_file.cpp
        readers/benchmarks/trial_folder.cpp
        readers/code_extraction.cpp
        readers/csv/layout.cpp
        readers/csv/records.cpp
        readers/csv/spreadsheet_number.cpp
        readers/csv/table.cpp
        readers/cutegen.cpp
        readers/growing_file.cpp
        readers/json_document.cpp
        readers/kernel_env.cpp
        readers/kernel_env_text.cpp
        readers/kernelbench.cpp
        readers/kernelbench_entry.cpp
        readers/kernelbench_folder.cpp
        readers/locate.cpp
        readers/logged_value.cpp
        readers/mapping/clues.cpp
        readers/mapping/field_path.cpp
        readers/mapping/fit.cpp
        readers/mapping/library.cpp
        readers/mapping/mapped_numbers.cpp
        readers/mapping/mapped_record.cpp
        readers/mapping/mapped_text.cpp
        readers/mapping/mapping.cpp
        readers/mapping/mapping_json.cpp
        readers/mapping/outline.cpp
        readers/mapping/proposal.cpp
        readers/mapping/reader.cpp
        readers/mapping/transcript.cpp
        readers/mapping/turn_grouper.cpp
        readers/probe.cpp
        readers/recogniser.cpp
        readers/record_scanner.cpp
        readers/record_stream.cpp
        readers/registry.cpp
        readers/run_builder.cpp
        readers/run_follower.cpp
        readers/tasks_folder.cpp
    PUBLIC ks_benchmark ks_json
    PRIVATE ${CSV_LIBRARY} nlohmann_json::nlohmann_json PkgConfig::yaml_cpp Threads::Threads)

kernelscope_layer(ks_store
    SOURCES store/attempt_store.cpp store/connection.cpp store/rerun_store.cpp store/rules_store.cpp store/target_file.cpp store/verdict_file.cpp store/verdict_store.cpp
    PUBLIC ks_run ks_gpu_protocol
    PRIVATE ks_json Qt6::Sql)

kernelscope_layer(ks_search
    SOURCES search/matcher.cpp search/search.cpp
    PUBLIC ks_run)

kernelscope_layer(ks_review
    SOURCES
        review/cached_outputs.cpp
        review/cause.cpp
        review/detours.cpp
        review/fallbacks.cpp
        review/hints.cpp
        review/launches.cpp
        review/loose_streams.cpp
        review/outline.cpp
        review/study.cpp
    PUBLIC ks_run
    PRIVATE ks_diff)

kernelscope_layer(ks_study
    SOURCES study/stored_audit.cpp study/study_run.cpp
    PUBLIC ks_review ks_store
    PRIVATE ks_readers ks_rerun)

kernelscope_layer(ks_rerun
    SOURCES rerun/claim.cpp rerun/devices.cpp rerun/headline.cpp rerun/marks.cpp rerun/rules.cpp rerun/subject.cpp rerun/words.cpp
    PUBLIC ks_readers ks_store)

kernelscope_layer(ks_table
    SOURCES table/filter.cpp table/filter_completion.cpp table/filter_terms.cpp table/row_tree.cpp
    PUBLIC ks_run)

kernelscope_layer(ks_analysis
    SOURCES
        analysis/benchmarks/case_columns.cpp
        analysis/benchmarks/curves.cpp
        analysis/benchmarks/history_grid.cpp
        analysis/benchmarks/history_index.cpp
        analysis/benchmarks/history_table.cpp
        analysis/benchmarks/measurement_table.cpp
        analysis/benchmarks/metric_summary.cpp
        analysis/benchmarks/pairing.cpp
        analysis/benchmarks/pairs_table.cpp
        analysis/benchmarks/pooling.cpp
        analysis/benchmarks/precision.cpp
        analysis/benchmarks/side.cpp
        analysis/benchmarks/standings.cpp
        analysis/benchmarks/trials.cpp
        analysis/benchmarks/units.cpp
        analysis/caveats.cpp
        analysis/comparison.cpp
        analysis/comparison_table.cpp
        analysis/doubts.cpp
        analysis/error_groups.cpp
        analysis/error_table.cpp
        analysis/fast_curve.cpp
        analysis/figures.cpp
        analysis/histogram.cpp
        analysis/hit_table.cpp
        analysis/inference.cpp
        analysis/level_table.cpp
        analysis/operators.cpp
        analysis/overview.cpp
        analysis/regression.cpp
        analysis/rerun_column.cpp
        analysis/review_columns.cpp
        analysis/review_table.cpp
        analysis/roofline.cpp
        analysis/run_caveats.cpp
        analysis/run_table.cpp
        analysis/run_terms.cpp
        analysis/samples.cpp
        analysis/scoring.cpp
        analysis/statistics.cpp
        analysis/summary.cpp
        analysis/task_join.cpp
        analysis/text_terms.cpp
        analysis/time_spent.cpp
        analysis/training.cpp
        analysis/turn_progress.cpp
        analysis/verdict.cpp
        analysis/warning_table.cpp
    PUBLIC ks_benchmark ks_review ks_search ks_table)

kernelscope_layer(ks_diff
    SOURCES
        diff/line_pairing.cpp
        diff/listing.cpp
        diff/pane.cpp
        diff/sequence_diff.cpp
        diff/syntax.cpp
        diff/text_diff.cpp
        diff/unified_diff.cpp
    PUBLIC ks_base
    PRIVATE PkgConfig::libgit2)

kernelscope_layer(ks_charts
    SOURCES
        charts/bar_layout.cpp
        charts/chart.cpp
        charts/drawing.cpp
        charts/ink.cpp
        charts/layout.cpp
        charts/plot_layout.cpp
    PUBLIC ks_run)

kernelscope_layer(ks_boards
    SOURCES
        boards/audit_parts.cpp
        boards/benchmarks/curve_charts.cpp
        boards/benchmarks/curves_board.cpp
        boards/benchmarks/history_board.cpp
        boards/benchmarks/pairs_board.cpp
        boards/benchmarks/parts.cpp
        boards/benchmarks/precision_board.cpp
        boards/benchmarks/presentation.cpp
        boards/benchmarks/results_board.cpp
        boards/benchmarks/training_board.cpp
        boards/comparison_board.cpp
        boards/comparison_tiles.cpp
        boards/figures_board.cpp
        boards/overview_board.cpp
        boards/overview_charts.cpp
        boards/overview_tiles.cpp
        boards/rerun_board.cpp
        boards/rerun_charts.cpp
        boards/steps_board.cpp
    PUBLIC ks_analysis ks_charts ks_rerun)

kernelscope_layer(ks_export
    SOURCES
        export/benchmark_report.cpp
        export/html_episode.cpp
        export/html_parts.cpp
        export/markup.cpp
        export/output_file.cpp
        export/report.cpp
        export/svg.cpp
        export/table_export.cpp
        export/text_table.cpp
    PUBLIC ks_boards
    PRIVATE ks_diff)

kernelscope_layer(ks_dataset
    SOURCES
        dataset/export.cpp
        dataset/picking.cpp
        dataset/problems.cpp
        dataset/record.cpp
        dataset/report.cpp
        dataset/sft_join.cpp
        dataset/shards.cpp
        dataset/validation.cpp
    PUBLIC ks_analysis
    PRIVATE ks_readers ks_study nlohmann_json::nlohmann_json)

kernelscope_layer(ks_batch
    SOURCES batch/audit_import.cpp batch/audit_log.cpp batch/audit_run.cpp batch/baseline_run.cpp batch/batch.cpp
    PUBLIC ks_gpu_worker ks_rerun
    PRIVATE ks_analysis ks_export)

kernelscope_layer(ks_items
    SOURCES items/tree_model.cpp
    PUBLIC ks_table)

kernelscope_layer(ks_documents
    SOURCES
        documents/attempt_book.cpp
        documents/batch_job.cpp
        documents/benchmark_document.cpp
        documents/comparison_document.cpp
        documents/document.cpp
        documents/figures_document.cpp
        documents/kernel_pair.cpp
        documents/latest_job.cpp
        documents/rerun_queue.cpp
        documents/run_annotator.cpp
        documents/run_document.cpp
        documents/run_search.cpp
        documents/run_watch.cpp
        documents/turn_comparison.cpp
        documents/verdict_book.cpp
        documents/workspace.cpp
    PUBLIC ks_batch ks_boards ks_diff ks_items ks_readers ks_study)
