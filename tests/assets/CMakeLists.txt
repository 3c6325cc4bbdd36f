# The probe is built beside voltexdecode, because the loader looks in its own directory.
add_executable(asset_probe probe.c)
target_link_libraries(asset_probe PRIVATE voltex_assets)

voltex_python_tests(assets)
