# QScintilla ships no CMake configuration.
get_target_property(qt_includes Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h HINTS ${qt_includes} REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

kernelscope_layer(ks_views_common
    SOURCES
        common/cell_delegate.cpp
        common/column_layout.cpp
        common/dialogs.cpp
        common/document_view.cpp
        common/filter_bar.cpp
        common/focus_order.cpp
        common/frozen_columns.cpp
        common/icons.cpp
        common/layout_memory.cpp
        common/notice.cpp
        common/path_field.cpp
        common/path_list.cpp
        common/progress_row.cpp
        common/tab_page.h
        common/theme.cpp
        common/tile.cpp
        common/widgets.cpp
    PUBLIC ks_documents Qt6::Widgets
    PRIVATE Qt6::Svg)

kernelscope_layer(ks_views_charts
    SOURCES charts/chart_view.cpp charts/chart_widget.cpp charts/drawing_painter.cpp charts/figure_file.cpp
    PUBLIC ks_views_common
    PRIVATE ks_export Qt6::Charts)

kernelscope_layer(ks_views_code
    SOURCES code/code_editor.cpp code/code_view.cpp code/diff_tools.cpp code/draft_view.cpp code/find_bar.cpp
        code/themed_editor.cpp
    PUBLIC ks_views_common
    PRIVATE ${QSCINTILLA_LIBRARY})
target_include_directories(ks_views_code SYSTEM PRIVATE ${QSCINTILLA_INCLUDE_DIR})

kernelscope_layer(ks_views
    SOURCES
        benchmark/benchmark_controls.cpp
        benchmark/benchmark_page.cpp
        board/board_view.cpp
        board/cards.cpp
        compare/compare_page.cpp
        compare/kernels_page.cpp
        compare/side_header.cpp
        compare/turn_picker.cpp
        dataset/dataset_dialog.cpp
        dataset/stage_list.cpp
        export/export_menus.cpp
        export/exporter.cpp
        figures/figures_page.cpp
        figures/leaderboard_page.cpp
        figures/scoring_bar.cpp
        findings/errors_page.cpp
        findings/findings_page.cpp
        findings/review_page.cpp
        findings/search_page.cpp
        findings/text_preview.cpp
        findings/verdict_bar.cpp
        mapping/mapping_dialog.cpp
        mapping/mapping_form.cpp
        mapping/mapping_preview.cpp
        mapping/stage_values.cpp
        rerun/batch_bar.cpp
        rerun/batch_dialogs.cpp
        rerun/device_box.cpp
        rerun/job_pages.cpp
        rerun/queue_list.cpp
        rerun/rerun_dialogs.cpp
        rerun/rerun_panel.cpp
        rerun/targets_dialog.cpp
        run/baseline_bar.cpp
        run/load_banner.cpp
        run/run_page.cpp
        run/run_tabs.cpp
        run/training_page.cpp
        turns/detail_tabs.cpp
        turns/diff_panel.cpp
        turns/turn_facts.cpp
        turns/turn_strip.cpp
        turns/turns_page.cpp
        welcome/welcome_page.cpp
    PUBLIC ks_views_charts ks_views_code
    PRIVATE ks_dataset ks_export)
