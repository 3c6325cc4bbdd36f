# Functions that register tests with CTest.

voltex_dependency(check check)

# Declares a program that only tests run. It is written to tests/bin, apart from the product.
function(voltex_test_program name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endfunction()

# Declares a Check program from <name>_test.c, which defines test_suite() for unit/main.c to run.
# Further arguments are libraries to link.
function(voltex_check_test name)
    voltex_test_program(${name}_test ${name}_test.c ${PROJECT_SOURCE_DIR}/tests/unit/main.c)
    target_link_libraries(${name}_test PRIVATE voltex_support PkgConfig::check ${ARGN})
    add_test(NAME unit.${name} COMMAND ${name}_test)
    set_tests_properties(unit.${name} PROPERTIES LABELS unit TIMEOUT 300)
endfunction()

# The distribution's Python is preferred, because the numpy and pytest packages are installed for
# it.
find_program(VOLTEX_PYTHON python3 HINTS /usr/bin NO_CMAKE_FIND_ROOT_PATH REQUIRED)

# Registers each test_<name>.py of the calling directory as <label>.<name>, to run against this
# build's programs.
function(voltex_python_tests label)
    file(GLOB files CONFIGURE_DEPENDS test_*.py)
    foreach(file IN LISTS files)
        get_filename_component(name ${file} NAME_WE)
        string(REGEX REPLACE "^test_" "${label}." name ${name})
        add_test(NAME ${name} COMMAND ${VOLTEX_PYTHON} -B -m pytest -q -p no:cacheprovider ${file})
        set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 600
                                                ENVIRONMENT VOLTEX_BUILD=${PROJECT_BINARY_DIR})
    endforeach()
endfunction()
