# An object library, so that the linker keeps the resources although no code names them.
add_library(ks_resources OBJECT)
target_link_libraries(ks_resources PRIVATE Qt6::Core)
file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)
file(GLOB mappings CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} mappings/*.json)
file(GLOB samples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} sample/*.jsonl)
qt_add_resources(ks_resources resources PREFIX / FILES ${icons} ${mappings} ${samples}
    kernel-categories.json report.css theme.qss)
