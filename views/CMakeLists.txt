# QScintilla ships no CMake configuration.
get_target_property(qt_includes Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h HINTS ${qt_includes} REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

kernelscope_library(ks_views
    SOURCES
        "benchmark/*.cpp compare/*.cpp figures/*.cpp findings/*.cpp"
        "common/*.cpp common/tab_page.h charts/*.cpp dashboard/*.cpp export/*.cpp welcome/*.cpp"
        "rerun/*.cpp dataset/*.cpp mapping/*.cpp"
        "run/*.cpp turns/*.cpp code/*.cpp"
        "sweep/*.cpp manual/*.cpp"
    HEADERS ks_widget_headers
    PUBLIC ks_models Qt6::Widgets
    PRIVATE ${QSCINTILLA_LIBRARY} Qt6::Charts Qt6::Svg)
target_include_directories(ks_views SYSTEM PRIVATE ${QSCINTILLA_INCLUDE_DIR})
