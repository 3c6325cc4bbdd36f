voltex_python_tests(lint)
