# The English catalogue holds only the plural forms; all other English stands in the source.
set(catalogues)
foreach(language en zh_CN)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/kernelscope_${language}.qm)
    add_custom_command(
        OUTPUT ${catalogue}
        COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/kernelscope_${language}.ts -qm ${catalogue}
        DEPENDS kernelscope_${language}.ts
        VERBATIM)
    list(APPEND catalogues ${catalogue})
endforeach()
add_library(ks_translations OBJECT)
target_link_libraries(ks_translations PRIVATE Qt6::Core)
qt_add_resources(ks_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
