find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

foreach(bench compare_bench window_bench)
    add_executable(${bench} bench/${bench}.cpp)
    target_link_libraries(${bench} PRIVATE ks_window ks_resources ks_translations)
endforeach()

kernelscope_layer(ks_test_support SOURCES support/logs.cpp PUBLIC ks_readers Qt6::Test)
kernelscope_layer(ks_test_window SOURCES support/window_driver.cpp PUBLIC ks_test_support ks_window)

function(kernelscope_test path)
    cmake_path(GET path FILENAME name)
    add_executable(${name}_test ${path}_test.cpp)
    target_link_libraries(${name}_test PRIVATE ks_test_support ks_resources ks_translations ${ARGN})
    add_test(NAME ${path} COMMAND ${name}_test)
endfunction()

kernelscope_test(models/base/format)
kernelscope_test(models/json/json)
kernelscope_test(models/readers/agentic)
kernelscope_test(models/readers/baseline)
kernelscope_test(models/readers/code_extraction)
kernelscope_test(models/readers/cutegen)
kernelscope_test(models/readers/kernel_env)
kernelscope_test(models/readers/kernelbench)
kernelscope_test(models/readers/registry)
kernelscope_test(models/table/filter ks_analysis)
kernelscope_test(models/analysis/summary ks_analysis)
kernelscope_test(models/analysis/scoring ks_export)
kernelscope_test(models/analysis/comparison ks_boards)
kernelscope_test(models/export/export ks_export)
kernelscope_test(models/diff/diff ks_diff)
kernelscope_test(models/diff/syntax ks_diff)
kernelscope_test(models/items/tree_model ks_analysis ks_items)
kernelscope_test(models/documents/document ks_documents)
kernelscope_test(views/compare_page ks_test_window)
kernelscope_test(views/overview_page ks_test_window)
kernelscope_test(views/turns_page ks_test_window)
kernelscope_test(app/main_window ks_test_window)

kernelscope_test(app/commands)
target_compile_definitions(commands_test PRIVATE KERNELSCOPE_PROGRAM="$<TARGET_FILE:kernelscope>")
add_dependencies(commands_test kernelscope)

add_library(fake_driver MODULE gpu/fake_driver.cpp)
kernelscope_test(gpu/device_probe ks_gpu_cuda)
target_compile_definitions(device_probe_test PRIVATE FAKE_DRIVER="$<TARGET_FILE:fake_driver>")
add_dependencies(device_probe_test fake_driver)

kernelscope_test(gpu/ratio ks_gpu_cuda)

# They start the real runner, which finds a Python that has PyTorch.
foreach(name building cases processes verdicts)
    add_test(NAME gpu/${name} COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/gpu/${name}_test.py)
    set_tests_properties(gpu/${name} PROPERTIES
        ENVIRONMENT KERNELSCOPE_RUNNER=$<TARGET_FILE:kernelscope-runner> SKIP_RETURN_CODE 77 COST 100)
endforeach()

add_test(NAME resources/sample
    COMMAND sh -c "\"$0\" -B make_sample.py | cmp - sample.jsonl" ${Python3_EXECUTABLE}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/resources/sample)
